"""The round's end: overheated orbs, last breaths and escapes."""

from collections.abc import Iterator

from bot.games.aerial.story.telling import StoryState, Told
from bot.narrative.narrator import company, joined


def passages(telling: StoryState) -> Iterator[str]:
    say = telling.say
    for each in telling.overheats:
        if each.who in telling.machines:
            yield say("aerial-machine-overheats", who=each.who, outcome=each.outcome)
    orbs = [each for each in telling.overheats if each.who not in telling.machines]
    survived = [each for each in orbs if each.outcome != "broken"]
    for (cause, outcome), group in telling.grouped(survived, lambda o: (_cause(telling, o), o.outcome)).items():
        if len(group) == 1:
            lead = say(f"aerial-{cause}", who=group[0].who)
        else:
            lead = say(f"aerial-{cause}-many", **company([each.who for each in group]))
        yield joined(lead, say(f"aerial-heat-{outcome}"))
    for each in orbs:
        if each.outcome == "broken":
            # The mortally wounded stay aloft for their last words, and those on the ground have nowhere to fall.
            fate = (
                "dying" if each.who in telling.felled else "ground" if telling.stance(each.who) == "ground" else "air"
            )
            lead = say(f"aerial-{_cause(telling, each)}", who=each.who)
            yield joined(lead, say(f"aerial-orb-breaks-{fate}", who=each.who))
    for who in telling.last_breaths:
        yield say("aerial-machine-stops" if who in telling.machines else "aerial-last-breath", who=who)
    if telling.escapes:
        yield say("aerial-escaped", **company(telling.escapes))


def _cause(telling: StoryState, overheat: Told) -> str:
    flight = telling.flights.get(overheat.who)
    return "strains" if flight and flight.straining else "still-hot"
