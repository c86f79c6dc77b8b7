"""Any text as terms. A word that has no sense becomes an "unknown" term, where the grammar would ask about it."""

import re
from collections.abc import Sequence
from itertools import groupby

from rapidfuzz.distance import OSA, JaroWinkler

from rules.aerial.orders.guess.words import HINTS, STEM, action_like
from rules.text.dictionary import is_known, lemmas
from rules.text.lexicon import Lexicon
from rules.text.roster import Roster
from rules.text.spelling import sound
from rules.text.terms import Term
from rules.text.tokens import Token, tokens
from rules.text.vocabulary import Sense

# Parts the names in the value of a term that may mean several fighters. No name holds one.
OR = "\n"
# Tokens looked up in one text. The dictionary is slow, and no order is longer.
_MOST_TOKENS = 120
_LONGEST_PASSAGE = 30
_MOST_DIGITS = 2
_SHORTEST_NAME = 4
# After a preposition or a verb, where a name is expected, and elsewhere.
_LEAST_NAME_LIKENESS, _LEAST_LONE_LIKENESS = 0.76, 0.85
_ORDINAL_ENDING = re.compile(r"(?:st|nd|rd|th|-?(?:[ое]?му|[ое]?го)|-(?:ы?м|[оеыи]?й|у?ю))\b", re.IGNORECASE)
_NUMBER_WORD = re.compile(r"(?:one|two|three|од(?:ин|н[ау])|дв[ае]|три)$|двойк|двоеч|единиц|единич|тройк")
_UNKNOWN = Sense("unknown")


class Glossary:
    """Gives each word its likeliest sense."""

    def __init__(self, lexicon: Lexicon, roster: Roster, enemies: Sequence[str]) -> None:
        self._lexicon, self._roster = lexicon, roster
        self._sounds = [(sound(word), name) for name in enemies for word in name.casefold().split() if word.isalpha()]

    def terms(self, text: str) -> list[Term]:
        found: list[Term] = []
        for is_read, passage in _passages(tokens(text)):
            if is_read:
                found += self._terms_of(text, passage)
            else:
                start, end = passage[0].start, passage[-1].end
                found += [Term("unknown", "", start, end), Term("pause", "stop", end, end)]
        return found

    def _terms_of(self, text: str, cut: Sequence[Token]) -> list[Term]:
        found: list[Term] = []
        index = 0
        while index < len(cut):
            if found and found[-1].role == "ordinal":
                # The 2 of «первому егерю 2» is no part of the name.
                length, sense = self._sense(text, cut[: index + 1], index)
            else:
                length, sense = self._sense(text, cut, index)
            if sense == _UNKNOWN and cut[index].kind == "word":
                sense = self._resembled(text, cut, index, found[-1] if found else None)
            found.append(Term(*sense, cut[index].start, cut[index + length - 1].end))
            index += length
        return found

    def _sense(self, text: str, cut: Sequence[Token], index: int) -> tuple[int, Sense]:
        token = cut[index]
        if token.text == "\n":
            return 1, Sense("pause", "stop")
        length, sense = self._listed(cut, index)
        mentions = self._roster.at(cut, index, loosely=sense == _UNKNOWN and token.kind == "word")
        if mentions and (sense == _UNKNOWN or (mentions[0].whole and mentions[0].length >= length)):
            return mentions[0].length, Sense("name", OR.join(mentions[0].names))
        if token.kind == "number":
            return _number(text, cut, index)
        if sense == _UNKNOWN and token.kind == "mark":
            return 1, Sense("link")
        if sense == _UNKNOWN:
            return 1, self._unlisted(token)
        return length, sense

    def _listed(self, cut: Sequence[Token], index: int) -> tuple[int, Sense]:
        length, senses = self._lexicon.at(cut, index)
        hint_length, hints = HINTS.at(cut, index)
        is_spell = any(":" in sense.value for sense in senses)
        if hints and not is_spell and (not senses or hint_length >= length):
            return hint_length, hints[0]
        following = cut[index + 1] if index + 1 < len(cut) else None
        glued = following is not None and following.kind == "number" and following.start == cut[index].end
        for sense in senses:
            if sense.role == "die" and glued:
                return 1, sense
            if sense.role == "letter" and following and (glued or (following.kind == "number" and len(senses) == 1)):
                return 1, Sense("verb", sense.value)
        return length, next((sense for sense in senses if sense.role not in ("letter", "die", "unknown")), _UNKNOWN)

    def _unlisted(self, token: Token) -> Sense:
        # Without its number or its "'s", a name is still somebody's.
        bare = token._replace(text=token.text.removesuffix("'s"))
        if mentions := self._roster.at([bare], 0, loosely=True):
            return Sense("name", OR.join(mentions[0].names))
        if guessed := self._lexicon.guess(token.text):
            return guessed[0]
        # The past tense tells a story, and has no dictionary form here.
        is_past = token.text.endswith("ed") or (is_known(token.text) and not lemmas(token.text))
        if stem := STEM.match(token.text):
            return Sense("told" if is_past else "verb", stem.lastgroup or "")
        return _UNKNOWN

    def _resembled(self, text: str, cut: Sequence[Token], index: int, before: Term | None) -> Sense:
        """A real word in the place of a name or an action may be what autocorrect made of it."""
        word = cut[index].text
        ahead = cut[index + 1 : index + 3]
        counted = any(token.kind == "number" or _NUMBER_WORD.match(token.text) for token in ahead)
        opens = before is None or before.role == "pause"
        governed = before is not None and before.role in ("lead", "verb", "ordinal", "each", "all")
        is_capital = text[cut[index].start].isupper()
        if governed or counted or is_capital:
            likeness, names = self._nearest_names(word)
            if likeness >= (_LEAST_NAME_LIKENESS if governed else _LEAST_LONE_LIKENESS):
                return Sense("near name", OR.join(names))
        action = action_like(word) if counted or opens else ""
        if action == "hover" or (action and counted):
            return Sense("near verb", action)
        # A nickname, perhaps. Whose it is, the writer has to say.
        return Sense("stranger") if governed and is_capital and not text.isupper() else _UNKNOWN

    def _nearest_names(self, word: str) -> tuple[float, list[str]]:
        heard = sound(word)
        if len(heard) < _SHORTEST_NAME:
            return 0, []
        likeness = {
            (max(JaroWinkler.similarity(heard, known), OSA.normalized_similarity(heard, known)), name)
            for known, name in self._sounds
        }
        best = max((score for score, _ in likeness), default=0)
        return best, sorted(name for score, name in likeness if score == best)


def _number(text: str, cut: Sequence[Token], index: int) -> tuple[int, Sense]:
    token = cut[index]
    if len(token.text) > _MOST_DIGITS:
        return 1, _UNKNOWN
    value = str(int(token.text))
    if ending := _ORDINAL_ENDING.match(text, token.end):
        return sum(each.end <= ending.end() for each in cut[index : index + 3]), Sense("ordinal", value)
    return 1, Sense("number", value)


def _passages(cut: Sequence[Token]) -> list[tuple[bool, list[Token]]]:
    """The text in runs, each with whether to read it. Of a long text, the sentences most like an order are read."""
    sentences: list[list[Token]] = [[]]
    for token in cut:
        sentences[-1].append(token)
        if token.text in (".", "!", "?", "\n") or len(sentences[-1]) == _LONGEST_PASSAGE:
            sentences.append([])
    sentences = [sentence for sentence in sentences if sentence]
    chosen, left = set(), _MOST_TOKENS
    for index in sorted(range(len(sentences)), key=lambda index: (-_promise(sentences[index]), -index)):
        is_worth_reading = len(cut) <= _MOST_TOKENS or _promise(sentences[index]) > 0
        if is_worth_reading and len(sentences[index]) <= left:
            chosen.add(index)
            left -= len(sentences[index])
    runs = groupby(range(len(sentences)), key=chosen.__contains__)
    return [(is_read, [token for index in run for token in sentences[index]]) for is_read, run in runs]


def _promise(sentence: Sequence[Token]) -> float:
    digits = sum(token.kind == "number" for token in sentence)
    cues = sum(bool(STEM.match(token.text) or _NUMBER_WORD.match(token.text)) for token in sentence)
    return (3 * digits + cues) / len(sentence)
