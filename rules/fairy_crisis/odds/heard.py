"""An attack's roll read back from its event: its chance, and why it missed. It knows only what the event says."""

from fractions import Fraction
from functools import lru_cache
from typing import Any

from rules.fairy_crisis.mechanics.opposed_roll import OPPOSED_DIE, opposed_total
from rules.fairy_crisis.model.battle import FairyBattle
from rules.fairy_crisis.odds.rolls import opposed
from rules.figures import AttackRoll
from rules.notes import Note, note
from rules.odds.numbers import percent

_UNDEFENDED = ("fc-roll-undefended", "fc-roll-own-undefended")
_CONTESTED = ("fc-roll-opposed", "fc-roll-own-attack", "fc-roll-own-defence", "fc-roll-veiled")
_USUAL = OPPOSED_DIE // 2


def attack_roll(told: Note, field: FairyBattle) -> AttackRoll | None:
    if told.key not in (*_UNDEFENDED, *_CONTESTED):
        return None
    facts: Any = told.facts
    who, target = facts["who"].name, facts["target"].name
    if told.key in _UNDEFENDED:
        return AttackRoll(who, target, True, Fraction(1))
    hit = bool(facts["hit"])
    if told.key == "fc-roll-veiled":
        return AttackRoll(who, target, hit)
    chance, faces, defence_faces = None, facts["faces"], ()
    if told.key == "fc-roll-opposed":
        chance, defence_faces = _chance(facts["modifier"] - facts["defence_modifier"]), facts["defence_faces"]
        why = _outrolled(facts, chance)
    elif told.key == "fc-roll-own-attack":
        dice = opposed_total(sum(faces), 0)
        why = note("fc-miss-on-veiled", total=facts["total"], dice=dice, usual=_USUAL, low=int(dice < _USUAL))
    else:
        faces, defence_faces = (), faces
        why = note("fc-miss-by-veiled", needed=facts["total"] + 1)
    return AttackRoll(who, target, hit, chance, OPPOSED_DIE, faces, defence_faces, None if hit else why)


@lru_cache(maxsize=512)
def _chance(advantage: int) -> Fraction:
    return opposed(advantage, 0)


def _outrolled(facts: Any, chance: Fraction) -> Note:
    dice, against = facts["total"] - facts["modifier"], facts["defence_total"] - facts["defence_modifier"]
    if facts["total"] == facts["defence_total"]:
        cause = "tie"
    elif facts["modifier"] >= facts["defence_modifier"]:
        cause = "dice"
    else:
        cause = "modifiers" if dice >= against else "both"
    return note(
        "fc-miss",
        needed=facts["defence_total"] + 1,
        total=facts["total"],
        chance=percent(chance),
        cause=cause,
        dice=dice,
        against=against,
        modifier=facts["modifier"],
        defence_modifier=facts["defence_modifier"],
    )
