"""An order told back to its author."""

from rules.aerial.mechanics.attacks import defence, evasion_penalty, hover_bonus, shots_of
from rules.aerial.mechanics.overheat import chances, overheat, row_name
from rules.aerial.model.battle import AerialBattle
from rules.aerial.model.order import Order
from rules.aerial.views.spells import cast_read_back, cast_words, signed
from rules.aerial.views.spells import spell_effects as spell_effects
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
    parts += map(cast_words, order.casts)
    parts += [note("task-words", name=task.name) for task in order.tasks]
    return note("as-is", text=tuple(parts)) if parts else note("words-nothing")


def read_back(order: Order, sky: AerialBattle, name: str) -> Lines:
    mage, numbers = sky[name], sky.numbers
    long_range = signed(numbers.long_range)
    guard = defence(order, sky, mage)
    lines = [note("aerial-read-hover", bonus=hover_bonus(mage, order, numbers), defence=guard)] * order.hover
    if order.evade:
        penalty = evasion_penalty(order, numbers, mage)
        lines.append(note("aerial-read-evade", energy=order.evade, penalty=penalty, defence=guard))
    if order.evade > mage.orb.evasion(order.evade):
        lines.append(note("aerial-brief-max-evasion", most=mage.orb.max_evasion))
    if order.approach:
        lines.append(note("aerial-read-approach", target=Who(order.approach.target), energy=order.approach.energy))
    if order.retreat:
        lines.append(note("aerial-read-retreat", energy=order.retreat))
    if order.shield:
        lines.append(note("aerial-read-shield", energy=order.shield, die=numbers.repair_die))
    lines += [
        note(
            "aerial-read-attack",
            target=Who(a.target),
            energy=a.energy,
            die=numbers.damage_die,
            plain=numbers.plain_shot_damage,
            distance=sky.distance(name, a.target),
            long_range=long_range,
        )
        for a in order.attacks
    ]
    for cast in order.casts:
        lines += cast_read_back(cast, sky, name)
    lines += [note("aerial-read-task", name=task.name, energy=task.cost) for task in order.tasks]
    left = mage.orb.ceiling - order.energy
    lines.append(note("aerial-read-energy", energy=order.energy, ceiling=mage.orb.ceiling, left=max(0, left)))
    if heat := overheat(order, mage):
        lines.append(note("aerial-read-heat", heat=heat, carried=mage.heat))
    return lines


def risks(order: Order, sky: AerialBattle, name: str) -> Lines:
    mage = sky[name]
    friends = dict.fromkeys(shot.target for shot in shots_of(order, sky) if sky[shot.target].side == mage.side)
    lines = [note("risk-friendly-fire", target=Who(friend)) for friend in friends]
    # Carried heat is rolled whatever the order, and nothing is rolled for the dying: neither is a choice to confirm.
    if (heat := overheat(order, mage)) > mage.heat and mage.status != "dying":
        die = sky.numbers.overheat_die
        lines.append(note("aerial-risk-overheat", heat=heat))
        lines += [
            note("aerial-risk-row", row=note(f"aerial-row-{row_name(row, mage)}"), percent=100 * faces // die)
            for row, faces in chances(heat, mage, sky.numbers).items()
        ]
    return lines


def order_summary(order: Order, sky: AerialBattle, name: str) -> Json:
    casts = [
        {"spell": cast.spell, "target": cast.target or None, "energy": cast.energy}
        | ({"targets": list(cast.targets)} if cast.others else {})
        for cast in order.casts
    ]
    return {
        "hover": order.hover,
        "evade": order.evade,
        "approach": list(order.approach) if order.approach else None,
        "retreat": order.retreat,
        "shield": order.shield,
        "attacks": [[attack.target, attack.energy] for attack in order.attacks],
        "overheat": overheat(order, sky[name]),
        **({"spells": casts} if casts else {}),
        **({"tasks": [task.name for task in order.tasks]} if order.tasks else {}),
    }
