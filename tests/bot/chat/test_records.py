"""Characters and campaigns, out to a file and in again."""

import copy
import gzip
import json

from bot import files
from bot.store.models import Base
from bot.table.records import attachments
from bot.table.records.columns import PLANS, TABLES_LEFT_OUT
from rules.games import GAMES
from tests.support.club import said
from tests.support.records import download, exported, upload


def test_every_column_is_exported_or_listed_as_left_out():
    assert {model.__tablename__ for model in (*PLANS, *TABLES_LEFT_OUT)} == set(Base.metadata.tables)
    for model, plan in PLANS.items():
        listed = f"{plan.copied} {plan.derived} {plan.left_out}".split()
        assert sorted(listed) == sorted(model.__table__.columns.keys()), model


async def test_a_character_travels_whole_and_the_gm_is_told(club):
    await club.campaign()
    anna, hans = club["Anna"], club["Hans"]
    await anna.ask("character create", name="Анна", gender="feminine")
    await anna.ask("character grammar", forms="а, б, в, г, д")
    await club.gm.ask("gm set", fighter="Анна", field="wounds", value="serious")
    saved = await exported(anna, "character export")
    assert saved == await exported(club.gm, "character export", name="анна")
    assert await download(await hans.slash("character export", name="Анна")) == {}
    assert "is taken" in await upload(anna, "character import", saved)
    await anna.ask("character retire", name="Анна")
    await upload(anna, "character import", saved)
    assert await exported(anna, "character export") == saved

    saved["sheet"]["orb"]["throughput"] = 19
    await upload(hans, "character import", saved, name="Hans")
    assert "19" in club.gm.dm_with("imported **Hans**").content
    assert "Imported the character Hans" in await club.gm.ask("gm audit")


def spoilt(table, path, value):
    table = inner = copy.deepcopy(table)
    *steps, last = [int(part) - 1 if part.isdigit() else part for part in path.split(".")]
    for step in steps:
        inner = inner[step]
    inner[last] = value
    return table


async def test_a_bad_character_is_refused_by_its_field(club):
    await club.campaign()
    await club["Anna"].ask("character create", name="Anna")
    saved = await exported(club["Anna"], "character export") | {"name": "Other"}
    bad = {"format": "x", "version": 2, "system": "chess", "name": "7", "forms": ["a"], "sheet.orb.ceiling": 99, "x": 1}
    for path, value in bad.items():
        assert f"**{path}**" in await upload(club["Anna"], "character import", spoilt(saved, path, value))
    assert club.rows("select count(*) from characters") == [(1,)]


async def played_campaign(club):
    anna, hans = await club.fight()
    await club["Old"].ask("character create", name="Old")
    await club["Old"].ask("character retire", name="Old")
    orb = {"name": {"en": "Mine", "ru": "Моя"}, "origin": "campaign", "throughput": 3, "ceiling": 7}
    club.rows(
        "insert into catalog_entries (campaign_id, kind, key, body) values (1, 'orb', 'mine', ?)", json.dumps(orb)
    )
    await anna.write('evade 2, attack Hans 1 "Hello"\ngm: a whisper')
    await hans.write("evade 2")
    await club.gm.ask("gm set", fighter="Hans", field="shield", value="3", why="a slip")
    await anna.write('evade 1 "SEALEDMARK"')
    return anna, hans


async def test_a_campaign_travels_whole_but_for_its_unplayed_secrets(club):
    anna, hans = await played_campaign(club)
    club.rows("update seats set standing_order = ?", json.dumps({"speech": ["STANDINGMARK"]}))
    await club.gm.ask("gm order", fighter="Anna", text='evade 2 "GMMARK"')
    assert await download(await anna.slash("campaign export")) == {}
    saved = await exported(club.gm, "campaign export")
    ((seed,),) = club.rows("select seed from rounds where phase = 'open'")
    assert [mark for mark in ("SEALEDMARK", "STANDINGMARK", "GMMARK", seed) if mark in json.dumps(saved)] == []
    assert "a whisper" in json.dumps(saved)

    assert "already has a campaign" in await upload(club.gm, "campaign import", saved)
    club.channel = club.guild.create_text_channel("elsewhere")
    assert "Manage Server" in await upload(anna, "campaign import", saved)
    heard = len(hans.dms)
    packed = ("saved.json.gz", gzip.compress(json.dumps(saved).encode()))
    assert "Characters: 3. Fights: 1" in await club.gm.ask("campaign import", file=packed)
    assert len(hans.dms) == heard
    again = await exported(club.gm, "campaign export")
    assert again["audit"].pop()["what"]["key"] == "audit-campaign-imported"
    for table in (saved, again):
        reopened = table["fights"][0]["rounds"][-1]
        del reopened["opened_at"]
        reopened["start"] = GAMES["aerial"].battles.validate_python(reopened["start"])
    assert again["catalog"][0]["body"].items() >= saved["catalog"][0]["body"].items()
    assert again | {"catalog": []} == saved | {"catalog": []}
    assert club.rows("select count(distinct seed) from rounds where phase = 'open'") == [(2,)]

    await hans.tap(await club.board(), "Give an order")
    assert len(hans.dms) == heard + 1
    await club.gm.ask("gm resolve")
    assert "**Verified.** Rounds: 2" in await anna.ask("fight verify")
    await club.gm.ask("gm undo")
    await club.gm.ask("gm undo")
    assert "Round 1" in (await club.board()).content


async def test_a_bad_campaign_is_refused_by_its_field_and_leaves_nothing(club):
    await played_campaign(club)
    saved = await exported(club.gm, "campaign export")
    club.channel = club.guild.create_text_channel("elsewhere")
    bad = {
        "language": "de",
        "house_rules.shield_cap": "never",
        "customs.timezone": "../Mars",
        "customs.grace": -1,
        "game_masters.1.user_id": 2**64,
        "catalog.1.kind": 4,
        "characters.2.sheet.orb.throughput": 0,
        "characters.1.owner_id": 1.4560744439808e18,
        "characters.2.owner_id": None,
        "fights.1.opened_at": "yesterday",
        "fights.1.seats.1.character": 9,
        "fights.1.seats.1.last_order.evade": "far",
        "fights.1.rounds.2.phase": "lost",
        "fights.1.rounds.2.end": None,
        "fights.1.rounds.2.orders": [],
        "fights.1.rounds.2.orders.1.body": {"evade": 10**9},
        "fights.1.rounds.2.events.1.part": "song",
        "fights.1.rounds.3.start.sighted": ["Nobody"],
        "fights.1.rounds.3.start.fighters.1.shield": -1,
        "audit.1.what.key": "no-such-words",
        "audit.1.fight": 2,
        "audit": 3,
    }
    for path, value in bad.items():
        answer = (await upload(club.gm, "campaign import", spoilt(saved, path, value))).replace("\\", "")
        assert f"**{path}" in answer or f"**{path.rpartition('.')[0]}**" in answer, (path, answer)
    assert club.rows("select count(*) from campaigns") == club.rows("select count(*) from fights") == [(1,)]


async def test_an_import_never_writes_to_a_stranger_and_parks_a_second_fight(club):
    await played_campaign(club)
    stranger = club["Stranger"]
    saved = await exported(club.gm, "campaign export")
    saved["game_masters"].append({"user_id": stranger.id})
    saved["fights"][0]["seats"][0]["user_id"] = stranger.id
    second = copy.deepcopy(saved["fights"][0]) | {"title": "Second"}
    for seat in second["seats"]:
        seat["character"] = None
    # As another program might save the numbers.
    saved["version"], second["rounds"][1]["orders"][0]["seat"] = 1.0, "1"
    saved["fights"].append(second)
    club.channel = club.guild.create_text_channel("elsewhere")
    assert "Other unfinished fights: 1" in await upload(club.gm, "campaign import", saved)
    await club.gm.ask("gm resolve")
    assert len(club.reports) == 1
    assert stranger.dms == []
    assert [fight["over"] for fight in (await exported(club.gm, "campaign export"))["fights"]] == [False, False]
    assert await stranger.complete("fight log", "fight") == ["1"]
    await club.gm.ask("fight end")
    assert "**Second** goes on" in said(await club.gm.slash("fight restore"))
    assert "Round 2" in (await club.board()).content


def test_a_large_export_is_packed_and_reads_back():
    table = {"rounds": ["a round"] * (attachments.PACK_FROM // 8)}
    file = attachments.attachment("campaign Рейн", "json", attachments.as_json(table))
    assert file.name == "campaign.json.gz"
    assert files.unpack(file.data, file.name) == table
