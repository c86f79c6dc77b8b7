"""Keeping the lists that play adds to within their limits, so that any state can be exported and read back."""

from rules.copying import replace
from rules.editing.limits import MAX_LIST
from rules.fairy_crisis.model.agent import Agent, Injury
from rules.fairy_crisis.model.battle import MAX_LYING, FairyBattle

_LOSSES = {"might": 1_000_000, "mobility": 1_000_000, "perception": 1_000_000, "ap": 1000}


def within_limits(field: FairyBattle) -> FairyBattle:
    """Past a limit, the oldest spell ends and the oldest thing on the field is lost."""
    if not field.bounded:
        return field
    if len(field.charges) > MAX_LYING or len(field.ground) > MAX_LYING:
        field = replace(field, charges=field.charges[-MAX_LYING:], ground=field.ground[-MAX_LYING:])
    burdened = [_trimmed(each) for each in field.fighters if _is_past_a_limit(each)]
    return field.changed(*burdened) if burdened else field


def _is_past_a_limit(agent: Agent) -> bool:
    return max(map(len, (agent.injuries, agent.sustained, agent.weaves, agent.refuses, agent.accepts))) > MAX_LIST


def _trimmed(agent: Agent) -> Agent:
    return replace(
        agent,
        injuries=_merged(agent.injuries) if len(agent.injuries) > MAX_LIST else agent.injuries,
        sustained=agent.sustained[-MAX_LIST:],
        weaves=agent.weaves[-MAX_LIST:],
        refuses=tuple(dict.fromkeys(agent.refuses))[-MAX_LIST:],
        accepts=tuple(dict.fromkeys(agent.accepts))[-MAX_LIST:],
    )


def _merged(injuries: tuple[Injury, ...]) -> tuple[Injury, ...]:
    """The newest injuries merge into one lasting injury and one shock, with the same penalties in all."""
    kept, newest = injuries[: MAX_LIST - 2], injuries[MAX_LIST - 2 :]
    for shock in (False, True):
        if alike := [each for each in newest if each.shock == shock]:
            lost = {stat: min(most, sum(getattr(each, stat) for each in alike)) for stat, most in _LOSSES.items()}
            kept += (Injury(name=alike[-1].name, shock=shock, **lost),)
    return kept
