"""Chases and partings. The rules settle them pair by pair; the story takes a mage's pairs together."""

from collections.abc import Iterable, Iterator
from functools import partial

from bot.games.aerial.story.outline import NOTABLE, ROUTINE, Beat
from bot.games.aerial.story.telling import StoryState, Told
from bot.narrative.narrator import company, joined
from bot.narrative.voice import CASES
from rules.notes import Fact, Who, note

# A retreat is contested against every enemy. Past this many the story counts a pack, and the state names them.
_NAMED = 3
_WEIGHTS = {"melee": NOTABLE + 30, "out": NOTABLE + 25, "long": NOTABLE + 5, "normal": ROUTINE + 50}


def beats(telling: StoryState) -> Iterator[Beat]:
    yield from _failures(telling)
    # In a battle the escape says it all.
    moves = [each for each in telling.moves if telling.duel or each.who not in telling.escapes]
    for (move, distance), steps in telling.grouped(moves, lambda each: (each.move, each.distance)).items():
        mutual = {(each.who, each.other) for each in steps if each.both}
        for movers, others in _parties(telling, steps):
            both = len(movers) == len(others) == 1 and (movers[0], others[0]) in mutual
            tell = partial(_moved, telling, movers, others, move, distance, both=both)
            yield Beat("lead-in", _WEIGHTS[distance], (*movers, *others) if both else movers, others, tell, 90)


def _failures(telling: StoryState) -> Iterator[Beat]:
    failed = {(each.who, each.other): each for each in telling.failed_moves}
    for (who, other), attempt in list(failed.items()):
        if attempt.move == "approach" and (other, who) in failed:
            del failed[who, other], failed[other, who]
            tell = partial(telling.say, "aerial-chase", who=who, other=other)
            yield Beat("lead-in", ROUTINE + 45, (who, other), (other,), tell)
    for move, attempts in telling.grouped(failed.values(), lambda each: each.move).items():
        for movers, others in _parties(telling, attempts):
            tell = partial(telling.say, f"aerial-{move}-fails", **company(movers), **_opponents(others))
            yield Beat("lead-in", ROUTINE + 40, movers, others, tell)


def _moved(
    telling: StoryState, movers: tuple[Who, ...], others: tuple[Who, ...], move: str, distance: str, *, both: bool
) -> str:
    say = telling.say
    if distance != "out":
        telling.ranged |= {frozenset((mover, other)) for mover in movers for other in others}
    if (move, distance) == ("approach", "long"):
        # The usual words for long range tell of a gap that widens.
        return say("aerial-back-in-range", **company(movers), **_opponents(others))
    if both:
        lead = say(f"aerial-{move}-both", who=movers[0], other=others[0])
    else:
        lead = say(f"aerial-{move}", **company(movers), **_opponents(others))
    return joined(lead, say(f"aerial-now-{distance}"))


def _parties(telling: StoryState, moves: Iterable[Told]) -> Iterator[tuple[tuple[Who, ...], tuple[Who, ...]]]:
    """Allies who moved against the very same fighters, and those fighters: none if they are too many to name."""
    parties: dict[tuple[str, str, tuple[Who, ...]], list[Who]] = {}
    for (mover, against), own in telling.grouped(moves, lambda each: (each.who, telling.side(each.other))).items():
        others = tuple(each.other for each in own) if len(own) <= _NAMED else ()
        parties.setdefault((telling.side(mover), against, others), []).append(mover)
    for (_, _, others), movers in parties.items():
        yield tuple(movers), others


def _opponents(others: tuple[Who, ...]) -> dict[str, Fact]:
    if others:
        return company(others, "others")
    cases: dict[str, Fact] = {f"others_{case}": note("aerial-many-enemies", case=case) for case in CASES}
    return {"others": cases["others_acc"], **cases}
