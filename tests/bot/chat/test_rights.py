"""Who may see a sheet, who may appoint a GM, and how large a campaign may grow."""

import itertools

import pytest

from bot.table.campaign import characters, staff
from bot.table.play import fights
from tests.support.club import said
from tests.support.games import SHIPPED_GAMES
from tests.support.records import download, exported, upload
from tests.support.servers import delete, manager, new_channel

VEILS = [("numbers", "rough"), ("numbers", "none"), ("hidden", "yes")]


@pytest.mark.parametrize(("system", "veil"), [*itertools.product(SHIPPED_GAMES, VEILS), ("fairy-crisis", None)])
async def test_an_opponents_sheet_shows_what_the_status_does(club, system, veil):
    anna, hans = await club.fight(settings={"system": system})
    whole = await hans.ask("character sheet")
    if veil:
        await club.gm.ask("gm set", fighter="Hans", field=veil[0], value=veil[1])
    for reader in (anna, club["bystander"]):
        _, *seen, remark = (await reader.ask("character sheet", name="Hans")).splitlines()
        status = (await reader.ask("fight status")).splitlines()
        assert seen == ["Out of sight."] if veil == ("hidden", "yes") else seen and set(seen) <= set(status)
        assert "Until the fight ends" in remark
    assert await hans.ask("character sheet") == await club.gm.ask("character sheet", name="Hans") == whole
    await club.gm.ask("fight end")
    assert await anna.ask("character sheet", name="Hans") == whole


async def test_a_gm_who_fights_gets_an_opponents_sheet_neither_shown_nor_as_a_file(club):
    await club.fight(Blue=["GM"], Red=["Hans"])
    await club.gm.ask("gm set", fighter="Hans", field="hidden", value="yes")
    assert "Until the fight ends" in await club.gm.ask("character sheet", name="Hans")
    assert await download(await club.gm.slash("character export", name="Hans")) == {}


async def test_a_fight_that_waits_after_an_import_keeps_its_sheets(club):
    anna, _ = await club.fight()
    await club.gm.ask("gm set", fighter="Hans", field="numbers", value="none")
    saved = await exported(club.gm, "campaign export")
    first = saved["fights"][0]
    saved["fights"].insert(0, first | {"seats": [seat | {"character": None} for seat in first["seats"]]})
    await new_channel(club)
    await upload(club.gm, "campaign import", saved)
    assert "Until the fight ends" in await anna.ask("character sheet", name="Hans")


async def test_manage_server_appoints_a_gm_in_public_and_in_the_audit(club):
    await club.fight()
    usurper, admin = club["Usurper"], manager(club, "Admin")
    await club.gm.ask("campaign gm", user=usurper.member)
    await usurper.tap(club.post_with("made a GM"), "Accept")
    await usurper.ask("campaign gm", user=club.gm.member, remove=True)
    assert "Only this campaign's GM" in await club["Anna"].ask("campaign gm", user=club["Anna"].member)
    assert "Only this campaign's GM" in await admin.ask("gm peek")
    await admin.ask("campaign gm", user=admin.member)
    assert f"<@{admin.id}> has used Manage Server" in club.public
    assert "has used Manage Server" in usurper.dms[-1].content
    assert "by right of Manage Server" in await admin.ask("gm audit")
    assert "The fight is over" in await admin.ask("fight end")


async def test_manage_server_rescues_a_campaign_with_neither_a_gm_nor_a_channel(club):
    await club.fight()
    admin = manager(club, "Admin")
    club.guild.remove_member(club.gm.member)
    await delete(club, club.channel)
    await new_channel(club)
    assert await admin.complete("campaign gm", "campaign") == ["Rhine"]
    assert await club["Anna"].complete("campaign gm", "campaign") == []
    await admin.ask("campaign gm", user=admin.member)
    assert "has used Manage Server" in club.public
    assert "has moved" in await admin.ask("campaign move")


async def test_a_unique_short_name_finds_a_character(club):
    await club.campaign("ru")
    tanya = club["Tanya"]
    for name in ("Таня Дегуршафф", "Отто фон Кёниг", "Отто Рерген"):
        await tanya.ask("character create", name=name)
    assert "Таня Дегуршафф" in await tanya.ask("character sheet", name="таня")
    assert "Отто фон Кёниг, Отто Рерген" in await tanya.ask("character retire", name="Отто")


async def test_a_name_is_taken_whatever_key_an_earlier_version_stored(club):
    await club.campaign()
    await club["Anna"].ask("character create", name="Anna")
    club.rows("update characters set key = 'folded another way'")
    assert "is taken" in await club["Hans"].ask("character create", name="ANNA")
    assert "**Anna**" in await club["Hans"].ask("character sheet", name="anna")


async def test_a_campaign_cannot_outgrow_its_file(club, monkeypatch):
    for module, name in ((staff, "MAX_GMS"), (characters, "MAX_CHARACTERS_EVER"), (fights, "MAX_FIGHTS")):
        monkeypatch.setattr(module, name, 1)
    await club.campaign()
    await club.muster(Blue=["Anna"])
    await club.gm.ask("fight end")
    await club["Anna"].ask("character retire", name="Anna")
    assert "at most 1 GMs" in await club.gm.ask("campaign gm", user=club["Anna"].member)
    assert "at most 1 characters, the retired" in await club["Anna"].ask("character create", name="Vera")
    assert "at most 1 fights" in await club.gm.ask("fight open")


async def test_the_words_of_a_long_fight_are_all_erased_and_it_verifies(club):
    anna, hans = await club.fight()
    for number in range(12):
        await anna.write(f'evade 1 "ANNASAYS{number}"')
        await hans.write('evade 1 "HANSSAYS"')
    warning = await anna.tap((await anna.slash("privacy")).response, "Delete my data")
    assert "is deleted" in said(await anna.tap(warning.response, "Delete for good"))
    await club.env.advance_time(1)
    kept = str(club.rows("select * from rounds") + club.rows("select * from orders"))
    assert ("ANNASAYS" in kept, "HANSSAYS" in kept) == (False, True)
    assert club.rows("select distinct player_id from orders order by 1") == [(None,), (hans.id,)]
    assert "Rounds: 12" in await hans.ask("fight verify")
