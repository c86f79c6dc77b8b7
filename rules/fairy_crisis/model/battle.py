"""The state of a fight: places, the roads between them, and what lies at them."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import Annotated, Literal, Self

from rules.battle import MAX_FIGHTERS, Battle, Name, Viewer
from rules.editing.limits import MAX_LIST, Listed, Names
from rules.fairy_crisis.model.agent import Agent
from rules.fairy_crisis.model.gear import Amount, Few, Item, Spell
from rules.fairy_crisis.model.roads import Route, Stretch, layout_of, meet, route_through, routes_from, runs_past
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
    # The sides that have found it.
    found_by: Names = ()
    # The GM laid it before having any fighters, and it will take their side.
    unclaimed: bool = False

    def known_to(self, agent: Agent) -> bool:
        return not self.hidden or agent.side in (self.side, *self.found_by) or agent.name in self.spotted_by

    def found(self, agent: Agent) -> Self:
        """With a fighter's whole side knowing of it."""
        return self if agent.side in self.found_by else replace(self, found_by=(*self.found_by, agent.side)[-MAX_LIST:])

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
        if not agent.heading:
            return self.named(agent.place)
        # A round's run may end just at a place on the route.
        if self.revised and agent.metres_left == self.road(agent.place, agent.heading):
            return self.named(agent.place)
        return None

    def road(self, one: str, other: str) -> int:
        """The length of the direct way, which is the default where the GM gave none. See also `distance`."""
        one, other = self.named(one), self.named(other)
        if one == other:
            return 0
        metres = self.roads.get(one, {}).get(other, self.roads.get(other, {}).get(one, self.tables.default_road))
        return max(1, metres)

    def distance(self, one: str, other: str) -> int:
        """The metres between two places by the shortest route."""
        if not self.revised or not self.roads:
            return self.road(one, other)
        route = routes_from(layout_of(self.places, self.roads), self.named(one)).get(self.named(other))
        return route.metres if route else max(1, self.tables.default_road)

    def route_to(self, agent: Agent, place: str, via: Sequence[str] = ()) -> Route:
        """The way that a move to a place would take. From the road, its first place is one of that road's ends."""
        place, here = self.named(place), self.place_of(agent)
        if not self.revised:
            return Route(self.metres_to(agent, place), () if here == place else (place,))
        layout, default = layout_of(self.places, self.roads), max(1, self.tables.default_road)
        goals = (*via, place)
        if here is not None:
            return route_through(layout, here, goals, default)
        ends, routes = self.ends(agent), []
        for end, metres in ends.items():
            behind = next((each for each in ends if each != end), "")
            rest = route_through(layout, end, goals, default, behind if via else "")
            routes.append(Route(metres + rest.metres, (end, *rest.places)))
        # A route that names its way does not go to the goal first, if it can help it.
        return min(routes, key=lambda route: (place in route.places[:-1], route.metres, len(route.places)))

    def destination(self, agent: Agent) -> str:
        """Where a fighter's move ends, or where they are."""
        return agent.route[-1] if agent.heading and agent.route else self.named(agent.heading or agent.place)

    def metres_to_go(self, agent: Agent) -> int:
        """What is left of a fighter's move."""
        return agent.metres_left + sum(self.road(*leg) for leg in pairwise((agent.heading, *agent.route)))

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
        """The place that a fighter is at or is heading for next."""
        if agent.halted and (here := self.place_of(agent)):
            return here
        return self.named(agent.heading or agent.place)

    def at_body(self, agent: Agent) -> bool:
        """Whether a fighter is with their body, and so with their gear."""
        return not agent.separated or self.place_of(agent) == self.named(agent.body_at)

    def metres_to(self, agent: Agent, place: str) -> int:
        return min(metres + self.distance(end, place) for end, metres in self.ends(agent).items())

    def metres_between(self, one: Agent, other: Agent) -> int:
        if not (one.heading or other.heading):
            return self.distance(one.place, other.place)
        mine, theirs = self.ends(one), self.ends(other)
        if one.heading and mine.keys() == theirs.keys():
            along = abs(mine[one.heading] - theirs[one.heading])
            # A long road may have a shorter way round it.
            return min(along, self._by_the_ends(one, theirs)) if self.revised else along
        return self._by_the_ends(one, theirs)

    def _by_the_ends(self, one: Agent, theirs: dict[str, int]) -> int:
        return min(metres + self.metres_to(one, end) for end, metres in theirs.items())

    def passing(self, one: tuple[Agent, Agent], other: tuple[Agent, Agent]) -> bool:
        """Whether two fighters, each given before and after a move, go past each other."""
        if self.revised:
            mine, theirs = self.run_of(*one), self.run_of(*other)
            if mine and theirs:
                return meet(mine, theirs)
            return runs_past(mine, self.ends(other[0])) or runs_past(theirs, self.ends(one[0]))
        ends = sorted({end for agent in (*one, *other) for end in self.ends(agent)})
        if len(ends) != 2:
            return False
        before, after = (
            self.metres_to(a, ends[0]) - self.metres_to(b, ends[0]) for a, b in zip(one, other, strict=True)
        )
        return before * after < 0

    def run_of(self, before: Agent, after: Agent) -> list[Stretch]:
        """The ground between two positions of a fighter: along the route they were on, or else the shortest."""
        if (before.place, before.heading, before.metres_left) == (after.place, after.heading, after.metres_left):
            return []
        was, now = self.ends(before), self.ends(after)
        if before.heading and was.keys() == now.keys() and len(was) == 2:
            start, end = sorted(was, key=lambda each: was[each] - now[each])
            stretch = Stretch(start, end, self.road(start, end), was[start], now[start])
            return [stretch] if stretch.metres > 0 else []
        last, here, ahead = self.named(after.place), self.place_of(before), (before.heading, *before.route)
        if last in ahead and self.destination(before) == self.destination(after):
            reached = ahead[: ahead.index(last) + 1]
        else:
            reached = self.route_to(before, last).places
        start = here or next((end for end in was if end != reached[0]), last)
        run = [Stretch(*leg, self.road(*leg), 0, self.road(*leg)) for leg in pairwise((start, *reached))]
        if run:
            run[0] = run[0]._replace(first=was[start])
        if after.heading:
            run.append(Stretch(last, after.heading, self.road(last, after.heading), 0, now[last]))
        return [stretch for stretch in run if stretch.metres > 0]
