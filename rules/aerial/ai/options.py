"""The orders worth weighing: a few hundred at most, however large the orb or the catalogue."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product

from rules.aerial.ai.evaluation import worth
from rules.aerial.ai.targets import Mark
from rules.aerial.mechanics.attacks import hitting_faces
from rules.aerial.mechanics.casting import can_name, cast_of, known_spells, reaches
from rules.aerial.mechanics.legality import staying_aloft
from rules.aerial.model.battle import STEPS, AerialBattle, Distance
from rules.aerial.model.mage import Mage
from rules.aerial.model.numbers import Numbers
from rules.aerial.model.order import Approach, Attack, Cast, Order
from rules.aerial.model.spell import Spell
from rules.copying import replace
from rules.missions.goals import NO_GOALS, Goals

# The evasions that are weighed, besides the one that nothing can hit.
_EVASIONS = (1, 2, 3)
# A higher Ceiling spent on shots of 1 would make a round tedious to read.
_LARGEST_TO_SPLIT = 7
# What a point of damage that goes past the shield is worth, in ordinary points.
_PIERCING = 3


def options(
    sky: AerialBattle,
    mage: Mage,
    marks: Sequence[Mark],
    heat: int,
    *,
    fleeing: bool,
    split: bool,
    goals: Goals = NO_GOALS,
) -> list[Order]:
    """`heat` is the most that may be added. Not every option keeps to that: the caller checks."""
    spells = {
        key: spell
        for key, spell in known_spells(mage, sky).items()
        if mage.can_cast(key) and spell.cost <= min(mage.throughput, mage.orb.ceiling) + heat
    }
    weapons = sorted(
        (key for key in spells if spells[key].dice), key=lambda key: -_punch(spells[key], sky.numbers.hit_die)
    )
    target = marks[0].foe.name
    if mage.status == "dying":
        return list(_last_spells(sky, mage, target, weapons))
    full = mage.throughput * mage.can_cast("shield")
    # A shot is a catalogue spell's key, or the energy of one attack.
    ranged = [key for key in weapons if spells[key].range == "long"]
    short = [
        key for key in weapons if key not in ranged and _within_a_step(spells[key], sky.distance(mage.name, target))
    ]
    small = [1] if split and mage.orb.ceiling <= _LARGEST_TO_SPLIT and not ranged else []
    shots: list[str | int] = [mage.throughput, *small, *ranged[:1], *short[:1]]
    charging = any(not reaches(spells[key], sky.distance(mage.name, target)) for key in short[:1])
    found = []
    flights = _flights(sky, mage, target, heat, fleeing, charging=charging)
    if fleeing and goals.escape:
        flights = _ways_out(mage, heat, sky.numbers)
    elif goals.task:
        flights = [replace(each, tasks=(goals.task.task,)) for each in (staying_aloft(Order(), mage), *flights)]
    for flight, shield, aid in product(
        dict.fromkeys(flights),
        sorted({0, (full + 1) // 2, full}),
        [(), *((cast,) for cast in _aids(sky, mage, marks, spells, goals))],
    ):
        base = replace(flight, shield=shield, casts=aid)
        left = mage.orb.ceiling - base.energy
        spare = heat - max(0, base.flight - mage.throughput)
        for extra in sorted({0, min(1, spare), spare}):
            if left + extra >= 0:
                found += [_armed(base, left + extra, shot, sky, mage, marks) for shot in shots]
    return list(dict.fromkeys(found))


def _punch(spell: Spell, die: int) -> float:
    """Damage for its energy against a target that plain artillery hits half the time."""
    dice, sides, flat = spell.damage_at(spell.cost)
    damage = (dice * (sides + 1) + 2 * flat) * (_PIERCING if spell.piercing else 1)
    return hitting_faces(spell.to_hit_at(spell.cost), die // 2 + 1, die) * damage / spell.cost


def _within_a_step(spell: Spell, distance: Distance) -> bool:
    return STEPS.index(distance) <= STEPS.index(spell.range) + 1


def _energy_for(spell: Spell, mage: Mage) -> int:
    """A variable spell takes all that does not overheat."""
    return max(spell.cost, min(mage.throughput, mage.orb.ceiling)) if spell.variable else spell.cost


def _aids(
    sky: AerialBattle, mage: Mage, marks: Sequence[Mark], spells: Mapping[str, Spell], goals: Goals
) -> Iterator[Cast]:
    """The best spell that is no attack for each of oneself, allies and foes."""
    allies = sorted(
        (each for each in sky.standing if each.side == mage.side and each.status == "active" and each is not mage),
        key=lambda ally: (ally.name not in goals.wards, worth(ally, sky.numbers)),
    )
    for whom, candidates in (("self", [mage]), ("ally", allies), ("foe", [mark.foe for mark in marks])):
        casts = []
        for key, spell in spells.items():
            if spell.dice or spell.catches or spell.target != whom or _help(spell, mage) <= 0:
                continue
            names = [
                each.name
                for each in candidates
                if all(on.spell != key for on in each.enchantments)
                and (
                    each is mage or (can_name(mage, spell, each) and reaches(spell, sky.distance(mage.name, each.name)))
                )
            ][: spell.targets]
            if names:
                first = marks[0].foe.name if whom == "self" else names[0]
                casts.append(cast_of(key, sky, first, _energy_for(spell, mage), names[1:]))
        if casts:
            yield max(casts, key=lambda cast: _help(spells[cast.spell], mage))


def _help(spell: Spell, mage: Mage) -> float:
    """Nothing for a spell that only the GM can judge, so that it is never cast."""
    energy = _energy_for(spell, mage)
    gain = (spell.to_hit_at(energy) + spell.defence_at(energy)) * spell.rounds / energy
    return -gain if spell.target == "foe" else gain


def _flights(sky: AerialBattle, mage: Mage, target: str, heat: int, fleeing: bool, *, charging: bool) -> list[Order]:
    still = staying_aloft(Order(), mage)
    if not mage.can_cast("flight"):
        return [still]
    most = min(mage.throughput, mage.orb.ceiling)
    # No foe is expected to evade harder than this, so a larger move would be wasted.
    safest = _safe_evasion(sky.numbers)
    move = min(most, max(safest, _EVASIONS[-1]))
    if fleeing:
        return [
            Order(retreat=move, evade=evade) for evade in (0, mage.orb.evasion(min(most - move, safest)), min(heat, 1))
        ]
    closing = [Order(approach=Approach(target, energy), evade=min(most - energy, 1)) for energy in (min(move, 2), move)]
    if sky.distance(mage.name, target) == "out":
        return closing
    whole = mage.shield == sky.shield_cap(mage)
    hardest = min(most + min(heat, 1), open_evasion(sky.numbers) if whole else safest)
    evasions = sorted({*_EVASIONS, safest} - {0})
    holding = [still, *(Order(evade=evade) for evade in evasions if evade <= mage.orb.evasion(hardest))]
    return holding + closing[-1:] if charging or sky.distance(mage.name, target) == "long" else holding


def _ways_out(mage: Mage, heat: int, numbers: Numbers) -> list[Order]:
    """For one whose mission is to leave. Only more than a pursuer's whole flight shakes them off, so heat may pay."""
    most = min(mage.throughput, mage.orb.ceiling)
    move = min(most, max(_safe_evasion(numbers), _EVASIONS[-1]))
    evasions = (0, mage.orb.evasion(most - move), min(heat, 1))
    return [*(Order(retreat=move, evade=evade) for evade in evasions), Order(retreat=most + min(heat, 1))]


def _safe_evasion(numbers: Numbers) -> int:
    """The least evasion that a hovering mage cannot hit; none, if evasion adds no defence."""
    margin = numbers.hit_die + numbers.hover_bonus - numbers.base_defence
    return max(0, margin // numbers.evade_defence + 1) if numbers.evade_defence else 0


def open_evasion(numbers: Numbers) -> int:
    """Two who evade harder than this cannot hit each other, so a mage with a whole shield does not."""
    step = numbers.evade_defence + numbers.evade_penalty
    return max(0, numbers.hit_die - numbers.base_defence) // step if step else 0


def _armed(base: Order, energy: int, shot: str | int, sky: AerialBattle, mage: Mage, marks: Sequence[Mark]) -> Order:
    """The order with this energy spent on shots of one kind, and what is left over on artillery."""
    if mage.unarmed:
        return base
    attacks: list[Attack] = []
    casts = list(base.casts)
    place, thrown = 0, 0

    def aim(dice: int) -> str:
        nonlocal place, thrown
        if thrown and thrown >= marks[place].dice and place + 1 < len(marks):
            place, thrown = place + 1, 0
        thrown += dice
        return marks[place].foe.name

    if isinstance(shot, str):
        spell = sky.spells[shot]
        while energy >= spell.cost:
            spent = min(energy, _energy_for(spell, mage))
            first = aim(spell.damage_at(spent).dice)
            others = [foe.name for foe in sky.targets(mage.name) if foe.name != first][: spell.targets - 1]
            casts.append(cast_of(shot, sky, first, spent, others))
            energy -= spent
    size = mage.throughput if isinstance(shot, str) else shot
    while energy and mage.can_cast("artillery"):
        attacks.append(Attack(aim(spent := min(size, energy)), spent))
        energy -= spent
    if not attacks and len(casts) == len(base.casts) and not mage.orb.broken:
        attacks.append(Attack(aim(0), 0))
    return replace(base, attacks=tuple(attacks), casts=tuple(casts))


def _last_spells(sky: AerialBattle, mage: Mage, target: str, weapons: Sequence[str]) -> Iterator[Order]:
    yield Order(attacks=(Attack(target, 0),))
    yield from (Order(casts=(cast_of(key, sky, target, _energy_for(sky.spells[key], mage)),)) for key in weapons)
    if mage.can_cast("artillery"):
        safe = min(mage.throughput, mage.orb.ceiling)
        yield from (Order(attacks=(Attack(target, safe + extra),)) for extra in range(sky.numbers.max_overheat + 1))
