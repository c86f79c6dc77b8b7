"""What the last round did to one fighter, in a line or two."""

from collections.abc import Iterable, Sequence

from sqlalchemy import select

from bot.narrative.stored import sayable
from bot.narrative.voice import Voice
from bot.store.models import Round
from bot.table.base.posts import lines
from bot.table.fight import former_names
from bot.table.fight.context import FightContext
from rules.battle import Viewer
from rules.events import Event, events_from, heard_by
from rules.notes import Note, Who, note
from rules.system import Game

_MOST_NAMED = 4


def last_story(context: FightContext) -> list[Event]:
    """The story of the round before the present one, as it stands after any rerun."""
    number = context.round.number - 1
    if number < 1:
        return []
    played = select(Round.events).filter_by(fight_id=context.fight.id, number=number, phase="resolved")
    stored = context.tx.session.scalar(played) or []
    story = events_from(each for each in stored if each.get("part", "story") == "story")
    return former_names.today(context, number, story)


def recap(game: Game, name: str, events: Sequence[Event], voice: Voice) -> str:
    """Who attacked the fighter, what came of it, and how their own attacks went.

    Beside the game's `blows`, it tells each event about the fighter for which the game has the wording `recap-KEY`.
    """
    story = heard_by(Viewer(frozenset({name})), events, "story")
    blows = game.blows(story)
    taken = [each for each in blows if each.target == name]
    hit = _few(note("recap-attacker", who=Who(each.who), hits=each.hits) for each in taken if each.hits)
    missed = _few(note("as-is", text=Who(each.who)) for each in taken if not each.hits)
    dealt = _few(
        note("recap-target", target=Who(each.target), hits=each.hits, attempts=each.attempts)
        for each in blows
        if each.who == name
    )
    befell = [voice("recap-hit", names=hit)] if hit else []
    if missed:
        befell.append(voice("recap-missed", names=missed))
    own = [Note(f"recap-{told.key}", told.facts) for told in story if told.facts.get("who") == Who(name)]
    befell += [voice.say(sayable(voice, told)) for told in own if voice.knows(told.key)]
    sentences = " ".join(dict.fromkeys(filter(None, befell)))
    return lines(f"💥 {sentences}" if sentences else "", voice("recap-dealt", targets=dealt) if dealt else "")


def _few(notes: Iterable[Note]) -> tuple[Note, ...]:
    listed = tuple(notes)
    if len(listed) <= _MOST_NAMED:
        return listed
    return (*listed[:_MOST_NAMED], note("and-more", count=len(listed) - _MOST_NAMED))
