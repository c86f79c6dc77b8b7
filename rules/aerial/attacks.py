"""Artillery spells and the plain shot."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from rules.aerial.mage import Mage
from rules.aerial.order import Order
from rules.aerial.sky import Distance, Sky
from rules.dice.labelled import Dice
from rules.events import Chronicle
from rules.figures import Blow
from rules.notes import Fact, Note, Who

HIT_DIE = 10
DAMAGE_DIE = 6
BASE_DEFENCE = 2
LONG_RANGE = -2
PLAIN_SHOT_DAMAGE = 1


def hover_bonus(mage: Mage, order: Order) -> int:
    return int(order.hover and mage.can_cast("flight"))


def range_modifier(distance: Distance) -> int:
    return LONG_RANGE if distance in ("long", "out") else 0


def defence(order: Order) -> int:
    return BASE_DEFENCE + 2 * order.evade


def stance(mage: Mage, order: Order) -> str:
    """How a mage looks in the air, for the story."""
    if order.move:
        return "retreat" if order.retreat else "approach"
    if order.evade:
        return "evade"
    if "flight" not in mage.orb.spells:
        return "ground"
    return "hover" if hover_bonus(mage, order) else "drift"


def fire(before: Sky, sky: Sky, orders: Mapping[str, Order], dice: Dice, chronicle: Chronicle) -> Counter[str]:
    """The damage that each mage takes. `before` and `sky` hold the old distances and the new."""
    damage: Counter[str] = Counter()
    for mage in sky.standing:
        order = orders[mage.name]
        for target in dict.fromkeys(attack.target for attack in order.attacks):
            shots = [(n, attack.energy) for n, attack in enumerate(order.attacks, 1) if attack.target == target]
            distance = sky.distance(mage.name, target)
            # A pair that has only just parted still trades shots.
            if distance == "out" == before.distance(mage.name, target):
                chronicle.tell("aerial-out-of-range", who=mage.who, target=Who(target))
                continue
            dealt = [_shoot(mage, n, energy, sky[target], distance, orders, dice, chronicle) for n, energy in shots]
            damage[target] += sum(dealt)
            chronicle.tell(
                "aerial-volley",
                who=mage.who,
                target=Who(target),
                shots=len(shots),
                hits=sum(map(bool, dealt)),
                plain=int(shots[0][1] == 0),
                stance=stance(sky[target], orders[target]),
                distance=distance,
            )
    return damage


def _shoot(
    mage: Mage,
    number: int,
    energy: int,
    foe: Mage,
    distance: Distance,
    orders: Mapping[str, Order],
    dice: Dice,
    chronicle: Chronicle,
) -> int:
    order, target = orders[mage.name], foe.name
    face = dice.die(f"{mage.name}/hit/{number}", HIT_DIE)
    aim, far, needed = hover_bonus(mage, order), range_modifier(distance), defence(orders[target])
    total = face + aim - order.evade + far
    faces: tuple[int, ...] = ()
    damage = 0
    if total >= needed:
        faces = dice.roll(f"{mage.name}/damage/{number}", energy, DAMAGE_DIE)
        damage = sum(faces) if energy else PLAIN_SHOT_DAMAGE
    chronicle.show(
        "aerial-roll-attack",
        who=mage.who,
        target=Who(target),
        energy=energy,
        face=face,
        hover=aim,
        evade=order.evade,
        range=-far,
        total=total,
        defence=needed,
        faces=faces,
        damage=damage,
    )
    if mage.numbers == "all":
        own: dict[str, Fact] = {"total": total, "face": face, "energy": energy, "faces": faces, "damage": damage}
        chronicle.show_instead("aerial-roll-attack-on-veiled", who=mage.who, target=Who(target), **own)
    elif foe.numbers == "all":
        chronicle.show_instead("aerial-roll-attack-by-veiled", who=mage.who, target=Who(target), damage=damage)
    return damage


def blows(story: Sequence[Note]) -> list[Blow]:
    volleys: list[Any] = [each.facts for each in story if each.key == "aerial-volley"]
    return [Blow(each["who"].name, each["target"].name, each["shots"], each["hits"]) for each in volleys]
