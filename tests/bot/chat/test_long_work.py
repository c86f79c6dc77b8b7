"""Long work holds no transaction, has a bounded queue, and refuses what is too large before building it."""

import asyncio
import gzip
import json
import random
import threading
from contextlib import AsyncExitStack

import pytest

from bot import files
from bot.table import inbox
from bot.table.base import disposal, workers
from bot.table.base.caller import Caller
from bot.table.base.posts import Post
from bot.table.play import odds
from bot.table.records import campaign_rows
from bot.table.records.volumes import Volumes
from rules.games import GAMES
from tests.support.club import said
from tests.support.games import SHIPPED_GAMES
from tests.support.records import download, exported, upload

HOUR = 60 * 60


@pytest.fixture
def stall(monkeypatch):
    """Makes a method of the aerial game wait until the test lets it go."""
    entered, released = threading.Event(), threading.Event()

    def stall(method):
        original = getattr(GAMES["aerial"], method)

        def waiting(*arguments):
            entered.set()
            released.wait(60)
            return original(*arguments)

        monkeypatch.setattr(GAMES["aerial"], method, waiting)
        return entered, released

    yield stall
    released.set()


def in_dms(person):
    return Caller(person.id, person.user.dm_channel.id)


async def write(club, person, text, number):
    """Straight to the table, since SimCord would wait for the stalled work."""
    table = club.env.bot.table
    return await table.answer(in_dms(person), inbox.receive, inbox.Dm(number, text, table.clock()))


async def test_orders_are_sealed_while_odds_are_worked_out_and_the_queue_is_bounded(club, stall):
    anna, hans = await club.fight()
    entered, released = stall("prospects")
    table = club.env.bot.table
    asked = [
        asyncio.create_task(table.answer(in_dms(anna), odds.ask, "attack Hans 2"))
        for _ in range(workers.MAX_JOBS_OF_USER)
    ]
    await asyncio.to_thread(entered.wait)
    assert "already working on 3" in (await table.answer(in_dms(anna), odds.ask, "attack Hans 1")).text
    await write(club, anna, "evade 2", 1)
    await write(club, hans, "evade 2", 2)
    assert club.rows("SELECT count(*) FROM rounds WHERE phase = 'resolved'") == [(1,)]
    released.set()
    assert all("round 2" in each.text for each in await asyncio.gather(*asked))


async def test_a_servers_queue_is_bounded_and_is_its_own():
    pool = workers.Workers()
    async with AsyncExitStack() as jobs:
        for user in range(workers.MAX_JOBS_OF_SERVER):
            await jobs.enter_async_context(pool.admitted(user, 1))
        await jobs.enter_async_context(pool.admitted(100, 2))
        with pytest.raises(Exception, match="busy-server"):
            await jobs.enter_async_context(pool.admitted(101, 1))
    async with pool.admitted(101, 1):
        pass


async def test_the_computer_chooses_again_if_the_fight_changes_while_it_thinks(club, stall):
    await club.campaign()
    await club.muster(Blue=["Anna", "Boris"])
    await club.gm.ask("gm npc", squad="Jaeger x2", temperament="ace")
    await club.gm.ask("fight begin")
    await club["Boris"].write("evade 2")
    entered, released = stall("choose")
    last = asyncio.create_task(write(club, club["Anna"], "evade 2", 1))
    await asyncio.to_thread(entered.wait)
    ((start,),) = club.rows("SELECT start FROM rounds WHERE phase = 'open'")
    state = json.loads(start)
    state["fighters"][-1]["status"] = "left"
    club.rows("UPDATE rounds SET start = ? WHERE phase = 'open'", json.dumps(state))
    released.set()
    assert await last is None
    assert club.rows("SELECT count(*) FROM orders JOIN rounds ON id = round_id WHERE phase = 'resolved'") == [(3,)]
    assert "Verified" in await club.gm.ask("fight verify")


@pytest.mark.parametrize("filler", [b"[],", b"{},", b"0,", b'"",', b"[[]],"])
async def test_a_small_gzip_of_endless_values_is_refused_unbuilt(club, monkeypatch, filler):
    monkeypatch.setattr(workers.Workers, "in_process", None)
    packed = gzip.compress(b'{"audit": [' + filler * (20 * files.MAX_BYTES // len(filler)) + b"[]]}", 1)
    assert "far more lists and values" in await club.gm.ask("campaign import", file=("saved.json.gz", packed))


@pytest.mark.parametrize(
    ("text", "refusal"),
    [
        ('{"name": "' + "a" * (17 << 20) + '"}', "is over 16384 KB"),
        ('{"characters": [' + ('"' + "a" * 2100 + '",') * 5001 + '""]}', "5000"),
        ('{"a": "' + "a" * (11 << 20) + '", "a": 1}', "twice"),
        ('{"a": "' + "a" * (11 << 20) + '"', "not whole"),
        ('{"a": "' + "a" * (11 << 20) + '", "b": ' + "[" * 40 + "]" * 40 + "}", "28"),
    ],
    ids=["one huge value", "a long list", "a repeated key", "cut short", "deep"],
)
async def test_a_large_file_is_refused_by_its_cause(club, text, refusal):
    assert refusal in await club.gm.ask("campaign import", file=("saved.json.gz", gzip.compress(text.encode(), 1)))


async def played(club, system):
    await club.campaign("ru", system)
    await club.muster(Синие=["Анна"], Красные=["Ганс"])
    await club.gm.ask("fight begin")
    await club["Анна"].write("пас «Ёлки-палки 🦔»")
    await club["Ганс"].write("пас")
    return await exported(club.gm, "campaign export")


@pytest.mark.parametrize("system", SHIPPED_GAMES)
async def test_a_campaign_in_volumes_is_imported_in_any_order_and_comes_out_the_same(club, system):
    saved = await played(club, system)
    text = json.dumps(saved, ensure_ascii=False).encode()
    cuts = (b"\xef\xbb\xbf" + text[:1001], text[1001:2002], text[2002:])
    volumes = [(f"campaign-0a1b2c-part{n:02}of03.json.gz", gzip.compress(cut)) for n, cut in enumerate(cuts, 1)]
    club.channel = club.guild.create_text_channel("elsewhere")
    assert "missing: 1, 2" in await club.gm.ask("campaign import", file=volumes[2])
    assert "missing: 2." in await club.gm.ask("campaign import", file=volumes[0])
    assert "Персонажей: 2" in await club.gm.ask("campaign import", file=volumes[1])
    again = await exported(club.gm, "campaign export")
    assert again["fights"][0]["rounds"][1] == saved["fights"][0]["rounds"][1]
    assert again["characters"] == saved["characters"]
    assert "✅" in await club.gm.ask("fight verify")


async def test_volumes_that_are_left_waiting_are_deleted(club):
    volume = ("campaign-0a1b2c-part01of02.json.gz", gzip.compress(b"{"))
    assert "missing: 2" in await club.gm.ask("campaign import", file=volume)
    await club.env.advance_time(2 * HOUR)
    assert "missing: 1" in await club.gm.ask("campaign import", file=(volume[0].replace("t01", "t02"), volume[1]))


def test_what_is_too_large_for_one_attachment_is_cut_into_volumes_that_join_up(monkeypatch):
    monkeypatch.setattr(files, "MAX_PACKED", files.MAX_BYTES)
    text = random.Random(1).randbytes(2 * files.MAX_BYTES).hex()
    volumes = Volumes("Campaign Rhine", "json")
    volumes.write(text)
    written = volumes.files()
    assert len(written) > 2
    assert all(len(each.data) <= files.MAX_BYTES for each in written)
    assert gzip.decompress(b"".join(each.data for each in written)).decode() == text
    monkeypatch.setattr("bot.table.base.posts.MAX_PACKED", files.MAX_BYTES)
    assert Post("Here", files=written).parts()[0].files == written[:1]


@pytest.mark.faulty
async def test_an_import_that_fails_halfway_is_never_seen_and_is_swept(club, monkeypatch):
    saved = await played(club, "aerial")
    club.channel = club.guild.create_text_channel("elsewhere")
    monkeypatch.setattr(campaign_rows.RoundRows, "write", lambda *_: 1 / 0)
    assert "nothing was saved" in await upload(club.gm, "campaign import", saved)
    assert "no campaign" in await club.gm.ask("character list")
    await club.env.advance_time(disposal.LONGEST_IMPORT.total_seconds() + 1)
    assert club.rows("SELECT count(*) FROM campaigns UNION ALL SELECT count(*) FROM fights") == [(1,), (1,)]


async def test_an_import_in_a_forum_post_goes_on_in_the_post(club):
    saved = await played(club, "aerial")
    forum = club.guild.create_forum_channel("games")
    club.env.backend.create_thread(forum.id, "Rhine", club.gm.id)
    await club.env.settle()
    (post,) = forum.threads
    await club.gm.slash("campaign import", where=post, file=("saved.json", json.dumps(saved).encode()))
    assert any(each.content.startswith("**Раунд 2") for each in post.history())
    assert "md" in await download(await club.gm.slash("fight log", where=post))


async def test_a_formula_that_would_break_a_character_is_refused_by_their_name(club):
    await club.campaign("en", "fairy-crisis")
    await club["Anna"].ask("character create", name="Anna")
    await club.gm.ask("gm set", fighter="Anna", field="mobility", value="400")
    edit = ("ap.toml", b"[formula.ap]\nbase = 7\nmobility = 0.5\n")
    assert "unplayable: Anna" in said(await club.gm.slash("catalog import", file=edit))
    assert club.rows("SELECT count(*) FROM catalog_entries") == [(0,)]
    await club.gm.ask("gm set", fighter="Anna", field="mobility", value="40")
    assert "unplayable" not in said(await club.gm.slash("catalog import", file=edit))
    assert club.rows("SELECT count(*) FROM catalog_entries") == [(1,)]
