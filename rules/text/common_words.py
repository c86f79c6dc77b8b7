"""The words and marks that mean the same in every game. A game's vocabulary adds its verbs to these."""

from rules.text.vocabulary import Sense

_NUMBERS = (
    "zero ноль нуль",
    "one один одна одну одно одной одним единица единицу единицей единичку единичка единичкой единичке",
    "two два две двух двумя двойка двойку двойкой двойке двойками двойки двоечку двоечкой",
    "three три трех тремя тройка тройку тройкой тройке тройками троечку",
    "four четыре четырех четырьмя четверка четверку четверкой",
    "five пять пяти пятью пятерка пятерку пятеркой",
    "six шесть шести шестью шестерка шестерку шестеркой",
    "seven семь",
    "eight восемь",
    "nine девять",
    "ten десять",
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
    Sense("count", "1"): "once single однажды разок",
    Sense("count", "2"): "twice дважды",
    Sense("count", "3"): "thrice трижды",
    Sense("count", "4"): "четырежды",
    Sense("times"): "times time раз раза",
    Sense("cross"): "x х × *",
    Sense("each"): "each apiece каждому каждой каждого каждый каждая каждую",
    Sense("numbered"): "# № number no_. номер номеру номера номером",
    Sense("enemy"): "enemy target opponent foe враг врага врагу врагом противник противника противнику противником "
    "цель цели целью",
    Sense("pronoun", "masculine"): "him его ему него нему ним",
    Sense("pronoun", "feminine"): "her ее ей нее ней",
    Sense("pronoun"): "them same_target туда_же ту_же_цель той_же_цели",
    Sense("lead", "at"): "at on onto against vs in into в во на против @",
    Sense("lead", "per"): "по",
    Sense("lead", "to"): "to toward towards к ко",
    Sense("lead", "from"): "from от",
    Sense("lead", "with"): "with for of by using worth с со за",
    Sense("pause"): ", ; . ! / | & … and then also while plus + и а затем потом также плюс да после_чего "
    "одновременно попутно заодно при_этом",
    Sense("link"): ": - – — = ( ) [ ] -> => → > • ·",
    Sense("more"): "another again more one_more another_one еще еще_раз еще_одна еще_одну еще_один еще_одной снова",
    Sense("filler"): "i i'll i'm im will am my the a an put puts putting spend spends spending use uses using_my cast "
    "casts casting make makes do pour invest add send please pls just now ok okay this_round this_turn order "
    "my_order let's going_to want_to myself "
    "я мой мою свой свою своего себе себя же буду хочу делаю делает трачу тратит потрачу вкладываю вкладывает "
    "вливаю кидаю кладу ставлю пускаю даю использую кастую колдую наношу провожу выполняю направляю держу "
    "пожалуйста просто ну ок ладно сейчас теперь заявка заявляю моя_заявка мой_ход в_этом_раунде в_этот_раз",
    Sense("nothing"): "pass skip idle nothing do_nothing does_nothing no_action skip_turn skip_my_turn pass_my_turn "
    "skip_this_round skip_the_round пас пасую пропуск пропускаю пропускаю_ход пропуск_хода пропускаю_раунд ничего "
    "ничего_не_делаю ничего_не_делать не_делаю_ничего ничего_не_делает бездействую",
    Sense("same"): "same same_again same_thing same_order same_as_before same_as_last_time same_as_last_round "
    "same_as_last_turn as_before repeat repeat_last_order repeat_my_last_order ditto то_же то_же_самое тоже_самое "
    "все_то_же все_то_же_самое так_же повтор повторяю повторить повтори как_раньше как_в_прошлый_раз "
    "как_в_прошлом_раунде то_же_,_что_и_в_прошлый_раз то_же_самое_,_что_и_в_прошлый_раз",
    Sense("but"): "but но только но_только",
    Sense("spare"): "не_трогаю",
    Sense("doubt", "negation"): "no not don't dont won't never without neither nor except не нет ни без кроме "
    "❌ 🚫 ⛔ ✖ ❎ 🙅 👎",
    Sense("doubt", "condition"): "if unless else otherwise when until depending если иначе когда пока коли бы",
    Sense("doubt", "choice"): "or either maybe perhaps probably или либо может наверное возможно 🤔",
    Sense(
        "doubt", "question"
    ): "? ？ ❓ ❔ ⁉ how what why which should shall can could сколько как что почему можно ли",
    Sense("doubt", "correction"): "~~ actually instead wait sorry oops rather mean scratch вместо вернее точнее ой "
    "стоп хотя лучше то_есть",
    # Real words that are one slip away from a verb.
    Sense("unknown"): "short shout shoo shook sheet stride strife stroke retread retrial hovel blest",
}
