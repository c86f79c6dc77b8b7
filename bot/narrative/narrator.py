"""Choosing among a message's wordings and putting them together, so that a fight does not repeat itself."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from bot.narrative.voice import CASES, Voice
from rules.battle import Battle
from rules.labelled_dice import face
from rules.notes import Fact, Note, Who, note
from rules.story.memory import Memory
from rules.story.moments import Moment
from rules.story.turning_point import UNLIKELY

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
        # For each message that has several wordings, which of its uses in the campaign are this round's.
        self.spent: dict[str, range] = {}
        # What to lead with. None for what is no whole round, such as a secret told to one player.
        self.turning_point: Moment | None = memory.moments[0] if memory.moments else None
        self._claims = list(memory.moments[1:])
        # The notes of spells that were cast just the same in the round before, and so are no news.
        self.kept_up: Sequence[Note] = ()

    def __call__(self, key: str, /, **facts: Fact) -> str:
        return self.say(Note(key, facts))

    def say(self, told: Note) -> str:
        count = self._voice.variants(told.key)
        return self._voice.say(told, self.turn(told.key, count) if count > 1 else 0)

    def turn(self, key: str, count: int) -> int:
        """Which of `count` alternatives comes next. None returns until all have been used."""
        spent = self.spent.get(key) or self._unspent(key, count)
        self.spent[key] = range(spent.start, spent.stop + 1)
        # Always round and round in one order: in any other, some wording would come back early.
        use = spent.stop % count
        return use if self._used is not None else self._turns(key, count)[use]

    def _unspent(self, key: str, count: int) -> range:
        start = 0
        if self._used is not None:
            # A message that is new to the campaign starts anywhere, or every campaign would open in the same words.
            start = self._used[key] if key in self._used else face(self._seed, key, self._number, count)
        return range(start, start)

    def remark(self, who: Who, other: Who | None = None) -> str:
        """What the past makes of this fighter's deed against, or for, the other: a sentence, or usually nothing."""
        own = [each for each in self._claims if each.who == who.name]
        own = [each for each in own if other is None or each.other in (None, other.name)]
        self._claims = [each for each in self._claims if each not in own]
        return " ".join(self.say(self._worded("remark", each)) for each in own)

    def remarks_left(self) -> Iterator[tuple[tuple[str, ...], str]]:
        """Those that the storyteller did not take, each with the fighters whose scene it belongs to."""
        while self._claims:
            claim = self._claims.pop(0)
            yield claim.names[:2], self.say(self._worded("remark", claim))

    def headline(self) -> str:
        return self.say(self._worded("headline", self.turning_point)) if self.turning_point else ""

    def _worded(self, use: str, moment: Moment) -> Note:
        people = {"who": moment.who, "other": moment.other, "third": moment.third}
        facts: dict[str, Fact] = {role: Who(name) for role, name in people.items() if name}
        if moment.kind == "objective":
            member = self._voice.cast.get(moment.third or "")
            facts["side"] = member.side if member else ""
        sort = moment.detail
        if moment.other and not moment.who:
            sort = "unseen"
        elif moment.kind == "felled" and moment.chance and moment.chance <= UNLIKELY:
            sort = "unlikely"
        # A game need not have words for its own sorts.
        key = f"{use}-{moment.kind}-{sort}"
        return Note(key if self._voice.knows(key) else f"{use}-{moment.kind}", {**facts, "chance": moment.chance or 0})

    def _turns(self, key: str, count: int) -> list[int]:
        """The order in which a round with no memory uses a message's wordings.

        Odd and even rounds each own half of them, so neighbours differ without knowing what the other said.
        A round borrows from the other half only rather than repeat itself.
        """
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
