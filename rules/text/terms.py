"""An order's tokens as terms: each word or phrase with a sense. A token that has none is asked about."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from rules.notes import Unclear, Who
from rules.text.lexicon import Lexicon
from rules.text.roster import Roster
from rules.text.tokens import Token, tokens
from rules.text.vocabulary import Sense, Vocabulary

# Tokens in all readings together. Past this, so many words have two senses that asking is the honest answer.
MAX_WORK = 12_000
MAX_DIGITS = 3
_QUOTED = 60
_NOT_WHOLE = re.compile(r"\d*\.\d+|\d+,5(?![\d,])|(?<![\d/])1/[234](?![\d/])|(?<![\w)])[-−–]\d+")
# "1 - evade, 2 - shield"
_LIST_OR_AMOUNTS = re.compile(r"\A\s*1 ?[-–—:][^\n]*\n\s*2 ?[-–—:]")
# An item's number that is out of sequence, and would pass for an amount.
_STRAY_ITEM = re.compile(r"^ *\d\d?[.)] +[^\W\d]", re.MULTILINE)
_PLURAL = re.compile(r"s\b")
_ORDINAL_ENDING = re.compile(r"(?:st|nd|rd|th|-?(?:[ое]?му|[ое]?го)|-(?:ы?м|[оеыи]?й|у?ю))\b", re.IGNORECASE)


class Term(NamedTuple):
    role: str
    value: str
    start: int
    end: int


class Reading(NamedTuple):
    # How often a shorter name was taken where a longer one fits, or a part of a name where a word does.
    penalty: int
    terms: tuple[Term, ...]


class _Step(NamedTuple):
    length: int
    sense: Sense
    penalty: int = 0


def quoted(text: str, start: int = 0, end: int | None = None) -> str:
    """A piece of the order, short enough for a question."""
    words = " ".join(text[start:end].split()).strip(" ;,")
    return words if len(words) <= _QUOTED else words[:_QUOTED] + "…"


def readings(text: str, vocabulary: Vocabulary | Lexicon, roster: Roster) -> list[Reading]:
    """Every way to give each token a sense, for the game's grammar to choose from."""
    if _LIST_OR_AMOUNTS.search(text) or _STRAY_ITEM.search(text):
        raise Unclear("ask-ambiguous", words=quoted(text))
    cut = tokens(text)
    steps: dict[int, list[_Step]] = {}
    doubts: list[Unclear] = []
    reached = {0}
    for index in range(len(cut)):
        if index in reached:
            try:
                steps[index] = _steps(text, cut, index, vocabulary, roster)
            except Unclear as doubt:
                doubts.append(doubt)
                # The rest is read all the same: a condition further on explains more than an unknown word here.
                if max(reached) == index and len(doubts) < 10:
                    reached.add(index + 1)
            reached.update(index + step.length for step in steps.get(index, ()))
    alive = {len(cut)}
    for index in reversed(steps):
        steps[index] = [step for step in steps[index] if index + step.length in alive]
        if steps[index]:
            alive.add(index)
    if 0 not in alive:
        raise min(doubts, key=lambda doubt: doubt.note.key == "ask-unknown")
    most = MAX_WORK // (len(cut) + 1)
    found = list(islice(_walk(cut, steps), most + 1))
    if len(found) > most:
        raise Unclear("ask-ambiguous", words=quoted(text))
    return found


def _walk(cut: Sequence[Token], steps: dict[int, list[_Step]]) -> Iterator[Reading]:
    paths = [(0, Reading(0, ()))]
    while paths:
        index, reading = paths.pop()
        if index == len(cut):
            yield reading
            continue
        for length, sense, penalty in steps[index]:
            term = Term(*sense, cut[index].start, cut[index + length - 1].end)
            paths.append((index + length, Reading(reading.penalty + penalty, (*reading.terms, term))))


def _counted(cut: Sequence[Token], index: int) -> bool:
    return bool(index) and cut[index - 1].text in ("two", "three", "four")


def _expects_name(cut: Sequence[Token], index: int, vocabulary: Vocabulary | Lexicon) -> bool:
    return cut[index].text in ("at", "по", "с") or any(sense.role == "verb" for sense in vocabulary.at(cut, index)[1])


def _fits(sense: Sense, cut: Sequence[Token], index: int) -> bool:
    """A single letter is a verb or a die only before a number."""
    if sense.role in ("letter", "die"):
        return index + 1 < len(cut) and cut[index + 1].kind == "number"
    return sense.role not in ("doubt", "unknown")


def _steps(
    text: str, cut: Sequence[Token], index: int, vocabulary: Vocabulary | Lexicon, roster: Roster
) -> list[_Step]:
    token = cut[index]
    length, senses = vocabulary.at(cut, index)
    mentions = roster.at(cut, index, loosely=not senses and token.kind == "word")
    if senses:
        mentions = [each for each in mentions if each.whole or len(each.names) == 1]
    if mentions and len(mentions[0].names) > 1:
        words = quoted(text, token.start, cut[index + mentions[0].length - 1].end)
        raise Unclear("ask-which-name", words=words, names=tuple(map(Who, mentions[0].names)))
    steps = [
        _Step(each.length, Sense("name", each.names[0]), bool(place) + bool(senses and not each.whole))
        for place, each in enumerate(mentions)
        if len(each.names) == 1 and (each.whole or not place)
    ]
    if (broken := _NOT_WHOLE.match(text, token.start)) and not text[: token.start][-1:].isalpha():
        raise Unclear("ask-whole-number", words=quoted(broken[0]))
    if token.kind == "number" and len(token.text) == 1 and _PLURAL.match(text, token.end) and _counted(cut, index):
        length, senses = 2, [Sense("figure", str(int(token.text)))]
    elif token.kind == "number" and len(token.text) <= MAX_DIGITS:
        ending = _ORDINAL_ENDING.match(text, token.end)
        length = sum(each.end <= ending.end() for each in cut[index : index + 3]) if ending else 1
        senses = [Sense("ordinal" if ending else "number", str(int(token.text)))]
    elif token.text == "\n":
        senses = [Sense("pause", "stop")]
    elif not senses and token.kind == "mark" and unicodedata.category(token.text[0]) in ("So", "Sk"):
        senses = [Sense("link")]
    elif not senses and token.kind == "word" and not (steps and roster.at(cut, index, loosely=False)):
        senses = vocabulary.guess(token.text)
    # A fighter called Max is still Max in "attack Max 2".
    penalty = bool(mentions and mentions[0].whole and index and _expects_name(cut, index - 1, vocabulary))
    steps += [_Step(length, sense, penalty) for sense in senses if _fits(sense, cut, index)]
    if steps:
        return steps
    typed = quoted(text, token.start, token.end)
    if senses and senses[0].role == "doubt":
        raise Unclear(f"ask-{senses[0].value}", words=typed)
    raise Unclear("ask-unknown", words=typed)
