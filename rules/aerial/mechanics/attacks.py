"""Artillery, the plain shot, and the catalogue's spells that do damage."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from rules.aerial.mechanics.casting import spells_of
from rules.aerial.model.battle import AerialBattle, Distance
from rules.aerial.model.mage import Mage
from rules.aerial.model.order import Order
from rules.aerial.model.spell import Spell
from rules.events import Chronicle
from rules.figures import Blow
from rules.labelled_dice import Dice
from rules.notes import Fact, Note, note

HIT_DIE = 10
DAMAGE_DIE = 6
BASE_DEFENCE = 2
LONG_RANGE = -2
PLAIN_SHOT_DAMAGE = 1


class Shot(NamedTuple):
    target: str
    # The damage dice. The plain shot has none.
    dice: int
    sides: int
    # Its place among the mage's shots of the same spell.
    number: int
    key: str = ""
    spell: Spell | None = None

    def label(self, die: str) -> str:
        return die_label(die, self.number, self.key)

    @property
    def flat_damage(self) -> int:
        """What a hit deals besides its dice."""
        return 0 if self.dice else PLAIN_SHOT_DAMAGE


class Aim(NamedTuple):
    """The modifiers of a roll to hit, which add up."""

    hover: int
    evasion: int
    range: int
    spells: int


def die_label(die: str, number: int, spell: str = "") -> str:
    return f"spell/{spell}/{die}/{number}" if spell else f"{die}/{number}"


def shots_of(order: Order, sky: AerialBattle) -> list[Shot]:
    shots = [Shot(target, energy, DAMAGE_DIE, number) for number, (target, energy) in enumerate(order.attacks, 1)]
    for cast in order.casts:
        if (spell := sky.spells[cast.spell]).dice:
            number = 1 + sum(shot.key == cast.spell for shot in shots)
            shots.append(Shot(cast.target, *spell.damage_dice, number, cast.spell, spell))
    return shots


def hover_bonus(mage: Mage, order: Order) -> int:
    return int(order.hover and mage.can_cast("flight"))


def range_modifier(distance: Distance) -> int:
    return LONG_RANGE if distance in ("long", "out") else 0


def spell_bonus(order: Order, shot: Shot, sky: AerialBattle) -> int:
    """An attack spell's `to_hit` is its own; any other spell's goes to every shot."""
    own = shot.spell.to_hit if shot.spell else 0
    return own + sum(spell.to_hit for spell in spells_of(order, sky) if not spell.dice)


def aim_of(mage: Mage, order: Order, shot: Shot, sky: AerialBattle) -> Aim:
    return aim_across(sky.distance(mage.name, shot.target), mage, order, shot, sky)


def aim_across(distance: Distance, mage: Mage, order: Order, shot: Shot, sky: AerialBattle) -> Aim:
    return Aim(hover_bonus(mage, order), -order.evade, range_modifier(distance), spell_bonus(order, shot, sky))


def defence(order: Order, sky: AerialBattle) -> int:
    return BASE_DEFENCE + 2 * order.evade + sum(spell.defence for spell in spells_of(order, sky))


def lands(total: int, needed: int) -> bool:
    """No face hits or misses by itself."""
    return total >= needed


@lru_cache(maxsize=1024)
def hitting_faces(aim: int, needed: int) -> int:
    """How many faces of the die hit, with these modifiers in all against this defence."""
    return sum(lands(face + aim, needed) for face in range(1, HIT_DIE + 1))


def out_of_range(one: str, other: str, before: AerialBattle, sky: AerialBattle) -> bool:
    """A pair that has only just parted still trades shots."""
    return sky.distance(one, other) == "out" == before.distance(one, other)


def stance(mage: Mage, order: Order) -> str:
    """How a mage looks in the air, for the story."""
    if order.move:
        return "retreat" if order.retreat else "approach"
    if order.evade:
        return "evade"
    if not mage.flies:
        return "ground"
    return "hover" if hover_bonus(mage, order) else "drift"


def fire(
    before: AerialBattle, sky: AerialBattle, orders: Mapping[str, Order], dice: Dice, chronicle: Chronicle
) -> dict[str, int]:
    """The damage that each mage takes. `before` and `sky` hold the old distances and the new."""
    mages = sky.standing
    damage = {mage.name: 0 for mage in mages}
    for mage in mages:
        order = orders[mage.name]
        volleys: dict[str, list[Shot]] = {}
        for shot in shots_of(order, sky):
            volleys.setdefault(shot.target, []).append(shot)
        for target, shots in volleys.items():
            foe = sky[target]
            if out_of_range(mage.name, target, before, sky):
                chronicle.tell("aerial-out-of-range", who=mage.who, target=foe.who)
                continue
            needed, by_spell = defence(orders[target], sky), {shot.key: shot for shot in shots}
            aims = {key: aim_of(mage, order, shot, sky) for key, shot in by_spell.items()}
            dealt = [_shoot(mage, foe, shot, aims[shot.key], needed, dice, chronicle) for shot in shots]
            damage[target] += sum(dealt)
            chronicle.tell(
                "aerial-volley",
                who=mage.who,
                target=foe.who,
                shots=len(shots),
                hits=len(dealt) - dealt.count(0),
                plain=int(not shots[0].dice),
                spells=tuple(dict.fromkeys([shot.spell.name for shot in shots if shot.spell])),
                bullets=[shot.key for shot in shots].count(""),
                stance=stance(foe, orders[target]),
                distance=sky.distance(mage.name, target),
            )
    return damage


def _shoot(mage: Mage, foe: Mage, shot: Shot, aim: Aim, needed: int, dice: Dice, chronicle: Chronicle) -> int:
    face = dice.die(f"{mage.name}/{shot.label('hit')}", HIT_DIE)
    total = face + sum(aim)
    faces: tuple[int, ...] = ()
    damage = 0
    if lands(total, needed):
        faces = dice.roll(f"{mage.name}/{shot.label('damage')}", shot.dice, shot.sides)
        damage = sum(faces) + shot.flat_damage
    seen: dict[str, Fact] = {
        "who": mage.who,
        "target": foe.who,
        "spell": note("aerial-roll-spell", spell=shot.spell.name) if shot.spell else "",
        "damage": damage,
    }
    own: dict[str, Fact] = {"total": total, "face": face, "dice": shot.dice, "faces": faces}
    chronicle.show(
        "aerial-roll-attack",
        **seen,
        **own,
        sides=shot.sides,
        hover=aim.hover,
        evade=-aim.evasion,
        range=-aim.range,
        bonus=max(0, aim.spells),
        penalty=max(0, -aim.spells),
        defence=needed,
    )
    if mage.numbers == foe.numbers == "all":
        return damage
    if mage.numbers == "all":
        chronicle.show_instead("aerial-roll-attack-on-veiled", **seen, **own)
    elif foe.numbers == "all":
        chronicle.show_instead("aerial-roll-attack-by-veiled", **seen)
    return damage


def blows(story: Sequence[Note]) -> list[Blow]:
    volleys: list[Any] = [each.facts for each in story if each.key == "aerial-volley"]
    return [Blow(each["who"].name, each["target"].name, each["shots"], each["hits"]) for each in volleys]
