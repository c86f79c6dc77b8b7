"""A shot's roll read back from its event: its chance, and why it missed. It knows only what the event says."""

from fractions import Fraction
from typing import Any

from rules.aerial.mechanics.attacks import HIT_DIE, hitting_faces
from rules.aerial.model.battle import AerialBattle
from rules.figures import AttackRoll
from rules.notes import Note, note
from rules.odds.numbers import percent


def attack_roll(told: Note, sky: AerialBattle) -> AttackRoll | None:
    if not told.key.startswith(("aerial-roll-attack", "aerial-roll-shot")):
        return None
    facts: Any = told.facts
    who, target, hit = facts["who"].name, facts["target"].name, bool(facts.get("hit", facts["damage"]))
    if "face" not in facts:
        return AttackRoll(who, target, hit)
    face, die, aim = facts["face"], facts.get("die", HIT_DIE), facts["total"] - facts["face"]
    chance = None
    if "defence" in facts:
        chance = Fraction(hitting_faces(aim, facts["defence"], die), die)
        why = note(
            "aerial-miss",
            needed=facts["defence"] - aim,
            face=face,
            possible=int(chance > 0),
            chance=percent(chance),
            cause=_cause(facts, sky.numbers.base_defence),
        )
    else:
        base = sky.numbers.base_defence
        why = note("aerial-miss-on-veiled", total=facts["total"], base=base, enough=int(facts["total"] >= base))
    return AttackRoll(who, target, hit, chance, die, (face,), why_missed=None if hit else why)


def _cause(facts: Any, base_defence: int) -> Note:
    """Each thing without which the shot would have hit, or else whether it took them all."""
    shortfall = facts["defence"] - facts["total"]
    hindrances = {key: facts[key] for key in ("evade", "range", "penalty")} | {"guard": facts["defence"] - base_defence}
    named = {key: note(f"aerial-miss-{key}", points=points) for key, points in hindrances.items() if points > 0}
    if decisive := tuple(told for key, told in named.items() if hindrances[key] >= shortfall):
        return note("aerial-miss-decided", causes=decisive)
    if sum(hindrances[key] for key in named) >= shortfall:
        return note("aerial-miss-together", causes=tuple(named.values()))
    return note("aerial-miss-die")
