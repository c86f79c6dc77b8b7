"""Chases and partings. The rules settle them pair by pair; the story takes a mage's pairs together."""

from collections.abc import Iterable, Iterator

from bot.games.aerial.story.telling import StoryState, Told
from bot.narrative.narrator import company, joined
from bot.narrative.voice import CASES
from rules.notes import Fact, Who, note

# A retreat is contested against every enemy. Past this many the story counts a pack, and the state names them.
_NAMED = 4


def passages(telling: StoryState) -> Iterator[str]:
    say = telling.say
    failed = {(each.who, each.other): each for each in telling.failed_moves}
    for (who, other), attempt in list(failed.items()):
        if attempt.move == "approach" and (other, who) in failed:
            del failed[who, other], failed[other, who]
            telling.introduced |= {who, other}
            yield say("aerial-chase", who=who, other=other)
    for move, attempts in telling.grouped(failed.values(), lambda each: each.move).items():
        for movers, others in _parties(telling, attempts):
            yield say(f"aerial-{move}-fails", **company(movers), **_opponents(others))
    for (move, distance), steps in telling.grouped(telling.moves, lambda each: (each.move, each.distance)).items():
        mutual = {(each.who, each.other) for each in steps if each.both}
        for movers, others in _parties(telling, steps):
            if (move, distance) == ("approach", "long"):
                # The usual words for long range tell of a gap that widens.
                yield say("aerial-back-in-range", **company(movers), **_opponents(others))
                continue
            if len(movers) == len(others) == 1 and (movers[0], others[0]) in mutual:
                telling.introduced.add(others[0])
                lead = say(f"aerial-{move}-both", who=movers[0], other=others[0])
            else:
                lead = say(f"aerial-{move}", **company(movers), **_opponents(others))
            yield joined(lead, say(f"aerial-now-{distance}"))


def _parties(telling: StoryState, moves: Iterable[Told]) -> Iterator[tuple[list[Who], tuple[Who, ...]]]:
    """Those who moved against the very same fighters, and those fighters: none if they are too many to name."""
    by_mover = telling.grouped(moves, lambda each: each.who)
    telling.introduced.update(by_mover)
    opponents = {who: tuple(each.other for each in own) if len(own) <= _NAMED else () for who, own in by_mover.items()}
    for others, movers in telling.grouped(opponents, opponents.__getitem__).items():
        yield movers, others


def _opponents(others: tuple[Who, ...]) -> dict[str, Fact]:
    if others:
        return company(others, "others")
    cases: dict[str, Fact] = {f"others_{case}": note("aerial-many-enemies", case=case) for case in CASES}
    return {"others": cases["others_acc"], **cases}
