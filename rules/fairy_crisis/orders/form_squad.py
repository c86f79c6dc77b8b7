"""The squad's actions that the order form offers. A fight under the earlier rulings has none."""

from collections.abc import Iterator

from rules.fairy_crisis.mechanics.inventory import Kit, with_thing
from rules.fairy_crisis.mechanics.movement import SETTING_OUT
from rules.fairy_crisis.mechanics.squad.belongings import has_fallen, knows_gear
from rules.fairy_crisis.mechanics.squad.grappling import held_by
from rules.fairy_crisis.mechanics.squad.scouting import mines_in_reach
from rules.fairy_crisis.mechanics.turn import Turn
from rules.fairy_crisis.model.agent import Agent
from rules.fairy_crisis.model.order import Action


class SquadActions:
    def __init__(self, turn: Turn, kit: Kit) -> None:
        self._turn, self._kit = turn, kit
        self._field, self._agent = turn.field, turn.agent
        seen = (each for each in turn.field.fighters if not each.hidden and each.name != turn.agent.name)
        self._others = list(seen) if turn.field.revised else []
        self._places = turn.field.places if turn.field.revised else ()

    def _near(self, metres: int, *, mates: bool) -> list[Agent]:
        fit = (each for each in self._others if each.in_fight and (each.side == self._agent.side) == mates)
        return [each for each in fit if self._field.metres_between(self._agent, each) <= metres]

    def holds(self) -> Iterator[Action]:
        if self._agent.held_by:
            yield Action("break_free")
        if held_by(self._field, self._agent.name):
            yield Action("let_go")

    def attacks(self) -> Iterator[Action]:
        weapon = self._kit.hand
        if self._field.revised and weapon and weapon.kind == "ranged":
            yield Action("overwatch")
            yield from (Action("overwatch", place=place) for place in self._places if len(self._places) > 1)
            yield from (Action("overwatch", foe.name) for foe in self._near(weapon.range, mates=False))
        yield from (Action("grapple", foe.name) for foe in self._near(0, mates=False))
        for item in self._agent.items:
            if item.kind == "melee":
                foes = self._near(self._field.tables.throw_range, mates=False)
                yield from (with_thing("throw", item, target=foe.name) for foe in foes)

    def scouting(self) -> Iterator[Action]:
        if not self._field.revised:
            return
        yield Action("look")
        for mine in mines_in_reach(self._field, self._agent):
            yield Action("disarm", place=self._field.named(mine.place))
        if any(each.known_to(self._agent) and each.set_off_by(self._agent) for each in self._field.charges):
            yield Action("avoid")

    def looting(self) -> Iterator[Action]:
        searched = {action.target for action in self._turn.done if action.verb == "search"}
        for body in filter(has_fallen, self._others):
            if body.name not in searched and not knows_gear(self._agent, body):
                yield Action("search", body.name)
            yield Action("take", body.name)
            yield from (with_thing("take", item, target=body.name) for item in self._kit.gear_of(body.name).values())

    def routes(self) -> Iterator[Action]:
        """Sneaking, and the ways to a place that start along another road than the shortest."""
        field, agent = self._field, self._agent
        if any(action.verb in SETTING_OUT for action in self._turn.done):
            return
        goals = [place for place in self._places if place != field.place_of(agent)]
        yield from (Action("sneak", place=place) for place in goals)
        if not field.roads:
            return
        next_door = [place for place in goals if len(field.route_to(agent, place).places) == 1]
        for goal in goals:
            shortest = field.route_to(agent, goal).places
            for way in (place for place in next_door if place not in shortest):
                # A dead end is no way round.
                if {field.place_of(agent), goal}.isdisjoint(field.route_to(agent, goal, (way,)).places[:-1]):
                    yield Action("turn" if self._turn.start.moving else "move", place=goal, via=(way,))

    def handing(self) -> Iterator[Action]:
        field, agent = self._field, self._agent
        beside, reach = self._near(0, mates=True), field.tables.throw_range
        for mate in beside:
            yield from (with_thing("give", item, target=mate.name) for item in agent.items)
        for mate in beside:
            yield from (with_thing("take", item, target=mate.name) for item in self._kit.gear_of(mate.name).values())
        for mate in (each for each in self._near(reach, mates=True) if each not in beside):
            yield from (with_thing("throw", item, target=mate.name) for item in agent.items)
        places = [place for place in self._places if 0 < field.metres_to(agent, place) <= reach]
        for item in (each for each in agent.items if field.revised and each.kind != "grenade"):
            yield from (with_thing("throw", item, place=place) for place in places)
            if not item.is_weapon:
                yield with_thing("drop", item)
