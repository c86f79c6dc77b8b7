"""What the Russian guides tell a GM to type is understood."""

import re

import pytest

from tests.support import catalog
from tests.support.paths import ROOT

GM_GUIDE, HOMEBREW = ((ROOT / f"docs/{page}.ru.md").read_text("utf-8") for page in ("gm", "homebrew"))


def blocks(text, language):
    return [body for kind, body in re.findall(r"^```(\w*)\n(.*?)^```", text, re.S | re.M) if kind == language]


def typed(command):
    """A guide's line as a command's words, and its options' values by name."""
    words, *rest = re.split(r" ([а-яё_]+):", command.removeprefix("/"))
    return words, dict(zip(rest[::2], rest[1::2], strict=True))


async def test_every_command_and_option_exists(club):
    tree, known = club.env.bot.tree, {}

    def collect(payload, prefix=""):
        name, parts = prefix + payload["name_localizations"]["ru"], payload.get("options", ())
        known[name] = {each["name_localizations"]["ru"] for each in parts}
        for each in parts:
            if each["type"] == 1:
                collect(each, f"{name} ")

    for command in tree.get_commands():
        collect(await command.get_translated_payload(tree, tree.translator))
    found = re.findall(r"(?:`|^)(/[а-яё][^`\n]*)", GM_GUIDE + HOMEBREW, re.M)
    assert len(found) > 80
    for words, options in map(typed, found):
        name = "проверка" if words.startswith("проверка") else words
        assert set(options) <= known[name], words


@pytest.mark.parametrize(("system", "number", "count"), [("aerial", 0, 4), ("fairy-crisis", 1, 5)])
async def test_the_catalogue_files_are_imported(club, system, number, count):
    await club.campaign("ru", system)
    answer = await catalog.upload(club, blocks(HOMEBREW, "toml")[number])
    assert club.rows("SELECT count(*) FROM catalog_entries") == [(count,)], answer


async def test_the_catalogue_forms_are_read(club):
    await club.campaign("ru")
    spell, _, story = blocks(HOMEBREW, "text")
    await catalog.add(club, "spell", "Ice lance", "Ледяное копьё", spell + story)
    await catalog.add(club, "enemy", "Tower", "Башня", "сфера.потолок = 8\nсфера.пропускная способность = 3")
    assert club.rows("SELECT key FROM catalog_entries ORDER BY key") == [("ice_lance",), ("tower",)]


async def test_the_squads_orders_and_the_times_are_read(club):
    await club.ambush("Егерь x5, Зенитка", ("Анна", "Борис"), "ru")
    assert "Заявка принята" in (await club.gm.write(blocks(GM_GUIDE, "")[0])).content
    for span in ("90 мин", "полчаса", "2 месяца", "+1:30", "до 1:30", "в 9 вечера", "нет"):
        before = club.rows("SELECT deadline FROM rounds")
        await club.gm.ask("gm extend", by=span)
        assert club.rows("SELECT deadline FROM rounds") != before, span


async def test_the_places_are_laid_out_and_the_party_is_read(club):
    await club.ambush("Гоблин x2, Тролль", ("Глеб",), "ru", system="fairy-crisis")
    names = {"название": "name", "до": "to", "метры": "metres", "предмет": "item", "бойцы": "fighters"}
    names |= {"боец": "fighter", "поле": "field", "значение": "value"}
    for words, options in map(typed, blocks(GM_GUIDE, "")[1].splitlines()):
        given = {names[key]: int(value) if value.isdigit() else value for key, value in options.items()}
        await club.gm.ask("gm place" if "место" in words else "gm set", **given)
    assert {club.fighter(name)["place"] for name in ("Гоблин 1", "Гоблин 2", "Тролль")} == {"мельница"}
    assert "письмо с печатью" in str(club.fighter("Тролль")["items"])
    assert "ничья" in await club.gm.ask("gm place", name="мост", side="нет")
    assert "убрано" in await club.gm.ask("gm place", name="мост", item="нет")

    preview = await club.gm.slash("party import", file=("отряд.csv", blocks(GM_GUIDE, "csv")[0].encode()))
    await club.gm.tap([preview.response, *preview.followups][-1], "Сохранить всех")
    assert club.rows("SELECT name FROM characters ORDER BY id") == [("Глеб",), ("Анна",), ("Борис",)]
