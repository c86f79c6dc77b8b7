"""Fields of a spell that play would ignore."""

from collections.abc import Iterator

from rules.aerial.model.spell import Spell


def unused_fields(spell: Spell) -> Iterator[tuple[str, str]]:
    """Each field that is set in vain, with the key of the reason."""
    if spell.dice:
        no_attacks = {
            "target": spell.target != "self",
            "rounds": spell.rounds > 1,
            "exposes": spell.exposes,
            "catches": spell.catches,
        }
        yield from ((field, "attack") for field, is_set in no_attacks.items() if is_set)
    elif spell.piercing:
        yield "piercing", "no_dice"
    if not spell.takes_target:
        aiming = {"targets": spell.targets > 1, "range": spell.range != "long"}
        yield from ((field, "no_target") for field, is_set in aiming.items() if is_set)
    if spell.rounds > 1 and not spell.modifies:
        yield "rounds", "no_modifiers"
    if spell.exposes and not (spell.on_others and (spell.defence > 0 or spell.defence_per_energy > 0)):
        yield "exposes", "no_defence"
    if spell.catches and spell.target == "foe":
        yield "target", "catches"
    if spell.catches and spell.modifies:
        modifiers = ("to_hit", "defence", "to_hit_per_energy", "defence_per_energy")
        yield next(field for field in modifiers if getattr(spell, field)), "catches"
    scales = "X" in spell.dice or spell.to_hit_per_energy or spell.defence_per_energy
    if spell.variable and not (scales or spell.gm_resolves):
        yield "variable", "no_x"
