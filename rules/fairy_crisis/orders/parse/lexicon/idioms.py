"""Further ways to say what `words` lists: the rulebook's own terms, and those of everyday speech."""

from rules.fairy_crisis.orders.parse.lexicon.word_forms import each, forms
from rules.text.vocabulary import Sense

_CHANGING = "изменение изменения смена смену меняю меняет изменяю изменить сменить сменю поменяю"
_INTERFACE = each("- физическим", "интерфейсом")
_GETTING = forms("get duck dive hide crouch slide jump stay sit keep tuck hunker_down")
_OFFICE = "правом_командира своим_правом_командира правами_командира"

_VERBS = {
    "move": "простое_движение простым_движением отойти~ отступить~ отбежать~ подбежать~ перебираться~ перебраться~ "
    "добегать~ забегать~ забежать~ заходить~ зайти~ выдвинуться~ выдвижение~ сместиться~ смещаться~ передвигаться~ "
    "передвижение~ отправляться~ отправиться~ направиться~ рваться~ помчаться~ устремляться~ бросаться~ кидаться~ "
    "пробежать~ пробиваться~ прорываться~ спускаться~ подниматься~ ломиться~ бегом перебежками рывком шагнуть~ "
    "марш бег отход уйти~ отползать~ подтягиваться~ mv "
    + forms("sprint dash rush jog walk advance retreat hustle leg_it book_it reposition push_up move_out head_off")
    + forms("fall_back pull_back head_back head_down head_up head_out run_off run_up run_down make_a_run_for")
    + forms("make_a_break_for make_a_dash_for make_for set_off_for head_for")
    + "run_for runs_for running_for",
    "turn": each(_CHANGING, "направления направление курса курс", "- движения")
    + each("change changes changing change_of", "direction course heading")
    + "развернуться~ заворачивать~ swerve veers",
    "stop": "остановка_для_совершения_действия остановка_для_действия stop_to_act come_to_a_stop замереть~ "
    "стой_на_месте стой_не_двигайся стой_,_не_двигайся стоять_на_месте hold_still stand_still",
    "cover": each(_GETTING, "behind_something behind_cover in_cover into_cover")
    + each(forms("grab use find seek go_for run_for head_for scramble_for"), "cover some_cover")
    + "take_some_cover take_shelter hiding ducking hunkers_down hunkering_down "
    + each("сижу посижу сидит остаюсь остается отсиживаюсь отсижусь пережидаю залегаю засяду", "в_укрытии")
    + each("занимать занимая заняв займет ищет найду нахожу ныряет_в нырну_в нырок_в прыгает_в прыжок_в", "укрытие")
    + each("падаю_в падаю_за сяду_в лезу_в залезаю_в перекатываюсь_в перекат_в юркаю_в шмыгаю_в", "укрытие")
    + "залечь~ залегать~ схорониться~ ныкаюсь заныкаюсь",
    "drop": each("бросить бросаю бросает брошу", "удерживаемый_предмет удерживаемое предмет")
    + "выкинуть~ отбросить~ сброс "
    + forms("ditch toss_aside throw_down set_down"),
    "throw": "зашвырнуть~ забросить~ запулить~ подкидывать~ " + forms("chuck fling lob toss hurl yeet pitch"),
    "pick_up": "подхватывать~ подхватить~ " + forms("scoop_up snatch_up scoop snatch collect"),
    "swap": "переключение~ выну извлекать~ обнажить~ перехватывать~ вооружаться~ вооружиться~ берусь_за свап "
    + forms("draw pull_out take_out bring_out get_out whip_out unsheathe unsling ready break_out switch_over"),
    "use": "юзать юз заюзаю пользоваться~ воспользоваться~ применение~ вкалывать~ вколоть~",
    "press": "нажатие~ давить~ вдавливать~ опускать~ крутить~ щелкать~ " + forms("flip press push pull read"),
    "heal": "подлечивать~ полечить~ перевязать~ перевязка~ бинтовать~ забинтовать~ перебинтовать~ латать~ подлатать~ "
    "залатать~ лечение~ хилю хил отхиливаю подхиливаю " + forms("patch patch_up bandage treat fix_up"),
    "mend": "лечится подлечиться подлечиваюсь перевязываюсь бинтуюсь хилюсь исцеляюсь",
    "lay": "закладка~ постановка~ выставлять~ выставить~ " + forms("deploy lay_down place set set_up put_up raise"),
    "aim": "целить~ выцеливать~ навожусь навожу_прицел "
    + each("беру берет возьму ловлю ловит", "на_мушку на_прицел в_прицел")
    + each(forms("line_up"), "- the_shot a_shot my_shot her_shot his_shot")
    + each(forms("take"), "aim careful_aim")
    + forms("draw_a_bead sight_in"),
    "reload": "перезаряд дозаряжать~ дозарядить~ перезаряжание релоад "
    + each("меняю меняет сменю поменяю смена замена вставляю", "магазин магазина обойму обоймы")
    + each(forms("swap change switch"), "mags mag magazines magazine"),
    "shoot": "пострелять~ отстреливаться~ расстреливать~ обстреливать~ пристрелить~ шмальну шмаляет бахну жахну "
    "открывает_огонь открою_огонь ведет_огонь " + forms("snipe fire_off open_fire open_up_on"),
    "attack": "напасть~ atk",
    "strike": each("рукопашная рукопашную рукопашной", "атака атаку атакой")
    + each("атака атаку атакую", "в_рукопашную врукопашную в_ближнем_бою")
    + "рукопашный_удар рукопашка melee melee_attack рубать~ секу рассекать~ тыкать~ ткнуть~ уколоть~ укол~ "
    "пырять~ полосовать~ протыкать~ кромсать~ зарубить~ приложить~ втащить~ "
    + forms("hack slice cleave stab chop cut bash smack lunge thrust swing slash whack"),
    "kick": forms("stomp"),
    "slam": "протаранить~ врезаться~ наваливаться~ " + forms("body_slam bodyslam tackle ram shoulder_check barge"),
    "absorb": "вбирать~ вобрать~ всасывать~ поглащаю поглощу впитывание~ абсорб абсорбция~ "
    + forms("soak_up soak pull_in take_in draw_in suck_in siphon"),
    "gather": "тянуть~ потянуть~ втягивать~ втянуть~ подтянуть~ подтягивать~ черпать~ зачерпнуть~ набирать~ набрать~ "
    "добирать~ добрать~ собирать~ восполнять~ восполнить~ пополнять~ пополнить~ качать~ подкачать~ "
    + forms("gather recover regain"),
    "activate": "активировать~ активну врубать~ врубить~",
    "weave": each("создаю создает создам строю строит построю сплетаю плету построение", "структуру структуры")
    + "только_структура только_структуру structure_only only_the_structure_of",
    "fill": "заливать~ залить~ напитать~ наливать~ " + forms("infuse pour channel"),
    "cast": "плетение_заклинания плетение_заклинаний вешать~ повесить~ навешивать~ накидывать~ накинуть~ наколдовать~ "
    "скастую кастану кастанет наложение~ выпустить~ пустить~ " + forms("throw_up conjure"),
    "release": each("прекращаю прекращает прекратить прекращение", "поддержание поддержания поддержку поддерживать")
    + "перестает_поддерживать больше_не_поддерживаю больше_не_держу "
    "отключать~ отключить~ снятие~ распускать~ распустить~ гасить~ погасить~ "
    + forms("dismiss dispel release stop_sustaining"),
    "sustain": "поддержание~ поддержка~ удержание~ " + forms("sustain maintain keep_up"),
    "interrupt": "int intr прерыванием "
    "командирским_прерыванием прерывание_командира командирское_прерывание commander_interrupt commander's_interrupt "
    + each("корректирую корректирует корректировка корректировки скорректирую", "- действия действий")
    + each("прерывание", "для_корректировки для_корректировки_действий"),
    "tell": "приказать~ приказывать~ скомандовать~ командовать~ кричу крикну " + forms("yell shout call_out"),
    "grab": "физическое_прерывание физически_прерываю ловлю оттаскивать~ придержать~ grabbing",
    "retarget": each(f"{_CHANGING} меняй смени сменит", "цели цель", "- атаки")
    + each("переводит переводи перевести перевожу переносит переноси перенести перенос", "огонь огня")
    + each("changes change switches switch switching changing", "target targets fire")
    + "новая_цель ее_новая_цель его_новая_цель new_target",
    "refuse": each("отказываюсь отказывается отказ", "принимать слушать выполнять слушаться")
    + "отказ_от_прерываний не_принимаю не_принимает не_выполняю не_приму ignores ignoring refuses refusing",
    "accept": each("даю_согласие согласие согласен согласна соглашаюсь", "на_смену_цели на_перенацеливание")
    + each("разрешаю позволяю", "- менять_мне_цель менять_мою_цель меня_перенацеливать перенацеливать_меня"),
    "heed": "принимаю принимает снова_принимаю опять_принимаю",
    "defence": each("активная активную активной", "защита защиту защиты защите") + "деф дефаюсь",
    "dodge": each("активное активного", "уклонение уклонения")
    + "уклонюсь увороты evasion додж уклонениями "
    + each("будут будет", "бить стрелять атаковать отвечать", "— - ,", "уворачиваюсь уклоняюсь"),
    "parry": "парированием активное_парирование отбивать~ отбиваться~ blocking",
    "pool": each("прерывания прерываний", "для_себя на_себя себя") + "interrupts_on_myself interrupts_for_myself",
    "no_defence": each("от", "- активной", "защиты", "отказываюсь")
    + each("без отказываюсь_от отказ_от никакой", "- активной", "защиты")
    + each("не_уклоняюсь", "и_не_парирую ,_не_парирую")
    + each("no", "active_defence active_defense dodging_or_parrying")
    + "защиту_не_беру защищаться_не_буду уклоняться_не_буду",
    "interrupts_first": each("приоритет", "прерываний прерываниям", "над_уклонениями над_защитой перед_уклонениями")
    + each("prioritise prioritize", "interrupts", "over_dodging over_dodges over_defence over_defense")
    + each("interrupts", "before_dodging before_dodges take_priority have_priority")
    + each("в_первую_очередь прежде_всего", "на_прерывания на_прерывания_для_себя")
    + "прерывания_важнее_уклонений прерывания_приоритетнее",
    "defence_first": each("приоритет", "уклонений уклонениям защиты защите", "над_прерываниями перед_прерываниями"),
    "saving": each(
        "беречь берегу бережет поберегу побережет сберегаю экономлю сэкономлю экономить экономит экономия экономя",
        "жс силы сил жизненную_силу жизненной_силы жизненные_силы",
    )
    + each("жс силы жизненную_силу", "берегу поберегу экономлю сэкономлю бережет экономит")
    + each(forms("save conserve"), "- my her his", "life_force lf strength stamina energy")
    + each("в_режиме_экономии режим_экономии", "- жс сил")
    + "экономия экономлю",
    "total": "итого всего в_сумме суммарно total in_total",
}

_ABBREVIATIONS = {
    "aim": "приц прц",
    "interrupt": "прер",
    "cover": "укр",
    "reload": "перезар rld",
    "absorb": "погл поглощ abs",
    "move": "движ",
    "dodge": "укл",
    "parry": "парир",
    "activate": "акт",
}

FURTHER: dict[Sense, str] = {
    **{Sense("verb", verb): f"{words} {each(_ABBREVIATIONS.get(verb, ''), '- .')}" for verb, words in _VERBS.items()},
    Sense("noun", "shoot"): "пуля пуле пуль пулей выстрелу выстрелы выстр выстр_. rounds rds",
    Sense("noun", "strike"): "удару удары hits swings slashes stabs",
    Sense("operate"): each("операция операцию взаимодействие взаимодействую работа работаю", "с", _INTERFACE)
    + "операция_с operate_a_physical_interface",
    Sense("interface"): "рубильник~ тумблер~ выключатель~ переключатель~ вентиль~ кран~ лебедка~ щиток~ прибор~ "
    "показания_приборов показания_прибора показания valve winch crank breaker controls instruments gauges",
    Sense("limb", "punch"): "с_руки",
    Sense("limb", "kick"): "с_ноги сапогом ботинком",
    Sense("limb", "slam"): "whole_body full_body",
    Sense("particle"): "out",
    Sense("self"): "себя_самого себя_саму",
    Sense("aimed"): "прицельная прицельную прицельными прицельного прицелясь",
    Sense("unaimed"): "не_целясь не_прицеливаясь без_прицеливания без_прицела навскидку от_бедра неприцельно "
    "неприцельный without_aiming no_aim no_aiming unaimed from_the_hip not_aiming without_aim",
    Sense("unarmed"): "unarmed bare_-_handed barehanded без_оружия безоружная безоружный",
    Sense("not"): "не пока_не no not don't dont won't do_not will_not doesn't без without никакого никакой никаких",
    Sense("withdrawn"): "отставить",
    Sense("let"): "пусть пускай",
    Sense("unit", "ap"): "оч очкам pts",
    Sense("unit", "mana"): "единиц единицы единицу свободной_маны свободную_ману free_mana ambient_mana",
    Sense("amount", "max"): "на_полную на_всю_катушку что_есть_силы что_есть_сил изо_всей_силы со_всего_размаха "
    "максимально максимальным сколько_могу сколько_смогу сколько_влезет сколько_можно full_swing "
    "as_hard_as_possible as_hard_as_she_can as_hard_as_he_can with_everything_i_have",
    Sense("rest"): each("- все ,", "что_осталось что_останется ,_что_осталось ,_что_останется").replace(" ,_", " ")
    + "остатка остатки остатком остальным остальными оставшимися оставшихся неизрасходованные неизрасходованное "
    "непотраченные свободные_од лишние_од whatever's_left whatever_is_left what_is_left whats_left what_remains "
    "any_ap_left_over any_leftover any_leftover_ap any_ap_left leftovers left_over unspent unused "
    "spare_ap anything_left anything_left_over все_что_не_потрачу все_,_что_не_потрачу что_не_потрачу",
    Sense("if"): "in_the_event_that in_the_event_of whenever в_случае_если в_случае если_вдруг if_ever",
    Sense("lead", "to"): "для",
    Sense("lead", "with"): "w_/",
    Sense("pause", "and"): "запятая n а_также а_еще ну_и да_и а_заодно",
    Sense(
        "pause", "then"
    ): "после а_после а_затем а_потом тем_временем after_which с_последующим thereafter так_что поэтому а_так",
    Sense("pause", "stop"): each(
        "фд мд физика физ физические физическое физически магия маг магические магическое phys "
        "physical magic mag magical",
        "- действия действие actions action",
        ":",
    )
    + "по_физике по_магии из_магии из_физики",
    # None of these can take an action back, or send it elsewhere.
    Sense("filler"): "-_ка -_таки же уж вот то сам сама сами там пока_что тоже у_меня_будет у_меня "
    "собираюсь собирается решаю решает попытаюсь пытается стараюсь постараюсь давай давайте попробуем пожалуй "
    "продолжаю продолжает продолжу начинает даю дает дам делать сделать делаем нанесу провожу проведу производит "
    "совершает выполняю всаживаю всаживает всажу посылаю отправляю заявляет вложу вложив вкладывая вкладывает "
    "потратив тратя потратить пойдут идут тратятся "
    "тихо тихонько быстренько скорее поскорее стремительно мгновенно молча тщательно хорошенько как_следует "
    "от_души наотмашь с_размаху с_разворота яростно хладнокровно не_спеша не_раздумывая не_глядя не_медля "
    "не_теряя_времени не_мешкая недолго_думая тут_же прямо прямиком сходу подряд наконец обязательно конечно "
    "как_обычно как_всегда по_умолчанию на_всякий_случай на_всякий для_начала первым_делом напоследок в_конце "
    "в_этом_ходу на_этот_раунд этот_раунд этим_ходом в_этот_раз на_бегу на_ходу по_пути по_дороге "
    "осуществляю осуществляет больше_ничего и_все и_хватит на_этом_все вот_и_все "
    "со_своей_скоростью себе_под_ноги под_ноги из_фона из_воздуха из_окружения из_кобуры из_ножен пальцем за_руку "
    "за_шиворот за_плечо за_шкирку снаряжение снаряжения с_аурным_интерфейсом мелкий_предмет длительного_действия "
    "пул пулы отдельные попытки активно физически свободной мою_же моего из_остатка верный верным этого этому "
    + each("пользуясь", _OFFICE)
    + "как_командир as_commander "
    "i'd_like i'd i_would_like_to i_want_to lets let_me wanna going_for go_ahead_and try_and tries_to attempts_to "
    "decides_to proceeds_to starts begins making doing does perform performs puts putting sends send pump pumps "
    "continue_to some that this there right_here right_there right_away right_now quick fast swiftly simply really "
    "quietly slowly steadily firmly good nice trusty in_a_row as_usual as_always by_default just_in_case "
    "while_i'm_at_it on_the_move on_the_run on_the_way at_my_feet at_her_feet at_his_feet to_the_ground "
    "on_the_floor off_the_floor from_the_floor by_the_arm by_the_collar that's_it that's_all nothing_else "
    "as_i_go hereby elect_to с_ходу на_случай_ответки на_случай_атаки "
    "too pool active actively equipment",
}
