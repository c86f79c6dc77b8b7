"""What a newcomer reads outside a fight: /help, a sheet and the catalogue."""

import io

from PIL import Image

from tests.support.club import said


async def test_a_new_gm_is_led_to_missions_and_a_player_to_playing(club):
    assert "/mission launch" in await club.gm.ask("campaign create", name="Rhine", system="aerial", language="en")
    for_gm = await club.gm.ask("help")
    assert for_gm.startswith("### Running a game")
    assert all(each in for_gm for each in ("/mission launch", "/party import", "/party refit", "/fight log"))
    shown = await club["Anna"].slash("help")
    assert said(shown).startswith("### Playing") and not shown.followups
    assert said(await club["Anna"].tap(shown.response, "Running a game")) == for_gm


async def test_a_sheet_leads_with_its_titles_and_has_a_small_portrait(club):
    await club.campaign("ru")
    anna, picture = club["Анна"], io.BytesIO()
    Image.new("RGB", (800, 800), "teal").save(picture, "JPEG")
    await anna.ask("character create", name="Анна")
    await anna.ask("character portrait", file=("me.jpg", picture.getvalue()))
    await anna.ask("character profile", short_name="Ласточка")
    await club.gm.ask("character promote", name="Анна", rank="лейтенант")
    sheet = await anna.slash("character sheet")
    assert said(sheet).splitlines()[1] == "-# лейтенант, коротко — «Ласточка»"
    assert Image.open(io.BytesIO(await sheet.response.attachments[0].read())).size == (160, 160)


async def test_tables_templates_and_enemies_are_shown_in_words(club):
    await club.campaign(system="fairy-crisis")
    table = await club["Anna"].ask("catalog show", kind="table", entry="cut")
    assert "`up to 57` severed tendon: Mobility −20" in table and "=" not in table
    assert "upto" not in await club.gm.ask("catalog show", kind="table", entry="cut")
    assert "40 damage" in await club["Anna"].ask("catalog show", kind="template", entry="trooper")
    assert "Body **75**" in await club.gm.ask("catalog show", kind="enemy", entry="goblin")
