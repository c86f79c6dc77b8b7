"""What every game's fight has in common: fighters, sides, and who can see whom."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Annotated, Generic, Literal, Self, TypeVar

from pydantic import Field

from rules.fields import CLOSED, AnyCase, at_most
from rules.names import identity, spelt_as
from rules.notes import Refusal, Who
from rules.objectives import Mission, Objective

MAX_FIGHTERS = 60
MAX_NAME = 32

Gender = Literal["masculine", "feminine", "neuter"]
# How much of a fighter's numbers the table sees.
Numbers = Literal["all", "rough", "none"]
# What has become of a fighter, in words that fit any game. Objectives are judged by it.
Fate = Literal["fighting", "dying", "unconscious", "fallen", "escaped", "left"]
Name = Annotated[str, Field(min_length=1, max_length=MAX_NAME)]

_FATES: dict[str, Fate] = {"coma": "unconscious", "escaped": "escaped", "left": "left"}
# Nearly every event names a fighter or two.
_who = lru_cache(maxsize=1024)(Who)


@dataclass(frozen=True, kw_only=True)
class Fighter:
    __pydantic_config__ = CLOSED

    name: Name
    side: Name
    # "active" and "left" mean the same in every game; a game adds its own.
    status: str = "active"
    hidden: bool = False
    numbers: Annotated[Numbers, AnyCase] = "all"
    # Unset, these two are guessed from the name. `forms` runs from the genitive to the prepositional.
    gender: Annotated[Gender, AnyCase] | None = None
    forms: tuple[str, ...] = ()
    # For the story and the pictures. The short name is also accepted wherever the name is.
    rank: Name | None = None
    short_name: Name | None = None

    @property
    def who(self) -> Who:
        return _who(self.name)

    @property
    def in_fight(self) -> bool:
        """Whether the fighter gives orders, can be attacked and keeps their side in the fight."""
        return self.status == "active"

    @property
    def fate(self) -> Fate:
        if self.in_fight:
            return "dying" if self.status == "dying" else "fighting"
        return _FATES.get(self.status, "fallen")

    @property
    def is_thing(self) -> bool:
        """Whether the fighter is a gun or a building, and so is spoken of as one."""
        return False

    @property
    def parting(self) -> bool:
        """Whether the fighter is owed last words."""
        return False


@dataclass(frozen=True, kw_only=True)
class Declaration:
    """The part of an order that costs nothing and that no rule computes."""

    __pydantic_config__ = CLOSED

    speech: tuple[str, ...] = ()
    # Done in plain sight: quoted in the report, and the GM judges them.
    free_actions: tuple[str, ...] = ()
    # For the GM's eyes only.
    asides: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Viewer:
    """Whoever reads: the whole table by default, or the player of some fighters, or a GM."""

    fighters: frozenset[str] = frozenset()
    gm: bool = False

    def numbers_of(self, fighter: Fighter) -> Numbers:
        return "all" if self.gm or fighter.name in self.fighters else fighter.numbers


@dataclass(frozen=True, kw_only=True)
class Spoils:
    """What has been settled about a field since it was won."""

    __pydantic_config__ = CLOSED

    # Nothing that happens there afterwards changes who won.
    victor: Name
    # Whether players may loot it by command, if the GM has said.
    looting: bool | None = None
    # The fallen who have been carried off it.
    recovered: Annotated[tuple[Name, ...], at_most(MAX_FIGHTERS)] = ()


TABLE = Viewer()
GM = Viewer(gm=True)

F = TypeVar("F", bound=Fighter)


@dataclass(frozen=True, kw_only=True)
class Battle(Generic[F]):
    __pydantic_config__ = CLOSED

    fighters: tuple[F, ...] = ()
    # Names in the order they became visible. Target numbers count along it, so a hidden fighter leaves no gap.
    sighted: tuple[str, ...] = ()
    mission: Mission | None = None
    # The fight is decided, and the GM has kept the field open for those who are left on it.
    aftermath: bool = False
    spoils: Spoils | None = None

    def __getitem__(self, name: str) -> F:
        for fighter in self.fighters:
            if fighter.name == name:
                return fighter
        raise KeyError(name)

    def __contains__(self, name: str) -> bool:
        return any(fighter.name == name for fighter in self.fighters)

    def find(self, name: str) -> F | None:
        """The fighter whose whole name somebody typed."""
        found = spelt_as(name, (fighter.name for fighter in self.fighters))
        return self[found[0]] if found else None

    def side_named(self, typed: str) -> str:
        """The side as the battle spells it, or as typed if it is new."""
        return next(iter(spelt_as(typed, (fighter.side for fighter in self.fighters))), typed)

    @property
    def standing(self) -> list[F]:
        return [fighter for fighter in self.fighters if fighter.in_fight]

    @property
    def sides(self) -> list[str]:
        """The sides that still have somebody in the fight."""
        return list(dict.fromkeys(fighter.side for fighter in self.standing))

    @property
    def over(self) -> bool:
        if self.aftermath:
            return not self.sides
        return len(self.sides) < 2 or bool(self.mission and self.mission.decided)

    @property
    def winner(self) -> str | None:
        """The side that has won a fight that is decided, if any has."""
        if self.spoils:
            return self.spoils.victor
        if not (self.over or self.aftermath):
            return None
        mission = self.mission or Mission()
        if len(succeeded := mission.succeeded) == 1:
            return succeeded[0]
        unbeaten = [side for side in self.sides if side not in mission.thwarted]
        return unbeaten[0] if len(unbeaten) == 1 else None

    def tasks_of(self, name: str) -> list[Objective]:
        """The tasks that a fighter may declare: the open ones of their own side."""
        if self.mission is None or self.aftermath:
            return []
        side = self[name].side
        return [
            each for each in self.mission.objectives if (each.kind, each.state, each.side) == ("task", "open", side)
        ]

    def place_of(self, fighter: F) -> str | None:
        """Where the fighter stands, in a game that has places."""
        return None

    @property
    def secretive(self) -> bool:
        """Whether the dice, or a file of the fight, would tell the table something that it may not know."""
        if self.mission and any(each.hidden for each in self.mission.objectives):
            return True
        return any(fighter.hidden or fighter.numbers != "all" for fighter in self.fighters)

    def seen_by(self, viewer: Viewer) -> list[F]:
        return [each for each in self.fighters if not each.hidden or viewer.gm or each.name in viewer.fighters]

    def enemies(self, name: str) -> dict[int, F]:
        """A fighter's visible enemies by target number, fallen ones included: a number lasts the whole fight."""
        side = self[name].side
        foes = [foe for foe in map(self.__getitem__, self.sighted) if foe.side != side]
        return {number: foe for number, foe in enumerate(foes, 1) if not foe.hidden}

    def targets(self, name: str) -> list[F]:
        return [foe for foe in self.enemies(name).values() if foe.in_fight]

    def joined_by(self, fighter: F) -> Self:
        if len(self.fighters) >= MAX_FIGHTERS:
            raise Refusal("too-many-fighters", limit=MAX_FIGHTERS)
        # Stored fights are replayed through here, and they may hold both O'Hara and O’Hara.
        if any(identity(each.name) == identity(fighter.name) for each in self.fighters):
            raise Refusal("name-taken", name=fighter.name)
        sides = (each.side for each in self.fighters if identity(each.side) == identity(fighter.side))
        side = next(sides, fighter.side)
        return replace(self, fighters=(*self.fighters, fighter)).changed(replace(fighter, side=side))

    def changed(self, *changes: F) -> Self:
        """The battle with these fighters in place of their namesakes."""
        by_name = {fighter.name: fighter for fighter in changes}
        revealed = [each.name for each in changes if not each.hidden and each.name not in self.sighted]
        return replace(
            self,
            fighters=tuple(by_name.get(fighter.name, fighter) for fighter in self.fighters),
            sighted=(*self.sighted, *revealed),
        )

    def rekeyed(self, names: Mapping[str, str]) -> Self:
        """For a game with tables that go by fighters' names: those tables under the new names, given by the old."""
        return self

    def without(self, name: str) -> Self:
        """The battle as if the fighter had never joined. Only before the first round: it renumbers targets."""
        return replace(
            self,
            fighters=tuple(fighter for fighter in self.fighters if fighter.name != name),
            sighted=tuple(other for other in self.sighted if other != name),
        )
