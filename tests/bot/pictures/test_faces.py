"""Portraits in a round's picture, and plans that an earlier version left in the outbox."""

import io
from dataclasses import replace

import pytest
from PIL import Image

from bot.narrative.voice import Voice
from bot.pictures import lineup
from bot.pictures.draw import draw
from bot.pictures.plans import round_plan, with_portraits
from bot.pictures.portraits import MAX_STORED_BYTES, shrunk
from rules.events import Outcome
from rules.games import GAMES
from tests.support.aerial.fights import GAME, roster, sky_of
from tests.support.fairy_crisis.skirmish import agent, fae, field_of

MAGENTA = (255, 0, 255)


def plan_of(battle, game=GAME):
    return round_plan(game, Outcome(battle, []), Voice("en", battle.fighters, game), 1)


def portrait():
    file = io.BytesIO()
    Image.new("RGB", (60, 90), MAGENTA).save(file, "PNG")
    return shrunk(file.getvalue())


def has_portrait(plan):
    image = Image.open(io.BytesIO(draw(plan)[0])).convert("RGB")
    return any(red > 245 and green < 10 and blue > 245 for _, (red, green, blue) in image.getcolors(1 << 24))


@pytest.mark.parametrize(
    "make",
    [
        lambda: plan_of(sky_of("Vera", "Hans")),
        lambda: plan_of(sky_of("Vera", *roster("en", 30))),
        lambda: plan_of(field_of(agent(), fae()), GAMES["fairy-crisis"]),
    ],
    ids=["lineup", "crowd", "map"],
)
def test_every_layout_shows_a_portrait(make):
    assert not has_portrait(make())
    assert has_portrait(with_portraits(make(), {"Vera": portrait()}))


def test_the_fallen_lose_their_colour_and_the_unseen_have_no_portrait():
    sky = sky_of("Anna", "Hans", {"name": "Flak", "hidden": True})
    plan = with_portraits(
        plan_of(sky.changed(replace(sky["Anna"], status="dead"))), dict.fromkeys(("Anna", "Flak"), portrait())
    )
    assert list(plan["portraits"]) == ["Anna"]
    assert not has_portrait(plan)


def test_portraits_do_not_swell_the_outbox():
    names = roster("en", 60)
    assert len(with_portraits(plan_of(sky_of(*names)), dict.fromkeys(names, bytes(MAX_STORED_BYTES)))["portraits"]) == 4


@pytest.mark.parametrize("allies", [4, 7])
def test_fourteen_fighters_keep_their_faces_and_arrows(allies):
    names = roster("ru", 14)
    assert lineup.fits(plan_of(sky_of(*({"name": name, "side": "AB"[n < allies]} for n, name in enumerate(names)))))


def test_a_plan_from_the_first_release_is_drawn():
    gauge = {"label": "shield", "fill": 1.0, "text": "8/8", "rough": False}
    sides = [
        {"name": side, "fighters": [{"name": name, "side": side, "out": False, "gauges": [gauge], "marks": []}]}
        for side, name in (("Blue", "Anna"), ("Red", "Hans"))
    ]
    blows = [{"who": "Anna", "target": "Hans", "attempts": 2, "hits": 1}]
    plan = {"kind": "round", "title": "Round 1", "legend": {"hit": "hit", "miss": "miss"}, "alt": "Round 1."}
    png, alt = draw(plan | {"sides": sides, "blows": blows})
    assert (Image.open(io.BytesIO(png)).width, alt) == (960, "Round 1.")
