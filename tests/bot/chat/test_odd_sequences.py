"""Overrides, departures and handovers in unusual combinations."""

import json
import re

import pytest

from tests.support.club import Person, labels, said
from tests.support.records import exported

KILL = {"Anna/hit/1": "10", "Anna/damage/1": "6 6", "Hans/wound": "10"}
DAY = 24 * 60 * 60


def sealed(club, name):
    ((body,),) = club.rows(
        "SELECT body FROM orders JOIN seats ON seats.id = seat_id JOIN rounds ON rounds.id = orders.round_id"
        " WHERE name = ? ORDER BY rounds.id DESC LIMIT 1",
        name,
    )
    return json.loads(body or "null")


def open_rounds(club):
    return [number for (number,) in club.rows("SELECT number FROM rounds WHERE phase = 'open'")]


async def test_a_player_cannot_learn_who_aims_at_them_by_rejoining_in_the_same_round(club):
    anna, _, hans, greta = await club.fight(Blue=["Anna", "Boris"], Red=["Hans", "Greta"])
    await hans.write("attack Anna 2")
    await greta.write("attack Boris 2")
    await anna.ask("fight leave")
    answer = await anna.ask("fight join")
    assert "can come back in the next" in answer
    assert club.fighter("Anna")["status"] == "left"


async def test_leaving_and_rejoining_does_not_shake_off_the_squad(club):
    anna, boris = await club.ambush("Jaeger x2", players=("Anna", "Boris"))
    await club.gm.write("evade 2, attack Anna 2")
    await boris.write("evade 2")
    await anna.write("evade 2")
    await club.gm.write("evade 2, attack Anna 2")
    await anna.ask("fight leave")
    await anna.ask("fight join")
    await anna.write("hover, attack Jaeger 1 2")
    await boris.write("evade 2")
    ((standing,),) = club.rows("SELECT standing_order FROM seats WHERE name = 'Jaeger 1'")
    assert json.loads(standing)["attacks"] == [["Anna", 2]]
    assert club.fighter("Anna")["status"] == "left"


async def test_a_player_whom_the_gm_removed_cannot_walk_back_in(club):
    anna, _, _ = await club.fight(Blue=["Anna", "Boris"], Red=["Hans"])
    await club.gm.ask("gm remove", fighter="Anna")
    await anna.ask("fight join")
    assert club.fighter("Anna")["status"] == "left"


async def test_a_late_joiner_who_names_no_side_is_not_a_third_side(club):
    await club.ambush("Jaeger")
    await club["Vera"].ask("character create", name="Vera")
    answer = await club["Vera"].ask("fight join")
    assert "Party" not in answer, answer


@pytest.mark.parametrize("played", [0, 1])
async def test_undo_takes_back_a_slip_that_ended_the_fight_and_no_more(club, played):
    await club.fight()
    for _ in range(played):
        await club.gm.ask("gm resolve")
    await club.gm.ask("gm wound", fighter="Hans", wound="fatal")
    answer = await club.gm.ask("gm undo")
    assert open_rounds(club) == [played + 1], answer


async def test_a_second_rerun_brings_back_a_fight_that_the_first_one_ended(club):
    anna, hans = await club.fight()
    await club.pin(KILL | {"Anna/damage/1": "1 1"})
    await anna.write("attack Hans 2")
    await hans.write("hover")
    await club.gm.ask("gm rerun", fighter="Anna", field="damage/1", value="6 6")
    answer = await club.gm.ask("gm rerun", fighter="Anna", field="damage/1", value="1 1")
    assert club.fighter("Hans")["status"] == "active"
    assert open_rounds(club) == [2], answer


async def test_undo_tells_of_those_it_takes_out_of_the_fight(club):
    await club.ambush("Jaeger")
    await club.gm.ask("gm resolve")
    vera = club["Vera"]
    await vera.ask("character create", name="Vera")
    await vera.ask("fight join", side="Blue")
    await club.gm.ask("gm npc", squad="Rifleman")
    await vera.write("evade 2")
    known = len(vera.dms)
    answer = await club.gm.ask("gm undo")
    assert (len(vera.dms) > known, "Rifleman" in answer) == (True, True), answer


async def test_an_export_during_review_holds_no_sealed_order(club):
    anna, hans = await club.fight(settings={"review": True})
    await anna.write("retreat 2")
    await hans.write("evade 1")
    (fight,) = (await exported(club.gm, "campaign export"))["fights"]
    assert [seat.get("last_order") for seat in fight["seats"]] == [None, None]


async def test_undo_does_not_show_a_new_player_the_old_ones_standing_order(club):
    anna, hans = await club.fight(settings={"deadline": "24h"})
    await anna.write("standing: retreat 2")
    await anna.write("evade 1")
    await hans.write("evade 1")
    await club.gm.ask("character give", name="Anna", user=club["heir"].member)
    await club["heir"].tap(club.post_with("waiting for you"), "Accept")
    await club.gm.ask("gm undo")
    assert "retreat" not in club["heir"].dms[-1].content


async def test_after_undo_same_again_means_the_round_before(club):
    anna, hans = await club.fight()
    for order in ("evade 1", "shield 2"):
        await anna.write(order)
        await hans.write("evade 1")
    await club.gm.ask("gm undo")
    assert "Last round: evade 1" in anna.dms[-1].content


async def test_a_deadline_waits_for_the_squads_first_orders(club):
    (anna,) = await club.ambush("Jaeger", deadline="24h", on_timeout="wait")
    await anna.write("attack Jaeger 2")
    await club.env.advance_time(DAY + 60)
    assert club.reports == []


async def test_ordering_one_enemy_by_command_does_not_play_the_others_unordered(club):
    (anna,) = await club.ambush("Jaeger x3")
    await anna.write("evade 2")
    await club.gm.ask("gm order", fighter="Jaeger 1", text="attack Anna 2")
    assert club.reports == []


async def test_an_order_waiting_for_which_fight_outlives_the_other_fights_round(club):
    anna, _ = await club.fight()
    club.env.backend.create_thread(club.channel.id, "north", club.gm.id)
    await club.env.settle()
    north = club.channel.threads[0]
    await club.gm.ask("fight open", where=north)
    await anna.ask("character create", name="Berta")
    await anna.ask("fight join", where=north, character="Berta")
    await club.gm.ask("gm npc", where=north, squad="Jaeger")
    await club.gm.ask("fight begin", where=north)
    which = await anna.write("evade 2")
    await club.gm.ask("gm resolve", where=north)
    answer = await anna.pick(which, "Anna")
    assert club.rows("SELECT count(*) FROM orders WHERE source = 'player'") == [(1,)], said(answer)


async def test_somebody_joining_does_not_expire_another_players_confirmation(club):
    anna, _ = await club.fight()
    risky = await anna.write("evade 1, attack Hans 3")
    await club["Vera"].ask("character create", name="Vera")
    await club["Vera"].ask("fight join", side="Blue")
    answer = await anna.tap(risky, "Take the risk")
    assert club.rows("SELECT count(*) FROM orders") == [(1,)], said(answer)


async def test_a_hidden_player_rejoins_unannounced(club):
    anna, _, _ = await club.fight(Blue=["Anna", "Boris"], Red=["Hans"])
    await club.gm.ask("gm set", fighter="Anna", field="hidden", value="yes")
    await anna.ask("fight leave")
    await anna.ask("fight join")
    assert "Anna joins" not in club.public


async def test_a_gm_who_plays_does_not_see_the_round_unlogged_in_review(club):
    await club.campaign(review=True)
    await club.muster(Blue=["GM"], Red=["Hans"])
    await club.gm.ask("fight begin")
    await club["Hans"].write("retreat 2")
    await club.gm.write("evade 2")
    preview = club.gm.dm_with("Preview").content
    await club.gm.ask("gm order", fighter="GM", text="approach Hans 2")
    assert "Hans" in preview
    assert "Saw the preview" in await club.gm.ask("gm audit")


async def test_a_round_with_no_player_left_says_that_it_waits_for_the_gm(club):
    (anna,) = await club.ambush("Jaeger", wait_for_gm=False)
    await club.gm.ask("gm npc", squad="Rifleman", side="Blue")
    await club.gm.write("1: evade 2")
    await anna.ask("fight leave")
    assert "does not wait for you" not in club.gm.dms[-1].content


async def test_a_gm_with_closed_dms_is_told_how_to_reach_a_review(club):
    anna, hans = await club.fight(settings={"review": True})
    club.rows("UPDATE players SET dms_closed = 1 WHERE user_id = ?", club.gm.id)
    await anna.write("evade 2")
    await hans.write("evade 2")
    assert "/gm card" in club.public


async def test_a_rerun_keeps_a_later_shield_within_the_corrected_orb(club):
    anna, hans = await club.fight()
    await club.pin({"Anna/hit/1": "10", "Anna/damage/1": "2 2"})
    await anna.write("attack Hans 2")
    await hans.write("hover")
    await club.gm.ask("gm set", fighter="Hans", field="shield", value="8")
    answer = await club.gm.ask("gm rerun", fighter="Hans", field="orb", value="1/4")
    assert club.fighter("Hans")["shield"] < 8, (answer, await anna.ask("fight status"))


async def test_a_rerun_that_spares_a_faller_takes_back_the_gms_verdict(club):
    anna, _, _ = await club.fight(Blue=["Anna", "Boris"], Red=["Hans"])
    await club.pin({"Anna/overheat": "10"})
    await anna.tap(await anna.write("attack Hans 5"), "Take the risk")
    await club.gm.ask("gm resolve")
    card = club.gm.dm_with("for you to decide")
    await club.gm.tap(card, labels(card)[2])
    assert club.fighter("Anna")["status"] == "dead"
    answer = await club.gm.ask("gm rerun", orders="Anna: evade 2")
    assert club.fighter("Anna")["status"] == "active", answer


async def test_a_rerun_of_an_enemys_order_corrects_its_standing_order(club):
    await club.ambush("Jaeger", players=("Anna", "Boris"))
    await club.gm.write("shoot Anna")
    await club.gm.ask("gm resolve")
    await club.gm.ask("gm rerun", orders="1: shoot Boris")
    assert "shoot Boris" in await club.gm.ask("gm card")


async def test_a_rerun_shows_players_the_corrected_state_before_the_next_round_is_played(club):
    anna, hans = await club.fight()
    await club.pin(KILL | {"Anna/damage/1": "1 1"})
    await anna.write("attack Hans 2")
    await hans.write("hover")
    await hans.write("hover, attack Anna 2")
    known = len(hans.dms)
    await club.gm.ask("gm rerun", fighter="Anna", field="damage/1", value="4 4")
    assert len(hans.dms) > known


async def test_the_gm_gets_a_new_list_when_a_rerun_changes_the_squad(club):
    (anna,) = await club.ambush("Jaeger x2")
    await club.pin({"Anna/hit/1": "10", "Anna/damage/1": "6 6", "Jaeger 1/wound": "10"})
    await club.gm.write("hover")
    await anna.write("attack Jaeger 1 2")
    known = len(club.gm.dms)
    await club.gm.ask("gm rerun", fighter="Anna", field="damage/1", value="1 1")
    assert club.fighter("Jaeger 1")["status"] == "active"
    assert len(club.gm.dms) > known


async def test_a_gm_by_role_is_not_told_to_send_a_dm_that_will_not_be_read(club):
    await club.ambush("Jaeger")
    role = club.guild.create_role("Referees")
    referee = Person(club, "referee", [role])
    await club.env.settle()
    await club.gm.ask("campaign gm", role=role)
    card = await referee.ask("gm card")
    assert "/gm order" in card
    assert "Sealed" not in (await referee.write("1: evade 2")).content


async def test_a_healed_player_is_not_held_to_the_deadline_for_last_words(club):
    _, boris, hans = await club.fight(Blue=["Anna", "Boris"], Red=["Hans"])
    await club.gm.ask("gm wound", fighter="Anna", wound="mortal")
    await boris.write("evade 2")
    await hans.write("evade 2")
    await club.gm.ask("gm heal", fighter="Anna")
    await club.env.advance_time(DAY + 60)
    assert club.reports == []


async def test_a_rerun_that_kills_a_player_who_has_since_left_kills_them(club):
    anna, hans, _ = await club.fight(Blue=["Anna"], Red=["Hans", "Greta"])
    await club.pin(KILL | {"Anna/damage/1": "1 1"})
    await anna.write("attack Hans 2")
    await hans.write("hover")
    await club.gm.ask("gm resolve")
    await hans.ask("fight leave")
    await club.gm.ask("gm rerun", fighter="Anna", field="damage/1", value="6 6")
    await hans.ask("fight join")
    assert club.fighter("Hans")["status"] == "dead", club.fighter("Hans")


async def test_a_rerun_names_a_later_change_that_it_cannot_keep(club):
    anna, hans = await club.fight()
    await club.pin({"Anna/hit/1": "10", "Anna/damage/1": "5 4", "Hans/wound": "3"})
    await anna.write("attack Hans 2")
    await hans.write("hover")
    assert len(club.fighter("Hans")["wounds"]) == 1
    await club.gm.ask("gm wound", fighter="Hans", wound="scratch")
    answer = await club.gm.ask("gm rerun", fighter="Anna", field="damage/1", value="1 1")
    assert club.fighter("Hans")["wounds"] == []
    assert "serious, scratch" in answer.partition("are dropped")[2]


async def test_an_answer_to_an_aside_does_not_go_to_the_next_player(club):
    anna, hans = await club.fight()
    await anna.write("evade 2\nGM: I plan to defect")
    await hans.write("evade 2")
    await club.gm.ask("character give", name="Anna", user=hans.member)
    await hans.tap(club.post_with("waiting for you"), "Accept")
    card = club.gm.dm_with("for you to decide")
    await club.gm.tap(card, labels(card)[0])
    assert "defect" not in "".join(each.content for each in hans.dms)


async def test_a_deadline_is_extended_to_a_time_of_day(club):
    await club.fight(settings={"deadline": "24h"})
    answer = await club.gm.ask("gm extend", by="21:00")
    deadline = re.search(r"This round's deadline: <t:(\d+):f>", answer)[1]
    assert int(deadline) % DAY == 21 * 60 * 60


async def test_russian_limits_and_dice_read_as_russian(club):
    await club.fight("ru")
    limit = await club.gm.ask("campaign settings", grace="2 дня")
    dice = await club.gm.ask("gm pin", fighter="Anna", die="попадание", faces="3")
    assert ("не больше 1 день" in limit, "overheat" in dice) == (False, False)


async def test_the_gm_may_name_an_enemy_by_its_number(club):
    await club.ambush("Jaeger x2")
    await club.gm.ask("gm set", fighter="1", field="shield", value="3")
    assert club.fighter("Jaeger 1")["shield"] == 3
