"""One round ahead: what an order is likely to cost the foes, less what it is likely to cost oneself."""

from collections.abc import Sequence
from functools import lru_cache
from statistics import fmean
from typing import NamedTuple

from rules.aerial.ai.damage_estimate import Salvo, Volley, fired, one_of, salvos, together, worth_under
from rules.aerial.ai.evaluation import heat_cost, power, strength, worth
from rules.aerial.ai.options import open_evasion
from rules.aerial.ai.targets import Mark, value
from rules.aerial.ai.temperaments import Character
from rules.aerial.mechanics.attacks import defence, range_modifier, shots_of
from rules.aerial.mechanics.casting import reaches
from rules.aerial.mechanics.distance import STILL, energy_to_move, heading
from rules.aerial.mechanics.enchantments import Modifiers
from rules.aerial.mechanics.legality import staying_aloft
from rules.aerial.mechanics.overheat import overheat
from rules.aerial.model.battle import STEPS, AerialBattle, Distance
from rules.aerial.model.mage import Mage
from rules.aerial.model.numbers import Numbers
from rules.aerial.model.order import Attack, Order
from rules.copying import replace
from rules.missions.goals import NO_GOALS, Goals

# In a large fight only this many foes, and this many helpers, are looked at. The rest are taken to be like them.
_MOST_WATCHED = 6
# Each evasion that a foe might choose is one more guess to weigh.
_HARDEST_GUESSED = 5
# What getting a step further from everybody is worth to one who flees, in fighters.
_ESCAPE = 0.6
# The same when leaving is the mission, and the chance that a foe who is being left behind gives chase.
_ORDERED_OUT = 1.5
_PURSUED = 0.5
# The share of its usual worth that harm to the enemy has, for one who is leaving them behind.
_PARTING_SHOT = 0.4
# In fighters: a step towards a foe whom an objective names, and an ally who must not be lost.
_CHASE = 0.4
_WARD = 3
# What a point of a modifier is worth for a round, where the lookahead cannot follow it: later, or on an ally's attacks.
_POINT = 0.02


class _Guess(NamedTuple):
    """Something that another fighter may do."""

    order: Order
    salvos: tuple[Salvo, ...]
    defence: int


def _guesses(mage: Mage, sky: AerialBattle) -> list[_Guess]:
    """A mage's likely orders: to hover, or to evade up to a stalemate. One who evades harder also repairs more."""
    return _guessed(replace(mage, name="", forms=(), shield=0), sky.numbers)


# Every fighter guesses at every other, and most of them are alike.
@lru_cache(maxsize=1024)
def _guessed(mage: Mage, numbers: Numbers) -> list[_Guess]:
    # No guess casts a spell of the catalogue, so nothing of the sky matters but its numbers.
    sky, guesses = AerialBattle(numbers=numbers), []
    flying = mage.can_cast("flight") and mage.status != "dying"
    hardest = min(mage.throughput, mage.orb.ceiling, open_evasion(sky.numbers) + 1, _HARDEST_GUESSED)
    for evade in range(mage.orb.evasion(hardest) + 1 if flying else 1):
        order = staying_aloft(Order(evade=evade), mage)
        left = mage.throughput if mage.status == "dying" else mage.orb.ceiling - order.energy
        shield = min(left, mage.throughput * evade // 2, mage.throughput) * mage.can_cast("shield")
        whole, rest = divmod((left - shield) * mage.can_cast("artillery"), mage.throughput)
        energies = [mage.throughput] * whole
        if rest or not energies:
            # An attack of no energy is the plain shot.
            energies.append(rest)
        order = replace(order, shield=shield, attacks=tuple(Attack("", energy) for energy in energies))
        guesses.append(_Guess(order, salvos(mage, order, shots_of(order, sky), sky), defence(order, sky, mage)))
    return guesses


class Lookahead:
    def __init__(
        self,
        sky: AerialBattle,
        mage: Mage,
        marks: Sequence[Mark],
        character: Character,
        fleeing: bool,
        goals: Goals = NO_GOALS,
    ) -> None:
        self._sky, self._mage, self._marks, self._character, self._fleeing = sky, mage, marks, character, fleeing
        self._goals, foes = goals, sky.targets(mage.name)
        self._values = {mark.foe.name: value(mark.foe, foes, goals) for mark in marks}
        side = [each for each in sky.standing if each.side == mage.side]
        threats = sorted(foes, key=lambda foe: (sky.distance(mage.name, foe.name) == "out", -power(foe)))
        self._threats = threats[:_MOST_WATCHED]
        # Nobody can aim at a hidden mage; otherwise a foe is as likely to pick one of the side as another.
        crowding = len(foes) / len(self._threats) / max(1, sum(not each.hidden for each in side))
        # One on whom the fight hangs expects everybody's fire.
        self._aimed_at = 0 if mage.hidden else 1 if mage.name in goals.wards else min(1, crowding)
        watched = [*self._threats, *(mark.foe for mark in marks)]
        watched += [helper for mark in marks for helper in mark.helpers[:_MOST_WATCHED]]
        self._guesses = {each.name: _guesses(each, sky) for each in watched}
        self._help = {mark.foe.name: self._helping(mark) for mark in marks}
        # A loss counts as a share of its side, so the stronger side welcomes an even trade, unless it has better to do.
        odds = strength(side, sky.numbers) / strength(foes, sky.numbers)
        self._rate = (min(1, odds) if goals.on_mission else odds) / power(mage)
        if fleeing and goals.escape:
            self._rate *= _PARTING_SHOT
        self._heat_costs: dict[int, float] = {}
        self._incoming: dict[object, Volley] = {}
        self._left: dict[object, float] = {}

    def score(self, order: Order) -> float:
        """The unit is the worth of one fighter like this one. Only the differences between scores mean anything."""
        sky, mage, character = self._sky, self._mage, self._character
        shots, move = shots_of(order, sky), (order.approach, order.retreat)
        score = 0.0
        for mark in self._marks:
            at_them = [shot for shot in shots if shot.target == mark.foe.name]
            aimed = salvos(mage, order, at_them, sky) if at_them else ()
            if (key := (mark.foe.name, aimed, move, self._cast_on(mark.foe, order))) not in self._left:
                self._left[key] = self._foe_left(mark.foe, aimed, order)
            score -= self._rate * self._values[mark.foe.name] * self._left[key]
        if (heat := overheat(order, mage)) not in self._heat_costs:
            self._heat_costs[heat] = heat_cost(mage, heat, sky.numbers)
        kept = self._own_left(order) * (1 - character.fear_of_heat * self._heat_costs[heat])
        caution = character.caution_when_hit if mage.shield < sky.shield_cap(mage) else character.caution
        return score + self._goals.caution * caution * kept + self._progress(order) + self._support(order)

    def _cast_on(self, other: Mage, order: Order) -> Modifiers:
        """What the order puts on another fighter. An option holds one such spell at most."""
        for cast in order.casts:
            if (spell := self._sky.spells[cast.spell]).on_others and other.name in cast.targets:
                return Modifiers(spell.to_hit_at(cast.energy), spell.defence_at(cast.energy))
        return Modifiers()

    def _support(self, order: Order) -> float:
        """What the order's spells do for allies, and in later rounds."""
        gain = 0.0
        for cast in order.casts:
            spell = self._sky.spells[cast.spell]
            to_hit, shelter = spell.to_hit_at(cast.energy), spell.defence_at(cast.energy)
            if not spell.dice:
                gain += _POINT * abs(to_hit + shelter) * (spell.rounds - 1) * max(1, len(cast.targets))
            for ally in map(self._sky.__getitem__, cast.targets if spell.for_allies else ()):
                sheltered = self._ally_left(ally, shelter) - self._ally_left(ally, 0)
                dearness = _WARD if ally.name in self._goals.wards else power(ally) / power(self._mage)
                gain += (_POINT * to_hit + sheltered) * dearness
        return gain

    def _ally_left(self, ally: Mage, shelter: int) -> float:
        """An ally is taken to evade and repair, and to draw the fire if they are worse off than this mage."""
        if (key := (ally.name, shelter)) not in self._left:
            sky, stance = self._sky, _guesses(ally, self._sky)[-1]
            hunted = ally.name in self._goals.wards or worth(ally, sky.numbers) < worth(self._mage, sky.numbers)
            chance = 1 if hunted else self._aimed_at
            volleys = []
            for foe in self._threats:
                far = sky.distance(ally.name, foe.name)
                guessed = [self._across(g.salvos, stance.defence + shelter, far, far) for g in self._guesses[foe.name]]
                volleys.append(one_of(guessed, chance))
            self._left[key] = worth_under(together(volleys), ally, stance.order.shield, sky.house_rules, sky.numbers)
        return self._left[key]

    def _across(self, at_once: Sequence[Salvo], needed: int, before: Distance, after: Distance) -> Volley:
        if before == after == "out":
            return Volley()
        numbers = self._sky.numbers
        reaching = (
            each for each in at_once if not each.spell or each.spell.range == "long" or reaches(each.spell, after)
        )
        return fired(reaching, needed - range_modifier(after, numbers), numbers.hit_die)

    def _helping(self, mark: Mark) -> list[Volley]:
        """What this mage's allies fire at the same target, for each guess at that target's order."""

        def volley(helper: Mage, needed: int) -> Volley:
            far = self._sky.distance(helper.name, mark.foe.name)
            return one_of([self._across(guess.salvos, needed, far, far) for guess in self._guesses[helper.name]])

        helpers = mark.helpers[:_MOST_WATCHED]
        return [together(volley(each, guess.defence) for each in helpers) for guess in self._guesses[mark.foe.name]]

    def _distances(self, order: Order, foe: Mage, guess: _Guess) -> tuple[Distance, Distance]:
        """Before the round and after it."""
        before, way = self._sky.distance(self._mage.name, foe.name), heading(self._mage, order, foe)
        if way == STILL or order.move < energy_to_move(way, STILL, guess.order):
            return before, before
        return before, STEPS[min(len(STEPS) - 1, max(0, STEPS.index(before) + way))]

    def _foe_left(self, foe: Mage, aimed: Sequence[Salvo], order: Order) -> float:
        # A piercing hit is counted as one that is larger by the shield that it passes.
        passed = foe.shield + foe.throughput * foe.can_cast("shield")
        aimed = [
            each._replace(mean=each.mean + passed) if each.spell and each.spell.piercing else each for each in aimed
        ]
        hexed = self._cast_on(foe, order).defence
        return fmean(
            worth_under(
                together((helped, self._across(aimed, guess.defence + hexed, *self._distances(order, foe, guess)))),
                foe,
                guess.order.shield,
                self._sky.house_rules,
                self._sky.numbers,
            )
            for guess, helped in zip(self._guesses[foe.name], self._help[foe.name], strict=True)
        )

    def _own_left(self, order: Order) -> float:
        own = defence(order, self._sky, self._mage)
        needed = tuple(own - self._cast_on(foe, order).to_hit for foe in self._threats)
        if (stance := (needed, order.approach, order.retreat)) not in self._incoming:
            self._incoming[stance] = together(
                one_of(
                    [self._across(g.salvos, to_hit, *self._distances(order, foe, g)) for g in self._guesses[foe.name]],
                    self._aimed_at,
                )
                for foe, to_hit in zip(self._threats, needed, strict=True)
            )
        if (key := (stance, order.shield)) not in self._left:
            self._left[key] = worth_under(
                self._incoming[stance], self._mage, order.shield, self._sky.house_rules, self._sky.numbers
            )
        return self._left[key]

    def _progress(self, order: Order) -> float:
        """A move pays off in later rounds, which the rest of the score cannot see."""
        if not order.move:
            return 0
        foes = self._threats if self._fleeing else [self._marks[0].foe]
        steps = (self._distances(order, foe, guess) for foe in foes for guess in self._guesses[foe.name])
        gained = fmean(before != after for before, after in steps)
        if not self._fleeing:
            return gained * self._zeal(foes[0])
        if not self._goals.escape:
            return gained * _ESCAPE
        pursuit = max((foe.throughput for foe in self._threats if self._would_pursue(foe)), default=0)
        return _ORDERED_OUT * gained * (1 if order.move > pursuit else 1 - _PURSUED)

    def _zeal(self, foe: Mage) -> float:
        if foe.name in self._goals.prizes:
            return self._character.zeal + _CHASE
        return 0 if self._goals.holding_out else self._character.zeal

    def _would_pursue(self, foe: Mage) -> bool:
        return foe.can_cast("flight") and self._sky.distance(self._mage.name, foe.name) in ("long", "out")
