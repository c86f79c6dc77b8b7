"""Tasks and leaving in orders, and what each reader may learn of a mission."""

import tomllib
from dataclasses import replace

import pytest

from bot.narrative import report
from bot.narrative.voice import Voice
from bot.table.records.attachments import as_toml
from bot.table.records.history import for_player
from rules.battle import GM, TABLE, Viewer
from rules.games import GAMES
from rules.labelled_dice import Dice
from rules.missions import views
from rules.missions.rounds import play_round
from rules.notes import Refusal
from rules.scenario.file import opening, scenario_from
from rules.scenario.transcript import Turn, transcript
from rules.scenario.verification import verify

BOTH = ("aerial", "fairy-crisis")
TASK = {
    "side": "blue",
    "kind": "task",
    "name": "Корректировка огня",
    "words": ["spot", "корректировка", "plant the charge"],
    "cost": 2,
    "count": 3,
}
ANNA, HANS = Viewer(frozenset({"Anna"})), Viewer(frozenset({"Hans"}))


def mission(key, objectives=(TASK,), **more):
    fighters = [{"name": "Anna", "side": "blue"}, {"name": "Boris", "side": "blue"}, {"name": "Hans", "side": "red"}]
    table = {"system": key, "fighters": fighters, "objectives": list(objectives)} | more
    return GAMES[key], opening(scenario_from(table))


def read(game, battle, text, name="Anna"):
    return game.validate(game.parse(text, battle, name), battle, name)


@pytest.mark.parametrize(
    ("key", "text", "rest"),
    [
        ("aerial", "spot", "hover"),
        ("aerial", "evade 2, spotting, shield 1", "evade 2, shield 1"),
        ("aerial", "evade 2 spot attack Hans 2", "evade 2, attack Hans 2"),
        ("aerial", "I evade 2 and spot (2 energy)", "evade 2"),
        ("aerial", "2 на корректировку, щит 2", "щит 2"),
        ("aerial", "Корректирую огонь и уклоняюсь на 2", "уклонение 2"),
        ("aerial", "у2, веду корректировку огня", "уклонение 2"),
        ("aerial", "1. evade 2\n2. spot\n3. shield 1", "evade 2, shield 1"),
        ("fairy-crisis", "I plant a charge, then take cover", "take cover"),
        ("fairy-crisis", "укрываюсь и корректирую огонь", "take cover"),
        ("aerial", "This round I spot and evade 2", "evade 2"),
        ("fairy-crisis", "В этот ход снова корректирую и в укрытие", "take cover"),
        ("fairy-crisis", "spot 2 AP; no defence", "no defence"),
    ],
)
def test_a_task_is_a_clause_of_an_order(key, text, rest):
    game, battle = mission(key)
    order = read(game, battle, text)
    assert order == game.with_task(read(game, battle, rest), battle.mission.objectives[0].task)
    assert game.order_summary(order, battle, "Anna")["tasks"] == [TASK["name"]]
    for language in ("en", "ru"):
        voice = Voice(language, battle.fighters, game)
        assert read(game, battle, voice.plain(game.words(order))) == order
        assert TASK["name"] in voice.lines(game.read_back(order, battle, "Anna"))


@pytest.mark.parametrize("key", BOTH)
@pytest.mark.parametrize(
    "text", ["don't spot", "не корректирую", "spot?", "spot 3", "spot Hans 2", "корректировал", "action: spot"]
)
def test_what_is_not_surely_the_task_is_not_sealed_as_it(key, text):
    game, battle = mission(key)
    with pytest.raises(Refusal):
        read(game, battle, text)


def test_a_tasks_energy_counts_towards_the_ceiling():
    game, sky = mission("aerial", [TASK | {"cost": 3}])
    heats = [game.order_summary(read(game, sky, text), sky, "Anna")["overheat"] for text in ("spot", "у2 щ2, spot")]
    assert heats == [0, 1]


def test_a_task_costs_ap():
    game, field = mission("fairy-crisis")
    assert game.order_summary(read(game, field, "spot"), field, "Anna")["ap"] == 2
    with pytest.raises(Refusal, match="fc-illegal-ap"):
        read(*mission("fairy-crisis", [TASK | {"cost": 50}]), "spot")


@pytest.mark.parametrize("key", BOTH)
def test_the_form_offers_a_task_to_its_side_alone(key):
    game, battle = mission(key)

    def offered(name):
        menus = game.form(game.blank(battle, name), battle, name)
        return [choice.order for menu in menus for choice in menu.choices if choice.order.tasks]

    assert [game.validate(order, battle, "Anna") for order in offered("Anna")] == [read(game, battle, "spot")]
    assert offered("Hans") == []


@pytest.mark.parametrize("key", BOTH)
def test_a_hidden_task_reaches_its_side_and_the_gm(key):
    game, battle = mission(key, [TASK | {"hidden": True, "count": 1}])
    orders = {each.name: game.fallback(battle, each.name) for each in battle.fighters}
    outcome = play_round(game, battle, orders | {"Boris": read(game, battle, "spot", "Boris")}, Dice("x"))
    voice = Voice("ru", battle.fighters, game)
    for viewer, times in ((TABLE, 0), (HANS, 0), (ANNA, 2), (GM, 2)):
        assert report.report(game, battle, outcome, viewer, voice, "x", 1).count(TASK["name"]) == times
        assert len(views.lines(battle, viewer)) == bool(times)
    assert battle.secretive


@pytest.mark.parametrize("key", BOTH)
def test_no_error_betrays_another_sides_task(key):
    game, battle = mission(key, [TASK | {"hidden": True}])
    order = read(game, battle, "spot")
    for attempt in (lambda at: game.parse("spot", at, "Hans"), lambda at: game.validate(order, at, "Hans")):
        refusals = []
        for each in (battle, replace(battle, mission=None)):
            with pytest.raises(Refusal) as refusal:
                attempt(each)
            refusals.append(refusal.value.note)
        assert refusals[0] == refusals[1]


def test_leaving_allows_no_attack():
    game, field = mission("fairy-crisis")
    assert game.leaving(field, "Anna") == read(game, field, "покидаю поле боя")
    with pytest.raises(Refusal, match="leave-attacking"):
        read(game, field, "punch Hans 2, leave the field")


WAVES = [
    {"round": 2, "fighters": [{"name": "Otto", "side": "red"}]},
    {"round": 9, "text": "Ambush!", "fighters": [{"name": "Karl", "side": "red", "temperament": "reckless"}]},
]


@pytest.mark.parametrize("language", ["en", "ru"])
def test_an_objective_names_nobody_who_has_not_come(language):
    objectives = [{"side": "blue", "kind": "destroy", "targets": ["Hans", "Karl"], "by_round": 12}]
    game, battle = mission("aerial", objectives, waves=WAVES)
    voice = Voice(language, battle.fighters, game)
    assert ["Karl" in voice.lines(views.lines(battle, viewer)) for viewer in (ANNA, GM)] == [False, True]


@pytest.mark.parametrize("key", BOTH)
def test_a_file_verifies_with_or_without_the_wave_that_never_came(key):
    game, battle = mission(key, [TASK, {"side": "blue", "kind": "destroy", "targets": ["Karl"]}], waves=WAVES)
    turns = []
    for number in (1, 2):
        orders = {each.name: game.fallback(battle, each.name) for each in battle.standing}
        orders["Anna"] = read(game, battle, "spot")
        outcome = play_round(game, battle, orders, Dice(str(number)))
        played = {"orders": orders, "sources": {}, "pins": {}, "answers": {}, "outcome": outcome}
        turns.append(Turn(number=number, seed=str(number), start=battle, **played))
        battle = outcome.battle
    spell = Voice("ru", battle.fighters, game).plain
    for rounds, is_whole in ((turns, True), ([for_player(turn, battle) for turn in turns], False)):
        text = as_toml({"system": key, "record": {"rounds": 2}} | transcript(game, rounds, spell), "")
        assert verify(scenario_from(tomllib.loads(text))).ok
        assert [secret in text for secret in ("Karl", "Ambush", "reckless")] == [is_whole] * 3
        assert "Otto" in text


def test_a_game_with_no_tasks_refuses_them_and_plays_other_objectives():
    pytest.importorskip("snowballs", reason="`make test` installs examples/snowballs")
    with pytest.raises(Refusal) as refusal:
        mission("snowballs")
    assert refusal.value.note.facts["cause"].key == "no-tasks"
    game, yard = mission("snowballs", [{"side": "blue", "kind": "survive", "rounds": 1}])
    orders = {each.name: game.fallback(yard, each.name) for each in yard.fighters}
    assert play_round(game, yard, orders, Dice("x")).battle.winner == "blue"


@pytest.mark.parametrize(
    ("key", "entry"),
    [("aerial", each) for each in ("heavy_gun", "lorry", "depot")]
    + [("fairy-crisis", each) for each in ("turret", "van", "obelisk")],
)
def test_the_computer_plays_the_shipped_machines(key, entry):
    game, battle = mission(key)
    sheet = {field: value for field, value in game.catalog["enemy"][entry].items() if field != "origin"}
    battle = battle.joined_by(game.fighter(sheet | {"name": "It", "side": "red"}, game.catalog))
    orders = {each.name: game.choose(battle, each.name, "reckless", Dice("x")) for each in battle.fighters}
    for order in (orders["It"], game.simple_order(battle, "It", Dice("x")), game.fallback(battle, "It")):
        assert game.is_legal(order, battle, "It")
    outcome = play_round(game, battle, orders, Dice("x"))
    assert "It" in report.report(game, battle, outcome, TABLE, Voice("ru", battle.fighters, game), "x", 1)
