"""One evening's work for a GM, from five commands of set-up to a corrected round."""

from bot.narrative.narrator import company
from bot.narrative.voice import Voice
from rules.notes import Who
from tests.support.club import said
from tests.support.wording import wordings

DAY = 24 * 60 * 60


async def test_three_players_against_five_mages_and_a_hidden_gun(club):
    gm = club.gm
    await gm.ask("campaign create", name="Rhine", system="aerial", language="en")
    await gm.ask("campaign settings", deadline="24h")
    await club.muster(Blue=["Anna", "Boris", "Vera"])
    await gm.ask("gm npc", squad="Jaeger x5, AA gun (hidden)")
    await gm.ask("fight begin")
    anna, boris, vera = club["Anna"], club["Boris"], club["Vera"]
    assert "`5`" in anna.dms[-1].content
    assert "`6`" not in anna.dms[-1].content

    # Round 1: one GM message. Vera is silent, and Anna overheats.
    await gm.write("1-3: evade 2, shoot Anna; 4-5: evade 2, shoot Boris")
    await anna.tap(await anna.write("evade 1, attack Jaeger 1 3"), "Take the risk")
    await boris.write("evade 2, shield 2")
    await club.pin({"Anna/overheat": "3"})
    await club.env.advance_time(DAY - 60)
    assert "Time is running out" in vera.dms[-1].content
    assert club.reports == []
    await club.env.advance_time(60)
    assert "No order from Vera: the fallback" in club.public
    assert club.fighter("Anna")["heat"] == 1
    assert "gun" not in club.public + "".join(each.content for player in (anna, boris, vera) for each in player.dms)

    # Round 2: one GM message. The gun opens fire, and Boris is mortally wounded.
    await gm.write("AA gun: attack Boris 2; jaegers: evade 2, shield 2")
    await anna.write("evade 2, attack Jaeger 2 2")
    await boris.write("hover, attack Jaeger 2 2")
    await gm.ask("gm set", fighter="Boris", field="shield", value="8")
    await club.pin({"AA gun/hit/1": "9", "AA gun/damage/1": "6 6", "Boris/wound": "5", "Anna/overheat": "1"})
    await club.env.advance_time(DAY)
    ambush = wordings(Voice("en"), "aerial-ambush", **company([Who("AA gun")]))
    assert any(each in club.reports[1].content for each in ambush)
    assert club.fighter("Boris")["status"] == "dying"
    assert "Not waited for: Vera" in (await club.board()).content
    rolls = said(await gm.tap(club.post_with("No order from Vera"), "Rolls"))

    # Boris's orb was entered wrongly. With the right one, the same dice leave his shield just standing.
    await anna.write("evade 2, attack AA gun 2")
    difference = await gm.ask("gm rerun", fighter="Boris", field="orb", value="3/7", why="typo in the sheet")
    assert "Boris, status: dying → **active**" in difference
    assert "Correction" in club.public
    assert (club.fighter("Boris")["shield"], club.rows("SELECT kind FROM wounds")) == (0, [])
    again = said(await gm.tap(club.post_with("No order from Vera"), "Rolls"))
    assert [line for line in again.splitlines() if "🎯" in line] == [
        line for line in rolls.splitlines() if "🎯" in line
    ]
    assert "typo in the sheet" in await gm.ask("gm audit")

    # Round 3: Anna's order still stands, nobody waits for Vera, and the GM only taps.
    await boris.write("evade 3, shield 3")
    await gm.tap(gm.dm_with("round 3"), "Play these orders")
    assert club.reports[-1].content.startswith("### Round 3")
    assert "Sealed" in (await vera.write("evade 2")).content
    assert "Not waited for" not in (await club.board()).content
