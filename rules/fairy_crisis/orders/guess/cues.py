"""What a word that the grammar does not list may hint at. None of this is sure enough to seal an order."""

import re
from functools import lru_cache

from rules.text.vocabulary import Sense, Vocabulary

# How words start. A verb of the grammar needs no line here: its own entries are found in any tense.
_VERB_STEMS = {
    "sneak": "крад[уе] (по|под|про)крад украдк stealth",
    "look": "осматр осмотр огляд высматр разведк проверя провер[юи] check",
    "disarm": "обезвре[дж] размини сапер деактив",
    "search": "обыск обыщ обшар карман rummag",
    "overwatch": "прикро[юе] пр[ие]крыва карауля? слежу$ наблюда стерегу watch(ing)?$ trained$",
    "grapple": "скру[чт] залом обхват душу$ придуш wrestl headlock chokehold",
    "reload": "перезар дозар магазин обойм reload mag$ magazine clip$ rl$",
    "shoot": "стрел[яьи] выстрел отстрел расстрел пристрел подстрел застрел обстрел шмал пал[юьи] очеред пул[яеиюь] "
    "свинц всаж всад разря[жд] жахн бахн shoot fir(e|ing) blast plug$ lead$ pew$ squeez unload pop$ gunn "
    "potshot курок$ спуск$ пальн бабах грохн садану изрешет дыряв продыряв snipe plink trigger$",
    "aim": "прицел целуюсь цел[юия](сь|тся|ться) выцел мушк нацел навож навод навест aim sights?$ bead$ "
    "пример[яи] приме[рч]ива",
    "cover": "укры пря[чт] спря[чт] заны[кр] ныка залеч заляг залег пригиб пригн схорон нычк cover hid(e|ing) "
    "crouch shelter hunker behind$ ныря нырн вжима забива[ею].*с[ья] отсиж отсид",
    "move": "бе[гж][уиао] (по|до|пере|от|под|за)бе[гж] дви[гнж] выдви ид[уе] пойд рв[уеа] мч[уи] несу?сь дую$ чешу$ "
    "лез[уе] пру$ ломлюсь отход отойд отступ шага walk run(s|ning)?$ mov(e|ing) charg leg$ book$ mv$ dash bolts$",
    "strike": "удар руб[лиа] (за|от|под)руб секу$ рассе[кч] (про|вы|до|за|при)бь[юе] добив реж[уе] кол[юе] ты[кч] ткн "
    "вреж вмаж вта[щс] кромс замах махн (про|за)ко[лл] протык вонз рукопаш ближн slash stab hack slic cleav swing "
    "lung thrust smack melee strik beat carv skewer bonk "
    "полос[уон] шинку пыря пырн рассека сеч[её] огре[юв] лупл? chop whack gut$ impal",
    "attack": "атак напад вал[юи]$ мочу$ гашу$ убива убь attack atk$ engag finish kill",
    "punch": "кулач хук апперкот оплеух punch deck$ sock$ uppercut",
    "kick": "пин[аок] пн[уе] kick kik$ stomp boot$ punt",
    "slam": "таран протаран вреза[ею].*ся сбива навал наваливаюсь slam tackl barg barrel bodycheck",
    "throw": "брос[ао] брош кида кин[уе] (за|под)ки[дн] швыр метн зашвыр throw threw yeet fling pitch",
    "swap": "доста[юен] выхват выта[сщ] вын[иу] обнаж перехож переключ смен меня[юе] swap switch drew draw unsling "
    "хватаюсь берусь вооруж unsheath",
    "pick_up": "подб[еи]р подобр подним подня подхват scoop snatch pick",
    "drop": "выкин выброш выбрас роня уроню ditch drop",
    "absorb": "погло[щт] впит вбира вбер всас "
    "подсас тян[уе] (по|в|под)тя[нг] черп (за|по)черп восполн пополн подзаря подкач "
    "кача absor abs$ soak siphon gather recharg",
    "heal": "леч[уи] (под|вы|по|из)леч хил (под|от)хил перевя[зж] (за|пере)?бинт (под|за)?лата patch bandag mend heal",
    "lay": "став[лия] постав устан[оа]в закла[дж] залож plant",
    "activate": "актив activat",
    "cast": "каст (с|за|на)каст (на)?колд веша повеш наки[дн] наклад cast",
    "release": "отпус[кт] отпущ развеи?[вя] сбрас отключ выключ гасну dismiss",
    "dodge": "уклон увор[ао] уверн dodg evad evasion sidestep",
    "parry": "парир отбива блок parr deflect",
    "defence": "защи[тщ] оборон деф defen",
    "saving": "эконом бере[гжч] побере conserv",
    "interrupt": "прерыв прерв коррект скоррект прика[зж] команду скоманд окрик одерг interrupt int$ command$ "
    "yell shout warn ору$ крич[уа] крикн рявк гарк велю$ holler bark",
    "retarget": "перенац перенаправ retarget redirect",
    "refuse": "игнор посыла пошлю плевать отказ ignor refus",
    "accept": "разреш соглас позвол allow consent permi",
    "stop": "останов останавл тормо[зж] замир замр вста[юн]",
}
_STEMS = re.compile("|".join(f"(?P<{verb}>{'|'.join(stems.split())})" for verb, stems in _VERB_STEMS.items()))

# These outrank the grammar's senses.
MARKERS = Vocabulary(
    {
        Sense("correction"): "no_wait wait_no no_, no_sorry nope i_mean i_meant actually scratch_that correction edit "
        "upd update make_it make_that on_second_thought on_second_thoughts or_rather oops nvm never_mind "
        "changed_my_mind sorry нет стоп_,_нет стоп_нет хотя_нет то_есть т_._е точнее вернее ой упд апд поправка "
        "перепутал перепутала ошибся ошиблась передумал передумала исправляю исправление лучше тьфу в_смысле отмена "
        "хотя_стоп нет_стоп нет_,_стоп не_, отставить_! стало_: теперь_так wait_, hold_on strike_that belay_that",
        Sense("not"): "не ни без вместо кроме никакого никакой никаких not no don't dont doesn't won't never without "
        "instead_of rather_than except forget skip_the",
        Sense(
            "withdrawn"
        ): "убери уберите убираю вычеркни вычеркните отставить отменяю отменяется не_надо не_нужно не_буду",
        Sense("or"): "or else otherwise или либо иначе а_то",
        # What follows tells of another time, or gives a reason.
        Sense(
            "aside"
        ): "can_wait подождет next_round next_turn last_round last_turn last_time later would because since so_that "
        "в_следующем на_следующий следующим в_прошлом в_прошлый позже бы чтобы чтоб потому_что так_как раз_уж",
        # Verbs that order nothing here.
        Sense("unknown"): "будут_бить будет_бить будут_стрелять будет_стрелять будут_атаковать hitting_the_deck "
        "running_on running_low running_out my_go хватает не_хватает хватит "
        "беру_на_себя вместо_него вместо_нее вместо_этого",
        Sense("verb", "shoot"): "one_round a_round 1_round 1_rd",
        Sense("verb", "reload"): "top_off top_up_the_pistol fresh_mag new_mag",
        Sense("verb", "stop"): "стоял_на_месте стояла_на_месте stay_put hold_still",
        Sense("verb", "move"): "рву_когти делаю_ноги уношу_ноги",
        Sense("filler"): "в_первую_очередь в_свою_очередь",
        Sense("hint", "interrupt"): "пусть пускай",
        Sense("verb", "interrupts_first"): "они_в_приоритете сначала_на_прерывания сначала_на_прерывания_для_себя",
        Sense("pause", "then"): "so поэтому так_что",
    }
)


@lru_cache(maxsize=4096)
def hinted(word: str) -> Sense | None:
    found = _STEMS.match(word)
    return Sense("verb", found.lastgroup or "") if found else None
