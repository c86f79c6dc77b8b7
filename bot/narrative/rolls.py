"""A round's rolls as the Rolls button shows them: the reader's own fighters first, and each miss explained."""

from collections.abc import Iterable
from typing import Any

from bot.narrative.voice import Voice
from rules.battle import Battle, Viewer
from rules.events import Event, heard_by, named_in
from rules.notes import Lines, Note, Who, note
from rules.system import Game


def explained(game: Game, before: Battle[Any], events: Iterable[Event], viewer: Viewer, voice: Voice) -> str:
    events = list(events)
    groups: dict[str, Lines] = {"own": [], "suffered": [], "others": []}
    veiled = False
    for told in heard_by(viewer, events, "roll"):
        roll = game.attack_roll(told, before)
        group = _group(told, viewer)
        groups[group].append(told)
        # There is little to say of a half-seen roll, and it is said only to those whom it concerns.
        if roll and roll.why_missed and (roll.chance is not None or group != "others"):
            groups[group].append(note("rolls-why", why=roll.why_missed))
        veiled = veiled or bool(roll and roll.chance is None)
    headed = bool(groups["own"] or groups["suffered"])
    blocks = [voice.lines([note(f"rolls-{key}"), *told] if headed else told) for key, told in groups.items() if told]
    told_all = "\n\n".join(blocks) or voice("report-no-rolls")
    if routine := _routine(heard_by(viewer, events, "story"), voice):
        told_all += f"\n\n{voice.lines([note('rolls-routine'), *routine])}"
    return f"{told_all}\n{voice('rolls-veiled')}" if veiled else told_all


def _routine(story: Lines, voice: Voice) -> Lines:
    """What takes no dice and is left out of a busy round's story. A game lists a note by wording `routine-KEY`."""
    return [Note(f"routine-{told.key}", told.facts) for told in story if voice.knows(f"routine-{told.key}")]


def _group(told: Note, viewer: Viewer) -> str:
    """A roll with no target, such as a wound's, is something that befalls its fighter."""
    if viewer.fighters.isdisjoint(named_in(told)):
        return "others"
    who = told.facts.get("who")
    return "own" if "target" in told.facts and isinstance(who, Who) and who.name in viewer.fighters else "suffered"
