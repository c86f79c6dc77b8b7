"""An order as its author left it after second thoughts: "no wait", «вернее», «не Грету, а Ганса», "*shield 2"."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from rules.posts.rewrite.mentions import NAME, PREPOSITION, Masked
from rules.text.roster import Roster

_STRUCK = re.compile(r"~~.+?~~", re.DOTALL)
_STRONG = (
    r"(?:хотя|а|ой|ай|стоп|не|хм+|эм+|блин),? нет?|нет(?=[,!])|вернее|точнее|тьфу(?: ты)?|ой|упс|стоп(?=[,!.])|пардон"
    r"|в смысле|то есть|т\.е\.|а лучше|лучше|поправка|исправл\w+|опечат\w+|перепутала?|ошиб(?:ся|лась)"
    r"|имела? в виду|typo|my (?:bad|mistake)|upd|упд|апд|edit|correction|p\.?s\.?|зы"
    r"|no,? wait|wait,? no|no(?=,)|wait(?=[,!.])|actually(?: no)?|i meant?|(?:or )?rather(?! than)|oops|whoops|sorry"
    r"|no sorry|make (?:it|that)|scratch that|on second thoughts?|err?m?(?=,)"
)
_SIGH = r"(?:блин|хотя|хм+|ну|прости\w*|извини\w*|сорри|давай|вс[её]-?\s?таки|hm+|um+|ah|oh)"
_MARKER = re.compile(
    rf"(?<=\S)[\s,.;!…—–-]*\(?(?:{_SIGH}[\s,]+)*(?:(?<![^\W\d])(?:{_STRONG})(?!\w)[\s,.:!…—–-]*(?:{_SIGH}[\s,]+)*)+"
    r"|\n\*(?=[^\s*][^*\n]*$)|\n(?=[^*\n]+\*(?!\d)[^*\n]*$)",
    re.IGNORECASE,
)
_NUMBER = r"(?:\d+|один|одн[уа]|дв[ае]|три|четыре|пять|шесть|one|two|three|four|five|six)"
_NUMBER_ALONE = re.compile(rf"(?<![\w#№]){_NUMBER}(?!\w)", re.IGNORECASE)
_VALUE = re.compile(
    rf"{PREPOSITION}(?:(?P<name>{NAME})|(?P<number>{_NUMBER})(?: (?:од|ap))?)(?: (?:конечно|instead|of course))?",
    re.IGNORECASE,
)
_CLAUSE_END = re.compile(r"[,.;!\n)*]|$| (?:и|and|then) ")
_CLAUSE = re.compile(r"(?:(?! и | and )[^,.;!\n…])+", re.IGNORECASE)
_NOT_THAT = re.compile(
    rf"(?:,? \(|, )(?:а |and )?(?:не|not) {PREPOSITION}(?P<value>{NAME}|{_NUMBER})!*(?:\)|(?= *(?:[,.;\n]|$)))(?!, а )",
    re.IGNORECASE,
)
_NOT_BUT = re.compile(rf"(?<!\w)не {PREPOSITION}(?P<value>{NAME}|[\w-]+)(?: [\w-]+)?,? а ", re.IGNORECASE)
_INSTEAD = re.compile(r"(?<!\w)(?:вместо|instead of) (?P<old>[^\W\d]+)(?: \d)?[ ,:—–-]+", re.IGNORECASE)
# A postscript with a new target may as well add to the order as change it.
_POSTSCRIPT = re.compile(r"\b(?:p\.?s|зы)\b", re.IGNORECASE)
_ADDS = re.compile(r"\b(?:тоже|также|ещ[её]|too|also|as well)\b", re.IGNORECASE)
_STEM = 4


class Corrected(NamedTuple):
    text: str
    # Whether the words can be taken in no other way.
    certain: bool


def without_struck(text: str) -> str:
    return _STRUCK.sub(" ", text)


def without_struck_lines(text: str) -> str:
    """A stroke through a label or several lines would be cut apart with them, and what it struck out be read."""
    return _STRUCK.sub(lambda struck: "" if re.search("[:\n]", struck[0]) else struck[0], text)


def is_second_thought(text: str) -> bool:
    """Whether a sentence opens by correcting the one before."""
    found = _MARKER.match(f"a\n{text}", 1)
    return bool(found or re.match(r"\W*(?:вместо|instead|не,|хотя\b)", text, re.IGNORECASE))


def corrected(text: str, roster: Roster) -> Iterator[Corrected]:
    """What the order may have become, likeliest first. Nothing, if it holds no correction."""
    if not (_MARKER.search(text) or re.search(r"\b(?:не|not|вместо|instead)\b", text, re.IGNORECASE)):
        return
    masked = Masked(text, roster)
    for each in _corrected(_without_denials(masked.text, masked), masked, depth=2):
        if each.text != masked.text:
            yield Corrected(masked.restored(each.text), each.certain)


def _without_denials(text: str, masked: Masked) -> str:
    """In «не Грету, а Ганса» only Hans is meant. If Greta was named before, the words change that part instead."""

    def drop(found: re.Match[str]) -> str:
        value, before = found["value"], text[: found.start()]
        if re.fullmatch(NAME, value):
            return found[0] if masked.name(value) in masked.names_in(before) and not _MARKER.search(text) else ""
        return found[0] if _like(value, before) and not value.isdigit() else ""

    text = _NOT_THAT.sub(drop, text)
    return _NOT_BUT.sub(drop, text)


def _like(word: str, text: str) -> bool:
    return bool(re.search(rf"(?<!\w){re.escape(word[:_STEM])}", text, re.IGNORECASE))


def _corrected(text: str, masked: Masked, depth: int) -> Iterator[Corrected]:
    marker = _MARKER.search(text) if depth else None
    if marker is None or not text[marker.end() :].strip(" \n.!)"):
        yield Corrected(text, certain=True)
        return
    before, after = text[: marker.start()], text[marker.end() :]
    end = _CLAUSE_END.search(after)
    assert end
    change, rest = after[: end.start()].strip(), after[end.start() :].lstrip(")*")
    is_postscript = _POSTSCRIPT.search(marker[0]) and re.search(NAME, change)
    adds = is_postscript or _ADDS.search(change)
    if adds:
        yield Corrected(f"{before}, {after}", certain=False)
    for first in _changed(before, change, marker[0], masked):
        for then in _corrected(first.text + rest, masked, depth - 1):
            yield Corrected(then.text, first.certain and then.certain and not adds)
    yield Corrected(after, certain=False)


def _changed(before: str, change: str, marker: str, masked: Masked) -> Iterator[Corrected]:
    clauses = [each for each in _CLAUSE.finditer(before) if each[0].strip()]
    if not clauses or not change:
        return
    if value := _VALUE.fullmatch(change):
        yield from _new_value(before, clauses[-1], value, marker, masked)
        return
    instead = _INSTEAD.match(change)
    head = instead["old"] if instead else _head(change)
    change = change[instead.end() :] if instead else change
    same = [each for each in clauses if head and _like(head, each[0])]
    for clause in reversed(same):
        numbers, new = list(_NUMBER_ALONE.finditer(before, *clause.span())), _NUMBER_ALONE.findall(change)
        # "Attack Hans 3… attack 2" keeps its target.
        if not instead and len(numbers) == len(new) == 1 and len(change.split()) <= 3 and not re.search(NAME, change):
            alone = len(same) == 1 and len(_NUMBER_ALONE.sub("", change).split()) <= 2
            yield Corrected(_put(before, numbers[0], new[0]), alone)
        else:
            whole = len(_NUMBER_ALONE.findall(clause[0])) <= 1 and _head(clause[0])[:_STEM] == head[:_STEM].casefold()
            yield Corrected(_put(before, clause, f" {change}"), len(same) == 1 and whole and bool(instead or new))
    if not same:
        yield Corrected(_put(before, clauses[-1], f" {change}"), certain=False)
        yield Corrected(f"{before}, {change}", certain=False)


def _head(clause: str) -> str:
    return next((word for word in re.findall(r"[^\W\d_]+", clause.casefold()) if len(word) > 2), "")


def _new_value(
    before: str, last: re.Match[str], value: re.Match[str], marker: str, masked: Masked
) -> Iterator[Corrected]:
    if value["name"]:
        names = list(re.finditer(NAME, before))
        for old in reversed(names):
            # The new name comes with its own preposition, since its case goes with it.
            start = re.search(rf"(?<!\w){PREPOSITION}$", before[: old.start()], re.IGNORECASE)
            own = start and value.start("name") and not value[0].casefold().startswith("the")
            text = before[: start.start() if start and own else old.start()] + value[0][: value.end("name")]
            only = len(names) == 1 or (old.start() >= last.start() and len(masked.names_in(last[0])) == 1)
            repeated = masked.names_in(before).count(masked.name(old[0])) > 1
            yield Corrected(text + before[old.end() :], only and not repeated)
        return
    numbers = list(_NUMBER_ALONE.finditer(before))
    # «Уклонение 2, щит 2, то есть 4» is a sum.
    explains = len(numbers) > 1 and re.search(r"то есть|т\.е|в смысле", marker, re.IGNORECASE)
    for old in reversed(numbers[-2:]):
        only = old.start() >= last.start() and len(_NUMBER_ALONE.findall(last[0])) == 1
        adjoins = "\n" not in marker or len(numbers) == 1
        yield Corrected(_put(before, old, value["number"]), only and adjoins and not explains)


def _put(text: str, old: re.Match[str], new: str) -> str:
    return text[: old.start()] + new + text[old.end() :]
