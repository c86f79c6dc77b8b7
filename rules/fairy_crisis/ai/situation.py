"""What an enemy makes of the field before it plans: who matters most, and how far away they are."""

from collections.abc import Callable
from functools import cached_property

from rules.fairy_crisis.ai.knowledge.means import Means
from rules.fairy_crisis.ai.knowledge.survey import Survey
from rules.fairy_crisis.ai.knowledge.toughness import hit_chance
from rules.fairy_crisis.ai.temperaments import Character
from rules.fairy_crisis.mechanics.action_points import DEFENCE_AP, action_points
from rules.fairy_crisis.model.agent import Agent
from rules.fairy_crisis.model.order import Order
from rules.labelled_dice import Dice

_KINDS = ("physical", "energy")
# How many attacks a foe is taken to dodge in a round when they have something else to spend AP on.
_USUAL_DODGES = 1.5
# A separated aura does not keep its side in the fight.
_AURA_WORTH = 0.15
# A side counts a foe as dealt with once it has aimed this many times what should fell them.
_OVERKILL = 1.4
# A fighter with a melee weapon in hand also uses their fists, if those do this share of its harm.
_FISTS = 0.5
# How much more urgent a foe is who could reach somebody whom the side must not lose.
_MENACE = 2
# How fast the worth of a means of attack falls with each round that it takes to come within its range.
_DELAY = 0.5


class Situation:
    """One fighter's view of their side's survey. `field` holds only what the side knows."""

    def __init__(self, survey: Survey, name: str, character: Character, ai_dice: Dice) -> None:
        self.field, self.me, self.character, self.ai_dice = survey.field, survey.field[name], character, ai_dice
        self.metres, self.onward, self.grapples = survey.metres, survey.onward, survey.grapples
        self.means, self.toughness = survey.means, survey.toughness
        # The fighter is among them.
        self.mates = survey.mates
        # Foes are measured against one fighter for the whole side, so that all of it ranks them alike.
        self._yardstick = next((each for each in self.mates if not each.separated), self.me)
        self.foes = sorted(survey.foes, key=lambda foe: self.metres(self._yardstick, foe))
        self.ap = action_points(self.me, Order(), self.field.tables)
        hurt = 2 * self.me.body_left < self.me.body_hp or self.me.aura_critical
        self.goals = survey.goals[name]
        self.caution = (character.caution_when_hurt if hurt else character.caution) * self.goals.caution
        self._gaps: dict[tuple[object, ...], int] = {}
        self._dodges: dict[str, float] = {}

    def gap(self, after: Agent, other: Agent) -> int:
        """The range that an attack on `other` needs in order to be legal, once the fighter has come to `after`."""
        key = (after.place, after.heading, after.metres_left, after.route, other.name)
        if key not in self._gaps:
            self._gaps[key] = self._gap(after, other)
        return self._gaps[key]

    def _gap(self, after: Agent, other: Agent) -> int:
        field = self.field
        if self.is_untraced(other):
            # They may be anywhere on their road.
            ends = (field.metres_to(after, end) for end in (other.place, other.heading))
            return min(ends) + field.road(other.place, other.heading)
        there = self.onward.get(other.name, other)
        apart = min(self.metres(after, other), self.metres(after, there))
        may_meet = 0 < self.metres(self.me, other) <= self.me.now("speed") + other.now("speed")
        return 0 if apart and may_meet and field.passing((self.me, after), (other, there)) else apart

    def is_untraced(self, other: Agent) -> bool:
        """How far a veiled foe has come along a road is one of their numbers."""
        is_veiled = other.numbers != "all" and other.side != self.me.side
        return is_veiled and bool(other.heading) and other.name not in self.grapples

    def rate(self, means: Means, target: Agent) -> float:
        """The harm of a whole round of it, if every attack lands."""
        return means.attacks * self.toughness[target.name].share(means.damage, means.deals)

    def promise(self, means: Means, target: Agent, metres: int, speed: int) -> float:
        """The rate, lessened by the time that it takes to come within range."""
        if metres <= means.range:
            return self.rate(means, target)
        return self.rate(means, target) * speed / (speed + _DELAY * (metres - means.range))

    @cached_property
    def own_means(self) -> list[Means]:
        return self.preferred_means(self.me, self.foes)

    def preferred_means(self, agent: Agent, targets: list[Agent]) -> list[Means]:
        """Bare hands are among them only for a fighter who has nothing better, or who is a brawler anyway."""
        means, best = self.means[agent.name], {True: 0.0, False: 0.0}
        for each in means:
            rate = max((self.rate(each, target) for target in targets), default=0)
            best[each.thing is None] = max(best[each.thing is None], rate)
        brawls = any(each.thing and each.melee and not each.stowed for each in means)
        if best[True] >= best[False] * (_FISTS if brawls else 1):
            return means
        return [each for each in means if each.thing]

    @cached_property
    def danger(self) -> dict[str, float]:
        """The harm that each foe could do in a round."""
        return {
            foe.name: 0.05 + max((self.rate(each, self._yardstick) for each in self.means[foe.name]), default=0)
            for foe in self.foes
        }

    def _urgency(self, foe: Agent, deals: str) -> float:
        """The most dangerous foe for the work of felling them comes first."""
        if foe.separated:
            return 0.001 if deals == "energy" else 0
        left = 0.1 + self.toughness[foe.name].left(deals)
        if foe.name in self.goals.prizes:
            return self.goals.worth(foe.name) * max(self.danger.values()) / left
        return self.danger[foe.name] * (_MENACE if self._menaces_a_ward(foe) else 1) / left

    def _menaces_a_ward(self, foe: Agent) -> bool:
        return any(self.metres(foe, self.field[name]) <= foe.now("speed") for name in self.goals.wards)

    @cached_property
    def _claimed(self) -> dict[str, float]:
        """How much of each foe's fall the mates before this one on the roster will see to, if they think alike."""
        claimed = dict.fromkeys(self.danger, 0.0)
        if len(self.foes) < 2:
            return claimed
        ranked = {deals: self._ranked(deals, self._urgency) for deals in _KINDS}
        for mate in self.mates[: [each.name for each in self.mates].index(self.me.name)]:
            ready = [each for each in self.means[mate.name] if each.thing and not each.stowed]
            for means in ready[:1]:
                near = (foe for foe in ranked[means.deals] if self.metres(mate, foe) <= means.range)
                if foe := next((each for each in near if claimed[each.name] < _OVERKILL), None):
                    claimed[foe.name] += 0.7 * self.rate(means, foe) / self.toughness[foe.name].left(means.deals)
        return claimed

    @cached_property
    def ranking(self) -> dict[str, list[Agent]]:
        """For each kind of damage, the foes who feel it, in the order that this fighter would attack them."""

        def priority(foe: Agent, deals: str) -> float:
            if not self.character.disciplined:
                whim = self.ai_dice.die(f"{self.me.name}/target/{foe.name}", 100)
                return 0 if foe.separated else whim * self.goals.worth(foe.name)
            return self._urgency(foe, deals) * (0.2 if self._claimed[foe.name] >= _OVERKILL else 1)

        return {deals: self._ranked(deals, priority) for deals in _KINDS}

    def _ranked(self, deals: str, priority: Callable[[Agent, str], float]) -> list[Agent]:
        return sorted((foe for foe in self.foes if foe.feels(deals)), key=lambda foe: -priority(foe, deals))

    def target(self, after: Agent, metres: int, deals: str) -> Agent | None:
        return next((foe for foe in self.ranking[deals] if self.gap(after, foe) <= metres), None)

    def target_for(self, means: Means, after: Agent) -> Agent | None:
        """Those in a grapple can strike only each other."""
        if means.magical or self.me.name not in self.grapples:
            return self.target(after, means.range, means.deals)
        return next((foe for foe in self.foes if foe.name == self.grapples[self.me.name]), None)

    def worth(self, foe: Agent) -> float:
        return (_AURA_WORTH if foe.separated else 1) * self.goals.worth(foe.name)

    def dodges(self, foe: Agent) -> float:
        """How many of this fighter's attacks a foe is likely to meet."""
        if foe.name not in self._dodges:
            self._dodges[foe.name] = self._likely_dodges(foe)
        return self._dodges[foe.name]

    def _likely_dodges(self, foe: Agent) -> float:
        most = action_points(foe, Order(), self.field.tables) // DEFENCE_AP
        ranges = [each.range for each in self.preferred_means(foe, [self.me]) if not each.magical]
        reach = max(ranges) + foe.now("speed") if ranges else -1
        busy = any(self.metres(foe, mate) <= reach for mate in self.mates if not mate.hidden)
        return (min(most, _USUAL_DODGES) if busy else most) / min(2, len(self.mates))

    def chances(self, foe: Agent, *, melee: bool, bonus: int = 0) -> tuple[float, float]:
        """The chance that this fighter's attack hits if the foe meets it, and if they do not."""
        attack = self.me.now("mobility" if melee else "perception") + bonus
        if foe.in_cover and not melee:
            cover = self.field.tables.cover_bonus
            return hit_chance(attack, foe.now("mobility") + cover), hit_chance(attack, cover)
        return hit_chance(attack, foe.now("mobility")), 1
