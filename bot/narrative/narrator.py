"""Choosing among a message's wordings and putting them together, so that a fight does not repeat itself."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from bot.narrative.voice import CASES, Voice
from rules.battle import Battle
from rules.labelled_dice import face
from rules.notes import Fact, Note, Who, note
from rules.story.memory import Memory
from rules.story.moments import Moment

# About eight lines on a phone.
PARAGRAPH = 320


class Narrator:
    """The voice of one round's story. `seed` is the same all through a fight."""

    def __init__(
        self, voice: Voice, seed: str, number: int, memory: Memory | None = None, battle: Battle[Any] | None = None
    ) -> None:
        # As the round left it, secrets and all: for the sides and the catalogue entries of those whom the notes name.
        self.battle = battle
        self._voice = voice
        self._seed = seed
        self._number = number
        memory = memory or Memory()
        self._used = memory.used
        # How often this round has said each message that has several wordings.
        self.said: Counter[str] = Counter()
        # What to lead with. None for what is no whole round, such as a secret told to one player.
        self.turning_point: Moment | None = memory.moments[0] if memory.moments else None
        self._claims = list(memory.moments[1:])

    def __call__(self, key: str, /, **facts: Fact) -> str:
        return self.say(Note(key, facts))

    def say(self, told: Note) -> str:
        count = self._voice.variants(told.key)
        return self._voice.say(told, self.turn(told.key, count) if count > 1 else 0)

    def turn(self, key: str, count: int) -> int:
        """Which of `count` alternatives comes next. None returns until all have been used."""
        if self._used is None:
            variant = self._turns(key, count)[self.said[key] % count]
        else:
            # Each message starts at a wording of its own, or the first fight of a campaign would have all the first.
            variant = face("wordings", key, 0, count) + self._used.get(key, 0) + self.said[key]
        self.said[key] += 1
        return variant % count

    def remark(self, who: Who, other: Who | None = None) -> str:
        """What the past makes of this fighter's deed against, or for, the other: a sentence, or usually nothing."""
        for claim in self._claims:
            if claim.who == who.name and (other is None or claim.other in (None, other.name)):
                self._claims.remove(claim)
                return self.say(_worded("remark", claim))
        return ""

    def remarks_left(self) -> Iterator[tuple[tuple[str, ...], str]]:
        """Those that the storyteller did not take, each with the fighters whose scene it belongs to."""
        while self._claims:
            claim = self._claims.pop(0)
            yield claim.names[:2], self.say(_worded("remark", claim))

    def headline(self) -> str:
        return self.say(_worded("headline", self.turning_point)) if self.turning_point else ""

    def _turns(self, key: str, count: int) -> list[int]:
        """The order in which a round with no memory uses a message's wordings.

        Odd and even rounds each own half of them, so neighbours differ without knowing what the other said.
        A round borrows from the other half only rather than repeat itself.
        """
        deck = sorted(range(count), key=lambda variant: face(self._seed, key, variant, 1 << 32))
        lap, parity = divmod(self._number, 2)
        return _rotated(deck[parity::2], lap) + _rotated(deck[1 - parity :: 2], lap + 1)


def _worded(use: str, moment: Moment) -> Note:
    people = {"who": moment.who, "other": moment.other, "third": moment.third}
    facts: dict[str, Fact] = {role: Who(name) for role, name in people.items() if name}
    sort = "unseen" if moment.other and not moment.who else moment.detail
    key = "-".join(filter(None, (use, moment.kind, sort)))
    return Note(key, {**facts, "chance": moment.chance or 0, "count": moment.count})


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
