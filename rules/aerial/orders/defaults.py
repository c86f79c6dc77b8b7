"""Orders that nobody typed: the fallback, and the suggestion after a refusal."""

from rules.aerial.mechanics.casting import cast_of, known_spells
from rules.aerial.mechanics.legality import can_target, staying_aloft
from rules.aerial.model.battle import AerialBattle
from rules.aerial.model.order import Attack, Cast, Order


def within_limits(wish: Order, sky: AerialBattle, name: str) -> Order:
    """As much of a wish as is legal and adds no heat: flight first, then spells and attacks, then the shield."""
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
    casts: list[Cast] = []
    for cast in _castable(wish, sky, name):
        repeated = not sky.spells[cast.spell].dice and any(each.spell == cast.spell for each in casts)
        # A spell has one price, and cannot be cast for less.
        if not repeated and cast.energy <= min(mage.throughput, left) and spend(cast.spell, cast.energy):
            casts.append(cast)
    aimed = [attack for attack in wish.attacks if can_target(mage, attack.target, sky)]
    attacks = [a._replace(energy=energy) for a in aimed if (energy := spend("artillery", a.energy))]
    if aimed and not attacks and not mage.orb.broken and not any(sky.spells[cast.spell].dice for cast in casts):
        attacks = [Attack(aimed[0].target, 0)]
    order = Order(
        evade=flight - move,
        approach=approach._replace(energy=move) if approach and move else None,
        retreat=0 if approach else move,
        attacks=tuple(attacks),
        casts=tuple(casts),
        shield=spend("shield", wish.shield),
    )
    return staying_aloft(order, mage)


def _castable(wish: Order, sky: AerialBattle, name: str) -> list[Cast]:
    known = known_spells(sky[name], sky)
    return [
        cast_of(cast.spell, sky, cast.target)
        for cast in wish.casts
        if cast.spell in known and (not known[cast.spell].takes_target or can_target(sky[name], cast.target, sky))
    ]


def fallback(sky: AerialBattle, name: str) -> Order:
    throughput = sky[name].throughput
    return within_limits(Order(evade=throughput, shield=throughput), sky, name)
