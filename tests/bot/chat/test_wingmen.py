"""Cover, the catch and the GM's hand on spells, at the table."""

from tests.support.club import labels


async def boris_falls(club, language="en"):
    anna, boris, hans = await club.fight(language, Blue=["Anna", "Boris"], Red=["Hans"])
    await club.gm.ask("gm set", fighter="Anna", field="orb", value="escort")
    await club.pin({"Boris/overheat": "10"})
    await anna.write("evade 2, cover Boris 1")
    risk = await boris.write("shield 5")
    await boris.tap(risk, labels(risk)[0])
    await hans.write("hover")
    return anna, hans


async def test_an_ally_catches_a_falling_mage_and_the_gm_is_never_asked(club):
    anna, hans = await boris_falls(club)
    assert "Boris is falling.** This round is your one chance" in anna.dms[-1].content
    assert "both hands" in (await anna.write("catch Boris, attack Hans 2")).content
    await club.restart()
    assert "Sealed" in (await anna.write("evade 2, catch Boris")).content
    await hans.write("hover")
    assert club.fighter("Boris")["status"] == "rescued"
    assert not any(labels(each) for each in club.gm.dms)
    assert "✅" in await anna.ask("fight verify")


async def test_a_fall_that_nobody_catches_goes_to_the_gm_a_round_later(club):
    anna, hans = await boris_falls(club, "ru")
    assert not any("Чем это кончится" in each.content for each in club.gm.dms)
    await anna.write("уклонение 2")
    await hans.write("парение")
    assert "Boris падает. Чем это кончится?" in club.gm.dms[-1].content


async def test_the_gm_lays_a_spell_and_lifts_an_orbs_limit(club):
    anna, hans = await club.fight()
    await club.gm.ask("gm set", fighter="Anna", field="orb", value="standard")
    assert "defence 6" in (await anna.write("evade 3")).content
    assert "evasion limit" in await club.gm.ask("gm set", fighter="Anna", field="max_evasion", value="0")
    laid = await club.gm.ask("gm set", fighter="Anna", field="enchantments", value="+illusion")
    assert "Illusion: +2 defence" in laid
    assert "defence 10" in (await anna.write("evade 3")).content
    await hans.write("hover")
    assert not club.fighter("Anna").get("enchantments")
    assert "✅" in await anna.ask("fight verify")
