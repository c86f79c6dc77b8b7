"""An order's tokens as terms: each word or phrase with a sense. A token that has none is asked about."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple, Protocol

from rules.notes import Unclear, Who
from rules.text.aliases.numbers import ordinal_at
from rules.text.dictionary import is_common_noun
from rules.text.lexicon import Lexicon
from rules.text.roster import Mention, Roster
from rules.text.spelling import is_russian
from rules.text.tokens import Token, tokens
from rules.text.vocabulary import Sense, Vocabulary

# Tokens in all readings together. Past this, so many words have two senses that asking is the honest answer.
MAX_WORK = 12_000
MAX_DIGITS = 3
_QUOTED = 60
_MOST_DOUBTS = 10
_NOT_WHOLE = re.compile(r"\d*\.\d+|\d+,5(?![\d,])|(?<![\d/])1/[234](?![\d/])|(?<![\w)])[-−–]\d+")
# "1 - evade, 2 - shield"
_LIST_OR_AMOUNTS = re.compile(r"\A\s*1 ?[-–—:][^\n]*\n\s*2 ?[-–—:]")
# An item's number that is out of sequence, and would pass for an amount.
_STRAY_ITEM = re.compile(r"^ *\d\d?[.)] +[^\W\d]", re.MULTILINE)
_PREPOSITIONS = frozenset({"в", "во", "на", "по", "к", "ко", "с", "со", "от", "для", "за", "at", "on", "for", "to"})
_PLURAL = re.compile(r"s\b")
_ORDINAL_ENDING = re.compile(r"(?:st|nd|rd|th|-?(?:[ое]?му|[ое]?го)|-(?:ы?м|[оеыи]?й|у?ю))\b", re.IGNORECASE)


class Term(NamedTuple):
    role: str
    value: str
    start: int
    end: int


# Stands for a neighbour that is not there, before an order's first term or after its last.
END = Term("end", "", 0, 0)


class Span(Protocol):
    """Anything that knows where it stands in the order's text."""

    @property
    def start(self) -> int: ...

    @property
    def end(self) -> int: ...


class Reading(NamedTuple):
    # How often a shorter name was taken where a longer one fits, or a part of a name where a word does.
    penalty: int
    terms: tuple[Term, ...]


class _Step(NamedTuple):
    length: int
    sense: Sense
    penalty: int = 0


def written(text: str, span: Span) -> str:
    """What the player typed there, in lower case."""
    return text[span.start : span.end].casefold()


def next_two(terms: Sequence[Term], index: int) -> tuple[Term, Term]:
    """The two terms after this one."""
    left = len(terms) - index - 1
    return terms[index + 1] if left > 0 else END, terms[index + 2] if left > 1 else END


def quoted(text: str, start: int = 0, end: int | None = None) -> str:
    """A piece of the order, short enough for a question."""
    words = " ".join(text[start:end].split()).strip(" ;,")
    return words if len(words) <= _QUOTED else words[:_QUOTED] + "…"


def readings(text: str, vocabulary: Vocabulary | Lexicon, roster: Roster) -> list[Reading]:
    """Every way to give each token a sense, for the game's grammar to choose from."""
    if _LIST_OR_AMOUNTS.search(text) or _STRAY_ITEM.search(text):
        raise Unclear("ask-ambiguous", words=quoted(text))
    cut = tokens(text)
    steps, doubts = _all_steps(text, cut, vocabulary, roster)
    # Keep only the steps from which the end can be reached.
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


def _all_steps(
    text: str, cut: Sequence[Token], vocabulary: Vocabulary | Lexicon, roster: Roster
) -> tuple[dict[int, list[_Step]], list[Unclear]]:
    """The terms that can start at each token, and the questions about the tokens where none can."""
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
                if max(reached) == index and len(doubts) < _MOST_DOUBTS:
                    reached.add(index + 1)
            reached.update(index + step.length for step in steps.get(index, ()))
    return steps, doubts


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
    """Every term that can start at this token: a name, a number, a listed word or a guess at one."""
    token = cut[index]
    length, senses = vocabulary.at(cut, index)
    mentions = _mentions(text, cut, index, roster, listed=bool(senses))
    steps = _name_steps(mentions, listed=bool(senses)) if mentions else []
    _no_fraction(text, token)
    if steps and _is_only_a_name(text, cut, index, mentions[0], senses):
        return steps
    if token.kind == "number" and len(token.text) <= MAX_DIGITS:
        length, senses = _number(text, cut, index)
    elif token.text == "\n":
        senses = [Sense("pause", "stop")]
    elif not senses:
        senses = _unlisted(token, vocabulary, is_name=bool(steps and roster.knows(token.text)))
        if not senses and not steps:
            length, senses = _split_verb(cut, index, vocabulary)
    # A fighter called Max is still Max in "attack Max 2".
    penalty = bool(mentions and mentions[0].whole and index and _expects_name(cut, index - 1, vocabulary))
    steps += [_Step(length, sense, penalty) for sense in senses if _fits(sense, cut, index)]
    if not steps:
        raise _question(quoted(text, token.start, token.end), senses)
    return steps


def _is_only_a_name(text: str, cut: Sequence[Token], index: int, mention: Mention, senses: Sequence[Sense]) -> bool:
    """Whether a name that starts with a word of the order can be nothing else: «второго гоблина», «на Вишу»."""
    token = cut[index]
    if ordinal := ordinal_at(cut, index):
        return mention.length > ordinal[0]
    if not index or not is_russian(token.text) or not any(sense.role == "verb" for sense in senses):
        return False
    capital = text[token.start : token.end].istitle() and text[cut[index - 1].start : cut[index - 1].end].islower()
    # «2 на щит» keeps its meaning beside a fighter called Щит.
    return (capital or cut[index - 1].text in _PREPOSITIONS) and not is_common_noun(token.text)


def _split_verb(cut: Sequence[Token], index: int, vocabulary: Vocabulary | Lexicon) -> tuple[int, Sequence[Sense]]:
    """A verb with a stray space in it: "shi eld"."""
    halves = cut[index : index + 2]
    if [token.kind for token in halves] != ["word", "word"] or vocabulary.at(cut, index + 1)[1]:
        return 1, ()
    joined = halves[0]._replace(text=halves[0].text + halves[1].text)
    return 2, [sense for sense in vocabulary.at([joined], 0)[1] if sense.role == "verb"]


def _mentions(text: str, cut: Sequence[Token], index: int, roster: Roster, *, listed: bool) -> list[Mention]:
    """The names that start here. A word that the vocabulary has `listed` is no misspelt name."""
    mentions = roster.at(cut, index, loosely=not listed and cut[index].kind == "word")
    if mentions and listed:
        mentions = [each for each in mentions if each.whole or len(each.names) == 1]
    if mentions and len(mentions[0].names) > 1:
        words = quoted(text, cut[index].start, cut[index + mentions[0].length - 1].end)
        raise Unclear("ask-which-name", words=words, names=tuple(map(Who, mentions[0].names)))
    return mentions


def _name_steps(mentions: Sequence[Mention], *, listed: bool) -> list[_Step]:
    steps = []
    for index, mention in enumerate(mentions):
        shorter = index > 0
        if len(mention.names) == 1 and (mention.whole or not shorter):
            hides_word = listed and not mention.whole
            steps.append(_Step(mention.length, Sense("name", mention.names[0]), shorter + hides_word))
    return steps


def _no_fraction(text: str, token: Token) -> None:
    if (broken := _NOT_WHOLE.match(text, token.start)) and not text[: token.start][-1:].isalpha():
        raise Unclear("ask-whole-number", words=quoted(broken[0]))


def _number(text: str, cut: Sequence[Token], index: int) -> tuple[int, Sequence[Sense]]:
    """Digits with their ending, if any: the "2s" of "three 2s", "2nd", or a plain 2."""
    token = cut[index]
    value = str(int(token.text))
    if len(token.text) == 1 and _PLURAL.match(text, token.end) and _counted(cut, index):
        return 2, [Sense("figure", value)]
    if ending := _ORDINAL_ENDING.match(text, token.end):
        return sum(each.end <= ending.end() for each in cut[index : index + 3]), [Sense("ordinal", value)]
    return 1, [Sense("number", value)]


def _unlisted(token: Token, vocabulary: Vocabulary | Lexicon, *, is_name: bool) -> Sequence[Sense]:
    """An emoji only decorates, and a word may be misspelt."""
    if token.kind == "mark" and unicodedata.category(token.text[0]) in ("So", "Sk"):
        return [Sense("link")]
    return vocabulary.guess(token.text) if token.kind == "word" and not is_name else ()


def _question(typed: str, senses: Sequence[Sense]) -> Unclear:
    if senses and senses[0].role == "doubt":
        return Unclear(f"ask-{senses[0].value}", words=typed)
    return Unclear("ask-unknown", words=typed)
