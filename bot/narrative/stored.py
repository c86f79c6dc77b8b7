"""Telling what another version stored, or a file brought: notes whose keys and facts today's wording may lack."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any, TypeVar

from bot.narrative.voice import Voice
from rules.events import Outcome
from rules.notes import Fact, Note, note
from rules.scenario.transcript import Turn, replay
from rules.system import Game

T = TypeVar("T")


def sayable(voice: Voice, told: Note) -> Note:
    """The note itself, or if the voice has no words for it, one that gives its key and facts as they stand."""
    try:
        voice.say(told)
    except Exception:
        facts = tuple(
            note("history-fact", name=name, value=_sayable_fact(voice, fact)) for name, fact in told.facts.items()
        )
        return note("history-untold", key=told.key, facts=facts)
    return told


def _sayable_fact(voice: Voice, fact: Fact) -> Fact:
    if isinstance(fact, tuple):
        return tuple(_sayable_fact(voice, each) for each in fact)
    return sayable(voice, fact) if isinstance(fact, Note) else fact


def tell(game: Game, turn: Turn, voice: Voice, telling: Callable[[Outcome[Any]], T]) -> T:
    """What `telling` makes of a stored round: from its own events, or else from a replay's, or else note by note."""
    # A storyteller can trip over a strange note in any way at all.
    with suppress(Exception):
        return telling(turn.outcome)
    with suppress(Exception):
        replayed, _ = replay(game, turn)
        if replayed.battle == turn.outcome.battle:
            return telling(replayed)
    events = [replace(each, note=note("as-is", text=sayable(voice, each.note))) for each in turn.outcome.events]
    return telling(replace(turn.outcome, events=events))
