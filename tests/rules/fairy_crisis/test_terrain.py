import pytest

from rules.battle import GM, TABLE
from rules.events import heard_by
from rules.fairy_crisis.gm.terrain import arrange
from rules.games import GAMES
from rules.notes import Refusal
from rules.scenario.gm_steps import _Place, laid_out
from rules.system import Arrangement
from tests.support.fairy_crisis.mill import go, mill_of
from tests.support.fairy_crisis.skirmish import CATALOG, after, agent, do, fae


def at_bridge(field=None, **said):
    return arrange(field or mill_of(agent(), fae(place="mill", speed=12)), Arrangement("bridge", **said), CATALOG)


@pytest.mark.parametrize(
    ("said", "side", "damage"),
    [
        ({"gm_sides": ("fae",)}, "fae", 0),
        ({"side": "FAE", "gm_sides": ("fae", "wolves")}, "fae", 0),
        ({"side": "none", "gm_sides": ("fae",)}, "", 120),
    ],
)
def test_the_gms_mine_has_a_side(said, side, damage):
    outcome = at_bridge(item="mine", **said)
    assert heard_by(GM, outcome.events)[-1].facts["side"] == side
    assert heard_by(TABLE, outcome.events) == []
    assert after(outcome.battle, Troll=do(go("bridge")))["Troll"].body_damage == damage


def test_a_mine_laid_early_takes_the_side_of_the_gms_fighters_once():
    field = at_bridge(mill_of(agent()), item="mine", enemy_side="Enemies").battle
    assert field.charges[0].side == "Enemies"
    field = at_bridge(field.joined_by(fae()), gm_sides=("fae",)).battle
    assert at_bridge(field, gm_sides=("wolves",)).battle.charges[0].side == "fae"


def test_a_mine_laid_early_is_never_given_to_a_players_side():
    field = at_bridge(mill_of(agent()), item="mine", enemy_side="Agents").battle
    assert not field.charges[0].known_to(field["Vera"])


def test_a_scenarios_place_gives_its_mines_a_side():
    places = [_Place(name="bridge", items=["mine", "knife"], side="fae")]
    field = laid_out(GAMES["fairy-crisis"], mill_of(agent(), fae()), places, CATALOG)
    assert [each.side for each in field.charges] == ["fae"]


@pytest.mark.parametrize(("typed", "name"), [("письмо  барона", "письмо барона"), ("«минна»", "минна")])
def test_a_name_that_the_catalogue_lacks_is_a_plot_item(typed, name):
    outcome = at_bridge(item=typed)
    assert [(each.item.kind, each.item.name.ru) for each in outcome.battle.ground] == [("plot", name)]
    assert heard_by(GM, outcome.events)[-1].key == "fc-gm-plot-item"


@pytest.mark.parametrize(
    ("said", "key"),
    [
        ({"item": "минна"}, "near-item"),
        ({"item": "противопехотная мина"}, "near-item"),
        ({"item": "grenaed"}, "near-item"),
        ({"item": "я" * 33}, "bad-thing"),
        ({"item": '""'}, "bad-thing"),
        ({"item": "mine", "gm_sides": ("fae", "wolves")}, "whose-mine"),
        ({"item": "knife", "side": "fae"}, "side-no-mine"),
        ({"side": "fae"}, "side-no-mine"),
    ],
)
def test_what_is_unclear_is_refused(said, key):
    with pytest.raises(Refusal) as refused:
        at_bridge(**said)
    assert refused.value.note.key == f"fc-gm-{key}"
