"""A round's notes sorted for the story, and what the story has said so far."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

from bot.narrative.narrator import Narrator, company, joined
from rules.aerial.model.battle import AerialBattle
from rules.aerial.model.spell import Spell
from rules.missions.tasks import TASK_DONE
from rules.notes import Label, Note, Who

T = TypeVar("T")
K = TypeVar("K")

_CASTS = ("casts", "casts-at", "casts-on-ally", "covers", "out-of-reach")


class Told:
    """A note whose facts read as attributes."""

    def __init__(self, source: Note) -> None:
        self.note = source

    def __getattr__(self, name: str) -> Any:
        return self.note.facts[name]

    def has(self, fact: str) -> bool:
        """For a fact that only some such notes have."""
        return bool(self.note.facts.get(fact))


class StoryState:
    def __init__(self, notes: Sequence[Note], narrator: Narrator) -> None:
        by_key = self.grouped(notes, lambda each: each.key)

        def take(name: str) -> list[Told]:
            return [Told(each) for each in by_key.pop(f"aerial-{name}", ())]

        self.say = narrator
        self._sky = narrator.battle if isinstance(narrator.battle, AerialBattle) else AerialBattle()
        self.flights: dict[Who, Told] = {each.who: each for each in take("flight")}
        self.moves = take("distance")
        self.failed_moves = take("distance-held")
        self.volleys = take("volley")
        self.out_of_range = take("out-of-range")
        shields = take("shield")
        self.mending: set[Who] = {each.who for each in shields if each.outcome == "mended"}
        self.struck: dict[Who, Told] = {each.who: each for each in shields if each.outcome != "mended"}
        self.bypassed = {each.who for each in take("shield-bypassed")}
        self.wounds: dict[Who, Told] = {each.who: each for each in take("wound")}
        self.overheats = take("overheat")
        self.last_breaths: list[Who] = [each.who for each in take("last-breath")]
        self.escapes: list[Who] = [each.who for each in take("escaped")]
        self.casts = [each for name in _CASTS for each in take(name)]
        self.catches = take("catches")
        self.decisive_spells = take("spell-decides")
        self.tasks = [Told(each) for each in by_key.pop(TASK_DONE, ())]
        self.revealed: list[Who] = [Told(each).who for each in by_key.pop("revealed", ())]
        self.unknown = [each for each in notes if each.key in by_key]
        self.machines = {who for who, flight in self.flights.items() if flight.machine}
        self.duel = len(self.flights) <= 2

        # Those whose end the story has told, and the shooters and the target of the last scene that it told.
        self.gone: set[Who] = set()
        self.last_scene: tuple[Sequence[Who], Who | None] | None = None
        # A parting shot is news even when the parting has been told.
        self.ranged: set[frozenset[Who]] = set()

    @staticmethod
    def grouped(items: Iterable[T], key: Callable[[T], K]) -> dict[K, list[T]]:
        groups: dict[K, list[T]] = {}
        for item in items:
            groups.setdefault(key(item), []).append(item)
        return groups

    def side(self, who: Who) -> str:
        """One whom the battle does not hold shares a side with nobody."""
        return self._sky[who.name].side if who.name in self._sky else f"\n{who.name}"

    def by_side(self, fighters: Iterable[Who]) -> list[list[Who]]:
        """Enemies never share a list."""
        return list(self.grouped(fighters, self.side).values())

    def spell(self, name: Label) -> tuple[str, Spell | None]:
        """Its key and its entry, as the round was played."""
        return next(((key, each) for key, each in self._sky.spells.items() if each.name == name), ("", None))

    def stance(self, who: Who) -> str:
        """Empty for a fighter whose flight the reader did not see."""
        return str(self.flights[who].stance) if who in self.flights else ""

    def manner(self, who: Who) -> str:
        if who in self.last_breaths:
            return "crippled" if who in self.machines else "dying"
        return "moving" if self.stance(who) in ("approach", "retreat") else self.stance(who)

    def is_felled(self, who: Who) -> bool:
        return who in self.wounds and self.wounds[who].wound in ("mortal", "fatal")

    def range_of(self, volley: Told) -> str:
        """How far a volley flew, unless that goes without saying or the round's story has said it."""
        pair = frozenset((volley.who, volley.target))
        if volley.distance == "normal" or pair in self.ranged:
            return ""
        self.ranged.add(pair)
        return self.say(f"aerial-from-{volley.distance}")

    def digress(self) -> None:
        """Something else has been told, so the next scene cannot open as an answer to the last."""
        if self.last_scene:
            self.last_scene = ((), None)

    def subject(self, shooters: Sequence[Who]) -> Sequence[Who]:
        """Whom the verb agrees with. One whose fall has been told leads the sentence, and the rest go along."""
        gone = [who for who in shooters if who in self.gone]
        return gone if len(gone) == 1 and self.is_felled(gone[0]) else shooters

    def opening(self, shooters: Sequence[Who], target: Who | None, *, brief: bool = False) -> str:
        """The start of a sentence about an attack: who makes it, and how it follows from the scene before."""
        subject = self.subject(shooters)
        opening = self.say(
            f"aerial-opening-{self._opening(subject, target, brief)}", who=subject[0], **company(subject)
        )
        others = [who for who in shooters if who not in subject]
        return joined(opening, self.say("aerial-along-with", **company(others)) if others else "")

    def _opening(self, shooters: Sequence[Who], target: Who | None, brief: bool) -> str:
        who, alone = shooters[0], len(shooters) == 1
        last_shooters, last_target = self.last_scene or ((), None)
        if alone and list(last_shooters) == [who]:
            return "again"
        if self.gone & {*shooters}:
            # Everything is simultaneous, and the story has already told of their end.
            if not (alone and self.is_felled(who)):
                return "meanwhile"
            return "parting" if who == last_target else "felled"
        if not alone:
            return "bare"
        manner = self.manner(who)
        if manner in ("dying", "crippled"):
            return manner
        if not self.duel and who == last_target and target in last_shooters:
            return "reply"
        if brief or not manner or (who in self.machines and manner != "ground"):
            return "bare"
        mends = self.duel and who in self.mending and manner in ("hover", "evade", "moving")
        return f"{manner}-mending" if mends else manner
