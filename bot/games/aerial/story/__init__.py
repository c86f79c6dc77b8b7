"""The story of an aerial round: who flew where, who fired at whom, and what it cost."""

from collections.abc import Sequence

from bot.games.aerial.story import aftermath, distance, gunfire
from bot.games.aerial.story.telling import StoryState
from bot.narrative.narrator import Narrator, company, joined, packed
from rules.aerial.model.mage import Mage
from rules.notes import Note, note


def paragraphs(notes: Sequence[Note], narrator: Narrator) -> list[str]:
    telling = StoryState(notes, narrator)
    flight = [*map(narrator.say, telling.reveals), *distance.passages(telling), *_holding_fire(telling)]
    flight += map(narrator.say, telling.casts)
    fire = list(gunfire.passages(telling))
    cost = [*aftermath.passages(telling), *map(narrator.say, telling.unknown)]
    acts = (flight, fire, cost) if telling.crowded else (flight + fire, cost)
    return [paragraph for act in acts for paragraph in packed(act)]


def last_words(fighter: Mage, over: bool) -> Note:
    return note("aerial-last-words", who=fighter.who, spell=int(not (over or fighter.orb.broken)))


def _holding_fire(telling: StoryState) -> list[str]:
    """Those whom neither a change of distance nor a shot of their own brings into the story."""
    busy = telling.introduced | {each.who for each in (*telling.volleys, *telling.out_of_range)}
    busy |= {each.facts["who"] for each in telling.casts}
    idle = [who for who in telling.flights if who not in busy]
    passages = []
    for manner, group in telling.grouped(idle, telling.manner).items():
        if len(group) == 1 and group[0] in telling.mending:
            telling.mending.remove(group[0])
            passages.append(joined(telling.opening(group[0]), telling.say("aerial-mends")))
        elif manner not in ("dying", "crippled"):
            passages.append(telling.say(f"aerial-idle-{manner}", **company(group)))
    return passages
