"""A mage's part in their side's objectives."""

from rules.aerial.model.battle import STEPS, AerialBattle
from rules.aerial.model.mage import Mage
from rules.missions.goals import Goals, goals_of
from rules.objectives import Objective


class _Ways:
    def __init__(self, sky: AerialBattle) -> None:
        self._sky = sky

    def rounds_to(self, mage: Mage, place: str, /) -> float:
        """The sky has no places."""
        return 0

    def rounds_to_leave(self, mage: Mage, objective: Objective, /) -> float:
        steps = (STEPS.index(self._sky.distance(mage.name, foe.name)) for foe in self._sky.targets(mage.name))
        return max(1, STEPS.index("out") - min(steps, default=len(STEPS)))

    def can_do(self, mage: Mage, task: Objective, /) -> bool:
        jammed = mage.orb.broken or (task.cost > 0 and mage.effect == "hover_only")
        return not jammed and task.cost + mage.pays_to_fly <= mage.orb.ceiling


def goals_in(sky: AerialBattle, side: str) -> dict[str, Goals]:
    """`sky` is as the side sees it."""
    return goals_of(sky, side, _Ways(sky))
