"""Fairy Crisis's temperaments, as a table would notice them."""

from dataclasses import replace
from typing import get_args

import pytest

from benchmarks import fairy_enemies
from rules.fairy_crisis.ai.knowledge.toughness import hit_chance
from rules.fairy_crisis.model.battle import Charge
from rules.fairy_crisis.model.order import BLOWS
from rules.fairy_crisis.odds.rolls import opposed
from rules.games import GAMES
from rules.labelled_dice import Dice
from rules.system import Temperament
from tests.support.fairy_crisis.skirmish import agent, enemy, fae, item, mine

GAME = GAMES["fairy-crisis"]


def field_with(numbers, metres_left, **secrets):
    field = GAME.start({})
    for sheet in (
        {"name": "Vera", "side": "a", "place": "yard", "items": [{"base": "rifle"}], "might": 10},
        {"name": "Troll", "side": "b", "place": "bridge", "numbers": numbers},
        {"name": "Imp", "side": "b", "place": "bridge", "numbers": numbers},
    ):
        field = field.joined_by(GAME.fighter(sheet, GAME.catalog))
    imp = replace(field["Imp"], heading="tower", halted=True, metres_left=metres_left, **secrets)
    troll = replace(field["Troll"], heading="tower", halted=True, metres_left=5)
    return replace(field, places=(*field.places, "tower")).changed(imp, troll)


def choices(field):
    return [GAME.choose(field, "Vera", "ace", Dice(str(whim))) for whim in range(6)]


def test_a_veiled_foe_s_numbers_and_progress_along_a_road_change_no_choice():
    assert choices(field_with("none", 1, body_damage=40)) == choices(field_with("none", 9))
    assert choices(field_with("all", 1)) != choices(field_with("all", 9))


TEMPERAMENTS = get_args(Temperament)
ROADS = {"gate": {"yard": 12}, "yard": {"bridge": 10}, "bridge": {"mill": 12}, "mill": {"hill": 250}}


def field_of(*fighters, **rest):
    field = replace(GAME.start({"luck": False}), places=("gate", "yard", "bridge", "mill", "hill"), roads=ROADS, **rest)
    for fighter in fighters:
        field = field.joined_by(fighter)
    return field


def trooper(name="Vera", **sheet):
    return agent(name, template="trooper", **{"items": ["rifle", "knife", "vest"]} | sheet)


def orders(field, name, temperament="ace", seeds=8):
    return [GAME.choose(field, name, temperament, Dice(str(seed))) for seed in range(seeds)]


def actions(field, name, temperament="ace"):
    return [action for order in orders(field, name, temperament) for action in order.actions]


def verbs(field, name, temperament="ace"):
    return {action.verb for action in actions(field, name, temperament)}


def launched(field, name, temperament="ace"):
    return {(action.item, action.target) for action in actions(field, name, temperament) if action.verb == "launch"}


def played(field, name, temperament, rounds):
    """Each state, while everybody else only defends."""
    for number in range(rounds):
        given = {each.name: GAME.blank(field, each.name) for each in field.standing}
        given[name] = GAME.choose(field, name, temperament, Dice(f"choice/{number}"))
        field = GAME.resolve(field, given, Dice(str(number))).battle
        yield field


def test_the_quick_chance_to_hit_is_close_to_the_exact_one():
    assert all(abs(hit_chance(margin, 0) - opposed(margin, 0)) < 0.005 for margin in range(-80, 81, 10))


def test_in_a_firefight_the_cautious_take_cover_and_keep_ap_while_the_reckless_spend_all():
    field = field_of(trooper(), fae("Sniper", items=["rifle"], place="mill"))

    def ap_left(temperament):
        return {GAME.order_summary(order, field, "Sniper")["ap_left"] for order in orders(field, "Sniper", temperament)}

    assert "cover" in verbs(field, "Sniper", "cautious") - verbs(field, "Sniper", "reckless")
    assert min(ap_left("cautious")) >= 2
    assert ap_left("reckless") == {0}


def test_an_ace_aims_at_a_foe_in_cover_and_a_rookie_never_does():
    field = field_of(
        replace(trooper(items=["knife"]), in_cover=True), fae("Sniper", items=["rifle"], place="mill", in_cover=True)
    )
    assert "aim" in verbs(field, "Sniper", "ace") - verbs(field, "Sniper", "rookie")


def test_the_reckless_charge_with_a_blade_where_the_cautious_shoot():
    field = field_of(trooper(), fae("Bandit", items=["pistol", "sword"], place="yard"))
    assert "move" in verbs(field, "Bandit", "reckless") - verbs(field, "Bandit", "cautious")


def test_a_disciplined_side_finishes_the_wounded_and_shifts_fire_while_rookies_scatter():
    squad = (trooper(), trooper("Boris", body_damage=120), trooper("Anna"))
    field = field_of(*squad, enemy("goblin", "One", place="mill"), enemy("goblin", "Two", place="mill"))

    def targets(temperament):
        return {each.target for name in ("One", "Two") for each in actions(field, name, temperament) if each.target}

    assert targets("ace") == {"Boris"}
    assert targets("rookie") == {"Vera", "Boris", "Anna"}
    assert orders(field, "One")[0].shift_fire
    assert not orders(field, "One", "rookie")[0].shift_fire


@pytest.mark.parametrize("temperament", TEMPERAMENTS)
def test_a_fairy_casts_and_never_brawls(temperament):
    done = verbs(field_of(trooper(), enemy("fairy", "Fairy")), "Fairy", temperament)
    assert done & {"launch", "activate"}
    assert not done & {*BLOWS, "grapple"}


@pytest.mark.parametrize("temperament", TEMPERAMENTS)
def test_a_troll_under_fire_closes_in_round_a_mine_that_it_knows_of(temperament):
    field = field_of(trooper(), enemy("troll", "Troll", place="mill"), charges=(mine(side="agents", hidden=False),))
    *_, last = played(field, "Troll", temperament, 4)
    assert last.place_of(last["Troll"]) == "gate"
    assert last.charges == field.charges


def test_a_gun_is_reloaded_and_a_spent_one_is_swapped_for_a_blade():
    def armed(**gun):
        return field_of(trooper(), fae("Bandit", items=[{"base": "pistol", "ammo": 0, **gun}, "knife"], might=40))

    assert {"reload", "shoot"} <= verbs(armed(), "Bandit")
    assert {"swap", "strike"} <= verbs(armed(spare=0), "Bandit")


def test_the_weapon_suits_the_armour_whatever_it_is_called():
    beam = {"base": "pistol", "key": "beam", "name": "teapot", "deals": "energy", "damage": 25}
    plate = {"base": "vest", "durability": 900, "max_durability": 900}

    def swaps(**vera):
        return "swap" in verbs(field_of(trooper(**vera), fae("Bandit", items=["pistol", beam], place="yard")), "Bandit")

    assert swaps(items=[plate])
    assert not swaps(items=[], absorption=240)


@pytest.mark.parametrize("temperament", ["reckless", "ace"])
def test_a_grenade_is_for_a_crowd_with_no_friend_in_it(temperament):
    crowd = [trooper(name) for name in ("Vera", "Boris", "Anna")]
    field = field_of(*crowd, fae("Bandit", items=["pistol", "grenade"], place="bridge"))
    assert "throw" in verbs(field, "Bandit", temperament)
    assert "throw" not in verbs(field.joined_by(enemy("hound", "Hound", hidden=True)), "Bandit", temperament)


@pytest.mark.parametrize("temperament", TEMPERAMENTS)
def test_everybody_leaves_a_grenade_that_is_about_to_go_off(temperament):
    grenade = Charge(item=item("grenade"), place="mill", fuse=0)
    field = field_of(trooper(), enemy("goblin", "Goblin", place="mill"), charges=(grenade,))
    assert next(played(field, "Goblin", temperament, 1))["Goblin"].body_damage == 0


def test_a_mage_wards_itself_heals_a_friend_and_absorbs_mana():
    warded = field_of(trooper(), fae("Mage", template="mage", place="mill", mana=60))
    assert ("ward", "") in launched(warded, "Mage")
    assert ("ward", "") not in launched(warded, "Mage", "reckless")
    assert "absorb" in verbs(field_of(trooper(), fae("Mage", template="mage", place="hill", mana=60)), "Mage")
    healer = fae("Mage", spells=["healing"], place="mill")
    field = field_of(trooper(), healer, enemy("troll", "Troll", place="mill", body_damage=200))
    assert launched(field, "Mage", "cautious") == {("healing", "Troll")}


def test_a_brawler_is_bound_at_a_distance_and_kept_so_but_a_rifleman_is_not():
    witch = fae("Witch", spells=["snare"], intellect=500, place="bridge")
    field = field_of(agent(template="breaker", items=["hammer"]), witch)
    assert launched(field, "Witch") == {("snare", "Vera")}
    assert all(state["Vera"].pinned for state in played(field, "Witch", "cautious", 2))
    assert launched(field_of(trooper(items=["rifle"], might=10), witch), "Witch") == set()


def test_a_troll_seizes_the_bearer_of_a_heavy_gun_and_a_held_rifleman_struggles():
    field = field_of(trooper(items=[{"base": "rifle", "damage": 120}]), enemy("troll", "Troll"))
    assert "grapple" in verbs(field, "Troll")
    held = field_of(replace(trooper(items=["rifle"]), held_by="Imp"), fae("Imp", might=40))
    assert "break_free" in verbs(held, "Vera")


def test_with_nobody_in_sight_a_gunman_looks_around_and_keeps_a_shot():
    field = field_of(trooper(hidden=True), fae("Sentry", items=["rifle"], place="mill", in_cover=True))
    assert {"look", "overwatch"} <= verbs(field, "Sentry", "cautious")


def test_a_round_that_needs_few_ap_costs_no_life_force():
    field = field_of(trooper(items=["knife"]), enemy("hound", "Hound", place="hill"))
    *_, last = played(field, "Hound", "ace", 6)
    assert (last["Hound"].fatigue, last["Hound"].moving) == (0, True)


def test_an_ambusher_lets_its_prey_come_and_strikes_as_it_arrives():
    runner = replace(trooper(), heading="yard", metres_left=12)
    field = field_of(runner, enemy("hound", "Hound", place="yard", hidden=True))
    assert [state["Hound"].hidden for state in played(field, "Hound", "ace", 2)] == [True, False]


@pytest.mark.parametrize("temperament", TEMPERAMENTS)
def test_an_ambusher_does_not_wait_for_good(temperament):
    field = field_of(trooper(), enemy("hound", "Hound", place="mill", hidden=True))
    assert any(state["Vera"].body_damage for state in played(field, "Hound", temperament, 20))


def test_the_ace_beats_the_plain_opponent_in_mirror_duels():
    fields = fairy_enemies.mirrors(*((kind,) for kind in fairy_enemies.KINDS))
    scores = fairy_enemies.scores(fields, fairy_enemies.tempered("ace"), GAME.simple_order, 1, "test")
    assert sum(scores) / len(scores) >= fairy_enemies.TARGET


def test_an_archer_in_ambush_holds_fire_until_the_hound_can_spring_too():
    runner = replace(trooper(), heading="yard", metres_left=12)
    archer = enemy("goblin", "Goblin", place="mill", hidden=True)
    assert "shoot" in verbs(field_of(runner, archer), "Goblin")
    assert "shoot" not in verbs(field_of(runner, archer, enemy("hound", "Hound", place="yard", hidden=True)), "Goblin")
