"""A round's map: what it may hold, that it stays put, and that any field can be drawn."""

import io
import json
from dataclasses import replace
from itertools import combinations

import pytest
from PIL import Image

from bot.narrative.voice import Voice
from bot.pictures import grid
from bot.pictures.canvas import measure, wrapped
from bot.pictures.draw import draw
from bot.pictures.plans import round_plan
from bot.pictures.tokens import tokens_of
from rules.events import Outcome
from rules.fairy_crisis.model.battle import Dropped, FairyBattle
from rules.fairy_crisis.model.gear import plot_item
from rules.games import GAMES
from tests.support.fairy_crisis.skirmish import agent, changed, fae, field_of, mine

GAME = GAMES["fairy-crisis"]


def plan_of(field, language="en"):
    return round_plan(GAME, Outcome(field, []), Voice(language, field.fighters, GAME), 1)


def drawn(plan):
    return Image.open(io.BytesIO(draw(json.loads(json.dumps(plan)))[0]))


def chain(count):
    return tuple((number, number + 1) for number in range(count - 1))


def star(count):
    return tuple((0, number) for number in range(1, count))


def test_the_map_says_who_and_what_is_where():
    runner = agent(heading="tower", metres_left=5)
    letter = Dropped(item=plot_item("letter"), place="tower")
    plan = plan_of(field_of(runner, fae(place="yard"), charges=(mine(hidden=False),) * 2, ground=(letter,)))
    assert "yard: Troll, mine ×2. tower: letter. Vera: bound for tower, 5 m." in plan["alt"]
    assert plan["map"]["positions"]["Vera"]["share"] == 0.8
    assert [road["label"] for road in plan["map"]["roads"]] == ["10 m", "25 m", "30 m"]


def test_hidden_fighters_and_mines_leave_no_trace():
    lurker = fae("Lurker", hidden=True, heading="yard", metres_left=7, separated=True, body_at="tower")
    secrets = field_of(agent(), fae(), lurker, charges=(mine(spotted_by=("Vera",)), mine(side="agents")))
    assert plan_of(secrets) == plan_of(field_of(agent(), fae()))


@pytest.mark.parametrize("numbers", ["rough", "none"])
def test_a_veiled_fighter_s_progress_is_not_drawn(numbers):
    field = field_of(agent(), fae(numbers=numbers, heading="tower", metres_left=3))
    assert plan_of(field) == plan_of(changed(field, "Troll", metres_left=21))


def test_where_a_move_goes_after_the_next_place_is_not_drawn():
    field = field_of(agent(heading="yard", metres_left=3), fae())
    assert plan_of(field) == plan_of(changed(field, "Vera", route=("tower",)))


def test_a_fight_with_one_place_has_no_map():
    assert "map" not in plan_of(replace(field_of(agent(), fae()), places=("gate",), roads={}))


def test_cover_a_fall_and_a_direction_each_change_the_picture():
    field = field_of(agent(heading="yard", metres_left=5), fae(place="tower"))
    others = [
        changed(field, "Troll", in_cover=True),
        changed(field, "Troll", status="dead"),
        changed(field, "Vera", place="yard", heading="gate"),
        changed(field, "Vera", halted=True),
    ]
    maps = {drawn(plan_of(each)).convert("L").crop((0, 0, 960, 600)).tobytes() for each in (field, *others)}
    assert len(maps) == 5


@pytest.mark.parametrize("links", [chain(2), chain(4), chain(20), (*chain(6), (0, 5)), (*chain(9), (0, 8)), star(9)])
def test_chains_rings_and_stars_have_every_road_drawn(links):
    cells = grid.cells_for(max(map(max, links)) + 1, links)
    assert all(grid.can_join(cells[one], cells[other], cells) for one, other in links)
    assert len(set(cells)) == len(cells)
    assert grid.cells_for.__wrapped__(len(cells), links) == cells


@pytest.mark.parametrize("links", [(), chain(20), star(20), tuple(combinations(range(20), 2))])
def test_the_largest_field_is_drawn(links):
    places = tuple(f"Старая водонапорная башня {number}" for number in range(20))
    roads = {}
    for one, other in links:
        roads.setdefault(places[one], {})[places[other]] = 1_000_000
    field = FairyBattle(places=places, roads=roads)
    for number in range(14):
        way = {"heading": places[number + 1], "metres_left": number} if number % 3 else {}
        field = field.joined_by(agent(f"Королева Неблагого двора {number}", f"S{number % 2}", **way))
    image = drawn(plan_of(field, "ru"))
    assert image.height <= 4 * image.width


def test_no_two_tokens_read_alike():
    names = ["Гоблин 1", "Гоблин 2", "Гончая 1", "Гончая 2", "Вера", "Верочка", "Я", "🔥", "🔥🔥", "7", "李雷"]
    tokens = tokens_of(plan_of(field_of(*map(agent, names))))
    letters = [tokens[name].letters for name in names]
    assert letters[:7] == ["Г1", "Г2", "Гн1", "Гн2", "Ве", "Вр", "Я"]
    assert len(set(letters)) == len(names)


def test_a_long_name_is_broken_between_words_or_syllables():
    lines = wrapped("Старая водонапорная башня", 64, 11, most=3, bold=True)
    assert lines == ["Старая", "водонапор-", "ная башня"]
    assert all(measure(line, 11, True) <= 64 for line in lines)
