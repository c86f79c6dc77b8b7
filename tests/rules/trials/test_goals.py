"""The computer pursues each kind of objective, from what its side may know."""

from dataclasses import replace
from typing import get_args

import pytest

from rules.labelled_dice import Dice
from rules.scenario.file import opening, scenario_from
from rules.system import Temperament
from rules.trials.playing import trials

TEMPERAMENTS = get_args(Temperament)
GAMES = ("aerial", "fairy-crisis")
ARMED = {"aerial": {}, "fairy-crisis": {"template": "trooper"}}
# It cannot be beaten in time and can do no harm, so only an objective ends the fight.
WALL = {
    "aerial": {
        "machine": True,
        "unarmed": True,
        "toughness": 100,
        "orb": {"throughput": 1, "ceiling": 1, "spells": []},
    },
    "fairy-crisis": {"machine": True, "body_hp": 100_000, "ap": 0, "speed": 0},
}
ROADS = ["gate", {"name": "mill", "to": "gate", "metres": 25}, {"name": "barn", "to": "gate", "metres": 15}]


def scene(game, objectives, *, blue=("Anna",), red=None, temperament="ace", **more):
    fighters = [{"name": name, "side": "blue", "temperament": temperament, **ARMED[game]} for name in blue]
    fighters += [{"name": name, "side": "red", **sheet} for name, sheet in (red or {"Wall": WALL[game]}).items()]
    objectives = [{"side": "blue"} | each for each in objectives]
    places = {"places": ROADS} if game == "fairy-crisis" else {}
    scenario = scenario_from({"system": game, "fighters": fighters, "objectives": objectives, **places, **more})
    return scenario.game, opening(scenario)


def played(game, battle):
    return trials(game, battle, "goals", [0])[0]


def orders(game, battle, name="Anna", temperament="ace"):
    found = [game.choose(battle, name, temperament, Dice(str(seed))) for seed in range(5)]
    assert all(game.is_legal(each, battle, name) for each in found)
    return found


def first_target(order):
    if hasattr(order, "attacks"):
        return order.attacks[0].target
    return next(each.target for each in order.actions if each.verb in ("shoot", "strike"))


@pytest.mark.parametrize("key", GAMES)
@pytest.mark.parametrize(
    ("objective", "target"),
    [
        ({"kind": "destroy", "targets": ["Kurt"]}, "Kurt"),
        ({"side": "red", "kind": "protect", "targets": ["Kurt"]}, "Kurt"),
        ({"side": "red", "kind": "escape", "targets": ["Kurt"]}, "Kurt"),
        ({"side": "red", "kind": "protect", "targets": ["Kurt"], "hidden": True}, "Hans"),
    ],
)
def test_fire_goes_to_whom_the_known_objectives_name(key, objective, target):
    game, battle = scene(key, [objective], red={"Hans": ARMED[key], "Kurt": ARMED[key]})
    assert set(map(first_target, orders(game, battle))) == {target}


@pytest.mark.parametrize("key", GAMES)
def test_neither_a_hidden_objective_nor_a_wave_changes_a_choice(key):
    secret = {"side": "red", "kind": "destroy", "targets": ["Anna"], "hidden": True}
    wave = {"round": 2, "fighters": [{"name": "Otto", "side": "red"}]}
    game, battle = scene(key, [secret], blue=("Anna", "Vera"), red={"Hans": ARMED[key]}, waves=[wave])
    assert orders(game, battle) == orders(game, replace(battle, mission=None))


@pytest.mark.parametrize("temperament", TEMPERAMENTS)
@pytest.mark.parametrize("key", GAMES)
def test_the_task_is_done_and_then_everybody_leaves(key, temperament):
    at, out = ({"place": "mill"}, {"place": "barn"}) if key == "fairy-crisis" else ({}, {})
    objectives = [
        {"kind": "task", "name": "Survey", "cost": 3, "count": 2, **at},
        {"kind": "escape", "count": 1, **out},
    ]
    trial = played(*scene(key, objectives, blue=("Anna", "Vera"), temperament=temperament))
    assert (trial.winner, trial.objectives) == ("blue", ("met", "met"))


@pytest.mark.parametrize("key", GAMES)
def test_one_works_at_a_task_and_the_other_is_free(key):
    game, battle = scene(key, [{"kind": "task", "name": "Survey", "cost": 2, "count": 2}], blue=("Anna", "Vera"))
    assert [bool(orders(game, battle, name)[0].tasks) for name in ("Anna", "Vera")] == [True, False]


@pytest.mark.parametrize("temperament", TEMPERAMENTS)
def test_enough_go_to_a_place_and_wait_there(temperament):
    reach = {"kind": "reach", "place": "mill", "count": 2}
    trial = played(*scene("fairy-crisis", [reach], blue=("Anna", "Vera", "Olga"), temperament=temperament))
    assert (trial.winner, trial.rounds) == ("blue", 3)


@pytest.mark.parametrize("key", GAMES)
def test_leaving_waits_for_the_rest_until_time_runs_out(key):
    def leaves(**deadline):
        game, battle = scene(key, [{"kind": "destroy", "targets": ["Wall"]}, {"kind": "escape", **deadline}])
        order = orders(game, battle)[0]
        return bool(order.retreat if key == "aerial" else order.leave)

    assert [leaves(), leaves(by_round=9), leaves(by_round=1)] == [False, False, True]


def test_an_unarmed_aircraft_is_flown_out_while_its_escort_fights():
    game, battle = scene("aerial", [{"kind": "escape", "targets": ["Vera"]}], blue=("Anna", "Vera"), red={"Hans": {}})
    battle = battle.changed(replace(battle["Vera"], unarmed=True))
    assert all(each.retreat and not each.attacks for each in orders(game, battle, "Vera"))
    assert all(each.attacks and not each.retreat for each in orders(game, battle))


def test_a_ward_keeps_back_while_the_others_charge():
    protect = {"kind": "protect", "targets": ["Vera"]}
    game, battle = scene("fairy-crisis", [protect], blue=("Anna", "Vera"), red={"Hans": {"place": "mill"}})
    battle = battle.changed(*(replace(battle[name], items=(), hand="") for name in ("Anna", "Vera")))

    def moves(name):
        return any(action.verb == "move" for each in orders(game, battle, name, "reckless") for action in each.actions)

    assert (moves("Anna"), moves("Vera")) == (True, False)


def test_a_guard_goes_where_the_enemy_is_known_to_be_going():
    reach = {"side": "red", "kind": "reach", "place": "barn"}
    game, battle = scene("fairy-crisis", [reach], red={"Hans": {"place": "mill", "hidden": True}})
    assert {action.place for each in orders(game, battle) for action in each.actions if action.verb == "move"} == {
        "barn"
    }


def test_a_mage_who_only_has_to_last_guards_herself_and_does_not_flee():
    game, battle = scene("aerial", [{"kind": "survive", "rounds": 3}], red={"Hans": {}, "Kurt": {}})
    battle = battle.changed(replace(battle["Anna"], wounds=("serious",)))
    assert all(each.retreat for each in orders(game, replace(battle, mission=None), temperament="cautious"))
    assert all(each.evade and not each.retreat for each in orders(game, battle, temperament="cautious"))


def test_an_agent_who_only_has_to_last_lets_the_enemy_come():
    game, battle = scene("fairy-crisis", [{"kind": "survive", "rounds": 3}], red={"Hans": {"place": "mill"}})
    battle = battle.changed(replace(battle["Anna"], items=(), hand=""))

    def moves(known):
        return any(action.verb == "move" for each in orders(game, known) for action in each.actions)

    assert (moves(replace(battle, mission=None)), moves(battle)) == (True, False)
