"""An order told back to its author."""

from rules.aerial.attacks import defence, hover_bonus
from rules.aerial.order import Order
from rules.aerial.overheat import OVERHEAT_DIE, chances, overheat
from rules.aerial.sky import Sky
from rules.notes import Lines, Note, Who, note
from rules.system import Json


def words(order: Order) -> Note:
    parts = [note("aerial-words-hover")] * order.hover
    if order.evade:
        parts.append(note("aerial-words-evade", energy=order.evade))
    if order.approach:
        parts.append(note("aerial-words-approach", target=Who(order.approach.target), energy=order.approach.energy))
    if order.retreat:
        parts.append(note("aerial-words-retreat", energy=order.retreat))
    if order.shield:
        parts.append(note("aerial-words-shield", energy=order.shield))
    parts += [note("aerial-words-attack", target=Who(a.target), energy=a.energy) for a in order.attacks]
    return note("as-is", text=tuple(parts)) if parts else note("words-nothing")


def read_back(order: Order, sky: Sky, name: str) -> Lines:
    mage = sky[name]
    lines = [note("aerial-read-hover", bonus=hover_bonus(mage, order))] * order.hover
    if order.evade:
        lines.append(note("aerial-read-evade", energy=order.evade, defence=defence(order)))
    if order.approach:
        lines.append(note("aerial-read-approach", target=Who(order.approach.target), energy=order.approach.energy))
    if order.retreat:
        lines.append(note("aerial-read-retreat", energy=order.retreat))
    if order.shield:
        lines.append(note("aerial-read-shield", energy=order.shield))
    lines += [
        note("aerial-read-attack", target=Who(a.target), energy=a.energy, distance=sky.distance(name, a.target))
        for a in order.attacks
    ]
    left = mage.orb.ceiling - order.energy
    lines.append(note("aerial-read-energy", energy=order.energy, ceiling=mage.orb.ceiling, left=max(0, left)))
    if heat := overheat(order, mage):
        lines.append(note("aerial-read-heat", heat=heat, carried=mage.heat))
    return lines


def risks(order: Order, sky: Sky, name: str) -> Lines:
    mage = sky[name]
    friends = dict.fromkeys(a.target for a in order.attacks if sky[a.target].side == mage.side)
    lines = [note("risk-friendly-fire", target=Who(friend)) for friend in friends]
    # Carried heat is rolled whatever the order, and nothing is rolled for the dying: neither is a choice to confirm.
    if (heat := overheat(order, mage)) > mage.heat and mage.status != "dying":
        lines.append(note("aerial-risk-overheat", heat=heat))
        lines += [
            note("aerial-risk-row", row=note(f"aerial-row-{row}"), percent=100 * faces // OVERHEAT_DIE)
            for row, faces in chances(heat, mage).items()
        ]
    return lines


def order_summary(order: Order, sky: Sky, name: str) -> Json:
    return {
        "hover": order.hover,
        "evade": order.evade,
        "approach": list(order.approach) if order.approach else None,
        "retreat": order.retreat,
        "shield": order.shield,
        "attacks": [[attack.target, attack.energy] for attack in order.attacks],
        "overheat": overheat(order, sky[name]),
    }
