"""The words and marks that mean the same in every game. A game's vocabulary adds its verbs to these."""

from rules.text.vocabulary import Sense

_NUMBERS = (
    "zero ноль нуль",
    "one один одна одну одно одной одним",
    "two два две двух двумя",
    "three три трех тремя",
    "four четыре четырех четырьмя",
    "five пять пяти пятью",
    "six шесть шести шестью",
    "seven семь",
    "eight восемь",
    "nine девять",
    "ten десять",
)
# Numbers as nouns, which can themselves be counted: «три двойки».
_FIGURES = (
    "ones единица единицу единице единицей единичка~",
    "twos двойка~ двоечка~",
    "threes тройка~ троечка~",
    "fours четверка~",
    "fives пятерка~",
    "sixes шестерка~",
)
_ORDINALS = (
    ("first", "перв"),
    ("second", "втор"),
    ("third", "треть"),
    ("fourth", "четверт"),
    ("fifth", "пят"),
    ("sixth", "шест"),
    ("seventh", "седьм"),
    ("eighth", "восьм"),
    ("ninth", "девят"),
    ("tenth", "десят"),
)


def _ordinal(english: str, stem: str) -> str:
    endings = ("его", "ему", "им", "ю", "ей") if stem.endswith("ь") else ("ого", "ому", "ым", "ую", "ой")
    return " ".join([english, f"{english}_one", *(stem + ending for ending in endings)])


COMMON_WORDS: dict[Sense, str] = {
    **{Sense("number", str(value)): words for value, words in enumerate(_NUMBERS)},
    **{Sense("ordinal", str(value)): _ordinal(*words) for value, words in enumerate(_ORDINALS, 1)},
    **{Sense("figure", str(value)): words for value, words in enumerate(_FIGURES, 1)},
    Sense("count", "1"): "once single однажды разок одиночный одиночным",
    Sense("count", "2"): "twice double дважды двойная двойной двойную",
    Sense("count", "3"): "thrice triple трижды тройная тройной тройную",
    Sense("count", "4"): "четырежды",
    Sense("times"): "times time раз раза",
    Sense("cross"): "x × * х",
    Sense("each"): "each apiece каждому каждой каждого каждый каждая каждую",
    Sense("numbered"): "# № number no_. номер номеру номера номером",
    Sense("enemy"): "enemy target opponent foe враг врага врагу врагом противник противника противнику противником "
    "цель цели целью враге противнике вражину",
    Sense("pronoun", "masculine"): "him его ему него нему ним",
    Sense("pronoun", "feminine"): "her ее ей нее ней",
    Sense("pronoun"): "them same_target туда_же ту_же_цель той_же_цели",
    Sense("lead", "at"): "at on onto against vs in into v na upon targeting aimed_at в во на против",
    Sense("lead", "per"): "po по",
    Sense("lead", "to"): "to toward towards к ко до",
    Sense("lead", "from"): "from от",
    Sense("lead", "with"): "with for of by using worth с со за",
    Sense("pause", "stop"): "; . ! | …",
    Sense("pause", "slash"): "/",
    Sense("pause"): ", & and then also while plus + after_that meanwhile at_the_same_time as_well followed_by "
    "along_with afterwards finally lastly whilst simultaneously и а затем потом также плюс да после_чего "
    "одновременно попутно заодно при_этом параллельно далее после_этого вдобавок заодно_и следом",
    Sense("link"): ": - – — = ( ) [ ] -> => → > • · @ ⇒ ➜",
    Sense("more"): "another again more one_more another_one еще еще_раз еще_одна еще_одну еще_один еще_одной снова "
    "опять дополнительно",
    Sense("filler"): "that's_it carefully directly straight try_to trying_to quickly hard sharply continue keep i "
    "i_will i'll i'm take takes throw dump allocate channel launch gonna im will am my the a an put puts putting "
    "spend spends spending use uses using_my cast casts casting make makes do pour invest add send please pls now "
    "this_round this_turn order my_order let's going_to want_to i'd_like_to i_would_like_to let_me lets wanna "
    "attempt_to choose_to decide_to declare perform performs performing executes execute start begin keeps continues "
    "taking making throws throwing sending dumping pump pumping pouring investing assign devote commit unleash "
    "deliver goes_for go_for go_with orders my_turn my_move for_this_round for_now fast swiftly desperately "
    "immediately calmly simply wildly furiously steady aim_and spell остальное_не_трачу пытаюсь пробую стараюсь резко "
    "быстро срочно отчаянно прицельно продолжаю выпускаю пускает посылаю отправляю всаживаю вложу вложить потратить "
    "совершаю применяю распределяю я мой мою свой свою своего сам сама же буду хочу делаю делает трачу тратит потрачу "
    "вкладываю вкладывает вливаю кидаю кладу ставлю пускаю использую кастую колдую наношу провожу создаю создать "
    "творю сотворить применить наложить накладываю conjure create выполняю направляю держу пожалуйста ну сейчас "
    "теперь заявка заявляю моя_заявка мой_ход в_этом_раунде в_этот_раз потратив тратя вкладывая вложив вложи потрать "
    "сделаю сделать делать поставлю кину кинуть закидываю закину бросаю вливает волью выделяю пущу выпущу направлю "
    "накидываю докидываю использует использовать используя кастует кастануть творю создаю произвожу исполняю начинаю "
    "продолжает попробую попытаюсь пытается собираюсь решаю выбираю давай давайте пожалуй значит тогда пока_что сразу "
    "немедленно спокойно яростно активно стремительно аккуратно тщательно прицеливаюсь_и целюсь_и свои своей своим "
    "своими мои моего моя на_этот_раунд этот_раунд в_этом_ходу мои_действия приказ заклинание заклинанием",
    # Harmless before an order or after it. In the middle they may take back what came first.
    Sense("opener"): "ah aight all_right alright alrighty anyway anyways argh change_my_order_to damn eh evening "
    "final_order fine gm_, good_evening good_morning haha heh hello here_goes here_we_go hey hi hiya hm hmm i_think "
    "kk let's_see lets_see listen lol look_, meh morning new_order new_plan oh ok okay okay_so okey oof ooh "
    "order_update phew plan_: revised_order right_, right_then so sup sure ugh uh um updated_order very_well well "
    "welp whelp yeah yep yikes yo ага ах ахах блин бля блять была_не_была в_общем вообщем всем_привет го доброе_утро "
    "добрый_вечер добрый_день думаю думаю_,_что заявочка здравствуйте здрасте значит_так исправленная_заявка итак "
    "кароч короч короче крч ку ладненько ладно лады лол мастер_, меняю_заявку ммм новая_заявка ну_-_с ну_все ну_ладно "
    "ну_что ну_что_ж ну_это ну_я_это ок оке окей оки окэй ох перезаявка план_: погнали поехали привет слушай смотри "
    "так_, так_-_с так_и_быть так_уж_и_быть такс тэкс уф ух ха хай хах хех хм хорошо черт что_ж что_же чтож эм эх "
    "эх_ма ээ эээ",
    Sense("nothing"): "pass skip idle nothing do_nothing does_nothing no_action skip_turn skip_my_turn pass_my_turn "
    "skip_this_round skip_the_round sit_this_one_out do_absolutely_nothing doing_nothing passing skipping no_actions "
    "пас пасую пропуск пропускаю пропускаю_ход пропуск_хода пропускаю_раунд ничего ничего_не_делаю ничего_не_делать "
    "не_делаю_ничего ничего_не_делает бездействую ничего_не_буду_делать ничего_не_предпринимаю пропустить "
    "пропустить_ход пропущу пропущу_ход скип бездействие без_действий",
    Sense("same"): "same same_again same_thing same_order same_as_before same_as_last_time same_as_last_round "
    "same_as_last_turn as_before do_it_again do_the_same same_as_previous repeat_order repeat_that repeat "
    "repeat_last_order repeat_my_last_order ditto повторяю_заявку повторить_заявку повтор_заявки аналогично "
    "как_и_раньше то_же то_же_самое тоже_самое все_то_же все_то_же_самое так_же повтор повторяю повторить повтори "
    "как_раньше как_в_прошлый_раз как_в_прошлом_раунде то_же_,_что_и_в_прошлый_раз то_же_самое_,_что_и_в_прошлый_раз",
    Sense("but"): "but но",
    Sense("only"): "only just только просто лишь",
    Sense("instead"): "instead",
    Sense("spare"): "не_трогаю",
    Sense(
        "doubt", "negation"
    ): "no not don't dont won't never without neither nor except ❌ 🚫 ⛔ ✖ ❎ 🙅 👎 не нет ни без кроме",
    Sense("doubt", "condition"): "if unless else otherwise when until depending если иначе когда пока коли бы",
    Sense("doubt", "choice"): "or either maybe perhaps probably 🤔 или либо может наверное возможно",
    Sense("doubt", "question"): "? ？ ❓ ❔ ⁉ how what why which should shall can could do_i am_i will_i сколько как "
    "что почему можно ли",
    Sense("doubt", "correction"): "~~ actually instead_of wait sorry oops rather mean scratch вместо вернее точнее "
    "ой стоп хотя лучше то_есть",
    # An idiom, and real words that are one slip away from a verb.
    Sense("unknown"): "short shout shoo shook sheet stride strife stroke retread retrial hovel blest ничего_себе",
}
