from dataclasses import replace

from rules.fairy_crisis.mechanics.damage import Hit
from rules.fairy_crisis.mechanics.recovery import HOUR, aided, meals, rested
from rules.fairy_crisis.model.gear import Effect
from rules.fairy_crisis.model.order import Action
from tests.support.fairy_crisis.skirmish import after, agent, cast, do, drained, enemy, fae, field_of, hurt, punch

DAY = 24 * HOUR
RIBS = {"name": {"en": "ribs", "ru": "рёбра"}, "might": 20}


def test_the_body_heals_all_at_once_after_a_day_and_its_injuries_do_not():
    vera = agent(body_damage=170, injuries=[RIBS])
    assert rested(vera, DAY - 1).body_damage == 170
    assert (rested(vera, DAY).body_damage, rested(vera, 9 * DAY).injuries) == (0, vera.injuries)


def test_new_damage_restarts_the_bodys_day():
    vera = hurt(field_of(rested(agent(body_damage=10), 23 * HOUR)), Hit("Vera", 1)).battle["Vera"]
    assert rested(vera, 23 * HOUR).body_damage == 11


def test_aura_and_life_force_come_back_evenly_and_mana_does_not():
    vera = rested(agent(aura_hp=48, aura_damage=48, life_force=0, mana=0), 3 * HOUR)
    assert (vera.aura_left, vera.life_force, vera.mana) == (6, 75, 0)


def test_critical_aura_damage_heals_by_ten_in_each_completed_two_days_and_ends_a_coma():
    vera = agent(aura_critical=55)
    assert rested(vera, 2 * DAY - 1).status == "coma"
    woken = rested(vera, 3 * DAY)
    assert (woken.aura_critical, woken.now("performance"), woken.status) == (45, 20, "active")


def test_new_aura_damage_does_not_restart_the_two_days():
    vera = drained(field_of(rested(agent(aura_critical=10), DAY)), "Vera", 55)["Vera"]
    assert rested(vera, DAY).aura_critical == 5


def test_rest_off_damage_that_was_mended_does_not_count_towards_the_next():
    vera = aided(rested(agent(aura_critical=10), 47 * HOUR), Effect(mend_aura=10))
    assert rested(replace(vera, aura_critical=10), 47 * HOUR).aura_critical == 10


def test_gear_speeds_up_the_aura():
    assert rested(agent(aura_critical=30, items=["stabiliser"]), 2 * DAY).aura_critical == 10


def test_a_spell_lasts_through_a_rest_only_if_it_is_paid_for():
    vera = after(field_of(agent(template="mage"), fae()), Vera=do(*cast("ward")))["Vera"]
    assert rested(vera, DAY).sustained
    assert not rested(replace(vera, aura_critical=30), 9 * DAY).sustained


def test_a_medkit_heals_after_the_rounds_damage_and_mends_an_injury():
    field = field_of(agent(items=["medkit"], injuries=[RIBS]), fae())
    vera = after(field, Vera=do(Action("use", item="medkit"), defence=0), Troll=do(punch("Vera")))["Vera"]
    assert (vera.body_damage, vera.injuries, vera.item("medkit").count) == (0, (), 1)


def test_the_dead_and_dead_bodies_do_not_heal():
    dead = agent(aura_critical=70)
    assert rested(dead, 9 * DAY) == aided(dead, Effect(mend_aura=70)) == dead
    assert rested(agent(status="disembodied", body_damage=300), 9 * DAY).body_damage == 300


def test_only_agents_with_a_living_body_eat_every_two_days():
    eaters = (agent(), rested(agent(), DAY), agent(status="disembodied"), enemy("troll", "Troll"))
    assert [meals(each, 3 * DAY) for each in eaters] == [1, 2, 0, 0]
