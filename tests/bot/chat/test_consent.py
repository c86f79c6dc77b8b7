"""A seat or a GM's part that somebody else assigned passes no DM until it is accepted, and any can be left."""

import json

import pytest

from tests.support.club import options, said
from tests.support.records import download, exported, upload
from tests.support.servers import MINUTE, another_server, new_channel

HOUR = 60 * MINUTE


async def trap(club, victim, copies=1):
    """Another server imports a campaign that makes the victim a GM, and seats them under the name "Round 1"."""
    other = another_server(club)
    await club.env.settle()
    await other.campaign()
    await other.gm.ask("fight open")
    await other.gm.ask("character create", name="Round 1")
    await other.gm.ask("fight join")
    await other.gm.ask("gm npc", squad="Jaeger")
    await other.gm.ask("fight begin")
    saved = json.loads(
        json.dumps(await exported(other.gm, "campaign export")).replace(str(other.gm.id), str(victim.id))
    )
    for number in range(copies):
        await new_channel(other, f"trap{number}")
        assert "is imported" in await upload(other.gm, "campaign import", saved)
    return other


async def test_an_imported_seat_captures_no_order_and_sends_no_dm(club):
    anna, hans = await club.fight()
    heard = len(anna.dms)
    other = await trap(club, anna)
    await other.gm.ask("gm order", fighter="Round 1", text="evade 1")
    await other.gm.ask("gm resolve")
    await other.gm.ask("gm undo")
    assert len(anna.dms) == heard
    await anna.write("Round 1: evade 2\nGM: MYPLAN")
    assert "Sealed** · Anna" in (await anna.write("evade 2\nGM: MYPLAN")).content
    assert "MYPLAN" not in await other.gm.ask("gm peek")
    await hans.write("evade 2")
    assert len(club.reports) == 1


async def test_a_file_that_names_me_gm_sends_me_no_secret_roll_or_notice(club):
    anna = club["Anna"]
    other = await trap(club, anna)
    await other.gm.slash("roll", dice="d20", secret=True)
    assert anna.dms == []


async def test_a_dying_stranger_is_owed_no_last_words(club):
    anna = club["Anna"]
    other = await trap(club, anna)
    await other.gm.ask("gm wound", fighter="Round 1", wound="mortal")
    await other.gm.ask("fight end")
    assert anna.dms == []
    await anna.write('"MYWORDS"')
    assert "MYWORDS" not in "".join(post.content for post in other.channel.history())


async def test_offers_never_crowd_out_a_real_fight_and_can_be_left_from_dms(club):
    anna, _ = await club.fight()
    other = await trap(club, anna, copies=13)
    assert "Sealed** · Anna" in (await anna.write("evade 2")).content
    menu = (await anna.user.slash("leave")).response
    assert options(menu)[:2] == ["Anna · Rhine", "Round 1 · Rhine"]
    assert "up to the GM" in said(await anna.pick(menu, "Round 1"))
    assert "will not play Round 1" in other.gm.dms[-1].content
    assert options((await anna.user.slash("leave")).response).count("Round 1 · Rhine") == 12


@pytest.mark.parametrize("way", ["Accept", "Give an order", "fight join"])
async def test_a_character_that_is_handed_over_waits_to_be_accepted(club, way):
    anna, hans = await club.fight()
    heir = club["Heir"]
    assert "Accept" in await anna.ask("character give", name="Anna", user=heir.member)
    assert heir.dms == []
    assert "No round is waiting" in (await heir.write("evade 2")).content
    offer = club.post_with(f"<@{heir.id}>, a fighter")
    assert "Nothing in this campaign" in said(await hans.tap(offer, "Accept"))
    await hans.write("evade 2")
    await club.restart()
    if way == "fight join":
        await heir.ask(way)
    else:
        await heir.tap(offer if way == "Accept" else await club.board(), way)
    assert "Anna · round 1" in heir.dms[-1].content
    await heir.write("evade 2")
    assert len(club.reports) == 1


async def test_an_offer_does_not_carry_over_to_a_second_seat(club):
    _, boris, _ = await club.fight(Blue=["Anna", "Boris"], Red=["Hans"])
    heard = len(boris.dms)
    await club.gm.ask("character give", name="Hans", user=boris.member)
    assert len(boris.dms) == heard
    assert "Sealed** · Boris" in (await boris.write("evade 2")).content


async def test_declining_a_fighter_does_not_end_the_duel(club):
    anna, _ = await club.fight()
    await anna.ask("character give", name="Anna", user=club["Heir"].member)
    await club["Heir"].tap(club.post_with("waiting for you"), "Decline")
    assert "will not play Anna" in club.gm.dms[-1].content
    await club.gm.ask("character give", name="Anna", user=anna.member)
    await anna.tap(club.post_with("waiting for you"), "Accept")
    assert "Sealed" in (await anna.write("evade 2")).content


async def test_a_gm_who_joins_my_character_has_to_ask(club):
    anna, boris = club["Анна"], club["Борис"]
    await club.campaign("ru")
    await club.muster(Синие=["Ганс"])
    for person in (anna, boris):
        await person.ask("character create", name=person.name)
        assert "Принять" in await club.gm.ask("fight join", character=person.name, side="Красные")
    assert "Вы больше не играете за Бориса" in said(await boris.tap(club.post_with(f"<@{boris.id}>"), "Отказаться"))
    await club.gm.ask("fight begin")
    assert anna.dms == boris.dms == []
    assert "Вы играете за Анну" in said(await anna.tap(club.post_with(f"<@{anna.id}>"), "Принять"))
    assert "Заявка принята" in (await anna.write("уклонение 2")).content
    assert club.rows("select name from seats") == [("Ганс",), ("Анна",)]
    assert "Откуда вы хотите выйти" in said(await anna.user.slash("leave"))


async def test_a_new_gm_gets_dms_and_gives_orders_only_after_accepting(club):
    (anna,) = await club.ambush("Jaeger")
    second = club["Second"]
    assert "until they accept" in await club.gm.ask("campaign gm", user=second.member)
    await anna.write("evade 2\nGM: ASIDE")
    await club.gm.ask("gm resolve")
    assert second.dms == []
    assert "No round is waiting" in (await second.write("evade 2")).content
    await second.tap(club.post_with("made a GM"), "Accept")
    assert "round 2" in second.dms[-1].content
    assert "Sealed" in (await second.write("evade 2")).content
    await second.pick((await second.user.slash("leave")).response, "GM")
    assert "Only this campaign's GM" in await second.ask("gm peek")
    assert "Gave up being a GM" in await club.gm.ask("gm audit")


async def test_a_restored_muster_asks_its_players(club):
    await club.campaign()
    await club.muster(Blue=["Anna"], Red=["Hans"])
    saved = await exported(club.gm, "campaign export")
    await club.gm.ask("fight end")
    await new_channel(club)
    await upload(club.gm, "campaign import", saved)
    await club["Anna"].tap(club.post_with("accept your fighters"), "Accept")
    await club.gm.ask("fight begin")
    assert (len(club["Anna"].dms), len(club["Hans"].dms)) == (1, 0)


async def test_somebody_outside_the_server_is_given_nothing(club):
    anna, _ = await club.fight()
    outsider = club.env.create_user("outsider")
    assert "is not in this server" in await anna.ask("character give", name="Anna", user=outsider)
    assert "is not in this server" in await club.gm.ask("campaign gm", user=outsider)
    assert club.rows("select count(*) from audit") == [(0,)]


async def test_a_player_leaves_from_dms_and_can_come_back(club):
    anna, boris, hans = await club.fight(Blue=["Anna", "Boris"], Red=["Hans"])
    prompt = anna.dms[-1]
    menu = (await anna.user.slash("leave")).response
    assert "You no longer play Anna" in said(await anna.pick(menu, "Anna"))
    assert "Anna leaves the fight" in club.public
    assert "do not play this fighter" in said(await anna.tap(prompt, "Order form"))
    assert "You are in no fight" in said(await anna.user.slash("leave"))
    for player in (boris, hans):
        await player.write("evade 2")
    await anna.ask("fight join")
    assert "Sealed" in (await anna.write("evade 2")).content


async def test_leaving_is_no_way_out_of_a_locked_round(club):
    anna, hans = await club.fight(settings={"review": True})
    for player in (anna, hans):
        await player.write("evade 2")
    await anna.pick((await anna.user.slash("leave")).response, "Anna")
    heard = len(anna.dms)
    await club.gm.ask("gm resolve")
    assert club.fighter("Anna")["status"] == "active"
    assert len(anna.dms) == heard


async def test_a_newcomer_gets_a_whole_deadline_but_players_cannot_stall_with_it(club):
    anna, hans = await club.fight(settings={"deadline": "2h"})
    heir = club["Heir"]
    await hans.write("evade 2")
    await club.env.advance_time(2 * HOUR - 2 * MINUTE)
    await anna.ask("character give", name="Anna", user=heir.member)
    await club.env.advance_time(2 * HOUR - 2 * MINUTE)
    assert club.reports == []
    await heir.ask("character give", name="Anna", user=anna.member)
    await club.env.advance_time(3 * MINUTE)
    assert len(club.reports) == 1


async def test_a_handover_during_the_grace_or_a_pause_gives_time_too(club):
    anna, hans = await club.fight(settings={"deadline": "2h", "grace": "2m"})
    for player in (anna, hans):
        await player.write("evade 2")
    await club.gm.ask("character give", name="Anna", user=club["Heir"].member)
    await club.env.advance_time(2 * HOUR - 2 * MINUTE)
    await club.gm.ask("gm pause")
    await club.env.advance_time(5 * HOUR)
    await club.gm.ask("character give", name="Anna", user=anna.member)
    await club.gm.ask("gm resume")
    await club.env.advance_time(2 * HOUR - MINUTE)
    assert club.reports == []
    await club.env.advance_time(2 * MINUTE)
    assert len(club.reports) == 1


async def test_the_personal_export_says_what_was_accepted(club):
    anna, _ = await club.fight()
    await club.gm.ask("campaign gm", user=anna.member)
    page = await anna.user.slash("privacy")
    data = json.loads((await download(await anna.tap(page.response, "Download my data")))["json"])
    assert data["game_master_parts"] == [{"campaign": "Rhine", "consent": "asked", "in_server": True}]
    assert [(seat["consent"], seat["in_server"]) for seat in data["fights"]] == [("given", True)]
