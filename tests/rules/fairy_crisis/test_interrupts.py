from dataclasses import replace

import pytest

from rules.battle import TABLE
from rules.events import heard_by
from rules.fairy_crisis.model.battle import Charge
from rules.fairy_crisis.model.order import Action, Interrupt, Order
from rules.notes import Who
from tests.support.fairy_crisis.skirmish import (
    after,
    agent,
    cast,
    do,
    fae,
    field_of,
    item,
    mine,
    move,
    play,
    punch,
    refusal,
    rolls,
    shoot,
    told,
)

WATCH = Order(interrupts=(Interrupt("Boris", when="mine"),))


def calls(*args, **rest):
    return Order(interrupts=(Interrupt("Boris", *args, **rest),))


def squad(charges=(), **boris):
    boris = agent("Boris", **{"items": ["pistol"], "spells": ["bolt"]} | boris)
    return field_of(
        agent(), boris, agent("Chief", template="commander"), fae(), fae("Imp", place="yard"), charges=charges
    )


def test_a_stop_calls_off_actions_and_frees_their_ap():
    end = after(squad(), Vera=calls(), Boris=do(punch(), move("yard"), punch("Imp")))
    assert (end["Troll"].body_damage, end.place_of(end["Boris"])) == (0, "gate")
    assert (end["Vera"].fatigue, end["Boris"].fatigue) == (3, 0)


def test_a_stop_holds_back_a_launch_and_leaves_the_spell_ready():
    end = after(squad(), Vera=calls(), Boris=do(*cast("bolt", "Troll")))
    assert (end["Troll"].aura_damage, len(end["Boris"].weaves)) == (0, 1)


def test_a_stop_halts_a_journey_on_the_spot():
    boris = after(squad(heading="tower", metres_left=15), Vera=calls())["Boris"]
    assert (boris.metres_left, boris.halted) == (15, True)


def test_an_interrupt_needs_its_ap_but_costs_nothing_unless_it_fires():
    assert refusal(squad(), replace(calls(), actions=(punch(ap=4), punch(ap=4), punch()))) == "ap"
    outcome = play(squad(), Vera=calls(), Troll=do(*[punch("Vera")] * 6))
    assert (len(told(outcome, "roll-opposed")), told(outcome, "interrupt-stop")) == (6, [])


@pytest.mark.parametrize("who", ["Vera", "Chief"])
def test_a_stop_can_be_refused_and_a_grab_cannot(who):
    stubborn = do(punch(), refuse=(who,))
    end = after(squad(), Boris=stubborn, **{who: calls()})
    assert (end["Troll"].body_damage, end[who].fatigue, end["Boris"].refuses) == (10, 3, (who,))
    assert after(squad(), Boris=stubborn, **{who: calls("grab")})["Troll"].body_damage == 0


def test_a_grab_needs_reach_and_a_body():
    assert refusal(squad(place="yard"), calls("grab")) == "reach"
    assert refusal(squad(status="disembodied"), calls("grab")) == "grab-aura"


def test_only_a_mate_is_interrupted_and_only_onto_a_foe():
    assert refusal(squad(), calls(), "Troll") == "not-mate"
    assert refusal(squad(), calls("retarget", "Chief")) == "retarget-mate"


def test_a_name_comes_off_the_lists_even_when_its_bearer_is_gone():
    assert after(squad(refuses=["Gone"]), Boris=Order(heed=("Gone",)))["Boris"].refuses == ()


def test_the_commander_retargets_aim_and_shot_and_outranks_a_mate():
    outcome = play(squad(), Vera=calls(), Chief=calls("retarget", "Imp"), Boris=do(Action("aim", "Troll"), shoot()))
    assert [(each["target"], each["aimed"]) for each in told(outcome, "attack")] == [(Who("Imp"), 1)]
    assert (outcome.questions, outcome.battle["Vera"].fatigue) == ([], 0)


def test_a_mates_retarget_needs_consent():
    orders = {"Vera": calls("retarget", "Imp"), "Boris": do(shoot())}
    unanswered = play(squad(), **orders)
    (question,) = unanswered.questions
    assert (question.to, unanswered.battle["Imp"].body_damage) == ("Boris", 0)
    assert play(squad(), answers={question.key: "yes"}, **orders).battle["Imp"].body_damage
    assert after(squad(accepts=["Vera"]), **orders)["Imp"].body_damage


def test_an_attack_that_cannot_reach_the_new_target_keeps_its_own():
    outcome = play(squad(), Chief=calls("retarget", "Imp"), Boris=do(punch(), shoot()))
    assert [each["target"].name for each in told(outcome, "attack")] == ["Troll", "Imp"]
    assert after(squad(), Chief=calls("retarget", "Imp"), Boris=do(punch()))["Chief"].fatigue == 0


def test_a_condition_in_words_is_the_gms_to_decide():
    orders = {"Vera": calls(when="asked", text="if it yields"), "Boris": do(punch())}
    unanswered = play(squad(), **orders)
    (question,) = unanswered.questions
    assert (question.to, question.blocking, unanswered.battle["Troll"].body_damage) == (None, True, 10)
    assert play(squad(), answers={question.key: "yes"}, **orders).battle["Troll"].body_damage == 0


def test_a_commander_stops_a_scout_short_of_a_hidden_mine():
    outcome = play(squad((mine(),), template="scout"), Chief=WATCH, Boris=do(shoot(), move("yard"), shoot()))
    boris = outcome.battle["Boris"]
    assert (boris.metres_left, boris.halted, boris.body_damage, len(told(outcome, "attack"))) == (2, True, 0, 1)
    assert outcome.battle.charges[0].spotted_by == ("Chief",)
    assert [question.to for question in outcome.questions] == [None]
    assert "fc-spots-mine" not in [note.key for note in heard_by(TABLE, outcome.events)]


def test_a_scout_does_not_notice_the_mine_even_on_watch():
    assert told(play(squad((mine(),), template="scout"), Boris=replace(WATCH, actions=(move("yard"),))), "explodes")


def test_a_retargeted_fighter_can_still_be_stopped_for_a_mine():
    orders = {"Chief": calls("retarget", "Imp"), "Vera": WATCH, "Boris": do(shoot(), move("yard"))}
    assert after(squad((mine(spotted_by=("Vera",)),)), **orders)["Boris"].halted


def test_attacks_keep_their_numbers_when_earlier_ones_are_called_off():
    order = do(move("yard"), shoot(), *cast("bolt", "Troll"))
    outcome = play(squad((mine(),)), rolls("Boris/attack/2", 7, 8), Chief=WATCH, Boris=order, Troll=Order())
    assert [each["faces"] for each in told(outcome, "roll-opposed")] == [(7, 7, 7)]


@pytest.mark.parametrize(
    ("settings", "blows", "stops"),
    [
        ({}, 0, True),
        ({}, 4, True),
        ({}, 5, False),
        ({"priority": "interrupts"}, 5, True),
        ({"defence": 4}, 5, True),
        ({"self_interrupts": 3}, 5, True),
        ({"self_interrupts": 0}, 0, False),
    ],
)
def test_unspent_ap_stop_oneself_by_the_pools_and_priority(settings, blows, stops):
    field = squad((mine(),), perception=100)
    end = after(field, Boris=do(move("yard"), **settings), Troll=do(*[punch("Boris")] * blows))
    assert (end["Boris"].halted, bool(end.charges)) == (stops, stops)
    assert end["Boris"].fatigue <= 12


def test_one_stops_short_of_a_grenade_that_is_about_to_go_off():
    boris = after(squad((Charge(item=item("grenade"), place="yard", fuse=0),)), Boris=do(move("yard")))["Boris"]
    assert (boris.halted, boris.body_damage, boris.fatigue) == (True, 0, 4)
