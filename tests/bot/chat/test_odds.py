"""/odds and the Odds button."""

from tests.support.catalog import add, upload
from tests.support.club import labels, said

VOLLEY = "hover, attack Hans 2, attack Hans 2, attack Hans 1"


async def test_the_button_and_the_command_show_the_sealed_order(club):
    anna, _ = await club.fight()
    assert "fallback" in await anna.ask("odds")
    receipt = await anna.write(VOLLEY)
    told = said(await anna.tap(receipt, "Odds"))
    assert "mortal or worse **94%**" in told
    assert told == await anna.ask("odds") == said(await anna.user.slash("odds"))
    assert "not sealed" in await anna.ask("odds", order="evade 2, attack Hans 2")
    assert "overheat" in await anna.ask("odds", order="attack Hans 9")
    assert told == await anna.ask("odds")

    warning = await anna.write("attack Hans 4")
    assert "Overheat 2" in said(await anna.tap(warning, "Odds"))
    await anna.write("evade 2")
    assert "replaced" in said(await anna.tap(receipt, "Odds"))
    assert "expired" in said(await anna.tap(warning, "Odds"))
    assert "%" not in club.public


async def test_no_secret_changes_a_character(club):
    anna, boris = await club.ambush("Jaeger", players=("Anna", "Boris"), enemy_numbers="none")
    receipt = await anna.write("evade 2, attack Jaeger 2")

    async def answers():
        asked = [await anna.ask("odds", order=text) for text in ("retreat 2, shoot #1", "attack AA gun 2")]
        return [said(await anna.tap(receipt, "Odds")), *asked]

    before = await answers()
    assert "veiled" in before[0]
    await boris.write("attack Jaeger 2, attack Jaeger 2")
    for field, value in (("orb", "assault"), ("shield", "1"), ("heat", "2")):
        assert "✏️" in await club.gm.ask("gm set", fighter="Jaeger", field=field, value=value)
    await club.gm.ask("gm npc", squad="AA gun", hidden=True)
    assert club.fighter("AA gun")["hidden"]
    assert await answers() == before
    assert "Whose odds" in await club.gm.ask("odds")
    assert "At Anna" in await club.gm.ask("odds", order="Jaeger: attack Anna 2")


async def test_a_gm_switches_odds_off(club):
    anna, _ = await club.fight()
    receipt = await anna.write(VOLLEY)
    assert "ask for odds: no" in await club.gm.ask("campaign settings", odds=False)
    assert "switched odds off" in said(await anna.tap(receipt, "Odds"))
    assert "switched odds off" in said(await anna.user.slash("odds", order="evade 2"))
    assert "switched odds off" in await club["Vera"].ask("odds")
    assert "Odds" not in labels(await anna.write("evade 2"))


async def test_outside_a_fight(club):
    user = club["Vera"].user
    assert "training orbs" in said(await user.slash("odds"))
    assert "mortal or worse **94%**" in said(await user.slash("odds", order=VOLLEY))
    assert "attacker wins: **65.3%**" in said(await user.slash("odds", order="60 vs 50"))
    assert "training duel against Hans" in said(await user.slash("odds", order="qwerty"))
    await club.campaign("ru", "fairy-crisis")
    assert "По Гансу" in await club["Vera"].ask("odds")
    assert "По Гансу" in await club["Vera"].ask("odds", order="целюсь, стреляю в Ганса")


async def test_a_practice_duel_has_odds(club):
    anna = club["Anna"]
    await anna.user.slash("practice")
    await club.env.advance_time(3)
    told = said(await anna.user.slash("odds", order="evade 2, attack #1 with 2"))
    assert "round 1" in told
    assert "30% to hit" in told


async def test_a_degenerate_entry_is_saved_with_a_warning(club):
    await club.campaign()
    by_form = await add(club, "orb", "Swift", "", "throughput = 3\nceiling = 6")
    assert "Saved" in by_form
    assert "cannot hit each other while both keep to “evade 3”" in by_form
    assert "⚠️" not in await add(club, "orb", "Slow", "", "throughput = 2\nceiling = 5")
    by_file = await upload(club, "".join(f"[orb.fast{n}]\nthroughput = 3\nceiling = 7\n" for n in range(12)))
    assert by_file.count("cannot hit each other") == 8
    assert "more warnings" in by_file
    assert len(club.rows("SELECT key FROM catalog_entries")) == 14


async def test_a_check_that_runs_too_long_still_saves(club, monkeypatch):
    monkeypatch.setattr("rules.aerial.homebrew.warnings.LIMIT", 1)
    await club.campaign()
    assert "too many combinations" in await add(club, "spell", "Mirage", "", "cost = 2\ndefence = 3")
    assert club.rows("SELECT key FROM catalog_entries") == [("mirage",)]
