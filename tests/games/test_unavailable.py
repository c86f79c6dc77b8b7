"""A campaign whose game has been disabled or uninstalled."""

from rules.games import GAMES
from tests.support.club import labels, said

GONE = "The game “aerial” is not available"


async def test_the_campaign_is_kept_its_timer_stops_and_it_goes_on_when_the_game_is_back(club):
    anna, hans = await club.fight(settings={"deadline": "1h"})
    await anna.write("evade 2")
    game = GAMES.pop("aerial")
    await club.restart()
    assert GONE in (await hans.write("evade 2")).content
    assert GONE in await club.gm.ask("fight status")
    assert GONE in await club["Vera"].ask("character create", name="Vera")
    assert GONE in said(await hans.tap(hans.dm_with("round 1"), "Order form"))
    assert "Playing" in await hans.ask("help")
    await club.env.advance_time(3 * 3600)
    assert club.public.count(GONE) == 1
    assert club.rows("select count(*) from rounds where wake_at is not null") == [(0,)]

    GAMES["aerial"] = game
    await club.restart()
    await club.gm.ask("gm resume")
    await hans.write("evade 2")
    assert len(club.reports) == 1 and "No order from" not in club.reports[0].content


async def test_other_games_go_on_and_a_player_can_still_be_forgotten(club):
    anna, _ = await club.fight()
    game = GAMES.pop("aerial")
    await anna.ask("practice", system="fairy-crisis")
    assert "Sealed" in (await anna.write("shoot #1")).content
    shown = await anna.slash("privacy")
    warning = await anna.member.click(shown.response, custom_id='["forget"]')
    await anna.member.click(warning.response, label=labels(warning.response)[0])
    assert club.rows("select name from characters") == [("Hans",)]

    GAMES["aerial"] = game
    await club["Hans"].write("evade 2")
    assert len(club.reports) == 1
