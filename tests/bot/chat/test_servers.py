"""A member is kicked, a channel is deleted, or the bot is removed: while it watches, and while it is away."""

from copy import copy

import discord
import pytest

from bot.chat import servers
from tests.support.club import labels, said
from tests.support.records import exported
from tests.support.servers import DAY, MINUTE, another_server, delete, new_channel, remove_bot, thread

AWAY = pytest.mark.parametrize("away", [False, True], ids=["watching", "away"])


async def happen(club, event, away):
    """Let something happen in the server, perhaps unseen by the bot, which is then started again."""
    if not away:
        result = event()
        await club.env.settle()
        return result
    with club.offline():
        result = event()
    await club.restart()
    return result


async def test_a_kicked_player_is_cut_off_and_has_their_place_back_on_returning(club):
    anna, hans = await club.fight()
    prompt = anna.dms[-1]
    club.guild.remove_member(anna.member)
    await club.env.advance_time(15 * MINUTE)
    assert f"<@{anna.id}> is no longer in the server" in club.gm.dms[-1].content
    assert "Sealed" not in (await anna.write("evade 2")).content
    assert "do not play this fighter" in said(await anna.tap(prompt, "Order form"))
    heard = len(anna.dms)
    await club.gm.ask("gm resolve")
    await club.env.advance_time(60 * MINUTE)
    assert (len(anna.dms), len(club.gm.dms)) == (heard, 1)
    club.guild.add_member(anna.user)
    await club.env.advance_time(15 * MINUTE)
    assert "round 2" in anna.dms[-1].content
    for player in (anna, hans):
        await player.write("evade 2")
    assert len(club.reports) == 2


@AWAY
async def test_a_kicked_gm_gives_no_orders_and_hears_no_asides(club, away):
    (anna,) = await club.ambush("Jaeger", wait_for_gm=False)
    await club.gm.write("evade 1")
    prompt = club.gm.dm_with("📯")
    await happen(club, lambda: club.guild.remove_member(club.gm.member), away)
    await club.env.advance_time(15 * MINUTE)
    assert "Anybody with Manage Server" in club.public
    assert "Sealed" not in (await club.gm.write("evade 2")).content
    assert "Only this campaign's GM" in said(await club.gm.tap(prompt, labels(prompt)[0]))
    heard = len(club.gm.dms)
    await anna.write("evade 2\nGM: ASIDE")
    assert (len(club.reports), len(club.gm.dms)) == (1, heard)


async def test_a_kicked_gm_sees_no_secret_roll_between_fights(club):
    await club.campaign()
    club.guild.remove_member(club.gm.member)
    await club.env.advance_time(15 * MINUTE)
    await club["Anna"].slash("roll", dice="d20", secret=True)
    assert club.gm.dms == []


async def test_a_sweep_with_no_answer_cuts_nobody_off_and_is_tried_again(club, monkeypatch):
    anna, hans = await club.fight()
    club.guild.remove_member(hans.member)

    async def silence(*_, **__):
        raise TimeoutError

    with monkeypatch.context() as patch:
        patch.setattr(discord.Guild, "query_members", silence)
        await club.env.advance_time(13 * MINUTE)
    assert "Sealed" in (await anna.write("evade 2")).content
    await club.env.advance_time(2 * MINUTE)
    assert "Sealed" not in (await hans.write("evade 2")).content


async def test_a_query_that_a_new_session_cuts_short_cuts_nobody_off(club, monkeypatch):
    anna, _ = await club.fight()
    with monkeypatch.context() as patch:

        async def cut_short(guild, **_):
            patch.setattr(discord.Client, "get_guild", lambda *_: copy(guild))
            return []

        patch.setattr(discord.Guild, "query_members", cut_short)
        await club.env.advance_time(13 * MINUTE)
    assert "Sealed" in (await anna.write("evade 2")).content


async def test_sweeps_keep_to_the_gateways_limit_and_take_fights_first(club, monkeypatch):
    monkeypatch.setattr(servers, "QUERIES_IN_A_SWEEP", 2)
    idle = [another_server(club) for _ in range(3)]
    await club.env.settle()
    for other in idle:
        await other.campaign()
    await club.fight()
    asked, query = [], discord.Guild.query_members

    async def counted(guild, **given):
        asked.append(guild.id)
        return await query(guild, **given)

    monkeypatch.setattr(discord.Guild, "query_members", counted)
    await club.restart()
    assert asked == [club.guild.id, idle[0].guild.id]
    await club.env.advance_time(MINUTE + 1)
    assert asked[2:] == [idle[1].guild.id, idle[2].guild.id]


@AWAY
async def test_a_campaign_outlives_its_channel(club, away):
    anna, hans = await club.fight(settings={"deadline": "1h"})
    for player in (anna, hans):
        await player.write("evade 1")
    await anna.write('evade 2 "SEALEDBEFORE"')
    await happen(club, lambda: club.env.backend.delete_channel(club.channel.id), away)
    await club.restart()
    assert ["has been deleted" in each.content for each in club.gm.dms] == [True]
    await club.env.advance_time(5 * 60 * MINUTE)
    await new_channel(club)
    assert "Only this campaign's GM" in await anna.ask("campaign move")
    assert "has moved" in await club.gm.ask("campaign move")
    assert "Round 2" in (await club.board()).content
    await club.env.advance_time(50 * MINUTE)
    await hans.write("evade 2")
    assert ["SEALEDBEFORE" in each.content for each in club.reports] == [True]
    assert "Rounds: 2" in await anna.ask("fight verify")
    assert "Moved the campaign" in await club.gm.ask("gm audit")


async def test_a_campaign_with_no_channel_is_exported_from_another(club):
    await club.fight()
    await delete(club, club.channel)
    await new_channel(club)
    assert (await exported(club.gm, "campaign export"))["fights"][0]["over"] is False


async def test_reports_kept_for_a_deleted_channel_arrive_in_the_new_one(club):
    anna, hans = await club.fight("ru")
    await delete(club, club.channel)
    assert "Канал кампании **Rhine** удалён" in club.gm.dms[-1].content
    for player in (anna, hans):
        await player.write("уклонение 2")
    await new_channel(club)
    await club.gm.ask("campaign move")
    assert len(club.reports) == 1
    assert "Раунд 2" in (await club.board()).content


@AWAY
@pytest.mark.parametrize("begun", [False, True])
async def test_a_deleted_thread_holds_no_character(club, away, begun):
    await club.campaign()
    north = await thread(club)
    await club.gm.ask("fight open", where=north, title="North")
    for name, side in (("Anna", "Blue"), ("Boris", "Blue"), ("Vera", "Blue"), ("Hans", "Red")):
        await club[name].ask("character create", name=name)
        await club[name].ask("fight join", where=north, side=side)
    if begun:
        await club.gm.ask("fight begin", where=north)
    await happen(club, lambda: club.env.backend.delete_channel(north.id), away)
    assert "/fight restore" in club.gm.dm_with("**North** has been deleted").content
    await club.gm.ask("fight open")
    assert "fights for" in await club["Anna"].ask("fight join")
    assert "has retired" in await club["Vera"].ask("character retire", name="Vera")
    south = await thread(club, "south")
    assert "**North** goes on here" in await club.gm.ask("fight restore", where=south)
    await club.gm.ask("fight begin", where=south)
    for name in ("Boris", "Hans"):
        await club[name].write("evade 2")
    assert any(post.content.startswith("### Round 1") for post in south.history())


async def test_an_archived_thread_is_not_taken_for_deleted(club):
    await club.campaign()
    north = await thread(club)
    await club.gm.ask("fight open", where=north)
    club.env.backend.edit_channel(north.id, {}, thread_metadata={"archived": True})
    await club.restart()
    await club.env.advance_time(30 * MINUTE)
    assert club.rows("select stranded from fights") == [(0,)]


async def test_a_move_leaves_the_old_channel_free_and_its_threads_fights_waiting(club):
    anna, hans = await club.fight()
    north, old = await thread(club), club.channel
    await club.gm.ask("fight open", where=north, title="North")
    assert "already has a campaign" in await club.gm.ask("campaign move")
    await new_channel(club)
    assert "Other unfinished fights: 1" in await club.gm.ask("campaign move")
    assert "has moved" in old.history()[-1].content
    for player in (anna, hans):
        await player.write("evade 2")
    assert len(club.reports) == 1
    await club.gm.ask("campaign create", where=old, name="Rhine", system="aerial")
    assert "no fight here" in await anna.ask("fight status", where=north)
    assert "goes on here" in await club.gm.ask("fight restore", where=await thread(club, "south"))

    await new_channel(club, "third")
    assert await club.gm.complete("campaign move", "campaign") == ["Rhine #1", "Rhine #2"]
    assert "Which campaign" in await club.gm.ask("campaign move")
    assert "no campaign of yours" in await club.gm.ask("campaign move", campaign="Somme")
    assert "has moved" in await club.gm.ask("campaign move", campaign="Rhine #2")


async def test_a_campaign_is_not_reached_from_another_server(club):
    await club.campaign()
    other = another_server(club)
    club.gm.member = other.guild.add_member(club.gm.user)
    await club.env.settle()
    for command in ("campaign move", "campaign delete"):
        assert "no campaign" in await club.gm.ask(command, where=other.channel, campaign="Rhine")


async def test_a_campaign_is_deleted_after_a_tap_and_its_buttons_die(club):
    anna, hans = await club.fight()
    for player in (anna, hans):
        await player.write("evade 2")
    report, prompt, home = club.reports[0], anna.dms[-1], club.channel
    await new_channel(club)
    assert "Only this campaign's GM" in await anna.ask("campaign delete")
    warning = (await club.gm.slash("campaign delete")).response
    assert "Characters: 2. Fights: 1" in warning.content
    assert "Sealed" in (await anna.write("evade 2")).content
    assert "is deleted" in said(await club.gm.tap(warning, "Delete for good"))
    assert "has deleted the campaign" in home.history()[-1].content
    assert "expired" in said(await anna.tap(report, "Rolls"))
    assert "expired" in said(await anna.tap(prompt, "Order form"))
    await club.env.advance_time(1)
    for table in ("campaigns", "characters", "fights", "rounds", "orders", "audit"):
        assert club.rows(f"select count(*) from {table}") == [(0,)]


async def test_no_button_reaches_a_campaign_whose_rows_are_still_being_deleted(club):
    anna, hans = await club.fight()
    for player in (anna, hans):
        await player.write("evade 2")
    await club.gm.ask("campaign gm", user=anna.member)
    club.rows("update campaigns set guild_id = 0")
    for message, label in ((club.reports[0], "Rolls"), (anna.dms[-1], "Order form"), (club.posts[-1], "Accept")):
        assert "expired" in said(await anna.tap(message, label))


@AWAY
async def test_a_removed_bot_pauses_its_fights_and_goes_on_when_invited_back(club, away):
    anna, hans = await club.fight(settings={"deadline": "1h"})
    await anna.write('evade 2 "SEALEDBEFORE"')
    invite = await happen(club, lambda: remove_bot(club), away)
    assert "Invite me back by" in club.gm.dms[-1].content
    await club.env.advance_time(30 * DAY - 60 * MINUTE)
    assert club.rows("select paused from fights") == [(1,)]
    await happen(club, invite, away)
    await hans.write("evade 2")
    assert ["SEALEDBEFORE" in each.content for each in club.reports] == [True]
    await club.env.advance_time(2 * 60 * MINUTE)
    assert club.rows("select count(*) from campaigns") == [(1,)]


async def test_a_pause_of_the_gms_outlasts_the_bots_return(club):
    await club.fight()
    await club.gm.ask("gm pause")
    await happen(club, await happen(club, lambda: remove_bot(club), away=False), away=False)
    assert club.rows("select paused from fights") == [(1,)]


async def test_campaigns_are_deleted_thirty_days_after_a_removal(club):
    await club.fight()
    await happen(club, lambda: remove_bot(club), away=False)
    await club.env.advance_time(20 * DAY)
    await club.restart()
    await club.env.advance_time(10 * DAY - MINUTE)
    assert club.rows("select count(*) from characters") == [(2,)]
    await club.env.advance_time(15 * MINUTE)
    assert club.rows("select count(*) from characters") == club.rows("select count(*) from campaigns") == [(0,)]


async def test_an_unavailable_server_is_not_a_removal(club):
    anna, _ = await club.fight()
    club.env.backend.emit("GUILD_DELETE", {"id": str(club.guild.id), "unavailable": True})
    await club.env.settle()
    club.env.bot.dispatch("ready")
    await club.env.advance_time(30 * MINUTE)
    assert club.rows("select removed_at, stranded from campaigns") == [(None, 0)]
    assert "Sealed" in (await anna.write("evade 2")).content


async def test_consent_membership_moving_and_erasure_on_postgresql(club, postgres_url, monkeypatch):
    monkeypatch.setenv("DATABASE_URL", postgres_url)
    await club.restart()
    anna, hans = await club.fight(settings={"deadline": "1h"})
    await anna.write('evade 2 "ANNASAYS"')
    await hans.write("evade 2")
    await anna.ask("character give", name="Anna", user=club["Heir"].member)
    await club["Heir"].tap(club.post_with("waiting for you"), "Accept")
    assert "round 2" in club["Heir"].dms[-1].content
    warning = await anna.tap((await anna.slash("privacy")).response, "Delete my data")
    assert "is deleted" in said(await anna.tap(warning.response, "Delete for good"))

    club.guild.remove_member(hans.member)
    await happen(club, lambda: club.env.backend.delete_channel(club.channel.id), away=True)
    assert club.gm.dm_with(f"<@{hans.id}> is no longer in the server")
    await new_channel(club)
    assert "has moved" in await club.gm.ask("campaign move")
    assert "Rounds: 1" in await club.gm.ask("fight verify")
    await happen(club, await happen(club, lambda: remove_bot(club), away=False), away=True)
    assert "Sealed" in (await club["Heir"].write("evade 2")).content
    assert "is deleted" in said(await club.gm.tap((await club.gm.slash("campaign delete")).response, "Delete for good"))
