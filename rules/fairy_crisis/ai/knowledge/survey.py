"""What a whole side makes of the field in a round. It is worked out once, for all of the side's fighters."""

from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache

from rules.fairy_crisis.ai.knowledge.means import means_of
from rules.fairy_crisis.ai.knowledge.mission import goals_in
from rules.fairy_crisis.ai.knowledge.sight import as_seen
from rules.fairy_crisis.ai.knowledge.toughness import Toughness
from rules.fairy_crisis.mechanics.movement import onward
from rules.fairy_crisis.model.agent import Agent
from rules.fairy_crisis.model.battle import FairyBattle


class Survey:
    """`field` holds only what the side knows. Its fighters share all of this, so none of them may change it."""

    def __init__(self, field: FairyBattle, side: str) -> None:
        self.field, standing = field, field.standing
        self._metres: dict[tuple[object, ...], int] = {}
        self.mates = [each for each in standing if each.side == side]
        self.foes = [each for each in standing if each.side != side]
        self.goals = goals_in(field, side)
        self.onward = {each.name: onward(each, field=field) for each in standing}
        pairs = [(each.name, each.held_by) for each in standing if each.held_by]
        # With whom each fighter is in a grapple. One who both holds and is held must see to their holder.
        self.grapples = {holder: held for held, holder in pairs} | dict(pairs)
        self.means = {each.name: means_of(each, field, grappling=each.name in self.grapples) for each in standing}
        wards: dict[str, dict[str, int]] = defaultdict(lambda: defaultdict(int))
        for caster in field.fighters:
            for spell in caster.sustained:
                for kind in spell.stops:
                    wards[spell.favours(caster.name)][kind] += spell.ward
        self.toughness = {each.name: Toughness(each, field, wards[each.name]) for each in field.fighters}

    def metres(self, one: Agent, other: Agent) -> int:
        key = (one.place, one.heading, one.metres_left, other.place, other.heading, other.metres_left)
        metres = self._metres.get(key)
        if metres is None:
            metres = self._metres[key] = self.field.metres_between(one, other)
        return metres


@dataclass(frozen=True)
class _SameField:
    """A field never changes, but cannot be hashed, so the cache knows it by its identity."""

    field: FairyBattle

    def __hash__(self) -> int:
        return id(self.field)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _SameField) and other.field is self.field


def survey_for(field: FairyBattle, side: str) -> Survey:
    return _survey(_SameField(field), side)


# Enough for the sides of the few rounds that are being chosen for at one time.
@lru_cache(maxsize=8)
def _survey(same: _SameField, side: str) -> Survey:
    return Survey(as_seen(same.field, side), side)
