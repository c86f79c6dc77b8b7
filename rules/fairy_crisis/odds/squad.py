"""The chances of what deals no damage by itself: a grapple, and a shot that is kept on overwatch."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from fractions import Fraction

from rules.fairy_crisis.mechanics.opposed_roll import attack_modifier, defence_of
from rules.fairy_crisis.mechanics.squad import grappling
from rules.fairy_crisis.mechanics.turn import Attack, Turn
from rules.fairy_crisis.model.agent import Agent
from rules.fairy_crisis.model.order import Order
from rules.fairy_crisis.odds import rolls
from rules.forecast import Attempt
from rules.notes import Note, Who, note
from rules.odds.numbers import percent


def grapples(own: Turn, plans: Mapping[str, Turn]) -> Iterator[Attempt]:
    """Each is the chance of the roll, which is not made if one of the two falls or leaves first."""
    for action in own.done:
        if action.verb == "grapple":
            other = action.target
            won = rolls.opposed(grappling.grip(own), grappling.struggle(plans[other]))
        elif action.verb == "break_free":
            other = own.start.held_by
            won = rolls.opposed(grappling.struggle(own), grappling.grip(plans[other]))
        else:
            continue
        yield Attempt(own.start.name, action.verb, other, {"won": won})


def grapple_lines(own: Turn, plans: Mapping[str, Turn]) -> Iterator[Note]:
    for each in grapples(own, plans):
        yield note(
            "odds-fc-grapple", verb=each.label, target=Who(each.target or ""), chance=percent(each.chances["won"])
        )


def watch_line(own: Turn, foe: Agent) -> Note:
    """For the first kept shot, if this enemy draws it in the open."""
    tables = own.field.tables
    aim = own.watches[0].weapon.aim_bonus if own.agent.aim in ("", foe.name) else 0
    shot = Attack(
        who=own.start.name, target=foe.name, number=1, verb="shoot", damage=1, aim=aim - tables.overwatch_penalty
    )
    defence = defence_of(shot, replace(foe, in_cover=False), Order(), tables)
    chance = rolls.opposed(attack_modifier(shot, own.start), defence[1]) if defence else Fraction(1)
    return note("odds-fc-watch", target=foe.who, chance=percent(chance))
