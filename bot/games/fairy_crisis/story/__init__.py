"""The story of a Fairy Crisis round: its turning point, the rest of the fighting, other deeds, and the mission."""

from collections.abc import Iterator, Sequence

from bot.games.fairy_crisis.story import aftermath, deeds, scenes
from bot.games.fairy_crisis.story.telling import StoryState, fighters_in
from bot.narrative.narrator import Narrator, packed
from rules.fairy_crisis.model.agent import Agent
from rules.notes import Note, Who, note


def paragraphs(notes: Sequence[Note], narrator: Narrator) -> list[str]:
    telling = StoryState(notes, narrator)
    opening = [*scenes.ambush(telling), *_lead(telling)]
    first, *fights = [*scenes.fights(telling)] or [[]]
    first = [*opening, *first]
    rest = [*scenes.notable_misses(telling), *_interrupts(telling)]
    rest += [told for who in _patients(telling) for told in deeds.healing(telling, who)]
    rest += [scenes.blast(telling, each) for each in list(telling.blasts)]
    rest += [*deeds.others(telling), *aftermath.leftovers(telling)]
    told = packed(paragraph for passages in (first, *fights, rest) for paragraph in packed(passages))
    return [*told, *packed(map(narrator.say, telling.rest))] or [narrator("fc-lull")]


def last_words(fighter: Agent, over: bool) -> Note:
    """Nobody is `parting` in this game: an aura that outlives its body goes on giving orders."""
    return note("fc-state-dead", who=fighter.who)


def _lead(telling: StoryState) -> Iterator[str]:
    """What comes before the fighting: a turning point that is no blow, or the slip that sets a mine off."""
    point = telling.say.turning_point
    if point and point.kind == "rescued" and point.other and Who(point.other) not in telling.harm:
        yield from deeds.healing(telling, Who(point.other))
    if point and point.kind == "escaped":
        yield from aftermath.escapes(telling)
    yield from map(telling.say.say, telling.take(lambda each: each.key == "fc-disarm-slips"))


def _interrupts(telling: StoryState) -> Iterator[str]:
    """They came before everything, so a fighter who has since fallen takes no part in one."""
    for told in telling.take(lambda each: each.key in aftermath.INTERRUPTS):
        if telling.felled.isdisjoint(fighters_in(told, "who", "target", "to")):
            yield aftermath.as_it_stands(telling, told)


def _patients(telling: StoryState) -> list[Who]:
    return [who for each in telling.rest if each.key == "fc-healed" for who in fighters_in(each, "who")]
