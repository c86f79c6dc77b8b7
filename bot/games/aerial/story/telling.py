"""A round's notes sorted for the story, and what the story has said so far."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

from bot.narrative.narrator import Narrator
from rules.notes import Note, Who

T = TypeVar("T")
K = TypeVar("K")

# With more fighters than this, only a wound earns a scene of its own.
CROWD = 8
# Events about spells, each of which is a sentence as it stands.
_CASTS = ("casts", "casts-at", "casts-on-ally", "covers", "catches", "out-of-reach")


class Told:
    """A note whose facts read as attributes."""

    def __init__(self, source: Note) -> None:
        self._facts = source.facts

    def __getattr__(self, name: str) -> Any:
        return self._facts[name]


class StoryState:
    def __init__(self, notes: Sequence[Note], narrator: Narrator) -> None:
        by_key = self.grouped(notes, lambda each: each.key)

        def take(name: str) -> list[Told]:
            return [Told(each) for each in by_key.pop(f"aerial-{name}", ())]

        self.say = narrator
        self.flights: dict[Who, Told] = {each.who: each for each in take("flight")}
        self.moves = take("distance")
        self.failed_moves = take("distance-held")
        self.volleys = take("volley")
        self.hand_to_hand = {
            (each.facts["who"], each.facts["target"]) for each in notes if each.facts.get("hand_to_hand")
        }
        self.out_of_range = take("out-of-range")
        shields = take("shield")
        self.mending: list[Who] = [each.who for each in shields if each.outcome == "mended"]
        self.struck: dict[Who, Told] = {each.who: each for each in shields if each.outcome != "mended"}
        self.wounds: dict[Who, Told] = {each.who: each for each in take("wound")}
        self.tough = {each.facts["who"] for each in notes if each.facts.get("tough")}
        self.overheats = take("overheat")
        self.last_breaths: list[Who] = [each.who for each in take("last-breath")]
        self.escapes: list[Who] = [each.who for each in take("escaped")]
        self.casts = [each for name in _CASTS for each in by_key.pop(f"aerial-{name}", ())]
        self.bypassed = {each.who for each in take("shield-bypassed")}
        self.machines = {who for who, flight in self.flights.items() if flight.machine}
        self.reveals = by_key.pop("revealed", [])
        self.unknown = [each for each in notes if each.key in by_key]

        self.crowded = len(self.flights) > CROWD
        self.introduced: set[Who] = set()
        self.felled: set[Who] = set()
        self._opened: set[Who] = set()
        # A parting shot is news even when the parting has been told.
        self._ranged = {frozenset((each.who, each.other)) for each in self.moves if each.distance != "out"}

    @staticmethod
    def grouped(items: Iterable[T], key: Callable[[T], K]) -> dict[K, list[T]]:
        groups: dict[K, list[T]] = {}
        for item in items:
            groups.setdefault(key(item), []).append(item)
        return groups

    def stance(self, who: Who) -> str:
        """Empty for a fighter whose flight the reader did not see."""
        return str(self.flights[who].stance) if who in self.flights else ""

    def manner(self, who: Who) -> str:
        if who in self.last_breaths:
            return "crippled" if who in self.machines else "dying"
        return "moving" if self.stance(who) in ("approach", "retreat") else self.stance(who)

    def range_of(self, volley: Told) -> str:
        """How far a volley flew, unless that goes without saying or the round's story has said it."""
        pair = frozenset((volley.who, volley.target))
        if volley.distance == "normal" or pair in self._ranged:
            return ""
        self._ranged.add(pair)
        return self.say(f"aerial-from-{volley.distance}")

    def opening(self, who: Who) -> str:
        """The start of a sentence about a fighter's deed. It tells their manoeuvre and shield repair once."""
        if who in self.felled:
            # Everything is simultaneous, and the story has already told of this one's end.
            manner = "meanwhile"
        elif who in self._opened:
            manner = "again"
        else:
            manner = self.manner(who) or "meanwhile"
            if who in self.mending and manner in ("hover", "evade", "moving"):
                self.mending.remove(who)
                manner += "-mending"
        self._opened.add(who)
        return self.say(f"aerial-opening-{manner}", who=who)
