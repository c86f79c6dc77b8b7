"""The story of a Fairy Crisis round: the interrupts, each fighter's deeds and the harm they do, and the blasts."""

from collections.abc import Iterator, Sequence

from bot.games.fairy_crisis.story import deeds, harm
from bot.games.fairy_crisis.story.telling import RETOLD, StoryState, fighters_in
from bot.narrative.narrator import Narrator, company, packed
from rules.fairy_crisis.model.agent import Agent
from rules.notes import Note, note


def paragraphs(notes: Sequence[Note], narrator: Narrator) -> list[str]:
    telling = StoryState(notes, narrator)
    opening = [*(telling.word(each) for each in telling.prelude), *deeds.quiet(telling)]
    found = [telling.word(each) for each in telling.discoveries]
    if not any(telling.targets(who) and telling.does(who, "looks uses casts-at-place") for who in telling.deeds):
        opening, found = [*opening, *found], []
    opening += _blasts(telling, _trodden_by_the_quiet(telling))
    fighting = [*_fighting(telling), *found]
    ending = [*map(narrator.say, telling.slips), *_blasts(telling, list(telling.blasts))]
    ending += [harm.passage(telling, who) for who in list(telling.harm)]
    ending += (telling.word(each) if each.key in RETOLD else narrator.say(each) for each in telling.rest)
    return [*packed(opening), *packed([*fighting, *ending])] or [narrator("fc-lull")]


def last_words(fighter: Agent, over: bool) -> Note:
    """Nobody is `parting` in this game: an aura that outlives its body goes on giving orders."""
    return note("fc-state-dead", who=fighter.who)


def _fighting(telling: StoryState) -> Iterator[str]:
    """A victim's harm follows the last of those who hit them, unless a blast is still to come. The worst is last."""
    blasted = {who for blast in telling.blasts for who in fighters_in(blast, "names")}
    waiting = sorted((who for who in telling.deeds if telling.targets(who)), key=telling.weight)
    # A shot on overwatch follows the move that drew it, and shifted fire the fall that freed it.
    waiting.sort(key=lambda who: (telling.does(who, "shifts-fire"), telling.does(who, "watch-fires")))
    while waiting:
        who = waiting.pop(0)
        to_come = blasted.union(*(telling.victims(other) for other in waiting))
        yield " ".join(deeds.sentences(telling, who, [each for each in telling.victims(who) if each not in to_come]))


def _trodden_by_the_quiet(telling: StoryState) -> list[Note]:
    """The mines that can be told right after the moves, since nobody whom they caught has a part in the fighting."""
    busy = {each for who in telling.deeds for target in telling.targets(who) for each in (who, target)}
    busy.update(who for blast in telling.blasts if not blast.facts["mine"] for who in fighters_in(blast, "names"))
    return [each for each in telling.blasts if each.facts["mine"] and busy.isdisjoint(fighters_in(each, "names"))]


def _blasts(telling: StoryState, blasts: Sequence[Note]) -> Iterator[str]:
    for blast in blasts:
        telling.blasts.remove(blast)
        caught = fighters_in(blast, "names")
        reach = telling.say("fc-blast-catches", **company(caught)) if caught else telling.say("fc-blast-empty")
        yield f"{telling.word(blast)} {reach}"
        later = {who for each in telling.blasts for who in fighters_in(each, "names")}
        yield from (harm.passage(telling, who) for who in caught if who not in later)
