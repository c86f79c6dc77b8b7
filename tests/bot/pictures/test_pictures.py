"""What a picture may hold, and that any fight can be drawn."""

import io
import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from PIL import Image

from bot.narrative.voice import LANGUAGES, Voice
from bot.pictures.canvas import legible, measure, shortened
from bot.pictures.draw import draw
from bot.pictures.plans import fight_plan, round_plan
from rules.aerial.model.order import Attack, Order
from rules.events import Outcome
from rules.figures import Figure, Gauge
from rules.notes import note
from tests.support.aerial.fights import GAME, play, roster, rounds, sky_of
from tests.support.paths import ROOT

ENGLISH = Voice("en")


class Gauged:
    """A game in which every fighter has these gauges."""

    blows = staticmethod(GAME.blows)
    field_map = staticmethod(GAME.field_map)

    def __init__(self, *values):
        keys = ("field-shield", "picture-hit", "picture-miss")
        self.gauges = tuple(Gauge(note(key), *value) for key, value in zip(keys, values, strict=False))

    def figure(self, battle, name):
        return Figure(self.gauges, GAME.figure(battle, name).marks)


def plans(sky, game=GAME, voice=ENGLISH):
    outcomes = [outcome for *_, outcome in rounds(sky, "pictures", 2)]
    battles = [sky, *(outcome.battle for outcome in outcomes)]
    return [round_plan(game, outcomes[0], voice, 1), fight_plan(game, battles, voice)]


def drawn(plan):
    png, alt = draw(json.loads(json.dumps(plan)))
    assert 0 < len(alt.encode("utf-16-le")) <= 2 * 1024
    assert len(png) < 250_000
    return Image.open(io.BytesIO(png))


def test_a_round_says_who_hit_and_who_missed():
    orders = {"Anna": Order(attacks=(Attack("Hans", 1),)), "Hans": Order(evade=2, attacks=(Attack("Anna", 1),))}
    outcome = play(sky_of("Anna", "Hans"), orders, {"Anna/hit/1": [1], "Hans/hit/1": [10]})
    plan = round_plan(GAME, outcome, ENGLISH, 3)
    assert plan["alt"].startswith("Round 3. North: 1 of 1 in the fight.")
    assert "Anna attacks Hans: 0 of 1 hit." in plan["alt"]
    assert "Hans attacks Anna: 1 of 1 hit." in plan["alt"]


def test_a_hit_and_a_miss_differ_without_colour():
    plan, _ = plans(sky_of("Anna", "Hans"))
    blows = ([{"who": "Anna", "target": "Hans", "attempts": 1, "hits": hits}] for hits in (0, 1))
    miss, hit = (sum(drawn(plan | {"blows": each}).convert("L").histogram()[128:]) for each in blows)
    assert hit > miss + 500


def test_a_hidden_fighter_leaves_no_trace():
    open_sky = sky_of("Anna", "Hans")
    sky = sky_of("Anna", "Hans", {"name": "Flak", "side": "Ambush", "hidden": True})
    assert round_plan(GAME, play(sky, {}), ENGLISH, 1) == round_plan(GAME, play(open_sky, {}), ENGLISH, 1)
    assert fight_plan(GAME, [sky, sky], ENGLISH) == fight_plan(GAME, [open_sky, open_sky], ENGLISH)


def test_a_revealed_fighter_is_charted_as_if_they_had_just_joined():
    sky = sky_of("Anna", "Hans", {"name": "Flak", "hidden": True})
    revealed = sky.changed(replace(sky["Flak"], hidden=False))
    plan = fight_plan(GAME, [sky, revealed], ENGLISH)
    assert plan == fight_plan(GAME, [sky_of("Anna", "Hans"), revealed], ENGLISH)
    assert plan["sides"][0]["rows"][1]["present"] == [False, True]
    assert drawn(plan).format == "PNG"


@pytest.mark.parametrize(
    ("numbers", "alike", "unlike"), [("all", (7, 8), (6, 8)), ("rough", (51, 90), (4, 8)), ("none", (0, 3), None)]
)
def test_a_plan_tells_numbers_apart_only_as_far_as_the_table_may(numbers, alike, unlike):
    sky = sky_of(*({"name": name, "numbers": numbers} for name in ("Anna", "Hans")))
    plan = plans(sky, Gauged((7, 8)))
    assert plans(sky, Gauged(alike)) == plan
    other = plans(sky, Gauged(unlike) if unlike else Gauged())
    # A round's picture has no numbers at all.
    assert [one == two for one, two in zip(plan, other, strict=True)] == [True, unlike is None]


def test_the_chart_says_when_a_fighter_went_out():
    sky = sky_of("Anna", "Hans")
    fallen = sky.changed(replace(sky["Hans"], status="dead"))
    plan = fight_plan(GAME, [sky, sky, fallen, fallen], ENGLISH)
    assert plan["sides"][1]["rows"][0]["changes"] == [{"round": 2, "out": True}]
    assert plan["alt"].endswith("Hans (South): dead, out in round 2.")


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("size", "sides", "tallest"), [(2, 2, 1), (9, 2, 1.5), (9, 3, 1.5), (60, 2, 2.5), (14, 14, 1.6)]
)
def test_a_fight_of_any_size_suits_a_phone(size, sides, tallest, language):
    sky = sky_of(*({"name": name, "side": f"S{n % sides}"} for n, name in enumerate(roster(language, size))))
    for image in map(drawn, plans(sky, voice=Voice(language, sky.fighters))):
        assert image.height <= tallest * image.width


@pytest.mark.parametrize("size", [4, 24])
@pytest.mark.parametrize("gauges", [[], [(0, 0)], [(-3, 10), (250, 100), (99999, 99999)]])
def test_any_gauges_and_names_are_drawn(size, gauges):
    names = ["🔥" * 30, "李雷", "W" * 30, "**a**\u0301\u202e", "9" * 30, "ليلى"]
    sky = sky_of(*({"name": f"{names[n % 6]}{n}", "side": "🏴🏳"[n % 2]} for n in range(size)))
    assert [drawn(plan).width for plan in plans(sky, Gauged(*gauges))] == [960, 960]


def test_a_fight_with_no_rounds_or_nobody_in_sight_is_drawn():
    unseen = sky_of({"name": "Anna", "hidden": True}, {"name": "Hans", "hidden": True})
    for sky in (sky_of("Anna", "Hans"), unseen):
        assert drawn(fight_plan(GAME, [sky], ENGLISH)).width == 960
        assert drawn(round_plan(GAME, Outcome(sky, []), ENGLISH, 1)).width == 960


def test_the_font_has_both_alphabets_and_leaves_out_what_it_lacks():
    letters = "Съешь же ещё этих мягких французских булок, да выпей чаю № ЇЄҐЎ Zoë Łukasz ß …"
    assert legible(letters) == letters
    assert [legible(name) for name in ("Anna 🔥", "李雷", "🔥")] == ["Anna", "??", "?"]


def test_a_shortened_name_keeps_its_number():
    name = shortened("Императорский егерь 12", 70, 10)
    assert name.startswith("Импер")
    assert name.endswith("…12")
    assert measure(name, 10) <= 70


def test_threads_draw_what_one_would():
    work = plans(sky_of("Anna", "Hans")) * 3
    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(draw, work)) == list(map(draw, work))


def test_planning_does_not_load_pillow():
    code = "import sys, bot.pictures.plans; sys.exit('PIL' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT).returncode == 0
