"""Commands after which the bot would have to post where it cannot."""

import discord
import pytest

from tests.support.club import said


def channel_without(club, **denied):
    return club.guild.create_text_channel(
        "vault", overwrites={club.env.bot.user: discord.PermissionOverwrite(**denied)}
    )


def thread_in(club, **kind):
    made = club.env.backend.create_thread(club.channel.id, "north", club.gm.id, **kind)
    (where,) = club.channel.threads
    return made, where


@pytest.fixture(autouse=True)
def _as_invited(club):
    """The simulated bot starts with nearly every permission."""
    guild = club.env.backend.get_guild(club.guild.id)
    guild.everyone_role.permissions &= ~discord.Permissions(manage_threads=True).value
    for role_id in guild.members[club.env.bot.user.id].role_ids:
        guild.roles[role_id].permissions = 274878024704


@pytest.mark.parametrize(
    ("denied", "named"), [({"view_channel": False}, "View Channel"), ({"send_messages": False}, "Send Messages")]
)
async def test_a_campaign_is_not_created_where_the_bot_cannot_post(club, denied, named):
    club.channel = channel_without(club, **denied)
    answer = await club.gm.ask("campaign create", name="Rhine", system="aerial")
    assert "nothing was done" in answer
    assert f"**{named}**" in answer
    assert club.rows("SELECT id FROM campaigns") == []


@pytest.mark.parametrize("command", ["fight open", "fight restore"])
async def test_a_thread_takes_its_own_permission_and_the_answer_is_in_the_campaigns_language(club, command):
    club.channel = channel_without(club, send_messages_in_threads=False)
    await club.campaign("ru")
    _, where = thread_in(club)
    assert "**Отправлять сообщения в ветках**" in said(await club.gm.slash(command, where))
    assert club.rows("SELECT id FROM fights") == []


async def test_a_private_thread_must_let_the_bot_in_first(club):
    await club.campaign()
    thread, where = thread_in(club, type=discord.ChannelType.private_thread.value)
    assert f"Mention <@{club.env.bot.user.id}>" in said(await club.gm.slash("fight open", where))
    assert club.rows("SELECT id FROM fights") == []
    club.env.backend.add_thread_member(thread.id, club.env.bot.user.id)
    await club.gm.slash("fight open", where)
    assert len(where.history()) == 1


async def test_a_lesser_permission_is_named_but_stops_nothing(club):
    club.channel = channel_without(club, attach_files=False)
    assert "**Attach Files**" in await club.gm.ask("campaign create", name="Rhine", system="aerial")
    await club.gm.ask("fight open")
    assert club.posts


async def test_posts_held_for_an_ended_fight_do_not_keep_back_the_next(club):
    await club.fight()
    club.env.inject_error("POST", f"/channels/{club.channel.id}/messages", status=403, code=50013, times=2)
    await club.gm.ask("gm resolve")
    (notice,) = club.gm.dms
    assert "code 50013" in notice.content
    await club.gm.ask("fight end")
    await club.gm.ask("fight open", title="Second")
    assert "Second" in club.posts[-1].content
    assert len(club.reports) == 1


async def test_closed_dms_are_tried_again_in_a_new_fight_and_its_table_is_told(club):
    await club.campaign()
    await club.muster(Blue=["Anna"], Red=["Hans"])
    anna = club["Anna"]
    club.env.inject_error("POST", f"/channels/{anna.user.dm_channel.id}/messages", status=403, code=50007, times=2)
    for _ in range(2):
        await club.gm.ask("fight begin")
        await club.gm.ask("gm resolve")
        await club.gm.ask("fight end")
        await club.gm.ask("fight open")
        await anna.ask("fight join", side="Blue")
        await club["Hans"].ask("fight join", side="Red")
    assert (club.public.count("I cannot DM you"), anna.dms) == (2, [])
    await club.gm.ask("fight begin")
    await club.gm.ask("gm resolve")
    assert "round 2" in anna.dms[-1].content
