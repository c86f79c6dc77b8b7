"""A campaign moves from SQLite to PostgreSQL by export and import, and all of the table works there."""

import pytest

from tests.support.club import labels, said


@pytest.mark.parametrize(("system", "enemy"), [("aerial", "Jaeger x2"), ("fairy-crisis", "Goblin x2")])
async def test_a_campaign_moves_to_postgresql_and_plays_on(club, postgres_url, monkeypatch, system, enemy):
    anna, gm = club["Anna"], club.gm
    await club.campaign(system=system, deadline="1h")
    await club.muster(Blue=["Anna"])
    await gm.ask("gm npc", squad=enemy)
    await gm.ask("fight begin")
    await anna.write('pass "Before the move"')
    await gm.ask("gm resolve")
    (file,) = (await gm.slash("campaign export")).response.attachments
    saved = (file.filename, await file.read())

    monkeypatch.setenv("DATABASE_URL", postgres_url)
    await club.restart()
    assert "no campaign" in await anna.ask("fight status")
    assert "Rhine" in await gm.ask("campaign import", file=saved)
    await anna.tap(await club.board(), "Give an order")
    assert "round 2" in (await anna.write("pass")).content
    await gm.write("pass")
    await gm.ask("gm rerun", orders='1: pass "Again"')
    await gm.ask("gm undo")
    await gm.ask("gm resolve")
    assert "Undid round 2" in await gm.ask("gm audit")
    await gm.ask("fight end")
    assert "✅" in await anna.ask("fight verify")
    log, *_ = (await anna.slash("fight log")).response.attachments
    assert "Before the move" in (await log.read()).decode()

    await anna.user.slash("practice")
    shown = (await anna.user.slash("privacy")).response
    assert (await anna.tap(shown, labels(shown)[0])).response.attachments
    warning = (await anna.tap(shown, labels(shown)[1])).response
    assert "went wrong" not in said(await anna.tap(warning, labels(warning)[0]))
    assert "no characters" in await gm.ask("character list")
