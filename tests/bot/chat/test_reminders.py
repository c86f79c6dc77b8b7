"""Quiet hours, and the reminders that keep out of them."""

import json
from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.narrative.markup import unmark
from bot.table.fight.quiet_hours import QuietHours, reminder_time
from tests.support.club import labels, said

HOUR = 60 * 60
NIGHT = QuietHours("23:00", "08:00", "UTC")


def at(text):
    return datetime.fromisoformat(text).replace(tzinfo=UTC)


def bells(person):
    return [each for each in person.dms if each.content.startswith("🔔")]


async def wait_until(club, hour, minute=0):
    now = club.env.now()
    await club.env.advance_time(
        (now.replace(hour=hour, minute=minute, second=1) - now) % timedelta(1) / timedelta(0, 1)
    )


async def evening_fight(club, deadline, language="en"):
    await wait_until(club, 12)
    return await club.fight(language, settings={"deadline": deadline})


@pytest.mark.parametrize(
    ("usual", "deadline", "now", "expected"),
    [
        ("01T20:00", "01T23:00", "01T12:00", "01T20:00"),
        ("02T03:00", "02T06:00", "01T12:00", "01T22:30"),
        ("02T06:00", "02T09:00", "01T12:00", "02T08:00"),
        ("02T05:30", "02T08:30", "01T12:00", "01T22:30"),
        ("02T07:00", "02T08:30", "02T02:00", "02T08:00"),
        ("02T04:00", "02T05:00", "02T01:00", "02T04:00"),
        # The bot was down when the reminder fell due, and is back in the night.
        ("01T22:00", "02T10:00", "01T23:30", "02T08:00"),
    ],
)
def test_a_reminder_moves_out_of_quiet_hours(usual, deadline, now, expected):
    moments = [at(f"2026-06-{each}") for each in (usual, deadline, now, expected)]
    assert reminder_time(NIGHT, *moments[:3]) == moments[3]


@pytest.mark.parametrize(
    ("night", "begins", "ends"), [("2026-03-29", "03-28T22", "03-29T06"), ("2026-10-25", "10-24T21", "10-25T07")]
)
def test_quiet_hours_follow_the_clocks_when_they_change(night, begins, ends):
    hours = QuietHours("23:00", "08:00", "Europe/Berlin")
    assert hours.around(at(f"{night}T03:00")) == (at(f"2026-{begins}:00"), at(f"2026-{ends}:00"))


def test_an_hour_that_the_clocks_skip_does_not_make_a_whole_day_quiet():
    hours = QuietHours("02:30", "03:00", "Europe/Berlin")
    assert [hours.around(at(f"2026-03-{day}T12:00")) for day in (28, 29)] == [None, None]


@given(st.integers(0, 23), st.integers(1, 20), st.integers(0, 3000), st.integers(60, 3000))
def test_a_reminder_is_in_quiet_hours_only_if_no_other_time_is_left(start, length, opened, lasts):
    hours = QuietHours(f"{start:02}:00", f"{(start + length) % 24:02}:00", "Europe/Berlin")
    now = at("2026-10-24T00:00") + timedelta(minutes=opened)
    deadline = now + timedelta(minutes=lasts)
    moment = reminder_time(hours, deadline - timedelta(minutes=15), deadline, now)
    assert moment < deadline
    if hours.around(max(moment, now)):
        assert hours.around(now)[1] >= deadline
        assert moment == deadline - timedelta(minutes=15)


async def test_hours_are_read_as_people_write_them(club):
    await club.fight(settings={"timezone": "Екатеринбург"})
    anna = club["Anna"]
    for hours, expected in {
        "23-8": ("23:00", "08:00", "Asia/Yekaterinburg"),
        "с 23 до 8": ("23:00", "08:00", "Asia/Yekaterinburg"),
        "с 11 вечера до 7 утра": ("23:00", "07:00", "Asia/Yekaterinburg"),
        "с полуночи до 9 часов": ("00:00", "09:00", "Asia/Yekaterinburg"),
        "23-30 - 8-15": ("23:30", "08:15", "Asia/Yekaterinburg"),
        "11pm to 7:30am": ("23:00", "07:30", "Asia/Yekaterinburg"),
        "22:00–06:00 по Москве": ("22:00", "06:00", "Europe/Moscow"),
        "23-08": ("23:00", "08:00", "Europe/Moscow"),
        "1-9 UTC-3": ("01:00", "09:00", "UTC-03:00"),
    }.items():
        assert f"{expected[0]}–{expected[1]}" in unmark(said(await anna.user.slash("quiet", hours=hours))), hours
        ((stored,),) = club.rows("select quiet_hours from players where user_id = ?", anna.id)
        assert tuple(json.loads(stored).values()) == expected
    for hours, cause in {"at night": "two times", "25-8": "two times", "8-8": "another time"}.items():
        assert cause in await anna.ask("quiet", hours=hours)
    assert "two time zones" in await anna.ask("quiet", hours="23-8 msk", timezone="Berlin")
    assert "01:00–09:00" in unmark(await anna.ask("quiet"))
    assert "Berlin" in await anna.ask("quiet", timezone="Berlin")
    assert "no quiet hours" in await anna.ask("quiet", hours="off")
    assert "Give the hours" in await anna.ask("quiet", timezone="Berlin")


async def test_each_is_reminded_once_at_their_own_time_also_after_a_restart(club):
    anna, hans = await evening_fight(club, "06:00", "ru")
    assert "23:00–08:00" in unmark(await anna.ask("quiet", hours="с 23 до 8"))
    await wait_until(club, 22, 29)
    assert bells(anna) == []
    await wait_until(club, 22, 31)
    assert "Пока не начались тихие часы" in bells(anna)[0].content
    assert bells(hans) == []
    await club.restart()
    await wait_until(club, 5, 59)
    assert [len(bells(each)) for each in (anna, hans)] == [1, 1]


async def test_a_reminder_waits_for_the_morning_and_a_gms_does_too(club):
    await wait_until(club, 12)
    (anna,) = await club.ambush("jaeger", deadline="10:00")
    await club.gm.ask("quiet", hours="23-8")
    await wait_until(club, 7, 59)
    assert [len(bells(each)) for each in (anna, club.gm)] == [1, 0]
    await wait_until(club, 8, 1)
    assert [len(bells(each)) for each in (anna, club.gm)] == [1, 1]


async def test_an_extension_into_the_night_is_reminded_of_before_it(club):
    anna, _ = await evening_fight(club, "18:00")
    await anna.ask("quiet", hours="23-8")
    await club.gm.ask("gm extend", by="12h")
    await wait_until(club, 22, 31)
    assert len(bells(anna)) == 1
    await wait_until(club, 5, 59)
    assert len(bells(anna)) == 1


async def test_a_pause_keeps_the_reminder_until_the_fight_goes_on(club):
    anna, _ = await evening_fight(club, "18h")
    await anna.ask("quiet", hours="23-8")
    await club.gm.ask("gm pause")
    await wait_until(club, 23, 30)
    await club.gm.ask("gm resume")
    await wait_until(club, 14)
    assert bells(anna) == []
    await wait_until(club, 15)
    assert len(bells(anna)) == 1


async def test_a_round_that_is_all_in_quiet_hours_is_reminded_of_silently(club):
    anna, hans = await evening_fight(club, "4h")
    await anna.ask("quiet", hours="11-20")
    await club.env.advance_time(3.5 * HOUR)
    assert [[bell.flags.silent for bell in bells(each)] for each in (anna, hans)] == [[True], [False]]


async def test_nobody_who_is_away_is_reminded(club):
    anna, hans = await evening_fight(club, "4h")
    club.rows("update seats set back_at = '2999-01-01 00:00:00.000000' where name = 'Anna'")
    await club.env.advance_time(3.5 * HOUR)
    assert [len(bells(each)) for each in (anna, hans)] == [0, 1]


async def test_the_reminder_names_an_untapped_proposal_beside_an_order_that_stands(club):
    anna, _ = await evening_fight(club, "4h")
    await anna.write("evade 2")
    assert "Not sealed yet" in (await anna.write("attack Hans 3")).content
    await club.env.advance_time(3.5 * HOUR)
    (bell,) = bells(anna)
    assert "Sealed" in said(await anna.tap(bell, labels(bell)[0]))


async def test_with_no_deadline_an_untapped_proposal_is_brought_up_once(club):
    anna, hans = await club.fight()
    await anna.write("attack Hans 3")
    await club.restart()
    for _ in range(2):
        await club.env.advance_time(2 * HOUR)
        assert [len(bells(each)) for each in (anna, hans)] == [1, 0]
    assert "Waiting for your tap" in bells(anna)[0].content
