"""Fairy Crisis at the table."""

import re

import pytest

from tests.support.club import labels, options, said

TEAM = {"Vera": "commander", "Boris": "scout", "Olaf": "breaker", "Mira": "mage"}


async def muster(club, language="en", team=TEAM, squad="Troll", **settings):
    await club.campaign(language, "fairy-crisis", house_rule="luck=false", **settings)
    await club.gm.ask("fight open")
    for name, template in team.items():
        await club[name].ask("character create", name=name, template=template)
        await club[name].ask("fight join", side="Agents")
    await club.gm.ask("gm npc", squad=squad)
    return [club[name] for name in team]


async def play(club, enemy="pass", **orders):
    """A round in which whoever is given no order passes."""
    await club.gm.write(enemy)
    for name in TEAM:
        assert "Sealed" in (await club[name].write(orders.get(name, "pass"))).content, name


def gear(club, name, key):
    return next(item for item in club.fighter(name)["items"] if item["key"] == key)


async def test_a_mine_a_grenade_a_hammer_a_ward_a_lost_body_and_three_days_of_rest(club):
    vera, boris, olaf, mira = await muster(club, squad="Troll, Goblin x2")
    gm = club.gm
    await gm.ask("gm place", name="gate")
    await gm.ask("gm place", name="bridge", to="gate", metres=10, item="mine")
    await gm.ask("gm place", name="mill", to="gate", metres=30, fighters="Goblins")
    await gm.ask("gm set", fighter="Troll", field="max_body_hp", value="900")
    await gm.ask("gm set", fighter="Boris", field="items", value="-mine")
    await gm.ask("fight begin")

    # Round 1. The commander stops the scout short of the mine, and only the GM is asked whether she sees it.
    await play(
        club,
        "Troll: no defence; rest: pass",
        Vera="aimed throw grenade at mill, interrupt Boris: stop if he nears a mine",
        Boris="move to bridge",
        Olaf="strike Troll 7",
        Mira="cast ward",
    )
    assert club.reports == []
    await gm.tap(gm.dm_with("for you to decide"), "yes")
    scout = club.fighter("Boris")
    assert (scout["heading"], scout["halted"], scout["body_damage"]) == ("bridge", True, 0)
    assert "mine" in vera.dm_with("for you alone").content
    assert not re.search(r"\bmine\b", club.reports[0].content + boris.dms[-1].content + await boris.ask("fight status"))
    assert gear(club, "Olaf", "hammer")["durability"] == 2 * 75 - 7 * 130 // 10

    # Round 2. Aura damage cuts the mage's Performance below her ward's upkeep.
    assert [spell["key"] for spell in club.fighter("Mira")["sustained"]] == ["ward"]
    await gm.ask("gm wound", fighter="Mira", wound=f"{club.fighter('Mira')['aura_hp'] + 35} energy")
    await play(club)
    assert club.fighter("Mira")["sustained"] == []
    assert "ward" in club.reports[1].content
    assert club.fighter("Goblin 1")["body_damage"] == 0

    # Round 3. The grenade goes off, and the troll kills the breaker's body.
    await gm.ask("gm set", fighter="Olaf", field="items", value="-vest")
    await gm.ask("gm set", fighter="Olaf", field="body_hp", value="-100")
    await club.pin({"Olaf/critical/1": "100"})
    await play(club, "Troll: strike Olaf 4; rest: pass", Olaf="no defence")
    assert club.fighter("Goblin 1")["body_damage"] == club.fighter("Goblin 2")["body_damage"] > 0
    assert club.fighter("Olaf")["status"] == "disembodied"

    # Round 4. The aura carries on, without its hands.
    assert "Not allowed" in (await olaf.write("strike Troll 7")).content
    await play(club, Olaf="move to mill")
    assert club.fighter("Olaf")["heading"] == "mill"
    await gm.ask("gm wound", fighter="Boris", wound="40")
    await gm.ask("fight end")
    assert "✅" in await boris.ask("fight verify")

    # Three days: the body and the aura are whole, and one 48-hour step of critical damage has healed.
    preview = await gm.slash("gm time", passes="3d")
    assert "Mira" in said(preview)
    assert club.rows("SELECT stats ->> 'aura_critical' FROM characters WHERE name = 'Mira'") == [(35,)]
    await gm.tap(preview.response, "Let it pass")
    sheets = (
        "SELECT name, stats ->> 'body_damage', stats ->> 'aura_damage', stats ->> 'aura_critical', stats ->> 'fatigue'"
    )
    rested = {name: tuple(rest) for name, *rest in club.rows(f"{sheets} FROM characters")}
    assert (rested["Boris"], rested["Mira"]) == ((0, 0, 0, 0), (0, 0, 25, 0))
    assert rested["Olaf"][0] > 0
    assert "Mira" in club.post_with("Time passes").content
    assert club.rows("SELECT clock FROM campaigns") == [(3 * 24 * 3600,)]
    assert "25" in await mira.ask("character sheet")


async def test_an_unanswered_question_takes_its_default(club):
    await muster(club)
    await club.gm.ask("fight begin")
    await play(club, Vera="interrupt Olaf: stop if the troll begs for mercy", Olaf="strike Troll 5")
    assert "begs for mercy" in club.gm.dms[-1].content
    await club.restart()
    await club.env.advance_time(15 * 60)
    assert "Olaf → Troll" in said(await club.gm.tap(club.post_with("### Round 1"), "Rolls"))
    assert "mercy" not in club.public


async def test_a_change_of_target_is_put_to_its_player(club):
    _, boris, _, _ = await muster(club, squad="Troll, Goblin")
    await club.gm.ask("fight begin")
    await play(club, Olaf="interrupt Boris: retarget to Goblin", Boris="shoot Troll")
    await boris.tap(boris.dm_with("for you to decide"), "yes")
    assert "Boris → Goblin" in said(await club.gm.tap(club.post_with("### Round 1"), "Rolls"))


@pytest.mark.parametrize("language", ["en", "ru"])
async def test_the_form_gives_an_order_and_review_rerun_and_undo_work(club, language):
    (anna,) = await muster(club, language, {"Anna": "trooper"}, "Goblin", review=True, deadline="1h")
    await club.gm.ask("fight begin")
    await anna.tap(anna.dms[-1], labels(anna.dms[-1])[0])
    await anna.pick(anna.dms[-1], next(each for each in options(anna.dms[-1]) if re.search("Goblin|Гоблин", each)))
    await anna.tap(anna.dms[-1], labels(anna.dms[-1])[0])
    await club.env.advance_time(3600)
    preview = club.gm.dms[-1]
    await club.gm.tap(preview, labels(preview)[0])
    assert [len(report.attachments) for report in club.reports] == [1]
    spent = club.fighter("Anna")["fatigue"]
    await club.gm.ask("gm rerun", fighter="Anna", field="perception", value="500")
    assert (club.fighter("Anna")["perception"], club.fighter("Anna")["fatigue"]) == (500, spent)
    await club.gm.ask("gm undo")
    assert club.fighter("Anna")["fatigue"] == 0


async def test_aerial_combat_has_no_places(club):
    await club.fight()
    assert "no places" in await club.gm.ask("gm place", name="gate")
