"""A vocabulary with names added at play, such as a campaign's spells."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from rules.text.dictionary import is_known, lemmas
from rules.text.spelling import is_russian, is_slip
from rules.text.tokens import Token, tidy, tokens
from rules.text.vocabulary import Sense, Vocabulary

# Of nouns and adjectives. An invented word is in no dictionary, so its ending has to do.
_ENDINGS = (
    "а я у ю ы и е о ь й ой ей ом ем ам ям ах ях ов ев ью ами ями "
    "ая яя ую юю ое ее ые ие ый ий ым им ых их ыми ими ого его ому ему"
)
_SHORTEST_STEM = 3


class Lexicon:
    """Looks words up as a `Vocabulary` does. Where a name and a standing word fit equally, the standing word wins."""

    def __init__(self, vocabulary: Vocabulary, names: Mapping[Sense, Sequence[str]]) -> None:
        self._vocabulary = vocabulary
        self._names = [(_words(name), sense) for sense, listed in names.items() for name in listed if _words(name)]
        # No inflection changes the first letter, and most words start no name at all.
        self._by_initial: dict[str, list[tuple[tuple[str, ...], Sense]]] = {}
        for words, sense in self._names:
            self._by_initial.setdefault(words[0][0], []).append((words, sense))

    def at(self, text: Sequence[Token], index: int) -> tuple[int, Sequence[Sense]]:
        length, senses = self._vocabulary.at(text, index)
        # The longest name wins, and then the one typed exactly.
        fits: dict[tuple[int, bool], dict[Sense, None]] = {}
        for words, sense in self._by_initial.get(text[index].text[0], ()):
            if not _is_form(text[index].text, words[0]):
                continue
            typed = tuple(token.text for token in text[index : index + len(words)])
            if len(typed) == len(words) and all(map(_is_form, typed, words)):
                fits.setdefault((len(words), typed == words), {})[sense] = None
        if fits and (not senses or max(fits)[0] > length):
            return max(fits)[0], list(fits[max(fits)])
        return length, senses

    def guess(self, word: str) -> Sequence[Sense]:
        near = [sense for words, sense in self._names if len(words) == 1 and is_slip(word, words[0])]
        return [*self._vocabulary.guess(word), *dict.fromkeys(near if near and not is_known(word) else ())]


def is_taken(name: str, vocabulary: Vocabulary) -> bool:
    """Whether a name is made of standing words alone, and so may mean something already."""
    cut, index = tokens(tidy(name)), 0
    while index < len(cut):
        length, senses = vocabulary.at(cut, index)
        if not senses and cut[index].kind != "mark":
            return False
        index += length
    return True


def _words(name: str) -> tuple[str, ...]:
    return tuple(token.text for token in tokens(tidy(name)))


@lru_cache(maxsize=8192)
def _is_form(typed: str, meant: str) -> bool:
    if typed in (meant, f"{meant}s", f"{meant}es"):
        return True
    if typed[0] != meant[0] or not is_russian(typed):
        return False
    return not _stems(typed).isdisjoint(_stems(meant)) or meant in lemmas(typed)


@lru_cache(maxsize=4096)
def _stems(word: str) -> frozenset[str]:
    word = word.removesuffix("ся") if "щ" in word else word
    return frozenset(stem for end in ("", *_ENDINGS.split()) if len(stem := word.removesuffix(end)) >= _SHORTEST_STEM)
