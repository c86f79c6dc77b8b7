"""Choosing among a message's wordings, so that a fight does not repeat itself."""

from collections import Counter
from collections.abc import Sequence

from bot.narrative.voice import Voice
from rules.dice.labelled import face
from rules.notes import Fact, Note, note

# A prime above any message's number of wordings: the stride visits them all before it returns to one.
_STRIDE = 10_007


class Narrator:
    """The voice of one round's story. `seed` is the same all through a fight."""

    def __init__(self, voice: Voice, seed: str, number: int) -> None:
        self._voice = voice
        self._seed = seed
        self._number = number
        self._said: Counter[str] = Counter()

    def say(self, told: Note) -> str:
        variant = face(self._seed, told.key, 1, _STRIDE) + self._number + 2 * self._said[told.key]
        self._said[told.key] += 1
        return self._voice.say(told, variant)


def listed(items: Sequence[Fact]) -> Fact:
    """`A, B and C`."""
    return items[0] if len(items) == 1 else note("report-and", first=tuple(items[:-1]), last=items[-1])
