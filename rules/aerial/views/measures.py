"""The numbers that an order's condition can test."""

from collections.abc import Sequence

from rules.aerial.mechanics.shield import standing_shield
from rules.aerial.model.battle import AerialBattle
from rules.battle import Viewer
from rules.notes import note
from rules.posts.conditions import HARM, WOUNDS, any_of
from rules.system import Measure


def measures(sky: AerialBattle, name: str, viewer: Viewer) -> Sequence[Measure]:
    """Each is known exactly as far as `state.view` shows it."""
    mage = sky[name]
    numbers = viewer.numbers_of(mage)

    def exact(value: int) -> int | None:
        return value if numbers == "all" else None

    points = standing_shield(mage, sky.house_rules)
    shield = Measure("shield", note("aerial-measure-shield"), ("shield", "shields", "щит", "барьер"), exact(points))
    # A scratch changes nothing in a fight, and the state does not show it.
    grave = int("serious" in mage.wounds) + int(mage.status == "dying")
    found = [
        shield,
        Measure("heat", note("aerial-measure-heat"), ("heat", "overheat", "перегрев", "нагрев"), exact(mage.heat)),
        Measure(WOUNDS, note("aerial-measure-wounds"), ("wound", "wounds", "рана", "ранение"), grave),
        Measure(HARM, note("aerial-measure-wounds"), (), exact(len(mage.wounds))),
    ]
    if numbers == "rough" and mage.status == "active":
        found.append(any_of(shield, points > 0))
    return found
