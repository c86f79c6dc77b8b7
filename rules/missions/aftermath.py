"""A field that has been won: who holds it, and keeping it open for more rounds."""

from dataclasses import replace
from typing import Any, TypeVar

from rules.battle import Battle, Spoils

B = TypeVar("B", bound=Battle[Any])


def holder(battle: Battle[Any], named: str | None = None) -> str | None:
    """The winning side, or the one that a GM has `named`, if it is still on the field. A raid that left holds none."""
    side = battle.spoils.victor if battle.spoils else named or battle.winner
    return side if side in battle.sides else None


def is_at_peace(battle: Battle[Any]) -> bool:
    """Whether the field is open, and no GM has brought new enemies onto it."""
    return battle.aftermath and len(battle.sides) == 1


def claimed(battle: B, side: str, **changes: Any) -> B:
    return replace(battle, spoils=replace(battle.spoils or Spoils(victor=side), **changes))


def kept_open(battle: B, side: str) -> B:
    """The losers who are still on their feet withdraw, so that more rounds cannot become a second fight."""
    withdrawn = (replace(each, status="left") for each in battle.standing if each.side != side)
    return replace(claimed(battle, side).changed(*withdrawn), aftermath=True)


def unclaimed(battle: B, won: B) -> B:
    """The battle as if nobody had claimed it since it stood as `won`."""
    assert battle.spoils
    losers = (each for each in won.standing if each.side != battle.spoils.victor and each.name in battle)
    back = (replace(battle[each.name], status=each.status) for each in losers if battle[each.name].status == "left")
    return replace(battle.changed(*back), aftermath=False, spoils=None)
