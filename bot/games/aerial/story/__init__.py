"""The story of an aerial round: who flew where, who fired at whom, and what it cost."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from bot.games.aerial.story import aftermath, distance, gunfire, outline, spells
from bot.games.aerial.story.outline import ESSENTIAL, ROUTINE, Beat
from bot.games.aerial.story.telling import StoryState
from bot.narrative.narrator import Narrator, company, joined, packed
from rules.aerial.model.mage import Mage
from rules.notes import Note, Who, note


def paragraphs(notes: Sequence[Note], narrator: Narrator) -> list[str]:
    telling = StoryState(notes, narrator)
    beats = [*distance.beats(telling), *spells.beats(telling), *_tasks(telling), *gunfire.beats(telling)]
    beats += [*_holding_fire(telling, beats), *aftermath.beats(telling)]
    parts = outline.of_duel(beats) if telling.duel else outline.of_battle(beats, narrator.turning_point)

    ambush = [narrator("aerial-ambush", **company(side)) for side in telling.by_side(telling.revealed)]
    told = [_worded(part, telling) for part in parts] or [[]]
    told[0][:0] = ambush
    if telling.flights and not (telling.volleys or telling.out_of_range or telling.catches):
        told[0].append(narrator("aerial-lull"))
    # What the mission makes of the round comes last, and in its own order: objectives, a wave, its objectives.
    news = groupby(telling.unknown, lambda each: each.key.partition("-")[0])
    told += [[narrator.say(each) for each in run] for _, run in news]
    return [paragraph for part in told for paragraph in packed(part)]


def _worded(part: Sequence[Beat], telling: StoryState) -> list[str]:
    """A paragraph never ends between a blow and what led to it."""
    passages: list[str] = []
    for earlier, beat in zip((None, *part), part, strict=False):
        led_in = earlier and earlier.act == "lead-in" and beat.act == "blow" and not telling.duel
        passages.append(joined(passages.pop() if led_in else "", beat.tell()))
        if beat.act != "blow":
            telling.digress()
    return passages


def last_words(fighter: Mage, over: bool) -> Note:
    return note("aerial-last-words", who=fighter.who, left=_left_to(fighter, over))


def _left_to(fighter: Mage, over: bool) -> str:
    """What a dying fighter can still do besides speak."""
    if over or fighter.orb.broken:
        return "nothing"
    if fighter.numbers != "all":
        # What their orb can cast is veiled.
        return "unknown"
    if any(map(fighter.can_cast, fighter.orb.spells)):
        return "spell"
    return "nothing" if fighter.unarmed else "shot"


def _tasks(telling: StoryState) -> Iterator[Beat]:
    for each in telling.tasks:
        yield Beat("lead-in", ESSENTIAL, (each.who,), (), lambda told=each: telling.say.say(told.note))


def _holding_fire(telling: StoryState, others: Sequence[Beat]) -> Iterator[Beat]:
    """Those who do not shoot. Only a duel has room for them, and a machine that stands idle is no news."""
    if not telling.duel:
        return
    shooters = {each.who for each in (*telling.volleys, *telling.out_of_range)}
    busy = {who for beat in others for who in beat.actors}
    waiting = [who for who in telling.flights if who not in (*shooters, *telling.machines, *telling.last_breaths)]
    for who in waiting:
        if who in telling.mending or who not in busy:
            yield Beat("lead-in", ROUTINE, (who,), (), lambda who=who: _waits(telling, who, moved=who in busy))


def _waits(telling: StoryState, who: Who, *, moved: bool) -> str:
    if who not in telling.mending:
        return telling.say(f"aerial-idle-{telling.manner(who)}", **company([who]))
    if moved:
        return telling.say("aerial-mending", who=who)
    return joined(telling.say(f"aerial-opening-{telling.manner(who)}", who=who), telling.say("aerial-mends"))
