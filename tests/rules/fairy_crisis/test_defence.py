import pytest

from rules.battle import TABLE
from rules.events import heard_by
from rules.fairy_crisis.mechanics.round import resolve
from rules.fairy_crisis.model.order import Action, Order
from rules.labelled_dice import Dice
from tests.support.fairy_crisis.skirmish import (
    OPEN,
    after,
    agent,
    changed,
    do,
    fae,
    field_of,
    play,
    punch,
    refusal,
    shoot,
    strike,
    told,
)


def met(outcome):
    return [(facts["who"].name, facts["damage"]) for facts in told(outcome, "roll-opposed")]


@pytest.fixture
def field():
    return field_of(agent(items=["pistol"]), agent("Boris"), fae())


def test_an_undefended_attack_lands_without_a_roll(field):
    dice = Dice("test")
    end = resolve(field, {"Vera": do(punch()), "Boris": OPEN, "Troll": OPEN}, dice).battle
    assert (end["Troll"].body_damage, dice.rolled) == (10, {})


@pytest.mark.parametrize(("faces", "damage"), [([50, 51, 51], 0), ([51, 51, 51], 10)])
def test_the_opposed_roll_rounds_down_and_a_tie_goes_to_the_defender(field, faces, damage):
    pins = {"Vera/attack/1": faces, "Vera/attack/1/defence": [50] * 3}
    troll = after(field, pins, Vera=do(punch()), Troll=Order())["Troll"]
    assert (troll.body_damage, troll.fatigue) == (damage, 2)


def test_melee_uses_mobility_and_a_shot_perception(field):
    outcome = play(changed(field, "Vera", mobility=60, perception=70), Vera=do(punch(), shoot()), Troll=Order())
    assert [facts["modifier"] for facts in told(outcome, "roll-opposed")] == [60, 70]


def test_short_of_ap_the_worst_attacks_are_met_and_ties_go_by_roster(field):
    outcome = play(field, Boris=do(punch(), punch(ap=4)), Vera=do(punch()), Troll=Order(defence=5))
    assert met(outcome) == [("Vera", 10), ("Boris", 20)]


def test_only_unspent_ap_defend(field):
    outcome = play(field, Vera=do(punch(), punch()), Troll=do(*[punch("Boris", 3)] * 3))
    assert (len(met(outcome)), outcome.battle["Troll"].fatigue) == (1, 11)


def test_a_pool_for_interrupts_is_kept_from_defence(field):
    assert len(met(play(field, Vera=do(*[punch()] * 6), Troll=Order(self_interrupts=6)))) == 3


def test_pools_cannot_exceed_the_unspent_ap(field):
    assert refusal(field, do(punch(), defence=8, self_interrupts=3)) == "pools"


@pytest.mark.parametrize(
    ("weight", "guard", "held", "way", "modifier"),
    [
        (3, "best", ["sword"], "dodge", 60),
        (3, "parry", ["sword"], "parry", 40),
        (0.6, "best", ["sword"], "parry", 52),
        (0.6, "best", [], "dodge", 48),
    ],
)
def test_a_heavy_weapon_is_easier_to_dodge_and_harder_to_parry(weight, guard, held, way, modifier):
    field = field_of(agent(items=[{"base": "sword", "weight": weight}]), fae(items=held))
    (roll,) = told(play(field, Vera=do(strike(6 if weight > 1 else 2)), Troll=Order(guard=guard)), "roll-opposed")
    assert (roll["way"], roll["defence_modifier"]) == (way, modifier)


def test_a_shot_cannot_be_parried(field):
    assert told(play(field, Vera=do(shoot()), Troll=Order(guard="parry")), "roll-opposed")[0]["way"] == "dodge"


def test_cover_helps_against_shots_at_once_and_even_with_no_ap(field):
    outcome = play(field, Vera=do(shoot(), shoot(), punch()), Troll=do(Action("cover"), defence=2))
    assert [(each["way"], each["defence_modifier"]) for each in told(outcome, "roll-opposed")] == [
        ("dodge", 75),
        ("cover", 25),
    ]
    assert outcome.battle["Troll"].fatigue == 5


def test_a_defence_against_a_shot_that_never_comes_costs_nothing():
    field = field_of(agent(items=["pistol"]), fae(), luck=True)
    assert after(field, {"Vera/attack/1/luck": [1]}, Vera=do(shoot(), shoot()), Troll=Order())["Troll"].fatigue == 0


def test_veiled_numbers_stay_out_of_the_tables_rolls(field):
    outcome = play(changed(field, "Troll", numbers="none"), Vera=do(punch()), Troll=Order())
    (shown,) = heard_by(TABLE, outcome.events, "roll")
    assert shown.key == "fc-roll-own-attack"
    assert set(shown.facts) == {"who", "target", "hit", "faces", "modifier", "total", "damage"}
    both = changed(changed(field, "Troll", numbers="none"), "Vera", numbers="rough")
    outcome = play(both, Vera=do(punch()), Troll=Order())
    assert [note.key for note in heard_by(TABLE, outcome.events, "roll")] == ["fc-roll-veiled"]
