"""The ways in which each turn can go. A jam or a worn weapon changes the rest of it, and so makes a branch."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache, partial

from rules.fairy_crisis.mechanics.actions import walk
from rules.fairy_crisis.mechanics.opposed_roll import Guards, attack_modifier, jammed, weapon_after
from rules.fairy_crisis.mechanics.round import Plans
from rules.fairy_crisis.mechanics.turn import Attack, Turn
from rules.fairy_crisis.model.battle import FairyBattle
from rules.fairy_crisis.model.gear import Item
from rules.fairy_crisis.odds import rolls
from rules.forecast import Attempt
from rules.notes import Refusal
from rules.odds.branches import Fork, branches
from rules.odds.spread import Chances, merged
from rules.odds.work import StepBudget

_NEVER = Fraction(0)


@dataclass(frozen=True)
class Course:
    """One branch of a turn."""

    turn: Turn
    # The attacks made, each with the chances of hit, dodge, parry, cover and jam. They are independent.
    attacks: list[tuple[Attack, Chances[str]]]
    # Whether each throw with no aim fell wide, by its number.
    throws: dict[int, bool]


Courses = list[tuple[Course, Fraction]]


class Turns:
    def __init__(self, intentions: Plans, guards: Guards, budget: StepBudget) -> None:
        self._intentions, self._guards, self._budget = intentions, guards, budget
        self._luck = cache(partial(rolls.luck, field=intentions.field))
        self._opposed = cache(rolls.opposed)
        self._wide = rolls.wide_throw(intentions.field.tables)
        self.courses: dict[str, Courses] = {}
        ground = list(intentions.field.ground)
        for name in intentions.orders:
            field = replace(intentions.field, ground=tuple(ground))
            self.courses[name] = courses = list(branches(partial(self._play, name, field)))
            first = courses[0][0].turn
            if any(_bearing(course.turn) != _bearing(first) for course, _ in courses):
                raise Refusal("odds-fc-entangled", who=first.start.who)
            for thing in first.taken:
                ground.remove(thing)

    def _play(self, name: str, field: FairyBattle, fork: Fork) -> Course:
        course = Course(turn := self._intentions.turn(name), [], {})
        self._budget.spend(len(turn.order.actions))

        def scatters(number: int) -> bool:
            course.throws[number] = fork.happens(self._wide)
            return course.throws[number]

        turn.field, turn.deliver, turn.scatters = field, partial(self._deliver, course, fork), scatters
        walk(turn)
        return course

    def _deliver(self, course: Course, fork: Fork, attack: Attack) -> Item | None:
        if attack.weapon and fork.happens(self._luck(attack).get("jam", _NEVER)):
            course.attacks.append((attack, {"jam": Fraction(1)}))
            return jammed(attack.weapon)
        outcomes = self._outcomes(attack)
        if len({weapon_after(attack, outcome) for outcome in outcomes}) > 1:
            outcomes = {fork.pick(outcomes): Fraction(1)}
        course.attacks.append((attack, outcomes))
        return weapon_after(attack, next(iter(outcomes)))

    def _outcomes(self, attack: Attack) -> Chances[str]:
        if (defence := self._guards.against(attack)) is None:
            return {"hit": Fraction(1)}
        way, bonus = defence
        hit = self._opposed(attack_modifier(attack, self._intentions.field[attack.who]), bonus)
        return merged((("hit", hit), (way, 1 - hit)))

    def attempts(self, name: str) -> Iterator[Attempt]:
        """An attack is `lost` if an earlier one has jammed or broken its weapon."""
        courses = self.courses[name]
        made = [(attack, outcomes, chance) for course, chance in courses for attack, outcomes in course.attacks]
        for number, attack in sorted({attack.number: attack for attack, _, _ in made}.items()):
            found = {"hit": _NEVER} | merged(
                (outcome, chance * share)
                for each, outcomes, chance in made
                if each.number == number
                for outcome, share in outcomes.items()
            )
            luck = self._luck(attack)
            gear = found["hit"] and found["hit"] * luck.get("gear", _NEVER) / (1 - luck.get("jam", _NEVER))
            found |= merged((("lost", 1 - sum(found.values(), _NEVER)), ("gear", gear)))
            yield Attempt(name, f"attack/{number}", attack.target, found)
        throws = merged((each, chance) for course, chance in courses for each in course.throws.items())
        for number in sorted({number for number, _ in throws}):
            yield Attempt(name, f"throw/{number}", None, {"wide": throws.get((number, True), _NEVER)})


def _bearing(turn: Turn) -> object:
    """What a turn does that bears on anybody's defence or healing, and so must be the same in every branch."""
    agent = turn.agent
    armour = [item for item in agent.items if item.kind in ("armour", "shield")]
    return turn.aids, turn.taken, agent.sustained, agent.place, agent.heading, agent.in_cover, agent.separated, armour
