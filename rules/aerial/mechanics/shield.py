"""The shield: repair and damage count together, and only the final value matters."""

from rules.aerial.mechanics.rolls import show_roll
from rules.aerial.model.battle import HouseRules
from rules.aerial.model.mage import Mage
from rules.aerial.model.numbers import AUTHORS, Numbers
from rules.aerial.model.order import Order
from rules.events import Chronicle
from rules.labelled_dice import Dice

REPAIR_DIE = AUTHORS.repair_die


def standing_shield(mage: Mage, house_rules: HouseRules) -> int:
    """The shield with which a mage meets the round."""
    return 0 if mage.effect == "shield_out" and house_rules.failed_shield == "drops" else mage.shield


def protection(mage: Mage, repair: int, house_rules: HouseRules, numbers: Numbers = AUTHORS) -> int:
    """The damage that a mage can take this round unhurt."""
    total = standing_shield(mage, house_rules) + repair
    return min(total, mage.orb.shield_cap_under(numbers)) if house_rules.shield_cap == "before" else total


def capped(mage: Mage, net: int, numbers: Numbers = AUTHORS) -> int:
    return min(net, mage.orb.shield_cap_under(numbers))


def settle_shield(
    mage: Mage,
    order: Order,
    damage: int,
    house_rules: HouseRules,
    dice: Dice,
    chronicle: Chronicle,
    numbers: Numbers = AUTHORS,
) -> int:
    """The shield at the round's end; below zero, the excess that reaches the mage."""
    faces = dice.roll(f"{mage.name}/repair", order.shield, numbers.repair_die) if order.shield else ()
    start, cap = standing_shield(mage, house_rules), mage.orb.shield_cap_under(numbers)
    guard = protection(mage, sum(faces), house_rules, numbers)
    net = capped(mage, guard - damage, numbers)
    if faces or damage:
        show_roll(
            chronicle,
            "aerial-roll-shield",
            numbers.repair_die,
            REPAIR_DIE,
            who=mage.who,
            start=start,
            energy=order.shield,
            faces=faces,
            wasted=start + sum(faces) - guard,
            damage=damage,
            net=guard - damage,
            cap=cap,
        )
        chronicle.tell(
            "aerial-shield", who=mage.who, outcome=_outcome(guard, damage, net, cap), mending=int(bool(faces))
        )
    return net


def _outcome(guard: int, damage: int, net: int, cap: int) -> str:
    if not damage:
        return "mended"
    if net < 0:
        return "pierced" if guard else "bare"
    if net == 0:
        return "gone"
    return "held" if 2 * net > cap else "cracked"
