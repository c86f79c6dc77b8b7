"""A finished fight's debrief in words."""

from collections.abc import Collection, Iterable
from typing import Any

from bot.narrative.voice import Language, Voice
from rules.battle import TABLE, Battle, Viewer
from rules.debrief import summary
from rules.debrief.course import PastRound
from rules.system import Game


def debrief(
    game: Game,
    rounds: Iterable[PastRound],
    present: Battle[Any],
    language: Language,
    players: Collection[str] = (),
    winner: str | None = None,
    viewer: Viewer = TABLE,
) -> str:
    """In markdown, with no heading. The rounds are read once and not kept. `summary.debrief` explains the rest."""
    voice = Voice(language, present.fighters, game)
    return "\n\n".join(map(voice.lines, summary.debrief(game, rounds, present, players, winner, viewer)))
