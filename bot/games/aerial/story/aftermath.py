"""The round's end: overheated orbs, last breaths and escapes."""

from collections.abc import Iterator, Sequence
from functools import partial

from bot.games.aerial.story.outline import ESSENTIAL, NOTABLE, ROUTINE, Beat
from bot.games.aerial.story.telling import StoryState, Told
from bot.narrative.narrator import company, joined
from rules.notes import Who

# Any other outcome takes a spell away for a round.
_HEAT_WEIGHTS = {
    "broken": ESSENTIAL + 50,
    "hover_only": NOTABLE + 22,
    "throughput_down": ROUTINE + 55,
    "carried": ROUTINE + 10,
    "nothing": ROUTINE,
}


def beats(telling: StoryState) -> Iterator[Beat]:
    for each in telling.overheats:
        broken = each.outcome == "broken"
        # A hot orb is nothing to one who is dying, or out of the fight.
        if broken or not (telling.is_felled(each.who) or each.who in telling.escapes):
            weight = _HEAT_WEIGHTS.get(each.outcome, NOTABLE + 12)
            weight = ESSENTIAL if broken and telling.is_felled(each.who) else weight
            yield Beat("cost", weight, (each.who,), (), partial(_overheat, telling, each), final=broken)
    for side in telling.by_side(telling.last_breaths):
        for machine, dead in telling.grouped(side, telling.machines.__contains__).items():
            key = "aerial-machine-stops" if machine else "aerial-last-breath"
            yield Beat("cost", ESSENTIAL, tuple(dead), (), partial(_leaves, telling, key, dead), 40, final=True)
    for side in telling.by_side(telling.escapes):
        tell = partial(_leaves, telling, "aerial-escaped", side)
        yield Beat("cost", ESSENTIAL + 35, tuple(side), (), tell, 40, final=True)


def _leaves(telling: StoryState, key: str, fighters: Sequence[Who]) -> str:
    telling.gone.update(fighters)
    return telling.say(key, **company(fighters))


def _overheat(telling: StoryState, overheat: Told) -> str:
    say, who = telling.say, overheat.who
    if overheat.outcome == "broken":
        telling.gone.add(who)
    if who in telling.machines:
        return say("aerial-machine-overheats", who=who, outcome=overheat.outcome)
    flight = telling.flights.get(who)
    cause = say("aerial-strains" if flight and flight.straining else "aerial-still-hot", who=who)
    if overheat.outcome != "broken":
        return joined(cause, say(f"aerial-heat-{overheat.outcome}"))
    # The mortally wounded stay aloft for their last words, and those on the ground have nowhere to fall.
    fate = "dying" if telling.is_felled(who) else "ground" if telling.stance(who) == "ground" else "air"
    return joined(cause, say(f"aerial-orb-breaks-{fate}", who=who))
