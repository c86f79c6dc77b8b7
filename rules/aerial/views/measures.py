"""The numbers that an order's condition can test."""

from collections.abc import Sequence

from rules.aerial.model.battle import AerialBattle
from rules.battle import Viewer
from rules.system import Measure


def measures(sky: AerialBattle, name: str, viewer: Viewer) -> Sequence[Measure]:
    return ()
