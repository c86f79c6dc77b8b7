"""/privacy: a user's own data, copied or deleted."""

import json

from bot.store.models import Base
from tests.support.club import said
from tests.support.records import download, exported, upload


def database(club):
    return str([club.rows(f"select * from {table}") for table in Base.metadata.tables])


async def forget(person):
    warning = await person.tap((await person.slash("privacy")).response, "Delete my data")
    assert "cannot be undone" in said(warning)
    return await person.tap(warning.response, "Delete for good")


async def skirmish(club):
    anna, boris, hans = await club.fight(Blue=["Anna", "Boris"], Red=["Hans"])
    await anna.write('evade 2, attack Hans 1 "ANNASAYS" "Charge"\ngm: ANNAWHISPERS')
    await boris.write('evade 2 "Charge"\ngm: BORISWHISPERS')
    await hans.write("evade 2")
    await anna.write('evade 1 "ANNASEALED"')
    await boris.write('evade 1 "BORISSEALED"')
    return anna, boris, hans


async def test_an_export_in_dms_holds_the_users_data_and_nobody_elses(club):
    anna, boris, _ = await skirmish(club)
    page = await anna.user.slash("privacy")
    assert "Your data" in said(page)
    text = (await download(await anna.tap(page.response, "Download my data")))["json"]
    assert all(mark in text for mark in ("ANNASAYS", "ANNAWHISPERS", "ANNASEALED", str(anna.id)))
    seeds = [seed for (seed,) in club.rows("select seed from rounds where number > 0")]
    assert [mark for mark in ("BORIS", str(boris.id), *seeds) if mark in text] == []
    assert [each["name"] for each in json.loads(text)["characters"]] == ["Anna"]


async def test_deletion_leaves_no_trace_and_the_fight_goes_on_and_verifies(club):
    anna, boris, hans = await skirmish(club)
    await anna.tap((await anna.slash("privacy")).response, "Delete my data")
    assert "ANNASAYS" in database(club)
    await forget(anna)
    kept = database(club)
    assert [mark for mark in ("ANNA", str(anna.id), str(anna.user.dm_channel.id)) if mark in kept] == []
    assert all(mark in kept for mark in ("BORISWHISPERS", "BORISSEALED"))
    await hans.write("evade 2")
    assert "**Verified.** Rounds: 2" in await boris.ask("fight verify")
    log = (await download(await boris.slash("fight log")))["md"]
    assert "**Boris:** “Charge”" in log
    assert log.count("Charge") == 1
    saved = await exported(club.gm, "campaign export")
    club.channel = club.guild.create_text_channel("elsewhere")
    assert "is imported" in await upload(club.gm, "campaign import", saved)


async def test_the_only_gm_leaves_during_a_muster_and_the_campaign_stays(club):
    await club.campaign()
    await club.muster(Blue=["Anna"], Red=["GM"])
    await club.gm.ask("gm set", fighter="Anna", field="shield", value="3", why="GMREASON")
    await forget(club.gm)
    assert [mark for mark in ("GMREASON", str(club.gm.id)) if mark in database(club)] == []
    assert club.rows("select name from seats") == club.rows("select name from characters") == [("Anna",)]
    assert club.rows("select count(*) from audit") == [(1,)]


def test_every_column_that_names_a_user_is_one_that_erasure_knows():
    tables = Base.metadata.tables.values()
    personal = {
        str(column)
        for table in tables
        for column in table.columns
        if str(column.type) == "BIGINT" and not any(word in column.name for word in ("channel", "guild", "role"))
    }
    message_ids = {"rounds.board_id", "letters.message_id", "lanes.message_id", "post_messages.message_id"}
    assert personal - message_ids - {"campaigns.clock", "fights.message_id"} == {
        "lanes.address",
        "orders.player_id",
        "pending_changes.user_id",
        "post_messages.address",
        "queued_orders.player_id",
        "radio_messages.player_id",
        "whispers.author_id",
        "whispers.reader_id",
        "audit.user_id",
        "characters.owner_id",
        "drafts.user_id",
        "game_masters.user_id",
        "letters.user_id",
        "outbox.address",
        "players.user_id",
        "seats.user_id",
    }


async def test_words_stay_their_authors_when_a_character_is_handed_over(club):
    anna, boris, hans = await skirmish(club)
    await anna.ask("character give", name="Anna", user=club["Heir"].member)
    await club["Heir"].tap(club.post_with("waiting for you"), "Accept")
    await club.env.advance_time(5)
    await club["Heir"].write('evade 2 "HEIRSAYS"')
    await hans.write("evade 2")
    for person, own, other in ((anna, "ANNAWHISPERS", "HEIRSAYS"), (club["Heir"], "HEIRSAYS", "ANNA")):
        text = (await download(await person.tap((await person.slash("privacy")).response, "Download my data")))["json"]
        assert (own in text, other in text) == (True, False)
    await forget(anna)
    assert [mark for mark in ("ANNA", str(anna.id), "HEIRSAYS") if mark in database(club)] == ["HEIRSAYS"]
    assert "**Verified.** Rounds: 2" in await boris.ask("fight verify")
