"""Posts, radio and plans in a campaign's file, in a user's copy of their data, and after its deletion."""

import json

from bot.store.models import Base
from tests.support.records import download, exported, upload

ANNAS = ("ANNAPOST", "ANNARADIO", "ANNAUNPLAYED", "ANNAQUEUED", "ANNANICK", "Asia/Omsk")


async def skirmish(club, red="Hans"):
    anna, boris, enemy = await club.fight(Blue=["Anna", "Boris"], Red=[red])
    await anna.write("radio: ANNARADIO *go* left")
    await enemy.write("radio: REDRADIO")
    for each in (anna, boris, enemy):
        await each.write("evade 2")
    club.rows("update orders set post = 'ANNAPOST' where player_id = ?", anna.id)
    club.rows("update orders set post = 'BORISPRIVATE', post_private = 1 where player_id = ?", boris.id)
    await anna.write("evade 1")
    club.rows("update orders set post = 'ANNAUNPLAYED' where player_id = ? and post is null", anna.id)
    club.rows(
        "insert into queued_orders (seat_id, round_number, player_id, plan, foreseen, post, post_private, written_at)"
        " select seat_id, 4, player_id, json_object('order', json(body)), '{}', 'ANNAQUEUED', 0, written_at"
        " from orders where post = 'ANNAUNPLAYED'"
    )
    club.rows("""update players set nicknames = '{"ANNANICK": "Boris"}' where user_id = ?""", anna.id)
    await anna.ask("quiet", hours="23-8", timezone="Asia/Omsk")
    return anna, boris


async def test_published_posts_and_radio_survive_a_file_and_no_secret_is_in_it(club):
    await skirmish(club)
    table = await exported(club.gm, "campaign export")
    marks = (*ANNAS, "BORISPRIVATE", "REDRADIO")
    assert [each for each in marks if each in json.dumps(table)] == ["ANNAPOST", "ANNARADIO", "REDRADIO"]
    club.channel = club.guild.create_text_channel("elsewhere")
    await upload(club.gm, "campaign import", table)
    again = await exported(club.gm, "campaign export")
    assert again["fights"][0]["radio"] == table["fights"][0]["radio"]
    assert again["fights"][0]["rounds"][1]["orders"] == table["fights"][0]["rounds"][1]["orders"]
    club.channel = club.guild.create_text_channel("third")
    table["fights"][0]["radio"][0]["heard_by"] = [1]
    assert "fights.1.radio.1.heard" in await upload(club.gm, "campaign import", table)


async def test_a_gm_who_plays_exports_only_their_own_sides_radio(club):
    await skirmish(club, red="GM")
    await club.gm.ask("fight end")
    table = await exported(club.gm, "campaign export")
    assert [each["text"] for each in table["fights"][0]["radio"]] == ["REDRADIO"]


async def test_a_copy_holds_all_of_ones_own_and_deletion_leaves_none_of_it(club):
    anna, boris = await skirmish(club)
    page = (await anna.slash("privacy")).response
    copy = (await download(await anna.tap(page, "Download my data")))["json"]
    assert [each for each in (*ANNAS, "BORISPRIVATE", "REDRADIO") if each in copy] == list(ANNAS)
    for text in (boris.dm_with("ANNARADIO").content, "**Anna**\n> *ANNAPOST*", "**Boris**\n> left"):
        club.rows(
            "insert into outbox (address, private, fight_id, post, nonce, created_at, attempts, held)"
            " values (?, 1, 1, ?, 'n', '2026-01-01 00:00:00.000000', 0, 1)",
            boris.id,
            json.dumps({"text": text}),
        )
    warning = await anna.tap(page, "Delete my data")
    await anna.tap(warning.response, "Delete for good")
    kept = str([club.rows(f"select * from {table}") for table in Base.metadata.tables])
    assert [each for each in (*ANNAS, str(anna.id)) if each in kept] == []
    assert all(each in kept for each in ("BORISPRIVATE", "REDRADIO", "> left"))


async def test_deleting_a_campaign_deletes_its_posts_radio_and_queues(club):
    await skirmish(club)
    await club.gm.tap((await club.gm.slash("campaign delete")).response, "Delete for good")
    await club.env.advance_time(60)
    assert [club.rows(f"select * from {table}") for table in ("orders", "queued_orders", "radio_messages")] == [[]] * 3
