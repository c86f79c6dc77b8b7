"""The exact chances of a round: the hits that may land on each fighter, and what each set of them does."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from rules.events import Chronicle
from rules.fairy_crisis.mechanics.damage import Hit, aftermath, precedence, struck
from rules.fairy_crisis.mechanics.explosives import detonate
from rules.fairy_crisis.mechanics.opposed_roll import hit_of
from rules.fairy_crisis.mechanics.recovery import aided
from rules.fairy_crisis.mechanics.round import prepared, run_down_spells
from rules.fairy_crisis.model.agent import Agent
from rules.fairy_crisis.model.battle import FairyBattle
from rules.fairy_crisis.model.order import Order
from rules.fairy_crisis.odds import rolls
from rules.fairy_crisis.odds.limits import check_followed, may_draw_fire
from rules.fairy_crisis.odds.squad import grapples
from rules.fairy_crisis.odds.turns import Course, Turns
from rules.forecast import Forecast, Outcomes
from rules.notes import Refusal
from rules.odds.spread import Chances, merged
from rules.odds.work import StepBudget

# Steps: an action walked, a fighter checked for a blast, two sets of hits put together, or a hit applied.
LIMIT = 50_000
# For `perils`, which every round asks: its steps, and the most attacks on one fighter.
QUICK_LIMIT, QUICK_ATTACKS = 250, 5
# Results of a critical, the worst last.
CRITICALS = ("none", "nothing", "shock", "injury", "death")
# Of equal hits, attacks apply first, then the blasts of charges laid earlier, then those of new ones.
_ATTACK, _OLD_BLAST, _NEW_BLAST = range(3)
_SURE = Fraction(1)

# In the order in which they apply, each with its rank among equals.
Hits = tuple[tuple[Hit, int], ...]


class Ending(NamedTuple):
    """One way in which a fighter may end the round."""

    # With their HP and status. Which injuries they took is left open.
    agent: Agent
    hits: int
    # What reached the body and the aura, before any healing.
    damage: int
    criticals: int
    worst: str
    chance: Fraction
    # Whether the hits bring them down, whatever healing does afterwards.
    falls: bool = False


class Round:
    def __init__(
        self, before: FairyBattle, orders: Mapping[str, Order], answers: Mapping[str, str], budget: StepBudget
    ) -> None:
        self._budget = budget
        self._unheard = Chronicle(before, answers)
        intentions, guards = prepared(before, orders, self._unheard)
        # Each turn with every attack made: no jam, no throw that falls wide.
        self.plans = guards.plans
        self.turns = Turns(intentions, guards, budget)
        self._before = field = intentions.field
        self._turns = turns = [courses[0][0].turn for courses in self.turns.courses.values()]
        self._aids = [aid for turn in turns for aid in turn.aids]
        self._field = field.changed(*(turn.agent for turn in turns), *run_down_spells(field, self._unheard))
        self._old_blasts = detonate(field, self._field, (), self._unheard, turns)[1]
        self._sources = [
            [(self._threats(course), chance) for course, chance in courses] for courses in self.turns.courses.values()
        ]

    def _threats(self, course: Course) -> list[tuple[Hit, int, Fraction]]:
        threats = [(hit_of(attack), _ATTACK, each["hit"]) for attack, each in course.attacks if "hit" in each]
        if course.turn.charges:
            self._budget.spend(len(course.turn.charges) * len(self._field.fighters))
            before, after = (replace(field, charges=()) for field in (self._before, self._field))
            blasts = detonate(before, after, course.turn.charges, self._unheard, self._turns)[1]
            threats += [(hit, _NEW_BLAST, _SURE) for hit in blasts]
        return threats

    @property
    def endangered(self) -> list[str]:
        """Everybody whom this round's actions may hit."""
        threats = (threat for source in self._sources for threats, _ in source for threat in threats)
        return list(dict.fromkeys(hit.target for hit, _, _ in threats))

    def _joined(self, one: Chances[Hits], other: Chances[Hits]) -> Chances[Hits]:
        self._budget.spend(len(one) * len(other))
        return merged((_sorted(a + b), p * q) for a, p in one.items() for b, q in other.items())

    def _hits(self, agent: Agent) -> Chances[Hits]:
        def felt(hit: Hit) -> bool:
            return hit.target == agent.name and agent.present and agent.feels(hit.deals)

        def landing(threats: Iterable[tuple[Hit, int, Fraction]]) -> Chances[Hits]:
            found: Chances[Hits] = {(): _SURE}
            for hit, rank, chance in threats:
                if felt(hit):
                    found = self._joined(found, {((hit, rank),): chance, (): 1 - chance})
            return found

        hits = landing((hit, _OLD_BLAST, _SURE) for hit in self._old_blasts)
        for source in self._sources:
            if any(felt(hit) for threats, _ in source for hit, _, _ in threats):
                cases = ((each, p * q) for threats, p in source for each, q in landing(threats).items())
                hits = self._joined(hits, merged(cases))
        return hits

    def endings(self, name: str) -> list[Ending]:
        before = self._field[name]
        # Nobody else matters to a hit but those whose wards may soak it.
        near = (
            each for each in self._field.fighters if each is before or any(s.target == name for s in each.sustained)
        )
        # Many sets of hits begin with the same hits, so that work is shared.
        reached: dict[Hits, tuple[FairyBattle, Chances[tuple[int, str]]]] = {
            (): (replace(self._field, fighters=tuple(near)), {(0, "none"): _SURE})
        }
        endings = []
        for hits, chance in self._hits(before).items():
            known = next(count for count in range(len(hits), -1, -1) if hits[:count] in reached)
            for count in range(known, len(hits)):
                reached[hits[: count + 1]] = self._after(*reached[hits[:count]], before, hits[count][0])
            field, criticals = reached[hits]
            hurt = field[name]
            damage = _damage(hurt) - _damage(before)
            fates = {dies: self._settled(field, before, dies) if hits else before for dies in (False, True)}
            healed = {dies: self._healed(agent) for dies, agent in fates.items()}
            for (rolled, worst), share in criticals.items():
                dies = worst == "death"
                falls = fates[dies].status != before.status
                endings.append(Ending(healed[dies], len(hits), damage, rolled, worst, chance * share, falls))
        return endings

    def _after(
        self, field: FairyBattle, criticals: Chances[tuple[int, str]], before: Agent, hit: Hit
    ) -> tuple[FairyBattle, Chances[tuple[int, str]]]:
        """No critical changes the damage of a later hit, so only their number and the worst are followed."""
        self._budget.spend(len(criticals))
        field, due = struck(field, before, hit, self._unheard)
        if not due:
            return field, criticals
        results = rolls.critical(field[before.name], hit, field.tables)
        return field, merged(_rolled_on(criticals, results))

    def _settled(self, field: FairyBattle, before: Agent, dies: bool) -> Agent:
        agent = field[before.name]
        return aftermath(field, before, replace(agent, body_dead=True) if dies else agent, self._unheard)

    def _healed(self, agent: Agent) -> Agent:
        for aid in self._aids:
            if aid.target == agent.name:
                agent = aided(agent, aid.effect)
        return agent


def _sorted(hits: Hits) -> Hits:
    return tuple(sorted(hits, key=lambda each: (precedence(each[0]), each[1])))


def _damage(agent: Agent) -> int:
    return agent.body_damage + agent.aura_damage + agent.aura_critical


def _rolled_on(so_far: Chances[tuple[int, str]], results: Chances[str]) -> Iterator[tuple[tuple[int, str], Fraction]]:
    for (rolled, worst), chance in so_far.items():
        if worst == "death":
            yield (rolled, worst), chance
        else:
            for result, share in results.items():
                yield (rolled + 1, max(worst, result, key=CRITICALS.index)), chance * share


def forecast(before: FairyBattle, orders: Mapping[str, Order], answers: Mapping[str, str]) -> Forecast:
    played = Round(before, orders, answers, StepBudget(LIMIT))
    endings = {agent.name: played.endings(agent.name) for agent in before.fighters}
    may_fall = [name for name, own in endings.items() if any(each.falls for each in own)]
    check_followed(list(played.plans.values()), may_fall)
    attempts = [
        each
        for name, plan in played.plans.items()
        for each in (*played.turns.attempts(name), *grapples(plan, played.plans))
    ]
    return Forecast({name: _of(own) for name, own in endings.items()}, attempts)


def perils(
    before: FairyBattle, orders: Mapping[str, Order], answers: Mapping[str, str], names: Sequence[str]
) -> dict[str, Fraction]:
    """Of those to whom no fire can shift, since the odds do not follow it, and for as long as the budget lasts."""
    plans = list(prepared(before, orders, Chronicle(before, answers))[1].plans.values())
    check_followed(plans, may_fall=())
    found: dict[str, Fraction] = {}
    targets = [attack.target for plan in plans for attack in plan.attacks]
    if asked := [name for name in names if targets.count(name) <= QUICK_ATTACKS and not may_draw_fire(name, plans)]:
        played = Round(before, orders, answers, StepBudget(QUICK_LIMIT))
        with suppress(Refusal):
            for name in asked:
                found[name] = sum((each.chance for each in played.endings(name) if each.falls), Fraction(0))
    return found


def _of(endings: list[Ending]) -> dict[str, Outcomes]:
    def numbers(values: Iterable[int]) -> Chances[int]:
        return dict(sorted(merged(zip(values, (each.chance for each in endings), strict=True)).items()))

    return {
        "hits": numbers(each.hits for each in endings),
        "damage": numbers(each.damage for each in endings),
        "body_hp": numbers(each.agent.body_left for each in endings),
        "aura_hp": numbers(each.agent.aura_left for each in endings),
        "aura_critical": numbers(each.agent.aura_critical for each in endings),
        "criticals": numbers(each.criticals for each in endings),
        "worst_critical": merged((each.worst, each.chance) for each in endings),
        "status": merged((str(each.agent.status), each.chance) for each in endings),
    }
