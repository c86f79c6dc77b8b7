"""A round's report for one reader: the story, the state, the rolls and the ending. The same for every game."""

from collections.abc import Iterable, Sequence
from typing import Any, Protocol

from bot.games.aerial import story as aerial
from bot.games.fairy_crisis import story as fairy_crisis
from bot.narrative.narrator import Narrator, listed
from bot.narrative.voice import Voice
from rules.battle import TABLE, Battle, Viewer
from rules.events import Event, Outcome, heard_by
from rules.notes import Note
from rules.system import Game


class Storyteller(Protocol):
    """A game's way with its own events."""

    def paragraphs(self, notes: Sequence[Note], narrator: Narrator) -> list[str]:
        """The story. A note that it has no plan for is said as it stands."""

    def last_words(self, fighter: Any, over: bool) -> Note:
        """The call to a fighter who has just become `parting`."""


STORYTELLERS: dict[str, Storyteller] = {"aerial": aerial, "fairy-crisis": fairy_crisis}


def narration(game: Game, outcome: Outcome[Any], viewer: Viewer, voice: Voice, seed: str, number: int) -> str:
    """`seed` is the same all through a fight. It only picks the wording, and need not be secret."""
    notes = heard_by(viewer, outcome.events, "story")
    return _blocks(STORYTELLERS[game.key].paragraphs(notes, Narrator(voice, seed, number)))


def story(
    game: Game,
    before: Battle[Any],
    outcome: Outcome[Any],
    viewer: Viewer,
    voice: Voice,
    seed: str,
    number: int,
    told: str | None = None,
) -> str:
    """The narration, or what a GM `told` in its place, and then what was said."""
    narrated = voice("as-is", text=told) if told else narration(game, outcome, viewer, voice, seed, number)
    return _blocks([narrated, voice.lines(heard_by(viewer, outcome.events, "speech"))])


def state(game: Game, battle: Battle[Any], viewer: Viewer, voice: Voice) -> str:
    sides: dict[str, list[Note]] = {}
    for fighter in battle.seen_by(viewer):
        sides.setdefault(fighter.side, []).extend(game.view(battle, fighter.name, viewer))
    roster = "\n".join(f"{voice('report-side', side=side)}\n{voice.lines(lines)}" for side, lines in sides.items())
    return _blocks([roster, voice.lines(game.scenery(battle, viewer))])


def rolls(events: Iterable[Event], viewer: Viewer, voice: Voice) -> str:
    return voice.lines(heard_by(viewer, events, "roll")) or voice("report-no-rolls")


def ending(battle: Battle[Any], voice: Voice) -> str:
    if not battle.over:
        return voice("report-ending-stopped")
    if not battle.sides:
        return voice("report-ending-nobody")
    winners = [fighter for fighter in battle.seen_by(TABLE) if fighter.side == battle.sides[0]]
    if not winners:
        # Even the name of a side that nobody has seen is a secret.
        return voice("report-ending-unseen")
    names = [fighter.who for fighter in winners if fighter.in_fight and not fighter.parting]
    return voice("report-ending-won", side=battle.sides[0], names=listed(names) if names else "", count=len(names))


def report(
    game: Game,
    before: Battle[Any],
    outcome: Outcome[Any],
    viewer: Viewer,
    voice: Voice,
    seed: str,
    number: int,
    title: str = "",
    told: str | None = None,
) -> str:
    after = outcome.battle
    heading = voice("report-heading-titled" if title else "report-heading", number=number, title=title)
    called = {fighter.name for fighter in before.fighters if fighter.parting}
    parting = [fighter for fighter in after.seen_by(viewer) if fighter.parting and fighter.name not in called]
    return _blocks(
        [
            f"{heading}\n{story(game, before, outcome, viewer, voice, seed, number, told)}",
            state(game, after, viewer, voice),
            voice.lines(STORYTELLERS[game.key].last_words(fighter, after.over) for fighter in parting),
            ending(after, voice) if after.over else "",
        ]
    )


def _blocks(blocks: Iterable[str]) -> str:
    return "\n\n".join(filter(None, blocks))
