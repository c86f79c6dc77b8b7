"""Times, spans and zones as people write them, and the GM's hand on the clock."""

import re
from datetime import UTC, datetime, timedelta

import pytest

from bot.table.base.time_zones import zone_label, zone_named, zone_names
from bot.table.base.times_of_day import read_time
from rules.durations import DAY, seconds_in
from rules.notes import Refusal

MINUTE, HOUR = 60, 3600


def moment(text):
    return datetime.fromtimestamp(int(re.search(r"<t:(\d+):", text)[1]), UTC)


async def wait_until(club, when, seconds=0):
    await club.env.advance_time((when - club.env.now()).total_seconds() + seconds)


async def resolves_at(club, when):
    await wait_until(club, when, -2)
    early = bool(club.reports)
    await wait_until(club, when, 2)
    return not early and len(club.reports) == 1


async def in_grace(club, **settings):
    players = await club.fight(settings={"grace": "2m", **settings})
    for player in players:
        await player.write("evade 2")
    return players


@pytest.mark.parametrize(
    ("texts", "seconds"),
    [
        ("+2h|two hours|на 2 часа|ещё пару часов|2 more hours|a couple of hours|через два часа", 2 * HOUR),
        ("сутки|на сутки|день|a day|Day|одни сутки", DAY),
        ("неделя|на неделю|a week|1wk", 7 * DAY),
        ("2 months|два месяца|2 мес.", 60 * DAY),
        ("полчаса|пол часа|half an hour|+0:30|тридцать минут", 30 * MINUTE),
        ("1h30|1ч30м|полтора часа|an hour and a half|1 hour and 30 minutes|1:30 ч|час 30 минут", 90 * MINUTE),
        ("двое с половиной суток|2.5d", 60 * HOUR),
        ("полгода", 365 * DAY // 2),
    ],
)
def test_a_span_is_read(texts, seconds):
    assert {text: seconds_in(text, 366 * DAY) for text in texts.split("|")} == dict.fromkeys(texts.split("|"), seconds)


@pytest.mark.parametrize("text", ["h", "+", "на", "1:30", "2 hours ago", "часов", "twenty five minutes", "1h " * 900])
def test_a_doubtful_span_is_refused(text):
    with pytest.raises(Refusal):
        seconds_in(text)


@pytest.mark.parametrize(
    ("texts", "clock", "zone"),
    [
        ("9pm|9 PM|9:00 p.m.|21.00|21-00|at 21|в 9 вечера|до 21 часа|until 9pm", "21:00", None),
        ("noon|12pm|полдень|до полудня|12 дня|12 noon", "12:00", None),
        ("midnight|12am|24:00|в полночь|12 ночи", "00:00", None),
        ("в 3 дня|3 часа дня", "15:00", None),
        ("11 ночи", "23:00", None),
        ("2 ночи|2am", "02:00", None),
        ("21:00 МСК|21 мск|21:00мск|21:00 по Москве|21:00 (MSK)|9pm Moscow time", "21:00", "Europe/Moscow"),
        ("9:30am EST|9.30 по Нью-Йорку", "09:30", "America/New_York"),
        ("21:00 МСК+2|21:00 UTC+5", "21:00", "UTC+05:00"),
    ],
)
def test_a_time_of_day_is_read(texts, clock, zone):
    assert {text: read_time(text) for text in texts.split("|")} == dict.fromkeys(texts.split("|"), (clock, zone))


@pytest.mark.parametrize("text", ["21", "25:00", "13am", "21:60", "3 дня", "21 ч", "1.50h", "3 bananas", "+1:30"])
def test_a_span_or_a_bare_number_is_no_time_of_day(text):
    assert read_time(text) is None


@pytest.mark.parametrize(
    ("texts", "zone"),
    [
        ("Екатеринбург|екб|Yekaterinburg|Пермь|по Екатеринбургу", "Asia/Yekaterinburg"),
        ("МСК+2|msk +2|GMT+5|+0500", "UTC+05:00"),
        ("МСК-1", "UTC+02:00"),
        ("UTC−3:30", "UTC-03:30"),
        ("EST|Eastern Time|new york|Нью-Йорк", "America/New_York"),
        ("Istanbul|Стамбул", "Europe/Istanbul"),
        ("Киев|Kiev|Kyiv", "Europe/Kyiv"),
        ("Buenos Aires|Буэнос-Айрес", "America/Argentina/Buenos_Aires"),
    ],
)
def test_a_zone_is_read(texts, zone):
    assert {text: zone_named(text) for text in texts.split("|")} == dict.fromkeys(texts.split("|"), zone)


@pytest.mark.parametrize("text", ["Atlantis", "IST", "МСК+14", "Etc/GMT+3", "../etc", "()", "а"])
def test_an_unknown_or_ambiguous_zone_is_refused(text):
    with pytest.raises(Refusal):
        zone_named(text)


def test_a_stored_zone_and_its_labels_read_as_that_zone():
    for name in [*zone_names(), "UTC+14:59", "UTC-00:00", "UTC-09:30"]:
        label = zone_label(name, datetime(2026, 7, 1, tzinfo=UTC))
        assert {zone_named(text) for text in (name, label.en, label.ru)} == {name}


async def test_the_settings_show_how_a_time_was_read(club):
    await club.campaign("ru")
    await club.gm.ask("language", language="ru")
    shown = await club.gm.ask("campaign settings", deadline="9 вечера по Екатеринбургу", grace="полчаса")
    assert "каждый день в 21:00 · часовой пояс: Екатеринбург (Asia/Yekaterinburg, UTC+05:00)" in shown.replace("\\", "")
    assert "30 мин" in shown
    assert "Оставьте один" in await club.gm.ask("campaign settings", deadline="21:00 МСК", timezone="Омск")
    assert "Екатеринбург" in await club.gm.ask("campaign settings", deadline="полдень")


async def test_zones_autocomplete_in_both_languages(club):
    await club.campaign()
    for typed, zone in {"екат": "Asia/Yekaterinburg", "istan": "Europe/Istanbul", "мск+2": "UTC+05:00"}.items():
        assert (await club.gm.complete("campaign settings", "timezone", typed))[0] == zone
    assert "Europe/Berlin" in await club.gm.complete("campaign settings", "timezone", "europe/b")
    assert (await club.gm.complete("campaign settings", "timezone"))[:2] == ["Europe/Moscow", "UTC"]


async def test_game_time_passes_in_months(club):
    await club.campaign(system="fairy-crisis")
    assert "If 60 days pass" in await club.gm.ask("gm time", passes="2 months")


@pytest.mark.parametrize("deadline", ["off", "1h", "3d", "21:00"])
async def test_an_extension_during_the_grace_holds(club, deadline):
    anna, hans = await in_grace(club, deadline=deadline)
    announced = moment(await club.gm.ask("gm extend", by="24h"))
    assert timedelta(hours=24) < announced - club.env.now() <= timedelta(hours=24, minutes=2)
    await club.env.advance_time(HOUR)
    await anna.write("evade 1")
    await hans.write("cancel")
    await hans.write("evade 1")
    await club.gm.ask("campaign settings", pictures=False)
    await club.restart()
    assert moment((await club.board()).content) == announced
    assert await resolves_at(club, announced)


async def test_whoever_withdraws_in_an_extended_grace_keeps_the_later_deadline(club):
    _, hans = await in_grace(club, deadline="3h")
    await club.gm.ask("gm extend", by="10m")
    await hans.write("cancel")
    deadline = moment((await club.board()).content)
    assert deadline - club.env.now() > timedelta(hours=2)
    assert await resolves_at(club, deadline)
    assert "No order from Hans" in club.reports[0].content


async def test_lifting_the_deadline_ends_an_extended_grace(club):
    await in_grace(club)
    await club.gm.ask("gm extend", by="24h")
    answer = await club.gm.ask("gm extend", by="off")
    assert moment(answer) - club.env.now() <= timedelta(minutes=2)
    assert await resolves_at(club, moment(answer))


async def test_a_shortened_grace_is_not_taken_for_an_extension(club):
    await in_grace(club, deadline="3h", grace="1h")
    await club.gm.ask("campaign settings", grace="1m")
    await club.env.advance_time(MINUTE + 1)
    assert len(club.reports) == 1


async def test_the_wait_for_last_words_can_be_extended(club):
    _, hans = await club.fight()
    await club.gm.ask("gm set", fighter="Anna", field="wounds", value="mortal")
    await hans.write("evade 2")
    announced = moment(await club.gm.ask("gm extend", by="сутки"))
    assert announced - club.env.now() > timedelta(hours=47)
    assert await resolves_at(club, announced)


@pytest.mark.parametrize(("minutes", "days_later"), [(10, 0), (55, 1), (7 * 60, 1), (48 * 60 + 30, 3)])
async def test_after_a_pause_a_time_of_day_is_still_that_time(club, minutes, days_later):
    anna, _ = await club.fight(settings={"deadline": "21:00 МСК"})
    await anna.write("evade 2")
    first = moment((await club.board()).content)
    await wait_until(club, first, -HOUR)
    await club.gm.ask("gm pause")
    await club.env.advance_time(minutes * MINUTE)
    await club.gm.ask("gm resume")
    assert moment(club.post_with("goes on").content) == first + timedelta(days=days_later)
    assert await resolves_at(club, first + timedelta(days=days_later))


async def test_an_extension_in_a_long_pause_is_not_announced_in_the_past(club):
    await club.fight(settings={"deadline": "1h"})
    await club.gm.ask("gm pause")
    await club.env.advance_time(10 * HOUR)
    announced = moment(await club.gm.ask("gm extend", by="until 21:00"))
    await club.gm.ask("gm resume")
    assert announced > club.env.now()
    assert moment((await club.board()).content) == announced


async def test_an_extension_is_read_back_or_asked_about(club):
    await club.fight(settings={"deadline": "1h"})
    first = moment((await club.board()).content)
    for doubtful in ("1:30", "00:30", "1.30"):
        assert "The deadline has not moved" in await club.gm.ask("gm extend", by=doubtful)
    answer = await club.gm.ask("gm extend", by="0:30")
    assert (moment(answer) - first, "30 min more" in answer) == (timedelta(minutes=30), True)
    assert moment(await club.gm.ask("gm extend", by="+1:30")) - first == timedelta(hours=2)
    answer = await club.gm.ask("gm extend", by="до 1:30 МСК")
    assert moment(answer).strftime("%H:%M") == "22:30"
    assert "until 01:30, Moscow" in answer.replace("\\", "")
