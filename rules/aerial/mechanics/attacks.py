"""Artillery, the plain shot, and the catalogue's spells that do damage."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from rules.aerial.mechanics.casting import reaches
from rules.aerial.mechanics.enchantments import modifiers_by_spell, spell_modifiers
from rules.aerial.model.battle import AerialBattle, Distance
from rules.aerial.model.mage import Mage
from rules.aerial.model.numbers import AUTHORS, Numbers
from rules.aerial.model.order import Order
from rules.aerial.model.spell import Spell
from rules.events import Chronicle
from rules.figures import Blow
from rules.labelled_dice import Dice
from rules.notes import Fact, Note, note

# The author's values. Play follows the battle's `numbers`.
HIT_DIE = AUTHORS.hit_die
DAMAGE_DIE = AUTHORS.damage_die
BASE_DEFENCE = AUTHORS.base_defence
LONG_RANGE = AUTHORS.long_range
PLAIN_SHOT_DAMAGE = AUTHORS.plain_shot_damage


class Shot(NamedTuple):
    target: str
    # The damage dice. The plain shot has none.
    dice: int
    sides: int
    # Its place among the mage's shots of the same spell.
    number: int
    key: str = ""
    spell: Spell | None = None
    # What a hit deals besides its dice.
    flat_damage: int = 0
    # An attack spell's own modifier to hit.
    to_hit: int = 0

    def label(self, die: str) -> str:
        return die_label(die, self.number, self.key)

    @property
    def piercing(self) -> bool:
        return self.spell is not None and self.spell.piercing


class Harm(NamedTuple):
    """The damage that a mage takes in a round: what meets the shield, and what goes past it."""

    damage: int = 0
    pierced: int = 0


class Aim(NamedTuple):
    """The modifiers of a roll to hit, which add up."""

    hover: int
    evasion: int
    range: int
    spells: int


def die_label(die: str, number: int, spell: str = "") -> str:
    return f"spell/{spell}/{die}/{number}" if spell else f"{die}/{number}"


def shots_of(order: Order, sky: AerialBattle) -> list[Shot]:
    sides, plain = sky.numbers.damage_die, sky.numbers.plain_shot_damage
    shots = [
        Shot(target, energy, sides, number, "", None, 0 if energy else plain)
        for number, (target, energy) in enumerate(order.attacks, 1)
    ]
    for cast in order.casts:
        if (spell := sky.spells[cast.spell]).dice:
            dice, sides, flat = spell.damage_at(cast.energy or spell.cost)
            to_hit = spell.to_hit_at(cast.energy or spell.cost)
            for target in (cast.target, *cast.others):
                number = 1 + sum(shot.key == cast.spell for shot in shots)
                shots.append(Shot(target, dice, sides, number, cast.spell, spell, flat, to_hit))
    return shots


def hover_bonus(mage: Mage, order: Order, numbers: Numbers = AUTHORS) -> int:
    return numbers.hover_bonus if _hovers(mage, order) else 0


def _hovers(mage: Mage, order: Order) -> bool:
    return order.hover and mage.can_cast("flight")


def evasion_penalty(order: Order, numbers: Numbers, mage: Mage | None = None) -> int:
    return numbers.evade_penalty * _evasion(order, mage)


def _evasion(order: Order, mage: Mage | None) -> int:
    return mage.orb.evasion(order.evade) if mage else order.evade


def range_modifier(distance: Distance, numbers: Numbers = AUTHORS) -> int:
    return numbers.long_range if distance in ("long", "out") else 0


def spell_bonus(order: Order, shot: Shot, sky: AerialBattle, mage: Mage | None = None) -> int:
    """An attack spell's `to_hit` is its own; any other spell's goes to every shot."""
    return shot.to_hit + spell_modifiers(order, sky, mage).to_hit


def aim_of(mage: Mage, order: Order, shot: Shot, sky: AerialBattle) -> Aim:
    return aim_across(sky.distance(mage.name, shot.target), mage, order, shot, sky)


def aim_across(distance: Distance, mage: Mage, order: Order, shot: Shot, sky: AerialBattle) -> Aim:
    numbers = sky.numbers
    return Aim(
        hover_bonus(mage, order, numbers),
        -evasion_penalty(order, numbers, mage),
        range_modifier(distance, numbers),
        spell_bonus(order, shot, sky, mage),
    )


def defence(order: Order, sky: AerialBattle, mage: Mage | None = None) -> int:
    """Without the mage, it leaves out their orb's limit on evasion and the spells that are on them."""
    flown = sky.numbers.base_defence + sky.numbers.evade_defence * _evasion(order, mage)
    return flown + spell_modifiers(order, sky, mage).defence


def lands(total: int, needed: int) -> bool:
    """No face hits or misses by itself."""
    return total >= needed


@lru_cache(maxsize=1024)
def hitting_faces(aim: int, needed: int, die: int = HIT_DIE) -> int:
    """How many faces of the die hit, with these modifiers in all against this defence."""
    return sum(lands(face + aim, needed) for face in range(1, die + 1))


def out_of_range(one: str, other: str, before: AerialBattle, sky: AerialBattle) -> bool:
    """A pair that has only just parted still trades shots."""
    return sky.distance(one, other) == "out" == before.distance(one, other)


def falls_short(shot: Shot, distance: Distance) -> bool:
    """Whether a spell of short range fails to reach across the new distance."""
    return shot.spell is not None and shot.spell.range != "long" and not reaches(shot.spell, distance)


def stance(mage: Mage, order: Order) -> str:
    """How a mage looks in the air, for the story."""
    if order.move:
        return "retreat" if order.retreat else "approach"
    if order.evade:
        return "evade"
    if not mage.flies:
        return "ground"
    return "hover" if _hovers(mage, order) else "drift"


def fire(
    before: AerialBattle, sky: AerialBattle, orders: Mapping[str, Order], dice: Dice, chronicle: Chronicle
) -> dict[str, int]:
    """All the damage that each mage takes."""
    return {name: sum(harm) for name, harm in exchange_fire(before, sky, orders, dice, chronicle).items()}


def exchange_fire(
    before: AerialBattle, sky: AerialBattle, orders: Mapping[str, Order], dice: Dice, chronicle: Chronicle
) -> dict[str, Harm]:
    """What each mage takes. `before` and `sky` hold the old distances and the new."""
    mages = sky.standing
    damage, pierced = ({mage.name: 0 for mage in mages} for _ in Harm._fields)
    for mage in mages:
        order = orders[mage.name]
        for target, shots in _volleys(mage, order, before, sky, chronicle):
            foe, hits, margins = sky[target], 0, []
            needed = defence(orders[target], sky, foe)
            for shot in shots:
                aim = aim_of(mage, order, shot, sky)
                face = dice.die(f"{mage.name}/{shot.label('hit')}", sky.numbers.hit_die)
                margins.append(face + sum(aim) - needed)
                dealt = _shoot(mage, foe, shot, face, aim, needed, sky.numbers.hit_die, dice, chronicle)
                if dealt is not None:
                    hits += 1
                    (pierced if shot.piercing else damage)[target] += dealt
            chronicle.tell(
                "aerial-volley",
                who=mage.who,
                target=foe.who,
                shots=len(shots),
                hits=hits,
                plain=int(not shots[0].dice),
                spells=tuple(dict.fromkeys([shot.spell.name for shot in shots if shot.spell])),
                bullets=[shot.key for shot in shots].count(""),
                stance=stance(foe, orders[target]),
                distance=sky.distance(mage.name, target),
                **_manner(shots),
            )
            _tell_deciding_spells(mage, foe, margins, orders, sky, chronicle)
    return {name: Harm(damage[name], pierced[name]) for name in damage}


def _tell_deciding_spells(
    mage: Mage, foe: Mage, margins: Sequence[int], orders: Mapping[str, Order], sky: AerialBattle, chronicle: Chronicle
) -> None:
    """Each spell without which a shot would have gone the other way. A margin is a roll less the defence."""
    if mage.numbers != "all" or foe.numbers != "all":
        # It would tell how near the roll came to a number that is veiled.
        return
    shifts = [(mage, spell, each.to_hit) for spell, each in modifiers_by_spell(orders[mage.name], sky, mage)]
    shifts += [(foe, spell, -each.defence) for spell, each in modifiers_by_spell(orders[foe.name], sky, foe)]
    for bearer, spell, shift in shifts:
        if any(lands(margin, 0) != lands(margin - shift, 0) for margin in margins):
            chronicle.tell(
                "aerial-spell-decides", who=mage.who, target=foe.who, spell=spell, bearer=bearer.who, hit=int(shift > 0)
            )


def _manner(shots: Sequence[Shot]) -> dict[str, Fact]:
    """No fact for any other volley, so that its event stays as stored fights hold it."""
    return {"hand_to_hand": 1} if all(shot.spell and shot.spell.range == "melee" for shot in shots) else {}


def _volleys(
    mage: Mage, order: Order, before: AerialBattle, sky: AerialBattle, chronicle: Chronicle
) -> Iterator[tuple[str, list[Shot]]]:
    """Each target with the shots that reach them."""
    volleys: dict[str, list[Shot]] = {}
    for shot in shots_of(order, sky):
        volleys.setdefault(shot.target, []).append(shot)
    for target, shots in volleys.items():
        if out_of_range(mage.name, target, before, sky):
            chronicle.tell("aerial-out-of-range", who=mage.who, target=sky[target].who)
            continue
        lost = [shot for shot in shots if falls_short(shot, sky.distance(mage.name, target))]
        for spell in dict.fromkeys(shot.spell.name for shot in lost if shot.spell):
            chronicle.tell("aerial-out-of-reach", who=mage.who, target=sky[target].who, spell=spell)
        if len(lost) < len(shots):
            yield target, [shot for shot in shots if shot not in lost]


def _shoot(
    mage: Mage, foe: Mage, shot: Shot, face: int, aim: Aim, needed: int, die: int, dice: Dice, chronicle: Chronicle
) -> int | None:
    """The damage, or None for a miss."""
    total = face + sum(aim)
    hit = lands(total, needed)
    faces = dice.roll(f"{mage.name}/{shot.label('damage')}", shot.dice, shot.sides) if hit else ()
    damage = sum(faces) + shot.flat_damage if hit else 0
    seen: dict[str, Fact] = {
        "who": mage.who,
        "target": foe.who,
        "spell": note("aerial-roll-spell", spell=shot.spell.name) if shot.spell else "",
        "damage": damage,
    }
    own: dict[str, Fact] = {"total": total, "face": face, "dice": shot.dice, "faces": faces}
    sums: dict[str, Fact] = {
        "sides": shot.sides,
        "hover": aim.hover,
        "evade": -aim.evasion,
        "range": max(0, -aim.range),
        "bonus": max(0, aim.spells),
        "penalty": max(0, -aim.spells),
        "defence": needed,
    }
    key = "aerial-roll-attack"
    # The stored form of that event has no room for these, so they are told by a fuller one.
    if die != HIT_DIE or aim.range > 0 or bool(shot.dice) == bool(shot.flat_damage):
        key = "aerial-roll-shot"
        seen["hit"] = int(hit)
        own |= {"die": die, "flat": shot.flat_damage}
        sums["range_bonus"] = max(0, aim.range)
    chronicle.show(key, **seen, **own, **sums)
    if mage.numbers == "all" != foe.numbers:
        chronicle.show_instead(f"{key}-on-veiled", **seen, **own)
    elif foe.numbers == "all" != mage.numbers:
        chronicle.show_instead(f"{key}-by-veiled", **seen)
    return damage if hit else None


def blows(story: Sequence[Note]) -> list[Blow]:
    volleys: list[Any] = [each.facts for each in story if each.key == "aerial-volley"]
    return [Blow(each["who"].name, each["target"].name, each["shots"], each["hits"]) for each in volleys]
