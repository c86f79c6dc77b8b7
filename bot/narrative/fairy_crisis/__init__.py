"""The story of a Fairy Crisis round."""

from collections.abc import Sequence

from bot.narrative.narrator import Narrator, packed
from rules.fairy_crisis.agent import Agent
from rules.notes import Note, note


def paragraphs(notes: Sequence[Note], narrator: Narrator) -> list[str]:
    return packed(map(narrator.say, notes))


def last_words(fighter: Agent, over: bool) -> Note:
    """Nobody is `parting` in this game: an aura that outlives its body goes on giving orders."""
    return note("fc-state-dead", who=fighter.who)
