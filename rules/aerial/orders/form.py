"""The order form: every way to change a draft with one tap."""

from dataclasses import replace
from itertools import product

from rules.aerial.mechanics.attacks import defence, evasion_penalty
from rules.aerial.mechanics.casting import cast_of, known_spells, spell_targets
from rules.aerial.model.battle import AerialBattle
from rules.aerial.model.order import Approach, Attack, Order
from rules.aerial.model.spell import Spell
from rules.aerial.views.spells import aim_words, cast_words, spell_effects
from rules.notes import Who, note
from rules.system import Choice, Menu


def menus(draft: Order, sky: AerialBattle, name: str) -> list[Menu[Order]]:
    # Validation puts hover back wherever no other manoeuvre is left.
    draft = replace(draft, hover=False)
    energies = range(1, sky[name].throughput + sky.numbers.max_overheat + 1)
    casts = _casts(draft, energies, sky, name)
    attack = note("aerial-form-cast" if casts else "aerial-form-attack")
    return [
        Menu("evade", note("aerial-form-evade"), _evasions(draft, energies, sky, name)),
        Menu("attack", attack, _tasks(draft, sky, name) + casts + _attacks(draft, energies, sky, name)),
        Menu("shield", note("aerial-form-shield"), _repairs(draft, energies, sky)),
        Menu("move", note("aerial-form-move"), _moves(draft, energies, sky, name)),
    ]


def _evasions(draft: Order, energies: range, sky: AerialBattle, name: str) -> list[Choice[Order]]:
    mage = sky[name]
    return [
        Choice(
            str(energy),
            note("aerial-pick-evade", energy=energy, moving=draft.move),
            order := replace(draft, evade=energy),
            note(
                "aerial-pick-evade-detail",
                penalty=evasion_penalty(order, sky.numbers, mage),
                defence=defence(order, sky, mage),
            ),
            chosen=energy == draft.evade,
        )
        for energy in (0, *energies)
    ]


def _repairs(draft: Order, energies: range, sky: AerialBattle) -> list[Choice[Order]]:
    return [
        Choice(
            str(energy),
            note("aerial-pick-shield", energy=energy, die=sky.numbers.repair_die),
            replace(draft, shield=energy),
            chosen=energy == draft.shield,
        )
        for energy in (0, *energies)
    ]


def _attacks(draft: Order, energies: range, sky: AerialBattle, name: str) -> list[Choice[Order]]:
    undo = Choice("undo", note("aerial-pick-undo"), replace(draft, attacks=draft.attacks[:-1]))
    return [undo] * bool(draft.attacks) + [
        Choice(
            f"{number}.{energy}",
            note("aerial-pick-attack", target=foe.who, energy=energy, die=sky.numbers.damage_die),
            replace(draft, attacks=(*draft.attacks, Attack(foe.name, energy))),
            note("aerial-pick-distance", distance=note(f"aerial-distance-{sky.distance(name, foe.name)}")),
        )
        for number, foe in sky.enemies(name).items()
        for energy in (*reversed(energies), 0)
    ]


def _tasks(draft: Order, sky: AerialBattle, name: str) -> list[Choice[Order]]:
    """Each task is switched on and off. Its number among all the objectives would count the hidden ones."""
    choices = []
    for number, task in enumerate((each.task for each in sky.tasks_of(name)), 1):
        declared = task in draft.tasks
        tasks = tuple(each for each in draft.tasks if each != task) if declared else (*draft.tasks, task)
        label = note("task-pick", name=task.name, declared=int(declared))
        price = note("aerial-pick-task-cost", energy=task.cost)
        choices.append(Choice(f"task.{number}", label, replace(draft, tasks=tasks), price))
    return choices


def _casts(draft: Order, energies: range, sky: AerialBattle, name: str) -> list[Choice[Order]]:
    choices = []
    if draft.casts:
        undo = note("aerial-pick-uncast", cast=cast_words(draft.casts[-1]))
        choices.append(Choice("uncast", undo, replace(draft, casts=draft.casts[:-1])))
        choices += _further_targets(draft, sky, name)
    for key, spell in known_spells(sky[name], sky).items():
        amounts = [each for each in reversed(energies) if each >= spell.cost] if spell.variable else [spell.cost]
        for (number, target), energy in product(_targets(spell, sky, name).items(), amounts):
            cast = cast_of(key, sky, target, energy)
            label = note("aerial-pick-cast", spell=spell.name, aim=aim_words(cast), energy=energy)
            order = replace(draft, casts=(*draft.casts, cast))
            choice = f"{key}:{number}.{energy}" if spell.variable else f"{key}:{number}"
            choices.append(Choice(choice, label, order, spell_effects(spell, energy)))
    return choices


def _targets(spell: Spell, sky: AerialBattle, name: str) -> dict[int, str]:
    """By number. An ally's counts only the allies in sight, and does not change when one of them falls."""
    if spell.for_allies:
        allies = [each for each in sky.fighters if each.side == sky[name].side and not each.hidden]
        open_to = spell_targets(sky[name], spell, sky)
        return {number: ally.name for number, ally in enumerate(allies, 1) if ally in open_to}
    return {number: foe.name for number, foe in sky.enemies(name).items()} if spell.takes_target else {0: ""}


def _further_targets(draft: Order, sky: AerialBattle, name: str) -> list[Choice[Order]]:
    """A spell of several targets is picked with its first, and is then given the others one at a time."""
    last = draft.casts[-1]
    spell = sky.spells[last.spell]
    return [
        Choice(
            f"also.{number}",
            note("aerial-pick-also", spell=spell.name, target=Who(target)),
            replace(draft, casts=(*draft.casts[:-1], replace(last, others=(*last.others, target)))),
            note("aerial-pick-also-detail", most=spell.targets),
        )
        for number, target in _targets(spell, sky, name).items()
        if 0 < len(last.targets) < spell.targets and target not in last.targets
    ]


def _moves(draft: Order, energies: range, sky: AerialBattle, name: str) -> list[Choice[Order]]:
    still = replace(draft, approach=None, retreat=0)
    moves = [("stay", note("aerial-pick-stay"), still)]
    moves += [(f"r{n}", note("aerial-pick-retreat", energy=n), replace(still, retreat=n)) for n in energies]
    moves += [
        (
            f"{number}.{energy}",
            note("aerial-pick-approach", target=foe.who, energy=energy),
            replace(still, approach=Approach(foe.name, energy)),
        )
        for number, foe in sky.enemies(name).items()
        for energy in energies
    ]
    return [Choice(key, label, order, chosen=order == draft) for key, label, order in moves]
