"""The numbers that an order's condition can test."""

from collections.abc import Sequence

from rules.battle import Viewer
from rules.fairy_crisis.model.battle import FairyBattle
from rules.system import Measure


def measures(field: FairyBattle, name: str, viewer: Viewer) -> Sequence[Measure]:
    return ()
