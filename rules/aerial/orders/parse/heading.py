"""What players write around an order: a heading with the round's number, and their own arithmetic."""

import re
from functools import lru_cache
from typing import NamedTuple

from rules.notes import Unclear
from rules.text.preamble import bare_order
from rules.text.roster import Roster
from rules.text.terms import quoted

# A form's field left blank: «Щит: —».
_BLANK = re.compile(r"^ *(shield|attacks?|щит|атак[аи]) *: *[-–—] *$", re.IGNORECASE | re.MULTILINE)
# The end of "2, 2, 1." is no item of a numbered list.
_LAST_ENERGY = re.compile(r"(?<=\d, )1(?=[.)])|(?<=\d, )\d(?=[.)] *$)", re.MULTILINE)
_THE_END = re.compile(r"(?:[,.] *|\bи )(?:на этом |это )?вс[её][\s.!)]*\Z", re.IGNORECASE)

_ARROW = re.compile(r"(?<=\d) *(?:->|=>|→|➜|⇒|>>) *(?=[^\W\d]+(?: [^\W\d]+)? \d)")
# By itself, «э» is a hesitation.
_SHORT_UNIT = re.compile(r"(?<=\d)э\b", re.IGNORECASE)
# "Shield (cost 2)", «щит (−2 энергии)»
_COST = re.compile(
    r"\((?:(?:costs?|цена|стоимость|трачу)[ :]*|[-−–](?=\d ?(?:energy|энерги[ияю]|эн\.?|ap|од)\)))(\d)"
    r"(?: ?(?:energy|энерги[ияю]|эн\.?|ap|од))?\)",
    re.IGNORECASE,
)

_UNIT = r"(?: ?(?:energy|points?|pts|en|ap|од|энерги[ияю]|единиц[аы]?|очк(?:а|ов)|эн|ед)\b\.?)?"
_SUM = (
    r"total(?: energy| cost| spent)?|in total|tot|sum|"
    r"итого?|ровно|всего|в сумме|сумма|суммарно|потрачено|расход|затраты|выходит|получается"
)
# Spares most orders the full pattern.
_MAY_SUM = re.compile(rf"{_SUM}|/|из|of|used|spent|energy|энергия")
_BEFORE = r"(?:\A|(?<=[,;.(\[\n|—–])|(?<=\d )|(?<=\) )|(?<= - ))\s*"
_AFTER = r"(?= *(?:[,;.:)\]\n|](?!\d)|\Z))"
_SPENT = r"(\d\d?)"
# Alone, "shield = 2" is an energy.
_EQUALS = re.compile(rf"\A(?:[^=]*\+[^=]*|[^=\d]*\d[^=\d]+\d[^=]*(?== *[4-9]))(?P<cut>= *{_SPENT}{_UNIT})[\s.;]*\Z")
# Is the 2 of "evade 2 + shoot Kurt = 2" the total, or the energy of the shot?
_SHOT_EQUALS = re.compile(r"shoot[^=+,)]*=", re.IGNORECASE)
_HEAT = re.compile(rf"\b(?:overheat|перегрев|пг|oh(?= ?[:=]))[ :=]*\+?(\d){_AFTER}", re.IGNORECASE)
_BARE_HEAT = re.compile(r"\((?:overheat|перегрев)\)", re.IGNORECASE)
_DICE = re.compile(r"(\d)([^\d,;.\n(]{0,30})\(\+?\1[dдк]([1-9]\d{0,2})(?: (?:damage|dmg|урона))?\)", re.IGNORECASE)
_MODIFIER = r"[-+−–]\d(?: (?:к|to|на) (?:атак\w+|защит\w+|попадани\w+|hit|attacks?|defen[cs]e))?"
_MODIFIERS = re.compile(
    rf"\b((?:парение|парю|hover)|(?:укл\w*|уворот|evade|evasion|dodge)(?: на)? ?\d) ?\({_MODIFIER}(?:, {_MODIFIER})?\)",
    re.IGNORECASE,
)
_BARE_BONUS = re.compile(r"\d ?\([-+−–]\d\)")


class Sums(NamedTuple):
    """What the player says that the order comes to."""

    total: int | None = None
    overheat: int | None = None
    # Each as a count and a number of faces.
    dice: tuple[tuple[int, int], ...] = ()
    # That it overheats, without saying by how much.
    hot: bool = False


@lru_cache(maxsize=256)
def unframed(typed: str, roster: Roster, name: str, ceiling: int) -> tuple[str, Sums]:
    """The order itself, tidied, and the sums that stood beside it."""
    text = _THE_END.sub("", bare_order(_LAST_ENERGY.sub(r"\g<0> ", typed), roster, name))
    text = _BLANK.sub(lambda field: f"{field[1]}: {'no' if field[1].isascii() else 'нет'}", text)
    # One arrow points at a target. A chain of them, each between two amounts, is a list.
    if len(_ARROW.findall(text)) > 1:
        text = _ARROW.sub(" , ", text)
    text = _COST.sub(r" \1 ", _SHORT_UNIT.sub(" эн", text))
    dice: tuple[tuple[int, int], ...] = ()
    if "(" in text:
        dice = tuple((int(count), int(faces)) for count, _, faces in _DICE.findall(text))
        # "Evade 1 (+1)" may be one more energy.
        text = _MODIFIERS.sub(lambda found: found[0] if _BARE_BONUS.search(found[0]) else found[1], text)
        text = _DICE.sub(r"\1\2", text)
    text, hot = _BARE_HEAT.subn(" ; ", text)
    overheat = total = None
    if found := _HEAT.search(text):
        text, overheat = _cut(text, *found.span()), int(found[1])
    if _MAY_SUM.search(text.lower()) and (found := _totals(ceiling).search(text)):
        text, total = _cut(text, *found.span()), int(found[found.lastindex or 0])
    elif "=" in text and (found := _EQUALS.match(text)):
        if _SHOT_EQUALS.search(text) and int(found[2]) < ceiling - 1:
            raise Unclear("ask-ambiguous", words=quoted(text))
        text, total = _cut(text, *found.span("cut")), int(found[2])
    return text, Sums(total, overheat, dice, bool(hot))


@lru_cache(maxsize=32)
def _totals(ceiling: int) -> re.Pattern[str]:
    """Only the Ceiling after the slash tells "4/6" from two energies."""
    share = rf" ?(?:/|из|of|out of) ?{ceiling}"
    return re.compile(
        rf"\b(?:{_SUM})(?: энергии)?[ :=—–-]*{_SPENT}(?:{share})?{_UNIT}{_AFTER}"
        rf"|{_BEFORE}{_SPENT}(?:{share})?{_UNIT} (?:{_SUM}|used|spent){_AFTER}"
        rf"|(?:\b(?:energy|энергия)[ :]*|= *|{_BEFORE}){_SPENT}{share}{_UNIT}{_AFTER}"
        rf"|\A\s*(?:energy|энергия) ({ceiling}):",
        re.IGNORECASE,
    )


def _cut(text: str, start: int, end: int) -> str:
    return f"{text[:start]} ; {text[end:].lstrip(': ')}"
