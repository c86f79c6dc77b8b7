"""The player's own arithmetic held against the order. Where they differ, the player or the parser has slipped."""

from dataclasses import replace

from rules.aerial.mechanics.overheat import overheat
from rules.aerial.model.mage import Mage
from rules.aerial.model.numbers import AUTHORS, Numbers
from rules.aerial.model.order import Order
from rules.aerial.orders.parse.heading import Sums
from rules.notes import Unclear


def check_sums(sums: Sums, order: Order, mage: Mage, numbers: Numbers = AUTHORS) -> None:
    if sums == Sums():
        return
    flies = order.hover or order.evade or order.retreat or order.approach
    flown = order if flies or not mage.pays_to_fly else replace(order, hover=True)
    written, spent = order.energy, flown.energy
    # An unwritten hover may be left out of the total. Beside a plain shot, its 1 may be meant for the shot.
    plain = any(not attack.energy for attack in order.attacks)
    if sums.total not in (None, written, written if plain else spent):
        raise Unclear("ask-total", written=sums.total, energy=written)
    rolled = {(order.shield, numbers.repair_die), *((attack.energy, numbers.damage_die) for attack in order.attacks)}
    heat = overheat(flown, mage)
    if (
        sums.overheat not in (None, heat, heat - mage.heat)
        or (sums.hot and not heat)
        or not rolled.issuperset(sums.dice)
    ):
        raise Unclear("ask-contradiction")
