"""Whole plans for a round's AP, each a stance, a volley, perhaps an errand, and dodges, weighed in one unit."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from rules.fairy_crisis.ai.errands import errands
from rules.fairy_crisis.ai.knowledge.means import Means
from rules.fairy_crisis.ai.situation import Situation
from rules.fairy_crisis.ai.stances import Stance
from rules.fairy_crisis.ai.threats import harm_by_dodges, threats_to
from rules.fairy_crisis.ai.volleys import Volley, volleys
from rules.fairy_crisis.mechanics.action_points import AP, DEFENCE_AP, is_saving
from rules.fairy_crisis.model.agent import Agent
from rules.fairy_crisis.model.gear import Item
from rules.fairy_crisis.model.order import Action, Order

_NOTHING = Volley((), 0, 0)
# The foes who are reckoned with for the rounds to come.
_MOST_FORESEEN = 4
# What a whole round's AP are worth, in fighters, when they are the last of the life force, and when there is plenty.
_LAST_STRENGTH = 0.15
_AMPLE_STRENGTH = 0.005
_AMPLE_ROUNDS = 5
# The share of a foe's fire that is expected to tell on somebody in cover, and of their harm in the rounds to come.
_IN_COVER = 0.7
_LATER_HARM = 0.6
# In fighters: the price of setting out, which keeps an enemy from flitting to and fro, and that of being seen.
_RESTLESSNESS = 0.06
_UNSEEN = 0.3
# In fighters: a round's run towards the place that is to be guarded.
_POST = 0.3
# A blast is feared at least this much, even by the reckless.
_LEAST_FEAR = 1


class Plan(NamedTuple):
    value: float
    stance: Stance
    actions: tuple[Action, ...]
    # The AP of the actions, and the dodges that are worth their life force.
    ap: int
    dodges: int
    # Whether it does no more than move, take cover and dodge.
    idle: bool


class _Outlook(NamedTuple):
    """What a position offers, in cover or out of it."""

    errands: list[Volley]
    promises: list[tuple[Means, float]]
    magic: float


class Planner:
    """A `quiet` one makes no plan that gives a hidden fighter away."""

    def __init__(self, situation: Situation, *, quiet: bool) -> None:
        self._situation, self._quiet = situation, quiet
        me = situation.me
        # No order can name a fighter who is hidden as the round begins.
        threats = [] if me.hidden else threats_to(situation, me)
        self._harm = {cover: harm_by_dodges(situation, threats, in_cover=cover) for cover in (False, True)}
        rounds = me.life_force / max(1, situation.ap)
        scarcity = 0 if is_saving(me, Order()) else 1 - rounds / _AMPLE_ROUNDS
        self._ap_price = max(_AMPLE_STRENGTH, _LAST_STRENGTH * scarcity) / max(1, situation.ap)
        self._guards = {cover: self._best_guards(harms) for cover, harms in self._harm.items()}
        self._volleys: dict[tuple[int, str, bool], list[Volley]] = {}
        self._outlooks: dict[tuple[object, ...], _Outlook] = {}

    def _best_guards(self, harms: list[float]) -> list[tuple[float, int]]:
        """For each number of dodges that can be afforded, the value of the best number to make, and that number."""
        best: list[tuple[float, int]] = []
        for dodges, harm in enumerate(harms):
            guard = (-self._situation.caution * harm - self._ap_price * DEFENCE_AP * dodges, dodges)
            best.append(max([guard, *best[-1:]]))
        return best

    def _outlook(self, stance: Stance) -> _Outlook:
        after = stance.after
        position = (after.place, after.heading, after.metres_left, after.route, after.halted)
        if position not in self._outlooks:
            extras = [_NOTHING, *errands(self._situation, stance, quiet=self._quiet)]
            magic = 0 if self._quiet else self._magic_now(after)
            self._outlooks[position] = _Outlook(extras, self._promises(after), magic)
        return self._outlooks[position]

    def plans(self, stance: Stance) -> Iterator[Plan]:
        """The best plan with each weapon, and with none."""
        situation, me, after = self._situation, self._situation.me, stance.after
        guards, budget = self._guards[after.in_cover], situation.ap - stance.ap
        extras, promises, magic = self._outlook(stance)
        base = -max(_LEAST_FEAR, situation.caution) * stance.blasts - self._future_harm(after)
        base -= _RESTLESSNESS * stance.sets_out + _UNSEEN * stance.reveals
        base += magic + self._drawn(after)
        for number, means in enumerate([None, *situation.own_means]):
            if means and means.magical:
                continue
            foe, first = self._target(means, stance) if means and not self._quiet else (None, False)
            options = self._volleys_with(number, means, foe, stance) if means else [_NOTHING]
            best: tuple[float, Volley, Volley, int] | None = None
            for extra in extras:
                for volley in options:
                    if means and not volley.actions:
                        continue
                    if (left := budget - extra.ap - volley.ap) >= 0:
                        guard, dodges = guards[min(len(guards) - 1, left // DEFENCE_AP)]
                        value = volley.value + extra.value + guard - self._ap_price * (situation.ap - left)
                        if best is None or value > best[0]:
                            best = (value, volley, extra, dodges)
            if best:
                value, volley, extra, dodges = best
                hand = means.thing.key if means and means.stowed and means.thing else me.hand
                steps = (*volley.actions, *stance.actions) if first else (*stance.actions, *volley.actions)
                value += base + self._future_gain(promises, hand)
                if not (means and self._is_gun_in_hand(means)):
                    value -= self._reload_owed
                actions, ap = (*steps, *extra.actions), stance.ap + volley.ap + extra.ap
                yield Plan(value, stance, actions, ap, dodges, idle=actions == stance.actions)

    def _drawn(self, after: Agent) -> float:
        """What it is worth to come nearer to the fighter's post. To stray from it costs as much."""
        field, me, post = self._situation.field, self._situation.me, self._situation.goals.post
        if post is None:
            return 0
        return _POST * (field.metres_to(me, post) - field.metres_to(after, post)) / max(1, me.now("speed"))

    @cached_property
    def _reload_owed(self) -> float:
        """What a plan that leaves the gun in hand alone will have to pay later."""
        for means in filter(self._is_gun_in_hand, self._situation.own_means):
            return -volleys(self._situation, means, None, still=False)[0].value
        return 0

    @staticmethod
    def _is_gun_in_hand(means: Means) -> bool:
        return isinstance(means.thing, Item) and means.thing.kind == "ranged" and not means.stowed

    def _target(self, means: Means, stance: Stance) -> tuple[Agent | None, bool]:
        """The foe to attack, and whether that must be done before setting out."""
        situation = self._situation
        if foe := situation.target_for(means, stance.after):
            return foe, False
        if stance.sets_out:
            return situation.target_for(means, situation.me), True
        return None, False

    def _volleys_with(self, number: int, means: Means, foe: Agent | None, stance: Stance) -> list[Volley]:
        # A kept shot would spring an ambush too soon.
        still = not (means.melee or self._quiet or stance.after.moving or stance.sets_out)
        key = (number, foe.name if foe else "", still)
        if key not in self._volleys:
            self._volleys[key] = volleys(self._situation, means, foe, still=still)
        return self._volleys[key]

    def _magic_now(self, after: Agent) -> float:
        """Spells are chosen later, but they too need their target in range."""
        situation, best = self._situation, 0.0
        for means in situation.own_means:
            if means.magical and (foe := situation.target(after, means.range, means.deals)):
                best = max(best, situation.worth(foe) * situation.rate(means, foe))
        return best

    def _promises(self, after: Agent) -> list[tuple[Means, float]]:
        """What each means of attack will be worth a round, from where a stance leaves the fighter."""
        situation, prizes, found = self._situation, self._situation.goals.prizes, []
        speed = 0 if after.pinned else after.now("speed")
        for means in situation.own_means:
            foes = situation.ranking[means.deals]
            if len(foes) > _MOST_FORESEEN:
                foes = sorted(foes, key=lambda foe: (foe.name not in prizes, situation.metres(after, foe)))
                foes = foes[:_MOST_FORESEEN]
            promise = max(
                (
                    situation.worth(foe)
                    * situation.promise(means, foe, situation.metres(after, situation.onward[foe.name]), speed)
                    for foe in foes
                ),
                default=0,
            )
            found.append((means, promise * (situation.character.zeal if means.melee else 1)))
        return found

    def _future_gain(self, promises: list[tuple[Means, float]], hand: str) -> float:
        situation, best = self._situation, {False: 0.0, True: 0.0}
        rounds = situation.character.foresight
        for means, promise in promises:
            stowed = isinstance(means.thing, Item) and means.thing.is_weapon and means.thing.key != hand
            lost = AP["swap"] / max(1, situation.ap) if stowed else 0
            best[means.magical] = max(best[means.magical], promise * (rounds - lost))
        return sum(best.values())

    def _future_harm(self, after: Agent) -> float:
        """What the nearest foes will do in the rounds to come, less what cover would save of it."""
        situation, harm = self._situation, 0.0
        if not situation.caution:
            return 0
        foes = sorted(situation.foes, key=lambda foe: situation.metres(situation.me, foe))[:_MOST_FORESEEN]
        for foe in foes:
            metres, speed = situation.metres(after, situation.onward[foe.name]), foe.now("speed")
            harm += max(
                (
                    situation.promise(means, situation.me, metres, speed)
                    * (_IN_COVER if after.in_cover and not means.melee else 1)
                    for means in situation.means[foe.name]
                ),
                default=0,
            )
        share = len(situation.foes) / max(1, len(foes)) / len(situation.mates)
        return _LATER_HARM * situation.character.foresight * situation.caution * harm * min(1, share)
