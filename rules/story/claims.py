"""What the past makes of a round's deeds. Each claim follows from public events: see docs/story.md."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from rules.story.moments import Moment
from rules.story.past import MISSES_WORTH_TELLING, Past, missed
from rules.story.witness import Witnessed

_IN_A_ROUND = 3


def claims(past: Past, seen: Witnessed) -> list[Moment]:
    """The best few. The lesser kinds are told only of a fighter who has nothing better, and one of each."""
    found = [*_repaid(past, seen), *_revenges(past, seen), *_first_victories(past, seen)]
    for lesser in (_old_enemies, _gambles, _misses):
        told = {each.who for each in found}
        found += islice((each for each in lesser(past, seen) if each.who not in told), 1)
    return found[:_IN_A_ROUND]


def having_told(past: Past, told: list[Moment]) -> Past:
    return replace(
        past,
        gamblers=(*past.gamblers, *(name for each in told if each.kind == "gamble" for name in each.names[:1])),
        reunited=(*past.reunited, *(name for each in told if each.kind == "old-enemy" for name in each.names)),
    )


def _repaid(past: Past, seen: Witnessed) -> Iterator[Moment]:
    for feat in seen.feats:
        between = [pair for pair in (*past.once_rescued, *past.rescued) if set(pair) == {feat.who, feat.target}]
        if feat.kind == "rescued" and between[-1:] == [(feat.target, feat.who)]:
            yield Moment("repaid", feat.who, feat.target)


def _revenges(past: Past, seen: Witnessed) -> Iterator[Moment]:
    for who, other in seen.against_enemies("felled"):
        victims = (victim for victor, victim in reversed(past.felled) if victor == other and victim != who)
        if ally := next((each for each in victims if each in seen.down and seen.sides[each] == seen.sides[who]), None):
            yield Moment("avenged", who, other, third=ally)
        elif (other, who) in past.harmed:
            yield Moment("revenge", who, other)
        elif (other, who) in past.once_harmed:
            yield Moment("revenge", who, other, detail="old")


def _first_victories(past: Past, seen: Witnessed) -> Iterator[Moment]:
    for who, other in dict(reversed(seen.against_enemies("felled"))).items():
        if who in past.novices:
            yield Moment("first-victory", who, other)


def _old_enemies(past: Past, seen: Witnessed) -> Iterator[Moment]:
    # One who has drawn blood is better remembered.
    for blow in sorted(seen.blows, key=lambda each: (each.target, each.who) not in past.once_harmed):
        both = {(blow.who, blow.target), (blow.target, blow.who)}
        fresh = {blow.who, blow.target}.isdisjoint(past.reunited) and both.isdisjoint(past.attacked)
        if fresh and seen.sides[blow.who] != seen.sides[blow.target] and not both.isdisjoint(past.once_attacked):
            yield Moment("old-enemy", blow.who, blow.target)


def _gambles(past: Past, seen: Witnessed) -> Iterator[Moment]:
    hurt = {feat.target for feat in seen.feats if feat.kind != "rescued"}
    for who, other in seen.against_enemies("felled", "wounded"):
        if who in seen.gambles and who not in hurt and who not in past.gamblers:
            yield Moment("gamble", who, other, detail=seen.gambles[who])


def _misses(past: Past, seen: Witnessed) -> Iterator[Moment]:
    for who in missed(seen):
        if past.missing.count(who) + 1 == MISSES_WORTH_TELLING and who not in seen.down:
            yield Moment("misses", who)
