"""/mission forecast."""

import pytest

from bot.table import inbox
from bot.table.base.caller import Caller
from bot.table.base.workers import Workers
from bot.table.delivery import progress
from bot.table.inbox import Dm
from bot.table.missions import forecast


@pytest.fixture(autouse=True)
def _few_fights(monkeypatch):
    monkeypatch.setattr(forecast, "FIGHTS", 7)


@pytest.fixture
def in_threads(monkeypatch):
    """Starting processes is slow, and one test is enough for it."""
    monkeypatch.setattr(Workers, "in_process", Workers.in_thread)


async def test_the_gm_alone_gets_the_chances_of_the_present_party(club):
    await club.campaign()
    for name in ("Anna", "Vera"):
        await club[name].ask("character create", name=name)
    posted = len(club.posts)
    answer = await club.gm.ask("mission forecast", mission="ridge")
    for words in ("The party: Anna, Vera.", "Chance of success", "Spot for the artillery", "Trial fights: 7", "rough"):
        assert words in answer
    assert "Chance" not in await club["Anna"].ask("mission forecast", mission="ridge")
    assert len(club.posts) == posted


async def test_with_no_characters_a_party_is_made_up(club, in_threads):
    await club.campaign("ru", "fairy-crisis")
    answer = await club.gm.ask("mission forecast", mission="Круг на мельнице")
    assert "условный: Боевик × 4" in answer
    assert "Шанс на успех" in answer


async def test_a_forecast_that_takes_too_long_gives_what_it_has(club, in_threads, monkeypatch):
    monkeypatch.setattr(forecast, "FIGHTS", 200)
    monkeypatch.setattr(forecast, "MAX_FORECAST_SECONDS", -1)
    await club.campaign()
    assert "Trial fights: 10." in await club.gm.ask("mission forecast", mission="ridge")


async def test_it_reports_progress_and_an_order_does_not_wait_for_it(club, monkeypatch):
    anna, _ = await club.fight()
    table, reports, receipts = club.env.bot.table, [], []

    async def meanwhile(self, queue, work, *arguments):
        if arguments[-1].start:
            caller = Caller(anna.id, anna.user.dm_channel.id)
            receipts.append(await table.answer(caller, inbox.receive, Dm(1, "evade 2", table.clock())))
        return work(*arguments)

    monkeypatch.setattr(Workers, "in_process", meanwhile)
    progress.listener.set(reports.append)
    answer = await table.answer(Caller(club.gm.id, club.channel.id, club.guild.id), forecast.forecast, "ridge")
    assert "Chance of success" in answer.text
    assert reports == ["🔮 Playing trial fights: 5 of 7…", "🔮 Playing trial fights: 7 of 7…"]
    assert (len(receipts), len(club.rows("SELECT * FROM orders"))) == (1, 1)
