"""The story of a Fairy Crisis round: the interrupts, each fighter's deeds and the harm they do, and the blasts."""

from collections.abc import Iterator, Sequence

from bot.games.fairy_crisis.story import deeds, harm
from bot.games.fairy_crisis.story.telling import StoryState, fighters_in
from bot.narrative.narrator import Narrator, company, packed
from rules.fairy_crisis.model.agent import Agent
from rules.notes import Note, note


def paragraphs(notes: Sequence[Note], narrator: Narrator) -> list[str]:
    telling = StoryState(notes, narrator)
    opening = [*(telling.word(each) for each in telling.prelude), *deeds.quiet(telling)]
    fighting = list(_fighting(telling))
    ending = [*_blasts(telling), *(harm.passage(telling, who) for who in list(telling.harm))]
    ending += map(narrator.say, telling.rest)
    return [*packed(opening), *packed([*fighting, *ending])] or [narrator("fc-lull")]


def last_words(fighter: Agent, over: bool) -> Note:
    """Nobody is `parting` in this game: an aura that outlives its body goes on giving orders."""
    return note("fc-state-dead", who=fighter.who)


def _fighting(telling: StoryState) -> Iterator[str]:
    """A victim's harm follows the last of those who hit them, unless a blast is still to come. The worst is last."""
    blasted = {who for blast in telling.blasts for who in fighters_in(blast, "names")}
    waiting = sorted((who for who in telling.deeds if telling.targets(who)), key=telling.weight)
    while waiting:
        who = waiting.pop(0)
        to_come = blasted.union(*(telling.victims(other) for other in waiting))
        yield " ".join(deeds.sentences(telling, who, [each for each in telling.victims(who) if each not in to_come]))


def _blasts(telling: StoryState) -> Iterator[str]:
    for number, blast in enumerate(telling.blasts, 1):
        caught = fighters_in(blast, "names")
        reach = telling.say("fc-blast-catches", **company(caught)) if caught else telling.say("fc-blast-empty")
        yield f"{telling.word(blast)} {reach}"
        later = {who for each in telling.blasts[number:] for who in fighters_in(each, "names")}
        yield from (harm.passage(telling, who) for who in caught if who not in later)
