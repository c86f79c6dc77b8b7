"""A finished fight's debrief in words."""

from collections.abc import Collection, Iterable
from typing import Any

from bot.narrative.roster import side_colour, side_numbers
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
    opening, sides = summary.debrief(game, rounds, present, players, winner, viewer)
    # In the reports' order and colours. A side that is out of sight has none.
    colours = {side: f"{side_colour(number)} " for side, number in side_numbers(present).items()}
    blocks = [
        f"{colours.get(side, '')}{voice('report-side', side=side)}\n{voice.lines(sides[side])}"
        for side in dict.fromkeys([*colours, *sides])
        if side in sides
    ]
    return "\n\n".join([voice.lines(opening), *blocks])
