"""The shield: repair and damage count together, and only the final value matters."""

from rules.aerial.model.battle import HouseRules
from rules.aerial.model.mage import Mage
from rules.aerial.model.order import Order
from rules.events import Chronicle
from rules.labelled_dice import Dice

REPAIR_DIE = 4


def standing_shield(mage: Mage, house_rules: HouseRules) -> int:
    """The shield with which a mage meets the round."""
    return 0 if mage.effect == "shield_out" and house_rules.failed_shield == "drops" else mage.shield


def protection(mage: Mage, repair: int, house_rules: HouseRules) -> int:
    """The damage that a mage can take this round unhurt."""
    total = standing_shield(mage, house_rules) + repair
    return min(total, mage.orb.shield_cap) if house_rules.shield_cap == "before" else total


def capped(mage: Mage, net: int) -> int:
    return min(net, mage.orb.shield_cap)


def settle_shield(
    mage: Mage, order: Order, damage: int, house_rules: HouseRules, dice: Dice, chronicle: Chronicle
) -> int:
    """The shield at the round's end; below zero, the excess that reaches the mage."""
    faces = dice.roll(f"{mage.name}/repair", order.shield, REPAIR_DIE) if order.shield else ()
    start, cap = standing_shield(mage, house_rules), mage.orb.shield_cap
    guard = protection(mage, sum(faces), house_rules)
    net = capped(mage, guard - damage)
    if faces or damage:
        chronicle.show(
            "aerial-roll-shield",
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
