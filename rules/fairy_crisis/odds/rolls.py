"""The exact chances of single rolls: the opposed roll, and the d100 tables."""

from bisect import bisect_left
from fractions import Fraction
from itertools import accumulate

from rules.fairy_crisis.mechanics.damage import Hit, critical_row
from rules.fairy_crisis.mechanics.opposed_roll import (
    OPPOSED_DICE,
    OPPOSED_DIE,
    attacker_wins,
    falls_wide,
    luck_result,
    luck_shift,
    opposed_total,
)
from rules.fairy_crisis.mechanics.turn import Attack
from rules.fairy_crisis.model.agent import Agent
from rules.fairy_crisis.model.battle import FairyBattle
from rules.fairy_crisis.model.tables import TABLE_DIE, Tables
from rules.odds.spread import Chances, Distribution

_TABLE = Distribution.dice(1, TABLE_DIE)


def opposed(attack: int, defence: int) -> Fraction:
    """The chance that the attacker wins, by the two modifiers."""
    faces = Distribution.dice(OPPOSED_DICE, OPPOSED_DIE)
    own = faces.tally(lambda rolled: opposed_total(rolled, attack))
    theirs = faces.tally(lambda rolled: opposed_total(rolled, defence))
    totals, below = list(theirs), [0, *accumulate(theirs.values())]

    def beaten(total: int) -> int:
        return below[bisect_left(totals, True, key=lambda against: not attacker_wins(total, against))]

    return Fraction(sum(ways * beaten(total) for total, ways in own.items()), faces.total**2)


def luck(attack: Attack, field: FairyBattle) -> Chances[str]:
    if not field.house_rules.luck:
        return {"nothing": Fraction(1)}
    shift = luck_shift(field[attack.who], field[attack.target], field.tables)
    return _TABLE.chances(lambda face: luck_result(attack, face + shift, field.tables))


def critical(agent: Agent, hit: Hit, tables: Tables) -> Chances[str]:
    """`agent` has taken the hit's damage."""
    return _TABLE.chances(lambda face: critical_row(agent, hit, face, tables).result)


def wide_throw(tables: Tables) -> Fraction:
    return _TABLE.chance(lambda face: falls_wide(face, tables))
