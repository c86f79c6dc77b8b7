"""What the lenient reader knows beyond the grammar's vocabulary: words that only hint at an order, and stems."""

import re
from functools import lru_cache

from rapidfuzz.distance import OSA

from rules.text.spelling import sound
from rules.text.vocabulary import Sense, Vocabulary

# These are looked up before the grammar's words, and win where both are as long.
HINTS = Vocabulary(
    {
        Sense("verb", "hover"): "hang hanging hangs stay staying motionless stationary in_place not_moving don't_move "
        "no_movement stand_my_ground hold_my_ground стою стоять на_месте неподвижно не_двигаюсь не_двигаясь "
        "никуда_не_лечу без_маневра без_маневров",
        Sense("verb", "evade"): "roll rolls rolling corkscrew loop бочка бочку вираж виражи змейка змейкой пике",
        Sense("verb", "shield"): "heal healing hp ward wards bubble def хил хп купол броня броню деф отхил",
        Sense("verb", "approach"): "charge charging melee engage intercept follow tail в_ближний в_клинч на_таран",
        Sense("verb", "retreat"): "back leave leaving i'm_out distance exit домой тяну_домой деру "
        "out_of_here outta_here get_out getting_out bail bailing bug_out пячусь ноги_в_руки уношу_ноги делаю_ноги",
        Sense("verb", "attack"): "pop tag nail whack smack ping poke punch dmg damage gets eats burst gun have_it "
        "прилетает прилетит летит получает получит достается урон дамаг",
        Sense("verb", "plain"): "free freebie no_magic no_spell no_boost no_charge zero_energy without_boost unbuffed "
        "uncharged unspelled normal basic без_усилия без_вложений без_маны без_заряда бесплатно пустой пустым "
        "холостой даром обычной обычным обычный обычную безусиления",
        Sense("figure", "1"): "одного однушку однушка однушке копейку копеечку a_point one_point a_single_point",
        Sense("figure", "2"): "двушка двушку двушке двушкой двушки двум deuce",
        Sense("figure", "3"): "трешка трешку трешке трешкой трешки трояк",
        Sense("number", "1"): "адин одын",
        Sense("number", "2"): "too",
        Sense("amount", "max"): "as_much_as as_hard_as all_out flat_out full на_всю во_всю вовсю до_упора на_пределе "
        "до_предела под_завязку изо_всех_сил что_есть_сил полный полную",
        Sense("amount", "rest"): "left spare everything all_in the_change change_goes сдача сдачу остатком остатка "
        "останется остается сколько_хватит сколько_останется сколько_влезет сколько_есть всю_энергию на_все все_в "
        "остальным лишнее лишнюю",
        Sense("amount", "same"): "столько_же на_столько_же по_столько_же as_much same_amount the_same_amount likewise",
        Sense("all"): "both all everyone everybody all_three обоим обоих обеим обеих оба обе всем всех троим троих",
        Sense("pronoun"): "he she he's she's same_guy он она",
        Sense("more"): "second_attack second_shot third_attack third_shot вторая_атака вторую_атаку второй_выстрел "
        "третья_атака третий_выстрел вместо_него вместо_нее вместо_этого in_its_place add добавь добавляю",
        Sense("correction"): "upd update edit correction fix_: ps p_._s typo meant make_that make_it change switch "
        "swap replace instead on_second_thought second_thoughts nvm nevermind never_mind whoops derp no_wait "
        "апд упд поправка поправочка правка исправление исправь исправляю поправь опечатка опечатался опечаталась "
        "тьфу упс пардон замени замените заменяю поменяй меняю передумал передумала ошибся ошиблась перепутал "
        "перепутала в_смысле имел_в_виду имела_в_виду погоди подожди стой т_._е тоесть пусть_будет отставить",
        Sense("restart"): "start_over scratch_that scrap_that forget_that forget_it ignore_that cancel_that "
        "from_scratch final_answer new_: now_: стало_: теперь_так заново сначала_: по_новой забудь "
        "забудьте отмена отбой окончательно в_итоге",
        Sense(
            "denial"
        ): "instead_of rather_than forget skip_the scrap scratch_the ditch lose_the вместо к_черту нафиг фиг_с "
        "хрен_с черт_с бог_с никаких никакого никакой can't cannot",
        # These deny an action on either side of them.
        Sense("removal"): "drop remove cancel none nope убери уберите убираю убрать отменяю отмени отменить вычеркни "
        "пока_не_буду и_так_полный и_так_целый смысла_нет нет_смысла "
        "не_надо не_нужен не_нужно не_нужна не_будет не_буду не_трогаю не_трачу не_трачусь подождет обойдусь "
        "оставляю is_fine is_full can_wait stays untouched alone целый цел полон",
        Sense("condition"): "whether assuming provided in_case even_if no_matter in_which_case failing_that because "
        "since next_round next_turn last_round last_turn раз_уж даже_если в_случае что_бы чтобы чтоб потому_что "
        "так_как в_следующем на_следующий в_прошлом в_прошлый пусть",
        # A number right after one of these is no energy.
        Sense("measure"): "total sum overheat heat round turn ceiling итого всего сумма перегрев перегревом раунд "
        "раунде потолок пг out_of",
        Sense("count", "2"): "both_barrels double_tap дуплет",
        Sense("then"): "то тогда",
        Sense("filler"): "из ooc пока let way",
        Sense("lead", "to"): "after за_ним за_ней",
        Sense("pause"): "but so но так_что поэтому зато",
    }
)

_STEMS = {
    "hover": "hover|levitat|пар(?:ю|ен|ит|я)|завис[ан]|повис|вис(?:ю|ет|ит|н)|замир|замр",
    "evade": "evad|evas|dodg|jink|juk|weav|swerv|zigzag|укл|увор|увер[нт]|уверч|вил[яь]|петля|маневрир|кувыр|зигзаг|"
    "выкруч|изворач|финт|крут[ия]|верт[ия]|мечус|юл[юи]",
    "shield": "shield|shld|repair|barrier|recharg|patch|regen|defen[cs]|protect|щит|барьер|защит|защищ|чин[юия]|почин|"
    "подчин|(?:под|за)?лат[аы]|(?:под|за)?штоп|восстан|укреп|ремонт|реген|подлеч|лечус|подхил|хил[юи]",
    "approach": "approach|chas[ei]|pursu|clos(?:e|ing)|сбли[жз]|прибли[жз]|подле[тч]|догон|нагон|преслед|поджим|подбир|"
    "подкрад|рукопаш|сокращ|сократ|погон[юяи]|гнать",
    "retreat": "retreat|withdr|diseng|flee|escap|отступ|отход|отхож|отойд|отле[тч]|удал[яеи]|убе[гж]|сбе[гж]|уле[тч]|"
    "отрыв|оторв|свал[ию]|драп|удир|смыв|сматы|отвал|отдал[яе]|отполз|откат|разрыва|разорв",
    "attack": "att?ac?k|shoot|blast|artill|strik|snip|атак|(?:вы|об|от|по|рас|под|при)?стрел[яьиюк]|выстрел|артил|"
    "пал[ьюи]|пул[ьяею]|шмал|(?:в|за)са[дж]|в?луп|влеп|[ув]дар|жах|бах|бабах|долб|бомб|залп|вмаж|вреж|врез|огрыз|угощ|"
    "угост|доб[иь][вюе]|накро|накрыв|шарах|засвет|прилож|отовар|фигач|херач",
}
STEM = re.compile("|".join(f"(?P<{action}>{stems})" for action, stems in _STEMS.items()))

# What autocorrect and dictation turn into other real words.
_USUAL = {
    "hover": "hover парение парю зависаю",
    "evade": "evade dodge evasion уклонение уклон уклоняюсь уворот",
    "shield": "shield repair щит",
    "approach": "approach сближение сближаюсь",
    "retreat": "retreat отход отступление удаление отступаю",
    "attack": "attack shoot атака атакую стреляю выстрел",
}
_SOUNDS = [(sound(word), action) for action, words in _USUAL.items() for word in words.split()]
_LEAST_LIKENESS = 0.6


@lru_cache(maxsize=4096)
def action_like(word: str) -> str:
    """The action whose usual word this one resembles or abbreviates, if any."""
    heard = sound(word)
    likeness, action = max((OSA.normalized_similarity(heard, usual), action) for usual, action in _SOUNDS)
    if likeness >= _LEAST_LIKENESS:
        return action
    shortened = {action for usual, action in _SOUNDS if usual.startswith(heard)}
    return shortened.pop() if len(shortened) == 1 else ""
