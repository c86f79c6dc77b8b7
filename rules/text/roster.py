"""Which fighter some words name: exactly, declined, in part, familiarly, in the other language or misspelt."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from rules.battle import Fighter, Gender
from rules.names import fold
from rules.text.aliases.by_ear import is_heard_as
from rules.text.aliases.familiar import given_names, other_words
from rules.text.aliases.numbers import NUMBER_SIGNS, number_after, ordinal_at
from rules.text.declension import decline, guess_gender
from rules.text.dictionary import is_known
from rules.text.spelling import is_russian, is_slip, other_layout, sound
from rules.text.tokens import Token, tidy, tokens

# Cases are counted from the nominative, in the order of `Fighter.forms`.
_GOVERNED = {"от": 1, "для": 1, "против": 1, "по": 2, "к": 2, "ко": 2, "в": 3, "во": 3, "на": 3, "с": 4, "со": 4}
_ENDING = re.compile("(?:ом|ем|ой|ей|[аеуыюяи])$")
_INSIDE = frozenset("-.'#№\"«»()")
# Short words that are nobody's initials.
_SMALL_WORDS = (
    "ад ап бы вы гм да до ее ей же за из им их ко ли мг мы на не ни но ну об од ой он от по со та те то ту ты уж хп "
    "am an ap as at be by dm do gm go he hp if in is it me my no of oh ok on or ps so to up us we"
)

Key = tuple[str, ...]


class Mention(NamedTuple):
    length: int
    # Several, if the words do not tell them apart.
    names: tuple[str, ...]
    whole: bool


class Roster:
    """Only the names of `people` have diminutives, translations and initials."""

    def __init__(
        self,
        cast: Iterable[tuple[str, Gender | None, tuple[str, ...]]],
        *,
        people: bool = False,
        short_names: Iterable[tuple[str, str, Gender | None]] = (),
    ) -> None:
        self._people = people
        # Each word of a name in the nominative, and the initials of the names that have several.
        self._words: set[str] = set()
        self._initials: dict[str, list[str]] = {}
        self._whole: dict[Key, dict[str, set[int]]] = {}
        self._parts: dict[Key, dict[str, set[int]]] = {}
        # Each word of a name as it is spelt in every case, and as it sounds.
        self._spellings: dict[str, set[str]] = {}
        self._sounds: dict[str, set[str]] = {}
        for name, gender, forms in cast:
            declined = forms or (decline(name, gender or guess_gender(name)) if not name.isascii() else [name] * 5)
            for case, form in enumerate((name, *declined)):
                self._add(name, case, tokens(tidy(form)))
        for name, short, gender in short_names:
            self._add_short(name, short, gender)
        self._longest = max(map(len, (*self._whole, *self._parts)), default=0)
        self._starts = {key[0] for key in (*self._whole, *self._parts) if key}
        self._numbered = any(key[-1].isdigit() for key in self._whole if key)
        self._respelt = lru_cache(maxsize=512)(self._respell)
        self._meant = lru_cache(maxsize=1024)(self._other_spellings)

    def _add(self, name: str, case: int, form: Sequence[Token]) -> None:
        words = [token for token in form if token.kind != "mark"]
        key = tuple(fold(token.text) for token in words)
        for whole in (key, tuple(fold(token.text) for token in form)):
            self._whole.setdefault(whole, {}).setdefault(name, set()).add(case)
        if self._people and case == 0:
            self._words.update(token.text for token in words if token.kind == "word" and len(token.text) > 2)
            initials = "".join(token.text[0] for token in words)
            if len(initials) > 1 and initials.isalpha() and initials not in _SMALL_WORDS.split():
                self._initials.setdefault(initials, []).append(name)
        for start, token in enumerate(words):
            if token.kind == "word" and len(token.text) > 2:
                self._spellings.setdefault(token.text, set()).add(key[start])
                self._sounds.setdefault(sound(token.text), set()).add(key[start])
                for end in range(start + 1, len(words) + 1):
                    self._parts.setdefault(key[start:end], {}).setdefault(name, set()).add(case)

    def _add_short(self, name: str, short: str, gender: Gender | None) -> None:
        """It counts as a part of the name, so that it never outweighs somebody else's whole name."""
        declined = () if short.isascii() else decline(short, gender or guess_gender(name))
        for case, form in enumerate((short, *declined)):
            words = [token.text for token in tokens(tidy(form)) if token.kind != "mark"]
            self._parts.setdefault(tuple(map(fold, words)), {}).setdefault(name, set()).add(case)
            for word in (each for each in words if len(each) > 2):
                self._spellings.setdefault(word, set()).add(fold(word))

    def at(self, text: Sequence[Token], index: int, *, loosely: bool) -> list[Mention]:
        """Every name that starts at this token, longest first. Only `loosely` may its first word be misspelt."""
        if self._numbered and (counted := self._after_ordinal(text, index)):
            return [counted]
        first = fold(text[index].text)
        if first not in self._starts and not loosely:
            return []
        mentions = []
        for length, keys in self._keys(text[index : index + self._longest + 3]):
            table = self._whole if any(key in self._whole for key in keys) else self._parts
            found: dict[str, set[int]] = {}
            for key in keys:
                # Of guesses at a misspelt word, a part of one name is as good as the whole of another.
                exact = key[0] == first or table is self._parts
                for name, cases in (table.get(key, {}) if exact else self._either(key)).items():
                    found.setdefault(name, set()).update(cases)
            if found and not (table is self._parts and _wrong_number(found, text, index + length)):
                mentions.append(Mention(length, _in_case(found, text, index), table is self._whole))
        word = text[index].text
        if not mentions and word in self._initials and (len(word) == 2 or not is_known(word)):
            return [Mention(1, tuple(self._initials[word]), whole=False)]
        return mentions[::-1]

    def knows(self, word: str) -> bool:
        """Whether a word is of somebody's name with no slip of the finger in it."""
        return fold(word) in self._starts or bool(self._meant(word))

    def _after_ordinal(self, text: Sequence[Token], index: int) -> Mention | None:
        """«Второго гоблина» is «Гоблин 2»."""
        ordinal = ordinal_at(text, index)
        if ordinal is None:
            return None
        skipped, digits = ordinal
        start = index + skipped
        for length, keys in reversed(list(self._keys(text[start : start + self._longest]))):
            if names := dict.fromkeys(name for key in keys for name in self._either((*key, digits))):
                return Mention(skipped + length, tuple(names), whole=True)
        return None

    def _either(self, key: Key) -> dict[str, set[int]]:
        return self._whole.get(key) or self._parts.get(key, {})

    def _keys(self, text: Sequence[Token]) -> Iterator[tuple[int, list[Key]]]:
        """What the first token, the first two and so on may spell, with and without their marks."""
        literal: Key = ()
        keys: list[Key] = [()]
        for length, token in enumerate(text, 1):
            literal += (fold(token.text),)
            # "Goblin no 2", but also "Dr. No 2".
            is_sign = token.text in NUMBER_SIGNS and literal not in self._whole
            if self._numbered and length > 1 and is_sign and _is_number(text, length):
                continue
            if token.kind != "mark":
                words = self._respelt(token.text) if token.kind == "word" else (token.text,)
                if self._numbered and length > 1 and (digits := number_after(text, length - 1)):
                    words = (*words, digits)
                keys = [(*key, word) for key in keys for word in words][:16]
            elif length == 1 or token.text not in _INSIDE:
                keys = []
            if literal in self._whole:
                yield length, [literal]
            elif token.kind != "mark":
                yield length, keys

    def _respell(self, word: str) -> Sequence[str]:
        if len(word) < 3 or fold(word) in self._starts:
            return [fold(word)]
        if found := self._meant(word):
            # Mueller sounds like Мюллер alone, but Miller is as near to either.
            return sorted(found)
        if is_known(word):
            return [fold(word)]
        near = [keys for spelt, keys in self._spellings.items() if is_slip(word, spelt) or _skips(word, spelt)]
        near += [keys for heard, keys in self._sounds.items() if len(heard) > 4 and is_slip(sound(word), heard)]
        return sorted(set().union(*near)) or [fold(word)]

    def _other_spellings(self, word: str) -> set[str]:
        """The words of names that this one is another way to write. All that fit are kept, so that two get asked."""
        found = self._sounds.get(sound(word)) or self._spellings.get(other_layout(word))
        if found:
            return found
        found = set(self._familiar.get(word, ()))
        if (stem := _ENDING.sub("", word)) != word:
            # «Курта» and «Грете» for Kurt and Greta.
            found |= self._sounds.get(sound(stem), set()) | self._sounds.get(sound(stem + "а"), set())
        return found | {fold(own) for own in self._words if _is_heard(word, own)}

    @cached_property
    def _familiar(self) -> dict[str, set[str]]:
        found: dict[str, set[str]] = {}
        for word in self._words:
            for other in other_words(word):
                found.setdefault(other, set()).add(fold(word))
        return found


def _is_heard(typed: str, own: str) -> bool:
    """Whether a word is a name, or a familiar form of it, in the other alphabet."""
    if is_russian(typed):
        return any(is_heard_as(name, typed) for name in (own, *given_names(own)) if not is_russian(name))
    familiar = any(sound(name) == sound(typed) for name in given_names(own) if is_russian(name))
    return familiar or (is_russian(own) and is_heard_as(typed, own))


def _is_number(text: Sequence[Token], index: int) -> bool:
    return index < len(text) and (text[index].kind == "number" or number_after(text, index) is not None)


def _skips(word: str, spelt: str) -> bool:
    """Whether the word is a short name without its vowel, or the start of a long one."""
    return (len(spelt) == 4 and word == spelt[0] + spelt[2:]) or (is_russian(word) and spelt.startswith(word))


def _wrong_number(names: Iterable[str], text: Sequence[Token], after: int) -> bool:
    """«Гоблин 3» is not «Гоблин 1» and a 3."""
    numbered = any(letter.isdigit() for name in names for letter in name)
    return numbered and any(token.kind == "number" for token in text[after : after + 1])


def _in_case(found: dict[str, set[int]], text: Sequence[Token], index: int) -> tuple[str, ...]:
    """«Яна» is one fighter's name and another's accusative; only the word before can tell which."""
    if len(found) == 1 or not index:
        return tuple(found)
    before = text[index - 1].text
    case = 0 if before.isascii() and before.isalpha() else _GOVERNED.get(before)
    fitting = tuple(name for name, cases in found.items() if case in cases)
    spelt = fold(text[index].text)
    # A misspelt word has no case to go by.
    as_typed = all(spelt[:2] == fold(name)[:2] and fold(name)[:-2] in spelt for name in found)
    return fitting if fitting and as_typed else tuple(found)


_roster = lru_cache(maxsize=128)(Roster)


def roster_of(fighters: Iterable[Fighter]) -> Roster:
    cast = tuple(fighters)
    return _roster(
        tuple((each.name, each.gender, each.forms) for each in cast),
        people=True,
        short_names=tuple((each.name, each.short_name, each.gender) for each in cast if each.short_name),
    )
