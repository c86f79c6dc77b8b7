"""An agent's part in their side's objectives."""

from math import ceil

from rules.fairy_crisis.mechanics.action_points import action_points
from rules.fairy_crisis.mechanics.squad.duties import exits
from rules.fairy_crisis.model.agent import Agent
from rules.fairy_crisis.model.battle import FairyBattle
from rules.fairy_crisis.model.order import Order
from rules.missions.goals import Goals, goals_of
from rules.objectives import Objective


class _Ways:
    def __init__(self, field: FairyBattle) -> None:
        self._field = field

    def rounds_to(self, agent: Agent, place: str, /) -> float:
        return self._field.metres_to(agent, place) / max(1, agent.now("speed"))

    def rounds_to_leave(self, agent: Agent, objective: Objective, /) -> float:
        ways_out = exits(self._field, agent.name)
        return max(1, ceil(min((self.rounds_to(agent, place) for place in ways_out), default=0)))

    def can_do(self, agent: Agent, task: Objective, /) -> bool:
        orders = (Order(), Order(saving=True))
        return any(task.cost <= action_points(agent, order, self._field.tables) for order in orders)


def goals_in(field: FairyBattle, side: str) -> dict[str, Goals]:
    """`field` is as the side sees it."""
    return goals_of(field, side, _Ways(field))
