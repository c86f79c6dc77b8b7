"""A player reads the catalogue in their own language, and a GM is told of a field that would do nothing."""

from tests.support.club import said
from tests.support.records import upload


async def test_a_player_reads_costs_and_effects_and_a_gm_the_fields_too(club):
    await club.campaign("ru", "fairy-crisis")
    shown = await club["Вера"].ask("catalog show", kind="заклинание", entry="луч")
    assert "Произв. 30, мана 20 → энергоурон 30, дальность 40 м\nЭлементы: Свет, Дальность." in shown
    assert "элементы =" not in shown
    assert "элементы =" in await club.gm.ask("catalog show", kind="заклинание", entry="луч")
    assert "Произв. 30, мана 25 → энергоурон 45" in await club["Вера"].ask("catalog list", kind="элемент")


async def test_the_forms_take_a_plot_item_and_an_element_that_slows(club):
    await club.campaign("ru", "fairy-crisis")
    form = await club.gm.slash("catalog add", kind="предмет")
    assert "Сюжетный предмет" in said(await club.gm.fill(form, "", "Ключ", "kind = plot", private=False))
    form = await club.gm.slash("catalog add", kind="элемент")
    assert "Скорость −4" in said(await club.gm.fill(form, "", "Смола", "speed = -4\nupkeep = 5", private=False))


async def test_a_field_that_play_would_ignore_is_refused_in_a_form_and_warned_of_in_a_file(club):
    await club.campaign("en", "fairy-crisis")
    form = await club.gm.slash("catalog add", kind="item")
    assert "**fuse**" in said(await club.gm.fill(form, "Spear", "", "kind = melee\nfuse = 2", private=False))
    assert "Spear" not in await club.gm.ask("catalog list", kind="item")
    assert "**fuse**" in await upload(club.gm, "catalog import", {"item": {"spear": {"kind": "melee", "fuse": 2}}})
    assert "spear" in await club.gm.ask("catalog list", kind="item")
