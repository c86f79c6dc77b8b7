"""One round: everything happens at once, so every step reads the mages as the round found them."""

from collections.abc import Mapping
from dataclasses import replace

from rules.aerial.attacks import fire, stance
from rules.aerial.distance import has_escaped, manoeuvre
from rules.aerial.mage import Mage
from rules.aerial.order import Order
from rules.aerial.overheat import overheat, roll_overheat
from rules.aerial.shield import weather
from rules.aerial.sky import Sky
from rules.aerial.wounds import roll_wound
from rules.dice.labelled import Dice
from rules.events import Chronicle
from rules.notes import Who
from rules.system import Outcome


def resolve(before: Sky, orders: Mapping[str, Order], dice: Dice) -> Outcome[Sky]:
    chronicle = Chronicle(before)
    for mage in before.standing:
        _announce(mage, orders[mage.name], chronicle)
    sky = manoeuvre(before, orders, chronicle)
    damage = fire(before, sky, orders, dice, chronicle)
    mages = [_outcome(mage, orders[mage.name], damage[mage.name], sky, dice, chronicle) for mage in sky.standing]
    return Outcome(sky.changed(*mages), chronicle.events)


def _announce(mage: Mage, order: Order, chronicle: Chronicle) -> None:
    chronicle.tell(
        "aerial-flight",
        who=mage.who,
        stance=stance(mage, order),
        evading=int(order.evade > 0),
        target=Who(order.approach.target) if order.approach else "",
        straining=int(overheat(order, mage) > mage.heat),
        dying=int(mage.status == "dying"),
    )
    chronicle.quote(mage.who, order)


def _outcome(mage: Mage, order: Order, damage: int, sky: Sky, dice: Dice, chronicle: Chronicle) -> Mage:
    net = weather(mage, order, damage, sky.house_rules, dice, chronicle)
    after = replace(mage, shield=max(0, net), heat=0, effect=None)
    if mage.status == "dying":
        chronicle.tell("aerial-last-breath", who=mage.who)
        return replace(after, status="dead")
    if net < 0:
        after = roll_wound(after, -net, dice, chronicle)
    if after.status != "dead" and (heat := overheat(order, mage)):
        after = roll_overheat(after, order, heat, dice, chronicle)
    if after.status == "active" and has_escaped(mage, order, sky):
        chronicle.tell("aerial-escaped", who=mage.who)
        return replace(after, status="escaped")
    return after
