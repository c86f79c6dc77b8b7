"""Wounding, healing, reviving and repairing by the GM's hand."""

from collections.abc import Sequence
from dataclasses import replace
from typing import cast, get_args

from rules.aerial.gm.overrides import override
from rules.aerial.mechanics.wounds import recorded, within_limit
from rules.aerial.model.battle import AerialBattle
from rules.aerial.model.mage import Wound
from rules.events import Outcome
from rules.fields import keyword
from rules.labelled_dice import Dice
from rules.notes import Refusal, note
from rules.questions import Deed, Treatment


def treatments(sky: AerialBattle, name: str, deed: Deed) -> Sequence[str]:
    return {"wound": get_args(Wound), "heal": tuple(dict.fromkeys(sky[name].wounds))}.get(deed, ())


def treat(sky: AerialBattle, treatment: Treatment, dice: Dice) -> Outcome[AerialBattle]:
    name, deed, value = treatment
    mage, wound = sky[name], keyword(value)
    if deed == "rescue":
        # The GM may have settled it otherwise since the question was put.
        return Outcome(override(sky, name, "status", value, {}) if mage.status == "falling" else sky, ())
    known = treatments(sky, name, deed)
    if wound and wound not in known:
        raise Refusal(
            "unknown-choice", value=value[:60], known=tuple(note(f"value-{each}") for each in known or ["none"])
        )
    if deed == "revive":
        return Outcome(override(sky, name, "status", "active", {}), ())
    if deed == "repair":
        mended = override(sky, name, "orb", "repaired", {})[name]
        return Outcome(sky.changed(replace(mended, shield=sky.shield_cap(mended), heat=0, effect=None)), ())
    if mage.status == "dead":
        raise Refusal("aerial-treat-dead", who=mage.who)
    wounds: list[str] = list(mage.wounds)
    if deed == "wound":
        wounds = list(within_limit(recorded((*mage.wounds, cast(Wound, wound or "serious")))))
    elif wound:
        wounds.remove(wound)
    else:
        wounds.clear()
    return Outcome(override(sky, name, "wounds", ",".join(wounds), {}), ())
