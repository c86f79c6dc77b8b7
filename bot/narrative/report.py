"""A round's report for one reader: the story, the state, the rolls and the ending. The same for every game."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from importlib import import_module
from typing import Any, Protocol, cast

from bot.narrative.names.calling import Caller
from bot.narrative.names.marks import Marks
from bot.narrative.narrator import Narrator, listed, packed
from bot.narrative.passages import Passage, Story, finished, with_speech
from bot.narrative.voice import Voice
from rules.battle import TABLE, Battle, Viewer
from rules.events import Event, Outcome, heard_by
from rules.games import GAMES
from rules.notes import Note, note
from rules.objectives import Mission
from rules.story.memory import Memory
from rules.story.turning_point import turning_point
from rules.story.witness import witnessed
from rules.system import Game, Json, provides


class Storyteller(Protocol):
    """A game's way with its own events."""

    def paragraphs(self, notes: Sequence[Note], narrator: Narrator) -> list[str]:
        """The story. A note that it has no plan for is said as it stands."""

    def last_words(self, fighter: Any, over: bool) -> Note:
        """The call to a fighter who has just become `parting`."""


class _PlainStoryteller:
    def paragraphs(self, notes: Sequence[Note], narrator: Narrator) -> list[str]:
        return packed(map(narrator.say, notes))

    def last_words(self, fighter: Any, over: bool) -> Note:
        return note("report-last-words", who=fighter.who)


def _named_by(game: Game) -> Storyteller:
    return cast(Storyteller, import_module(game.storyteller)) if game.storyteller else _PlainStoryteller()


class _Storytellers(dict[str, Storyteller]):
    def __missing__(self, key: str) -> Storyteller:
        return _named_by(GAMES[key])


# By a game's key. One that a program puts here takes the place of the one that the game names.
STORYTELLERS: dict[str, Storyteller] = _Storytellers()


def storyteller_of(game: Game) -> Storyteller:
    return STORYTELLERS.get(game.key) or _named_by(game)


def passages(
    game: Game,
    before: Battle[Any],
    outcome: Outcome[Any],
    viewer: Viewer,
    voice: Voice,
    seed: str,
    number: int,
    told: str | None = None,
    memory: Json | None = None,
) -> Story:
    """The headline, and the narration or what a GM `told` in its place, with what was said where it was said.

    `memory` is the round's own. With none, the round is told as if it had no past.
    """
    recalled = Memory.load(memory, outcome.battle.sighted)
    recalled = recalled or Memory((turning_point(witnessed(game, before, outcome), {}),))
    own = narrated(game, outcome, viewer, voice, seed, number, recalled)
    falling = {fighter.name for fighter in outcome.battle.fighters if fighter.fate != "fighting"}
    body = [Passage(voice("as-is", text=told))] if told else own.passages
    spoken = with_speech(body, heard_by(viewer, outcome.events, "speech"), falling, voice)
    return replace(own, passages=tuple(spoken))


def narrated(
    game: Game, outcome: Outcome[Any], viewer: Viewer, voice: Voice, seed: str, number: int, memory: Memory | None
) -> Story:
    """What the storyteller and the narrator make of a round, with no speech."""
    # As they were in that round, whatever has become of their ranks and names.
    marks, voice = Marks(), voice.among(outcome.battle.fighters)
    narrator = Narrator(voice.marking(marks.marked), seed, number, memory, outcome.battle)
    if memory and memory.kept_up:
        public = heard_by(TABLE, outcome.events, "story")
        narrator.kept_up = [each for place, each in enumerate(public) if place in memory.kept_up]
    paragraphs = storyteller_of(game).paragraphs(heard_by(viewer, outcome.events, "story"), narrator)
    told = finished(paragraphs, narrator, marks, voice)
    headline = Caller(voice, briefly=True).paragraph(marks.pieces(narrator.headline()))
    if narrator.turning_point and narrator.turning_point.kind == "lull" and not provides(game, "blows"):
        # The game does not say who attacked whom, so nothing shows that nobody did.
        headline = ""
    return Story(headline, tuple(told), narrator.spent)


def narration(
    game: Game, outcome: Outcome[Any], viewer: Viewer, voice: Voice, seed: str, number: int, memory: Json | None = None
) -> str:
    """`seed` is the same all through a fight. It only picks the wording, and need not be secret."""
    return narrated(game, outcome, viewer, voice, seed, number, Memory.load(memory, outcome.battle.sighted)).text


def story(
    game: Game,
    before: Battle[Any],
    outcome: Outcome[Any],
    viewer: Viewer,
    voice: Voice,
    seed: str,
    number: int,
    told: str | None = None,
    memory: Json | None = None,
) -> str:
    """The `passages` as one text."""
    return passages(game, before, outcome, viewer, voice, seed, number, told, memory).text


def state(game: Game, battle: Battle[Any], viewer: Viewer, voice: Voice) -> str:
    sides: dict[str, list[Note]] = {}
    for fighter in battle.seen_by(viewer):
        sides.setdefault(fighter.side, []).extend(game.view(battle, fighter.name, viewer))
    roster = "\n".join(f"{voice('report-side', side=side)}\n{voice.lines(lines)}" for side, lines in sides.items())
    return _blocks([roster, voice.lines(game.scenery(battle, viewer))])


def rolls(events: Iterable[Event], viewer: Viewer, voice: Voice) -> str:
    return voice.lines(heard_by(viewer, events, "roll")) or voice("report-no-rolls")


def ending(battle: Battle[Any], voice: Voice) -> str:
    if battle.aftermath:
        return voice("field-closed")
    if not battle.over:
        return voice("report-ending-stopped")
    side = battle.winner
    if side is None:
        return voice("ending-no-winner" if battle.sides else "report-ending-nobody")
    winners = [fighter for fighter in battle.seen_by(TABLE) if fighter.side == side]
    if not winners:
        # Even the name of a side that nobody has seen is a secret.
        return voice("report-ending-unseen")
    names = [fighter.who for fighter in winners if fighter.in_fight and not fighter.parting]
    mission = battle.mission or Mission()
    if side not in mission.succeeded and not mission.thwarted:
        return voice("report-ending-won", side=side, names=listed(names) if names else "", count=len(names))
    # The story has told which objectives these were, to those who may know.
    told = [voice("ending-objectives-met" if side in mission.succeeded else "ending-objectives-denied", side=side)]
    escaped = [fighter.who for fighter in winners if fighter.fate == "escaped"]
    told += [
        voice(key, names=listed(who)) for key, who in (("ending-standing", names), ("ending-escaped", escaped)) if who
    ]
    return " ".join(told)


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
    memory: Json | None = None,
) -> str:
    after = outcome.battle
    heading = voice("report-heading-titled" if title else "report-heading", number=number, title=title)
    return _blocks(
        [
            f"{heading}\n{story(game, before, outcome, viewer, voice, seed, number, told, memory)}",
            state(game, after, viewer, voice),
            farewells(game, before, after, viewer, voice),
        ]
    )


def farewells(game: Game, before: Battle[Any], after: Battle[Any], viewer: Viewer, voice: Voice) -> str:
    """The calls for last words, and the ending if the round was the last."""
    called = {fighter.name for fighter in before.fighters if fighter.parting}
    parting = [fighter for fighter in after.seen_by(viewer) if fighter.parting and fighter.name not in called]
    return _blocks(
        [
            voice.lines(storyteller_of(game).last_words(fighter, after.over) for fighter in parting),
            ending(after, voice) if after.over else "",
        ]
    )


def _blocks(blocks: Iterable[str]) -> str:
    return "\n\n".join(filter(None, blocks))
