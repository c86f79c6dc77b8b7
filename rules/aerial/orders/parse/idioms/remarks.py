"""Remarks inside an order that change nothing in it: «перегрев осознаю», "if I can afford it", "even if it is far"."""

import re
from typing import NamedTuple

from rules.text.dictionary import is_third_person
from rules.text.lexicon import Lexicon
from rules.text.tokens import tokens

_END = r"(?= *(?:[,;.:!)\]\n]|\Z))"
_THEN = r"(?:,? (?:то|тогда|then)\b|,)?"
_HEAT_RU = r"(?:(?:про|о|об|на|с) )?(?:риск(?:ом|е)?(?: перегрева)?|перегрев(?:ом|е|а)?)(?: сферы)?"
_ACCEPT_RU = (
    r"осозна\w+|помню|знаю|понимаю|принимаю|учитываю|уч[её]л|учла|учт[её]н|в курсе|соглас(?:ен|на)|готова?|иду|беру|"
    r"плевать|пофиг|пофигу|ознакомлена?|не страшен|не пугает|не боюсь|переживу|потерплю|намеренн?\w*|сознательн\w+|ок"
)
_HEAT_EN = r"(?:the |an |some )?(?:overheat(?:ing)?|heat)(?: risk| roll)?"
_ACCEPTS_HEAT = re.compile(
    rf"\b(?:(?:да,? )?(?:я )?(?:{_HEAT_RU} (?:я |мне )?(?:{_ACCEPT_RU})"
    rf"|(?:{_ACCEPT_RU}),? (?:что (?:будет |это )?)?{_HEAT_RU})"
    r"|(?:пере)?гре(?:ю|ем|ваю|ваем) сферу|перегреваюсь|греюсь|да,? (?:это |будет )?перегрев|пусть (?:пере)?греется"
    rf"|(?:yes,? )?(?:i(?:'ll| will|'m)? )?(?:accept(?:ing)?|risk(?:ing)?|tak(?:e|ing)|eat(?:ing)?|know about|aware of"
    rf"|fine with|ok with|screw|damn) {_HEAT_EN}"
    rf"|{_HEAT_EN} (?:is )?(?:accepted|intended|intentional|noted|fine|ok|be damned)"
    r"|(?:yes,? )?(?:i know|yes),? (?:that )?(?:it|that|this)(?:'s| is|'ll| will)? (?:an )?overheats?"
    r"|пусть и с перегревом|если (?:сфера перегреется|будет перегрев),? (?:то |ну )?и (?:ладно|пусть)"
    r"|if (?:it|that|the orb) (?:overheats|means an overheat(?: roll)?), so be it"
    rf"|(?:overheating|pushing) (?:the|my) orb){_END}",
    re.IGNORECASE,
)
# These hold if the order adds no heat.
_WITHIN_LIMITS = re.compile(
    r"\b(?:без (?:перегрева|превышения)|перегрева нет|не перегреваясь|в пределах (?:сферы|лимита|потолка)"
    r"|(?:no|without) overheat(?:ing)?|no heat|within (?:my |the )?limits?"
    rf"|если (?:(?:мне |энергии |на это )?(?:хват(?:ит|ает)|влез(?:ет|ает))(?: энергии| сил| очков)?){_THEN}"
    rf"|if (?:i can afford (?:it|that)|it fits"
    rf"|(?:i have|i've got|there's) (?:enough(?: energy)?|the (?:energy|points))){_THEN}"
    r")(?!\w)",
    re.IGNORECASE,
)
# The rules refuse what is not allowed, and the table what comes too late.
_IF_ALLOWED = re.compile(
    r"\b(?:если (?:(?:так |это )?(?:можно|разрешено|возможно)(?: совмещать)?|правила (?:позволяют|разрешают)"
    r"|(?:я )?(?:ещ[её] )?(?:успеваю|не поздно)(?: с заявкой)?|раунд ещ[её] не закрыт)"
    r"|if (?:(?:that's|it's|that is|i'm) )?(?:allowed|legal|possible)|if (?:i may|i can|the rules allow(?: it)?)"
    rf"|if (?:it's|i'm) not too late)(?:{_END}|(?= то | then )){_THEN}",
    re.IGNORECASE,
)
_EVEN_IF = re.compile(
    r"\b(?:даже если|пусть даже|что бы ни|несмотря на|even if|even though|no matter|whether or not|regardless of)"
    rf"(?P<words>(?: [^\W\d_]+(?:'\w+)?){{1,7}}){_END}",
    re.IGNORECASE,
)
_PRONOUN = re.compile(r"\b(?:him|her|them|н?его|н?ему|ним|н?е[её]|н?ей)\b", re.IGNORECASE)
_NAMES_NOBODY = re.compile(r" (?:he|she|it|i|он|она|я|не)\b", re.IGNORECASE)
# A verb after one of these is somebody else's.
_OTHERS = ("he", "she", "they", "it")
_ORDERING = ("verb", "number", "figure", "amount", "count", "without", "nothing")


class Remarked(NamedTuple):
    text: str
    # The player says, or makes it a condition, that the orb does not overheat.
    stays_cool: bool


def without_remarks(text: str, lexicon: Lexicon) -> Remarked:
    text = _IF_ALLOWED.sub(" , ", _ACCEPTS_HEAT.sub(" , ", text))
    text, limits = _WITHIN_LIMITS.subn(" , ", text)
    text = _EVEN_IF.sub(lambda found: found[0] if _matters(found, lexicon) else " , ", text)
    return Remarked(text, bool(limits))


def _matters(remark: re.Match[str], lexicon: Lexicon) -> bool:
    # In «даже если Грета убегает, бью её» the remark says whom the pronoun means.
    is_pointed_at = _PRONOUN.search(remark.string, remark.end()) and not _NAMES_NOBODY.match(remark["words"])
    return bool(is_pointed_at) or _may_order(remark["words"], lexicon)


def _may_order(words: str, lexicon: Lexicon) -> bool:
    """With no comma after it, "even if it is far" runs on into the order."""
    cut = tokens(words)
    for index, token in enumerate(cut):
        senses = lexicon.at(cut, index)[1] or lexicon.guess(token.text)
        if any(sense.value == "correction" for sense in senses) or (index and token.text in ("нет", "no")):
            return True
        is_anothers = is_third_person(token.text) or (index > 0 and cut[index - 1].text in _OTHERS)
        if any(sense.role in _ORDERING for sense in senses) and not is_anothers:
            return True
    return False
