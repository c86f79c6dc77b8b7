"""Orders that nobody typed: the fallback, and the suggestion after a refusal."""

from collections.abc import Iterator
from dataclasses import replace

from rules.aerial.mechanics.casting import cast_of, known_spells, spell_targets
from rules.aerial.mechanics.legality import can_target, staying_aloft
from rules.aerial.model.battle import AerialBattle
from rules.aerial.model.order import Attack, Cast, Order
from rules.objectives import Task


def within_limits(wish: Order, sky: AerialBattle, name: str) -> Order:
    """As much of a wish as is legal and adds no heat: flight first, then tasks, spells and attacks, then the shield."""
    mage = sky[name]
    left = mage.orb.ceiling

    def spend(spell: str, wanted: int) -> int:
        nonlocal left
        energy = min(wanted, mage.throughput, left) if mage.can_cast(spell) else 0
        left = 0 if energy and mage.status == "dying" else left - energy
        return energy

    approach = wish.approach if wish.approach and can_target(mage, wish.approach.target, sky) else None
    wanted_move = approach.energy if approach else wish.retreat
    flight = spend("flight", wish.evade + wanted_move)
    move = min(wanted_move, flight - 1 if wish.evade and flight > 1 else flight)
    left -= mage.pays_to_fly and not flight
    tasks = _affordable(wish, left, sky, name)
    left = 0 if tasks and mage.status == "dying" else left - sum(task.cost for task in tasks)
    casts: list[Cast] = []
    for cast in _castable(wish, sky, name):
        spell = sky.spells[cast.spell]
        barred = _hands_full(casts, sky) if spell.dice else any(each.spell == cast.spell for each in casts)
        # No spell can be cast for less than its cost.
        if not barred and spell.cost <= min(mage.throughput, left) and (energy := spend(cast.spell, cast.energy)):
            casts.append(replace(cast, energy=energy))
    aimed = [each for each in wish.attacks if can_target(mage, each.target, sky) and not _hands_full(casts, sky)]
    aimed = [] if mage.unarmed else aimed
    attacks = [a._replace(energy=energy) for a in aimed if (energy := spend("artillery", a.energy))]
    if aimed and not attacks and not mage.orb.broken and not any(sky.spells[cast.spell].dice for cast in casts):
        attacks = [Attack(aimed[0].target, 0)]
    order = Order(
        evade=flight - move,
        approach=approach._replace(energy=move) if approach and move else None,
        retreat=0 if approach else move,
        attacks=tuple(attacks),
        casts=tuple(casts),
        tasks=tasks,
        shield=spend("shield", wish.shield),
    )
    return staying_aloft(order, mage)


def _affordable(wish: Order, left: int, sky: AerialBattle, name: str) -> tuple[Task, ...]:
    if not wish.tasks:
        return ()
    mage, wished = sky[name], {task.name for task in wish.tasks}
    if mage.status == "dying" and (wish.evade or wish.move):
        return ()
    left, tasks = 0 if mage.orb.broken or mage.effect == "hover_only" else left, []
    for each in sky.tasks_of(name):
        if each.name in wished and each.cost <= left:
            left -= each.cost
            tasks.append(each.task)
    return tuple(tasks[:1] if mage.status == "dying" else tasks)


def with_task(order: Order, task: Task) -> Order:
    return replace(order, tasks=tuple(dict.fromkeys((*order.tasks, task))))


def leaving(sky: AerialBattle, name: str) -> Order | None:
    """A mage escapes by retreating until every enemy is out of range."""
    throughput = sky[name].throughput
    order = within_limits(Order(retreat=throughput, shield=throughput), sky, name)
    return order if order.retreat else None


def _hands_full(casts: list[Cast], sky: AerialBattle) -> bool:
    return any(cast.for_allies and sky.spells[cast.spell].catches for cast in casts)


def _castable(wish: Order, sky: AerialBattle, name: str) -> Iterator[Cast]:
    """The wished casts with the targets that they may have. A catch comes first, since it cannot wait a round."""
    mage, known = sky[name], known_spells(sky[name], sky)
    for cast in sorted((each for each in wish.casts if each.spell in known), key=lambda c: not known[c.spell].catches):
        spell = known[cast.spell]
        if spell.on_others:
            open_to = {each.name for each in spell_targets(mage, spell, sky)}
        else:
            open_to = {each for each in cast.targets if can_target(mage, each, sky)}
        targets = [each for each in dict.fromkeys(cast.targets) if each in open_to][: spell.targets]
        if targets or not spell.takes_target:
            yield cast_of(cast.spell, sky, targets[0] if targets else "", max(cast.energy, spell.cost), targets[1:])


def fallback(sky: AerialBattle, name: str) -> Order:
    throughput = sky[name].throughput
    return within_limits(Order(evade=throughput, shield=throughput), sky, name)
