"""The judge, tasks and waves, as `sealed-orders play --json` shows them in both games."""

import json

import pytest

from bot.cli.tools.play import play
from bot.narrative.voice import Voice

GAMES = ("aerial", "fairy-crisis")
ROSTER = [
    {"name": "Anna", "side": "blue"},
    {"name": "Boris", "side": "blue"},
    {"name": "Hans", "side": "red"},
    {"name": "Otto", "side": "red"},
]
SPOT = {"side": "blue", "kind": "task", "name": "Spot for the guns", "words": ["spot"], "cost": 2}


def blue(kind, **fields):
    return {"side": "blue", "kind": kind, **fields}


def red(kind, **fields):
    return {"side": "red", "kind": kind, **fields}


def after(**statuses):
    """A round that starts with these fighters in these states."""
    return {"set": {"fighters": {name: {"status": status} for name, status in statuses.items()}}}


@pytest.fixture
def run(tmp_path, capsys):
    def played(game, objectives, steps, *, as_json=True, language="en", **more):
        path = tmp_path / "mission.json"
        path.write_text(
            json.dumps({"system": game, "fighters": ROSTER, "objectives": objectives, "steps": steps} | more)
        )
        play([path], Voice(language), as_json=as_json, with_rolls=not as_json)
        printed = capsys.readouterr().out
        return json.loads(printed) if as_json else printed

    return played


def verdicts(answer):
    return [(" ".join(step["objectives"]), step["over"], step["winner"]) for step in answer["steps"]]


OPEN, WON, LOST = ("open", False, None), ("met", True, "blue"), ("failed", True, "red")
BOTH = ["Hans", "Otto"]
CASES = {
    "destroy": ([blue("destroy", targets=["hans"])], [{}, after(Hans="dead")], [OPEN, WON]),
    "destroy all": ([blue("destroy", targets=BOTH)], [after(Hans="dead"), after(Otto="dead")], [OPEN, WON]),
    "destroy some": ([blue("destroy", targets=BOTH, count=1)], [after(Otto="dead")], [WON]),
    "a target gets away": ([blue("destroy", targets=BOTH)], [after(Hans="escaped")], [LOST]),
    "enough targets stay": ([blue("destroy", targets=BOTH, count=1)], [after(Hans="escaped")], [OPEN]),
    "protect ends nothing": ([blue("protect", targets=["Anna"])], [{}, after(Boris="dead")], [OPEN, OPEN]),
    "protect to the end": ([blue("protect", targets=["Anna"])], [after(Hans="dead", Otto="dead")], [WON]),
    "protect fails": ([blue("protect", targets=["Anna", "Boris"])], [after(Anna="dead")], [LOST]),
    "survive": ([blue("survive", rounds=2)], [after(Anna="dead"), {}], [OPEN, WON]),
    "nobody survives": ([blue("survive", rounds=2)], [{}, after(Anna="dead", Boris="dead")], [OPEN, LOST]),
    "escape": ([blue("escape")], [after(Anna="escaped"), after(Boris="escaped")], [OPEN, WON]),
    "some escape": ([blue("escape", count=1)], [after(Anna="dead"), after(Boris="escaped")], [OPEN, WON]),
    "too few to escape": ([blue("escape")], [after(Anna="dead")], [LOST]),
    "the one escapes": ([blue("escape", targets=["Anna"])], [after(Anna="escaped")], [WON]),
    "task": (
        [SPOT | {"count": 2}],
        [{"orders": {"Anna": "spot"}}, {}, {"orders": {"Boris": "spot"}}],
        [OPEN, OPEN, WON],
    ),
    "a task gains one a round": ([SPOT | {"count": 2}], [{"orders": {"Anna": "spot", "Boris": "spot"}}], [OPEN]),
    "nobody for the task": ([SPOT], [after(Anna="dead", Boris="escaped")], [LOST]),
    "too late": ([blue("destroy", targets=["Hans"], by_round=2)], [{}, {}], [OPEN, LOST]),
    "just in time": ([SPOT | {"by_round": 2}], [{}, {"orders": {"Anna": "spot"}}], [OPEN, WON]),
    "hidden": ([blue("survive", rounds=1, hidden=True)], [{}], [WON]),
    "optional": (
        [blue("survive", rounds=1, optional=True), blue("escape", optional=True, by_round=1)],
        [{}],
        [("met failed", False, None)],
    ),
    "all that is required": (
        [blue("survive", rounds=1), blue("protect", targets=["Anna"]), blue("destroy", targets=["Hans"])],
        [{}, after(Hans="dead")],
        [("met open open", False, None), ("met met met", True, "blue")],
    ),
    "both succeed": ([blue("survive", rounds=1), red("survive", rounds=1)], [{}], [("met met", True, None)]),
    "both fail": (
        [blue("escape", by_round=1), red("escape", by_round=1)],
        [{}],
        [("failed failed", True, None)],
    ),
    "nobody left": (
        [blue("survive", rounds=5)],
        [after(Anna="dead", Boris="dead", Hans="dead", Otto="dead")],
        [("failed", True, None)],
    ),
    "the last side standing": (
        [blue("survive", rounds=5)],
        [after(Hans="dead", Otto="dead")],
        [("open", True, "blue")],
    ),
    "steps after the end": ([blue("survive", rounds=1)], [{}, {}], [WON, WON]),
    "no objectives": ([], [{}, after(Hans="dead", Otto="dead")], [("", False, None), ("", True, "blue")]),
}


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("case", CASES)
def test_judge(run, game, case):
    objectives, steps, expected = CASES[case]
    assert verdicts(run(game, objectives, steps)) == expected


@pytest.mark.parametrize(
    ("game", "status", "destroyed", "protected"),
    [("aerial", "falling", "met", "failed"), ("fairy-crisis", "coma", "met", "open")],
)
def test_each_games_own_fates(run, game, status, destroyed, protected):
    objectives = [blue("destroy", targets=["Hans"], optional=True), red("protect", targets=["Hans"], optional=True)]
    assert run(game, objectives, [after(Hans=status)])["steps"][0]["objectives"] == [destroyed, protected]


def test_the_dying_are_lost_to_their_guards_and_not_yet_destroyed(run):
    objectives = [blue("destroy", targets=["Hans"], optional=True), red("protect", targets=["Hans"], optional=True)]
    steps = run("aerial", objectives, [{"damage": [{"target": "Hans", "kind": "mortal"}]}, {}])["steps"]
    assert [step["objectives"] for step in steps] == [["open", "failed"], ["met", "failed"]]


def test_a_hit_after_the_end_changes_no_objective(run):
    objectives = [blue("survive", rounds=1), red("destroy", targets=["Anna"])]
    steps = [{}, {"damage": [{"target": "Anna", "kind": "fatal"}]}]
    assert verdicts(run("aerial", objectives, steps)) == [("met open", True, "blue")] * 2


PLACES = ["gate", {"name": "bridge", "to": "gate", "metres": 5}]


def test_reach(run):
    objectives = [blue("reach", place="Bridge", count=2)]
    moves = [{"orders": {name: "move to bridge"}} for name in ("Anna", "Boris")]
    assert verdicts(run("fairy-crisis", objectives, moves, places=PLACES)) == [OPEN, WON]
    assert verdicts(run("fairy-crisis", objectives, [after(Anna="dead")], places=PLACES)) == [LOST]


@pytest.mark.parametrize(("objective", "order"), [(SPOT, "spot"), (blue("escape", count=1), "leave the field")])
def test_a_place_is_needed(run, objective, order):
    objectives = [objective | {"place": "bridge"}]
    assert "bridge" in run("fairy-crisis", objectives, [{"orders": {"Anna": order}}], places=PLACES)["error"]
    steps = [{"orders": {"Anna": f"move to bridge, {order}"}}]
    assert verdicts(run("fairy-crisis", objectives, steps, places=PLACES)) == [WON]


def test_whoever_is_felled_does_not_get_away(run):
    roster = [{"name": "Anna", "side": "blue", "machine": True, "body_hp": 1}, *ROSTER[1:]]
    step = {
        "orders": {"Anna": "leave the field, no defence", "Boris": "уйти с поля боя", "Hans": "punch Anna 4"},
        "dice": {"Hans/attack/1": [100, 100, 100], "Hans/attack/1/luck": [50]},
    }
    fighters = run("fairy-crisis", [], [step], fighters=roster)["steps"][0]["fighters"]
    assert (fighters["Anna"]["status"], fighters["Boris"]["status"]) == ("dead", "escaped")


@pytest.mark.parametrize(("language", "told"), [("en", "Victory goes to blue"), ("ru", "задание выполнено")])
def test_a_squad_that_does_its_job_and_goes_home_has_won(run, language, told):
    steps = [{"orders": {"Anna": "spot"}}, {"orders": {"Anna": "escape", "Boris": "ухожу"}}]
    story = run("fairy-crisis", [SPOT, blue("escape")], steps, as_json=False, language=language)
    assert told in story
    # Each objective is told in its round, and again in the debrief.
    assert [part.count("✅") for part in story.split(told, 1)] == [2, 2]


def test_toughness_is_the_hits_that_a_target_takes(run):
    depot = {"name": "Depot", "side": "red", "machine": True, "toughness": 3, "unarmed": True}
    roster = [*ROSTER, depot | {"orb": {"throughput": 1, "ceiling": 1, "spells": []}}]
    steps = [{"orders": {"Anna": "attack Depot 2"}, "dice": {"Anna/hit/1": [10]}}] * 3
    objectives = [blue("destroy", targets=["Depot"])]
    assert verdicts(run("aerial", objectives, steps, fighters=roster)) == [OPEN, OPEN, WON]
    assert "unarmed" in run("aerial", [], [{"orders": {"Depot": "shoot Anna"}}], fighters=roster)["error"]


def test_a_machine_is_wrecked_at_no_hp_by_any_damage(run):
    roster = [*ROSTER, {"name": "Obelisk", "side": "red", "machine": True, "body_hp": 100, "ap": 0}]
    steps = [{"damage": [{"target": "Obelisk", "amount": 50, "kind": kind}]} for kind in ("physical", "energy")]
    objectives = [blue("destroy", targets=["Obelisk"])]
    assert verdicts(run("fairy-crisis", objectives, steps, fighters=roster)) == [OPEN, WON]
    assert "Only wreckage" in run("fairy-crisis", objectives, steps, fighters=roster, as_json=False)


@pytest.mark.parametrize("game", GAMES)
def test_a_wave_brings_fighters_and_an_objective(run, game):
    wave = {"met": 1, "fighters": [{"name": "Karl", "side": "RED"}], "objectives": [blue("destroy", targets=["karl"])]}
    answer = run(game, [blue("survive", rounds=1)], [{}, after(Karl="dead")], waves=[wave])
    assert verdicts(answer) == [("met open", False, None), ("met met", True, "blue")]


KARL = [{"name": "Karl", "side": "red"}]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    ("objectives", "waves", "told"),
    [
        ([blue("destroy", targets=["Zed"])], [], "Objective 1: The mission has no fighter “Zed”"),
        ([blue("escape"), blue("escape", side="green")], [], "Objective 2: There is no side “green”"),
        ([blue("reach", place="moon")], [], "“moon”"),
        ([blue("survive")], [], "needs rounds"),
        ([blue("escape", rounds=3)], [], "no use for rounds"),
        ([blue("destroy", targets=BOTH, count=3)], [], "lists only 2"),
        ([blue("destroy", targets=["Hans", "hans"])], [], "twice"),
        ([blue("survive", rounds=3, by_round=2)], [], "by_round is 2"),
        ([blue("escape"), blue("escape")], [], "Objective 2: It is the same"),
        ([SPOT, SPOT | {"name": "Watch"}], [], "already means another task"),
        ([SPOT | {"words": ["Hans"]}], [], "a fighter's name"),
        ([], [{"fighters": KARL}], "Wave 1: Nothing sets it off"),
        ([], [{"round": 2}], "brings nothing"),
        ([], [{"met": 1, "text": "Boo"}], "waits for objective 1"),
        ([], [{"round": 2, "reveal": ["Zed"]}], "no fighter “Zed”"),
        ([], [{"round": 2, "fighters": KARL}, {"round": 3, "fighters": KARL}], "Wave 2"),
    ],
)
def test_a_bad_mission_is_refused_with_its_cause(run, game, objectives, waves, told):
    assert told in run(game, objectives, [{}], waves=waves)["error"]


@pytest.mark.parametrize("game", GAMES)
def test_players_fighters_may_join_later(run, game):
    objectives = [blue("protect", targets=["Vera"]), red("destroy", targets=["Vera"])]
    assert run(game, objectives, [], fighters=ROSTER[2:]) == {"steps": []}
    assert "Zed" in run(game, [blue("destroy", targets=["Zed"])], [], fighters=ROSTER[2:], party="blue")["error"]
