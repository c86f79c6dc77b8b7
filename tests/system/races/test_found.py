"""Sequences that are too rare to leave to chance."""

import random

import pytest

from bot.narrative.voice import Voice
from bot.table.gm import interventions, overrides, rerun
from bot.table.play import fights
from tests.support.races.moves import Moves
from tests.support.races.promises import snapshot
from tests.support.races.venue import Venue


@pytest.mark.parametrize(
    ("system", "kept", "corrected"), [("aerial", "ceiling", "throughput"), ("fairy-crisis", "perception", "mana")]
)
async def test_a_rerun_keeps_what_a_character_was_given_after_the_fight(system, kept, corrected, tmp_path):
    venue = Venue(f"sqlite+aiosqlite:///{tmp_path / 'found.db'}")
    moves = Moves(venue, system)
    await venue.start()
    try:
        await moves.found([])
        await moves.muster(random.Random(1))
        await moves.gm(interventions.resolve)
        await moves.gm(fights.end)
        await moves.gm(overrides.set_field, "Anna", kept, "17", None)
        answer = await moves.gm(rerun.rerun, "Anna", corrected, "5", None, None, True)
        sheet = (await venue.table.run(snapshot)).sheets["Anna"]
    finally:
        await venue.stop()
    numbers = sheet | sheet.get("orb", {})
    assert numbers[corrected] == 5
    # Two changes to one orb clash, and then the GM is told which was dropped.
    assert numbers[kept] == 17 or "17" in answer.text.partition(Voice("en")("rerun-dropped"))[2]
