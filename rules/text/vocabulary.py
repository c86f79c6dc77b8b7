"""Words and phrases with their senses, looked up however they are inflected or mistyped."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from rules.names import fold
from rules.text.dictionary import is_known, lemmas
from rules.text.spelling import is_russian, is_slip, other_layout, slip_keys, sound, typed_keys
from rules.text.tokens import Token


class Sense(NamedTuple):
    role: str
    value: str = ""


class Vocabulary:
    """Each sense's entries are parted by spaces, and a phrase's words by `_`.

    An entry that ends in `~` stands for its Russian inflections and its misspellings too. Small words are never
    marked so, since a word that is mistaken for one of them would be dropped.
    """

    def __init__(self, entries: Mapping[Sense, str]) -> None:
        self._exact: dict[tuple[str, ...], list[Sense]] = {}
        self._loose: dict[str, Sense] = {}
        for sense, listed in entries.items():
            for entry in listed.split():
                self._exact.setdefault(tuple(entry.rstrip("~").split("_")), []).append(sense)
                if entry.endswith("~"):
                    self._loose[entry[:-1]] = sense
        self._longest: dict[str, int] = {}
        for first, *others in self._exact:
            self._longest[first] = max(self._longest.get(first, 0), 1 + len(others))
        self._folded = {fold(words[0]): senses for words, senses in self._exact.items() if len(words) == 1}
        self._run_together = {"".join(words): senses for words, senses in self._exact.items() if len(words) > 1}
        self._sounds = {sound(word): sense for word, sense in self._loose.items() if is_russian(word)}
        self._by_slip_key: dict[str, list[tuple[int, str]]] = {}
        for place, word in enumerate(self._loose):
            for key in slip_keys(word):
                self._by_slip_key.setdefault(key, []).append((place, word))
        self.guess = lru_cache(maxsize=4096)(self._guess)

    def at(self, tokens: Sequence[Token], index: int) -> tuple[int, Sequence[Sense]]:
        """The longest entry that starts at this token: its length and its senses, if any."""
        word = tokens[index].text
        for length in range(min(self._longest.get(word, 0), len(tokens) - index), 0, -1):
            if senses := self._exact.get(tuple(token.text for token in tokens[index : index + length])):
                return length, senses
        return 1, list(dict.fromkeys(self._loose[lemma] for lemma in lemmas(word) if lemma in self._loose))

    def _guess(self, word: str) -> Sequence[Sense]:
        """What a word that is not listed may have been meant as. A real Russian word is no misspelling."""
        if not word.isascii() and not is_russian(word) and (senses := self._folded.get(fold(word))):
            return senses
        if len(word) < 3 or is_known(word):
            return ()
        if verbs := [sense for sense in self._run_together.get(word, ()) if sense.role == "verb"]:
            return verbs
        if is_russian(swapped := other_layout(word)) and (senses := self._exact.get((swapped,))):
            return [sense for sense in senses if sense.role == "verb"]
        if sense := self._loose.get(swapped) or self._sounds.get(sound(word)):
            return [sense]
        near = {each for key in typed_keys(word) for each in self._by_slip_key.get(key, ())}
        return list(dict.fromkeys(self._loose[meant] for _, meant in sorted(near) if is_slip(word, meant)))
