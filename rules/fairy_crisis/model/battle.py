"""The state of a fight: places with no map, and what lies at them."""

from dataclasses import dataclass, field, replace
from typing import Annotated, Literal, Self

from rules.battle import MAX_FIGHTERS, Battle, Name, Viewer
from rules.editing.limits import Listed, Names
from rules.fairy_crisis.model.agent import Agent
from rules.fairy_crisis.model.gear import Amount, Few, Item, Spell
from rules.fairy_crisis.model.tables import Tables, shipped_tables
from rules.fields import CLOSED, at_most

MAX_PLACES = 20
# Of charges, and apart from them of things on the ground, whoever left them.
MAX_LYING = 2000


@dataclass(frozen=True, kw_only=True)
class HouseRules:
    __pydantic_config__ = CLOSED

    luck: bool = True
    # Which durability a blow's energy is set against, and which weapons have a strongest strike.
    wear: Literal["rated", "current"] = "rated"
    strike_cap: Literal["all", "light"] = "all"


@dataclass(frozen=True, kw_only=True)
class Charge:
    """A grenade on its fuse, or a mine."""

    __pydantic_config__ = CLOSED

    item: Item
    place: str = ""
    # Rounds still to pass before the one that it goes off in. A mine has none, and waits for somebody to arrive.
    fuse: Few | None = None
    # The side that laid a mine knows of it, and steps round it.
    side: str = ""
    hidden: bool = False
    spotted_by: Names = ()

    def known_to(self, agent: Agent) -> bool:
        return not self.hidden or agent.side == self.side or agent.name in self.spotted_by

    def set_off_by(self, agent: Agent) -> bool:
        """Whether this is a mine that goes off when the fighter arrives."""
        return self.fuse is None and agent.side != self.side and not agent.separated


@dataclass(frozen=True, kw_only=True)
class Dropped:
    __pydantic_config__ = CLOSED

    item: Item
    place: str = ""


@dataclass(frozen=True, kw_only=True)
class FairyBattle(Battle[Agent]):
    fighters: Annotated[tuple[Agent, ...], at_most(MAX_FIGHTERS)] = ()
    sighted: Names = ()
    house_rules: HouseRules = HouseRules()
    tables: Tables = field(default_factory=shipped_tables)
    # With none there is one place, called "", and everyone is in reach.
    places: Annotated[tuple[Name, ...], Listed] = ()
    # Metres between places, given either way round.
    roads: Annotated[dict[str, Annotated[dict[str, Amount], Listed]], Listed] = field(default_factory=dict)
    charges: Annotated[tuple[Charge, ...], at_most(MAX_LYING)] = ()
    ground: Annotated[tuple[Dropped, ...], at_most(MAX_LYING)] = ()
    # A switch: whether play keeps every list within its limit.
    bounded: bool = False
    # A switch: whether the fight is played by the revised rulings, which docs/trust.md lists.
    revised: bool = False
    # What spells can be woven from, as the catalogue had it when the round opened.
    elements: Annotated[tuple[Spell, ...], Listed] = ()

    @property
    def sides(self) -> list[str]:
        """A separated aura fights on, but does not keep its side in the fight."""
        return list(dict.fromkeys(agent.side for agent in self.fighters if agent.status == "active"))

    @property
    def secretive(self) -> bool:
        return super().secretive or any(charge.hidden for charge in self.charges)

    def joined_by(self, fighter: Agent) -> Self:
        named = (place for place in (fighter.place, fighter.heading) if place)
        return replace(super().joined_by(fighter), places=tuple(dict.fromkeys((*self.places, *named))))

    def charges_known_to(self, viewer: Viewer) -> list[Charge]:
        own = [agent for agent in self.fighters if agent.name in viewer.fighters]
        return [each for each in self.charges if viewer.gm or not each.hidden or any(map(each.known_to, own))]

    def named(self, place: str) -> str:
        return place or next(iter(self.places), "")

    def place_of(self, agent: Agent) -> str | None:
        """None on the road."""
        return None if agent.heading else self.named(agent.place)

    def road(self, one: str, other: str) -> int:
        one, other = self.named(one), self.named(other)
        if one == other:
            return 0
        metres = self.roads.get(one, {}).get(other, self.roads.get(other, {}).get(one, self.tables.default_road))
        return max(1, metres)

    def ends(self, agent: Agent) -> dict[str, int]:
        """The metres to each end of the road that a fighter is on, or 0 to the place that they are at."""
        if not agent.heading:
            return {self.named(agent.place): 0}
        behind = abs(self.road(agent.place, agent.heading) - agent.metres_left)
        return {self.named(agent.place): behind, agent.heading: agent.metres_left}

    def nearest_place(self, agent: Agent) -> str:
        ends = self.ends(agent)
        return min(ends, key=ends.__getitem__)

    def bound_for(self, agent: Agent) -> str:
        """The place that a fighter is at or is heading for."""
        return self.named(agent.heading or agent.place)

    def at_body(self, agent: Agent) -> bool:
        """Whether a fighter is with their body, and so with their gear."""
        return not agent.separated or self.place_of(agent) == self.named(agent.body_at)

    def metres_to(self, agent: Agent, place: str) -> int:
        return min(metres + self.road(end, place) for end, metres in self.ends(agent).items())

    def metres_between(self, one: Agent, other: Agent) -> int:
        mine, theirs = self.ends(one), self.ends(other)
        if one.heading and mine.keys() == theirs.keys():
            return abs(mine[one.heading] - theirs[one.heading])
        return min(metres + self.metres_to(one, end) for end, metres in theirs.items())

    def passing(self, one: tuple[Agent, Agent], other: tuple[Agent, Agent]) -> bool:
        """Whether two fighters, each given before and after a move, go past each other on one road."""
        ends = sorted({end for agent in (*one, *other) for end in self.ends(agent)})
        if len(ends) != 2:
            return False
        before, after = (
            self.metres_to(a, ends[0]) - self.metres_to(b, ends[0]) for a, b in zip(one, other, strict=True)
        )
        return before * after < 0
