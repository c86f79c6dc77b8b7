"""The exact chances of a round. Given the orders, no mage's fate depends on another's dice."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple, get_args

from rules.aerial.mechanics.attacks import Shot, aim_of, defence, falls_short, hitting_faces, out_of_range, shots_of
from rules.aerial.mechanics.catching import catches
from rules.aerial.mechanics.distance import manoeuvre
from rules.aerial.mechanics.enchantments import enchant
from rules.aerial.mechanics.overheat import chances, effects_of, overheated
from rules.aerial.mechanics.round import after_fire, departed, heat_to_roll
from rules.aerial.mechanics.shield import capped, protection
from rules.aerial.mechanics.wounds import wound_by_toughness, wound_for, wounded
from rules.aerial.model.battle import AerialBattle
from rules.aerial.model.mage import Mage, Wound
from rules.aerial.model.numbers import AUTHORS
from rules.aerial.model.order import Order
from rules.events import Chronicle
from rules.forecast import Attempt, Forecast, Outcomes
from rules.odds.spread import Chances, Distribution, merged
from rules.odds.work import StepBudget

# Steps: for each mage, the dice that bear on their shield times the most damage that they can take.
LIMIT = 5_000_000
# For `perils`, which every round asks.
QUICK_LIMIT = 20_000
WOUNDS: tuple[Wound, ...] = get_args(Wound)


class Threat(NamedTuple):
    who: str
    shot: Shot
    chance: Fraction


class Ending(NamedTuple):
    """One way in which a mage may end the round, the shield's points apart."""

    mage: Mage
    wound: Wound | None
    # The row of the overheat table, or "none" if it is not rolled.
    row: str
    chance: Fraction


def hit_chance(
    mage: Mage, order: Order, shot: Shot, target_order: Order, sky: AerialBattle, target: Mage | None = None
) -> Fraction:
    aim, needed = sum(aim_of(mage, order, shot, sky)), defence(target_order, sky, target)
    return Fraction(hitting_faces(aim, needed, sky.numbers.hit_die), sky.numbers.hit_die)


def _damage_of(threats: Iterable[Threat], besides: Distribution | None = None) -> Distribution:
    damage = besides or Distribution.certain(0)
    for _, shot, chance in threats:
        if chance:
            damage = damage.plus_dice(shot.dice, shot.sides).plus(shot.flat_damage).or_else(damage, chance)
    return damage


class Fate:
    """What a round may do to one mage. `sky` holds the new distances."""

    def __init__(self, mage: Mage, order: Order, threats: list[Threat], sky: AerialBattle) -> None:
        self.mage, self.order, self.threats, self.sky = mage, order, threats, sky
        self.numbers = sky.numbers

    @property
    def steps(self) -> int:
        shots = [each.shot for each in self.threats if each.chance]
        dice = self.order.shield + sum(1 + shot.dice for shot in shots)
        return dice * sum(shot.dice * shot.sides + shot.flat_damage for shot in shots) * self._repair_weight

    @property
    def _repair_weight(self) -> int:
        """A larger repair die than the author's widens the sums by as much."""
        return max(1, self.numbers.repair_die // AUTHORS.repair_die) if self.order.shield else 1

    @property
    def hits(self) -> Distribution:
        hits = Distribution.certain(0)
        for threat in self.threats:
            hits = hits.plus(1).or_else(hits, threat.chance)
        return hits

    @cached_property
    def damage(self) -> Distribution:
        return _damage_of(self.threats)

    @cached_property
    def _piercing(self) -> list[Threat]:
        return [each for each in self.threats if each.shot.piercing]

    @cached_property
    def _net(self) -> Distribution:
        """Shield plus repair less damage, before the cap. Below zero, the excess that reaches the mage."""
        repair = Distribution.dice(self.order.shield, self.numbers.repair_die)
        damage = _damage_of(each for each in self.threats if not each.shot.piercing) if self._piercing else self.damage
        return repair.mapped(lambda points: protection(self.mage, points, self.sky.house_rules, self.numbers)) - damage

    @cached_property
    def wound(self) -> Chances[Wound | None]:
        return self._wound_after(self._net.mapped(lambda net: max(0, -net)))

    def _wound_after(self, overflow: Distribution) -> Chances[Wound | None]:
        """From the damage that the shield could not hold, and the piercing hits."""
        reaching = _damage_of(self._piercing, overflow)
        excess = {points: ways for points, ways in reaching if points}
        if not excess or after_fire(self.mage, 0).status == "dead":
            return {None: Fraction(1)}
        totals = Distribution.of(excess).plus_dice(1, self.numbers.wound_die)
        sure = wound_by_toughness(self.mage) if self.mage.toughness else None
        rolls = totals.tally(lambda total: sure or wound_for(total, self.mage.wounds, self.numbers))
        total = reaching.total * self.numbers.wound_die
        ways: dict[Wound | None, int] = {None: total - sum(rolls.values())}
        return {wound: Fraction(count, total) for wound, count in (ways | rolls).items() if count}

    @cached_property
    def endings(self) -> list[Ending]:
        # The shield's points are followed in `shield`. Here 1 stands for any, to show whether overheat takes them.
        unhurt = after_fire(self.mage, 1)
        return [
            Ending(departed(after, self.order, self.sky), wound, row, chance * share)
            for wound, chance in self.wound.items()
            for after, row, share in self._overheats(wounded(unhurt, wound) if wound else unhurt)
        ]

    def _overheats(self, mage: Mage) -> Iterator[tuple[Mage, str, Fraction]]:
        if not (heat := heat_to_roll(self.mage, self.order, mage)):
            yield mage, "none", Fraction(1)
            return
        for row, faces in chances(heat, mage, self.numbers).items():
            effects = effects_of(row, self.order)
            for effect in effects:
                yield (
                    overheated(mage, heat, row, effect),
                    row,
                    Fraction(faces, self.numbers.overheat_die * len(effects)),
                )

    @property
    def shield(self) -> Distribution:
        left = self._net.mapped(lambda net: max(0, capped(self.mage, net, self.numbers)))
        # Only the overheat roll can still take a shield that is left, and none is made if piercing hits have killed.
        unhurt, kept = after_fire(self.mage, 1), Fraction(0)
        for wound, chance in self._wound_after(Distribution.certain(0)).items():
            endings = self._overheats(wounded(unhurt, wound) if wound else unhurt)
            kept += chance * sum(share for after, _, share in endings if after.shield)
        return left.or_else(Distribution.certain(0), kept)

    @property
    def status(self) -> Chances[str]:
        return merged((each.mage.status, each.chance) for each in self.endings)


def fates(before: AerialBattle, orders: Mapping[str, Order]) -> dict[str, Fate]:
    """For everybody in the fight. Nothing heavy is worked out until a fate is asked about."""
    untold = Chronicle(before)
    sky = enchant(manoeuvre(before, orders, untold), orders, untold)
    found = {mage.name: Fate(mage, orders[mage.name], [], sky) for mage in sky.standing}
    for name, fate in found.items():
        for shot in shots_of(fate.order, sky):
            target = found[shot.target]
            lost = out_of_range(name, shot.target, before, sky) or falls_short(shot, sky.distance(name, shot.target))
            chance = Fraction(0) if lost else hit_chance(fate.mage, fate.order, shot, target.order, sky, target.mage)
            target.threats.append(Threat(name, shot, chance))
    return found


def forecast(before: AerialBattle, orders: Mapping[str, Order], answers: Mapping[str, str]) -> Forecast:
    """The GM answers only after an aerial round, so no answer changes its chances."""
    found = fates(before, orders)
    StepBudget(LIMIT).spend(sum(fate.steps for fate in found.values()))
    attempts = [
        Attempt(who, shot.label("hit"), shot.target, {"hit": chance})
        for fate in found.values()
        for who, shot, chance in fate.threats
    ]
    fighters = {each.name: _of(found[each.name]) if each.in_fight else _of_bystander(each) for each in before.fighters}
    for _, name in catches(before, orders):
        fighters[name]["status"] = {"rescued": Fraction(1)}
    return Forecast(fighters, attempts)


def perils(
    before: AerialBattle, orders: Mapping[str, Order], answers: Mapping[str, str], names: Sequence[str]
) -> dict[str, Fraction]:
    """The chance of a mortal or a fatal wound."""
    found = fates(before, orders)
    asked = [found[name] for name in names if name in found and before[name].status == "active"]
    StepBudget(QUICK_LIMIT).spend(sum(fate.steps for fate in asked))
    return {fate.mage.name: fate.wound.get("mortal", Fraction(0)) + fate.wound.get("fatal", 0) for fate in asked}


def _wounds(wound: Mapping[Wound | None, Fraction]) -> dict[str, Fraction]:
    return {each or "none": wound.get(each, Fraction(0)) for each in (None, *WOUNDS)}


def _of(fate: Fate) -> dict[str, Outcomes]:
    return {
        "hits": fate.hits.chances(int),
        "damage": fate.damage.chances(int),
        "shield": fate.shield.chances(int),
        "wound": _wounds(fate.wound),
        "overheat": merged((each.row, each.chance) for each in fate.endings),
        "heat": merged((each.mage.heat, each.chance) for each in fate.endings),
        "effect": merged((str(each.mage.effect or "none"), each.chance) for each in fate.endings),
        "status": fate.status,
    }


def _of_bystander(mage: Mage) -> dict[str, Outcomes]:
    sure = Fraction(1)
    return {
        "hits": {0: sure},
        "damage": {0: sure},
        "shield": {mage.shield: sure},
        "wound": _wounds({None: sure}),
        "overheat": {"none": sure},
        "heat": {mage.heat: sure},
        "effect": {str(mage.effect or "none"): sure},
        "status": {str(mage.status): sure},
    }
