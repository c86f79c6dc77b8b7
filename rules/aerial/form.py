"""The order form: every way to change a draft with one tap."""

from dataclasses import replace

from rules.aerial.attacks import defence
from rules.aerial.mage import MAX_OVERHEAT
from rules.aerial.order import Approach, Attack, Order
from rules.aerial.sky import Sky
from rules.notes import note
from rules.system import Choice, Menu


def menus(draft: Order, sky: Sky, name: str) -> list[Menu[Order]]:
    # Validation puts hover back wherever no other manoeuvre is left.
    draft = replace(draft, hover=False)
    energies = range(1, sky[name].throughput + MAX_OVERHEAT + 1)
    return [
        Menu("evade", note("aerial-form-evade"), _evasions(draft, energies)),
        Menu("attack", note("aerial-form-attack"), _attacks(draft, energies, sky, name)),
        Menu("shield", note("aerial-form-shield"), _repairs(draft, energies)),
        Menu("move", note("aerial-form-move"), _moves(draft, energies, sky, name)),
    ]


def _evasions(draft: Order, energies: range) -> list[Choice[Order]]:
    return [
        Choice(
            str(energy),
            note("aerial-pick-evade", energy=energy, moving=draft.move),
            order := replace(draft, evade=energy),
            note("aerial-pick-evade-detail", energy=energy, defence=defence(order)),
            chosen=energy == draft.evade,
        )
        for energy in (0, *energies)
    ]


def _repairs(draft: Order, energies: range) -> list[Choice[Order]]:
    return [
        Choice(
            str(energy),
            note("aerial-pick-shield", energy=energy),
            replace(draft, shield=energy),
            chosen=energy == draft.shield,
        )
        for energy in (0, *energies)
    ]


def _attacks(draft: Order, energies: range, sky: Sky, name: str) -> list[Choice[Order]]:
    undo = Choice("undo", note("aerial-pick-undo"), replace(draft, attacks=draft.attacks[:-1]))
    return [undo] * bool(draft.attacks) + [
        Choice(
            f"{number}.{energy}",
            note("aerial-pick-attack", target=foe.who, energy=energy),
            replace(draft, attacks=(*draft.attacks, Attack(foe.name, energy))),
            note("aerial-pick-distance", distance=note(f"aerial-distance-{sky.distance(name, foe.name)}")),
        )
        for number, foe in sky.enemies(name).items()
        for energy in (*reversed(energies), 0)
    ]


def _moves(draft: Order, energies: range, sky: Sky, name: str) -> list[Choice[Order]]:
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
