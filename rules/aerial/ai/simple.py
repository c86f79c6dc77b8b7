"""A plain computer opponent."""

from dataclasses import replace

from rules.aerial.ai.sight import as_seen
from rules.aerial.mechanics.casting import cast_of, known_spells, reaches
from rules.aerial.model.battle import AerialBattle
from rules.aerial.model.order import Approach, Attack, Order
from rules.aerial.orders.defaults import fallback, within_limits
from rules.labelled_dice import Dice


def simple_order(sky: AerialBattle, name: str, ai_dice: Dice) -> Order:
    sky = as_seen(sky, name)
    mage, targets = sky[name], sky.targets(name)
    if not targets:
        return fallback(sky, name)
    target = min(targets, key=lambda foe: foe.shield).name
    full = mage.throughput
    casts = [
        cast_of(key, sky, target, max(full, spell.cost))
        for key, spell in known_spells(mage, sky).items()
        if spell.dice and (spell.range == "long" or reaches(spell, sky.distance(name, target)))
    ]
    wish = Order(attacks=(Attack(target, full),) * 2, casts=tuple(casts[:1]), shield=full)
    if mage.status == "dying":
        return within_limits(wish, sky, name)
    if sky.distance(name, target) in ("long", "out"):
        wish = replace(wish, approach=Approach(target, full))
    else:
        wish = replace(wish, evade=ai_dice.die(f"{name}/evade", mage.orb.evasion(full)))
    if 2 * mage.shield <= sky.shield_cap(mage):
        wish = replace(wish, attacks=wish.attacks[:1])
    return within_limits(wish, sky, name)
