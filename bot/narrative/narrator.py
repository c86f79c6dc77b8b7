"""Choosing among a message's wordings and putting them together, so that a fight does not repeat itself."""

from collections import Counter
from collections.abc import Iterable, Sequence

from bot.narrative.voice import CASES, Voice
from rules.labelled_dice import face
from rules.notes import Fact, Note, Who, note

# About eight lines on a phone.
PARAGRAPH = 320


class Narrator:
    """The voice of one round's story. `seed` is the same all through a fight."""

    def __init__(self, voice: Voice, seed: str, number: int) -> None:
        self._voice = voice
        self._seed = seed
        self._number = number
        self._said: Counter[str] = Counter()

    def __call__(self, key: str, /, **facts: Fact) -> str:
        return self.say(Note(key, facts))

    def say(self, told: Note) -> str:
        turns = self._turns(told.key)
        variant = turns[self._said[told.key] % len(turns)]
        self._said[told.key] += 1
        return self._voice.say(told, variant)

    def _turns(self, key: str) -> list[int]:
        """The order in which this round uses a message's wordings.

        Odd and even rounds each own half of them, so neighbours differ without knowing what the other said.
        A round borrows from the other half only rather than repeat itself.
        """
        count = self._voice.variants(key)
        deck = sorted(range(count), key=lambda variant: face(self._seed, key, variant, 1 << 32))
        lap, parity = divmod(self._number, 2)
        return _rotated(deck[parity::2], lap) + _rotated(deck[1 - parity :: 2], lap + 1)


def _rotated(items: list[int], laps: int) -> list[int]:
    # A duel uses most messages twice a round. Steps of two would skip half of an even number of wordings.
    start = laps * (2 if len(items) % 2 else 1)
    return [items[(start + index) % len(items)] for index in range(len(items))]


def joined(*clauses: str) -> str:
    """Clauses run together. One that opens with its own punctuation takes no space before it."""
    return "".join(each if each[0] in ",.:;" else f" {each}" for each in clauses if each).lstrip(" ")


def packed(passages: Iterable[str]) -> list[str]:
    """Passages gathered into short paragraphs, none of them split."""
    paragraphs: list[str] = []
    for passage in passages:
        if paragraphs and len(paragraphs[-1]) + len(passage) < PARAGRAPH:
            paragraphs[-1] += f" {passage}"
        else:
            paragraphs.append(passage)
    return paragraphs


def listed(items: Sequence[Fact]) -> Fact:
    """`A, B and C`."""
    return items[0] if len(items) == 1 else note("report-and", first=tuple(items[:-1]), last=items[-1])


def company(fighters: Sequence[Who], name: str = "names") -> dict[str, Fact]:
    """Several fighters as facts: `$names`, its cases such as `$names_gen`, and how many in `$names_size`."""
    cases = {f"{name}_{case}": listed([note("report-name", who=who, case=case) for who in fighters]) for case in CASES}
    return {name: listed(fighters), f"{name}_size": len(fighters), **cases}
