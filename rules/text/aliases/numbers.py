"""The number in a name such as «Гоблин 2», when it is said in words."""

from collections.abc import Sequence

from rules.text.common_words import COMMON_WORDS
from rules.text.tokens import Token


def _values(role: str) -> dict[str, str]:
    return {word: sense.value for sense, words in COMMON_WORDS.items() if sense.role == role for word in words.split()}


_CARDINALS = _values("number")
_ORDINALS = _values("ordinal") | {"первый": "1", "третий": "3", "четвертый": "4", "пятый": "5", "девятый": "9"}
_ORDINALS |= {word[:-2] + "ая": value for word, value in _ORDINALS.items() if word.endswith("ую")}
_ENDINGS = frozenset({"st", "nd", "rd", "th", "го", "ого", "му", "ому", "й", "ой", "ый", "ую"})
NUMBER_SIGNS = frozenset({"номер", "number", "no"})
# A number before one of these counts it, and is no part of a name.
_COUNTED = frozenset({"раз", "раза", "time", "times", "од", "ap", "очка", "очко", "энергии", "points", "energy"})


def number_after(text: Sequence[Token], index: int) -> str | None:
    """The digits for the word that ends a name: "goblin two", «гоблина второго»."""
    word = text[index].text
    if any(token.text in _COUNTED for token in text[index + 1 : index + 2]):
        return None
    if word.endswith(("го", "му")):
        return _ORDINALS.get(word)
    # «Двумя» and «одним» tell with what, and not whom.
    return _CARDINALS.get(word) if word.isascii() or not word.endswith(("мя", "ью", "им", "ой", "ну", "ве")) else None


def ordinal_at(text: Sequence[Token], index: int) -> tuple[int, str] | None:
    """How many tokens an ordinal takes, and its digits: «второго», "2nd", «2-го»."""
    token = text[index]
    if token.text in _ORDINALS:
        # «Первым гоблина 2» tells whom to start with.
        tells_turn = token.text.endswith(("ым", "им")) and (not index or text[index - 1].text not in ("с", "со", "за"))
        return None if tells_turn else (1, _ORDINALS[token.text])
    if token.kind != "number":
        return None
    rest = text[index + 1 : index + 3]
    hyphens = 1 if rest and rest[0].text == "-" else 0
    if len(rest) > hyphens and rest[hyphens].text in _ENDINGS and rest[hyphens].start == token.end + hyphens:
        return 2 + hyphens, token.text
    return None
