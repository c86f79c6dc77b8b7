from dataclasses import replace

import pytest

from rules.battle import GM, TABLE
from rules.events import heard_by
from rules.fairy_crisis.model.order import Action
from tests.support.fairy_crisis.skirmish import after, agent, do, fae, field_of, item, mine, move, play, refusal


def throw(aimed=True, **where):
    return do(Action("throw", item="grenade", aimed=aimed, **where or {"place": "yard"}))


@pytest.fixture
def field():
    return field_of(agent(items=["grenade", "mine"]), agent("Boris", place="yard"), fae(place="yard"))


def test_a_grenade_goes_off_two_rounds_later_on_everyone_at_its_place(field):
    waiting = after(after(field, Vera=throw(target="Troll")))
    assert (waiting["Troll"].body_damage, waiting["Vera"].item("grenade").count) == (0, 1)
    end, damage = after(waiting), item("grenade").damage
    assert ([each.body_damage for each in end.fighters], end.charges) == ([0, damage, damage], ())


def test_leaving_escapes_a_blast_and_cover_halves_it(field):
    end = after(after(after(field, Vera=throw())), Boris=do(move("tower")), Troll=do(Action("cover")))
    assert (end["Boris"].body_damage, end["Troll"].body_damage) == (0, item("grenade").damage // 2)


@pytest.mark.parametrize(("aimed", "face", "landed"), [(False, 25, 0), (False, 26, 1), (True, 1, 1)])
def test_only_a_throw_with_no_aim_can_fall_wide(field, aimed, face, landed):
    assert len(after(field, {"Vera/throw/1": [face]}, Vera=throw(aimed)).charges) == landed


def test_grenades_run_out_and_have_a_range(field):
    assert refusal(field, do(*throw().actions * 3)) == "no-item"
    assert refusal(replace(field, roads={"gate": {"yard": 41}}), throw()) == "throw-range"


def test_a_mine_is_laid_in_secret_and_is_live_from_the_next_round(field):
    outcome = play(field, Vera=do(Action("use", item="mine")), Troll=do(move("gate")))
    assert [note.key for note in heard_by(TABLE, outcome.events)] == ["fc-arrives"]
    assert (outcome.battle.charges_known_to(TABLE), len(outcome.battle.charges_known_to(GM))) == ([], 1)


def test_a_mine_waits_for_an_enemy_to_arrive_and_then_spares_nobody(field):
    field = after(replace(field, charges=(mine("gate", side="agents"),)), Boris=do(move("gate")))
    assert len(field.charges) == 1
    assert {each.body_damage for each in after(field, Troll=do(move("gate"))).fighters} == {item("mine").damage}


def test_a_separated_aura_does_not_set_off_a_mine():
    field = field_of(agent(status="disembodied"), fae(), charges=(mine(),))
    assert after(field, Vera=do(move("yard"))).charges == field.charges
