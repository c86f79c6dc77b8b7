"""The author changes the aerial numbers, in Russian, and plays by them."""

import json
import re
import tomllib

import pytest

from bot.narrative.voice import LANGUAGES
from bot.table.homebrew.field_words import FieldWords
from rules.aerial.model.numbers import MAX_ROWS, numbers_from
from rules.games import GAMES
from rules.homebrew import checked_catalog, fields_of, with_preset
from rules.scenario.file import scenario_from
from rules.scenario.verification import verify
from tests.support import records
from tests.support.catalog import add, upload
from tests.support.club import said
from tests.support.paths import ROOT

GAME = GAMES["aerial"]
# A d4 for damage, and a kinder table of wounds.
VARIANT = re.search(r"```toml\n(\[constant.damage_die].*?)```", (ROOT / "docs/homebrew.md").read_text("utf-8"), re.S)[1]


def boxes(form):
    return re.findall(r'"value": ("(?:[^"\\]|\\.)*")', json.dumps(form.modal))


async def edit(club, kind, entry, text):
    """Change only the box of fields."""
    form = await club.gm.slash("catalog edit", kind=kind, entry=entry)
    english, russian, _ = map(json.loads, boxes(form))
    return said(await club.gm.fill(form, english, russian, text, private=False))


async def constant(club, key, value):
    return await upload(club, f"[constant.{key}]\nvalue = {value}")


async def duel(club, language="ru"):
    return await club.fight(language, Blue=["Анна"], Red=["Ганс"])


async def play(club, annas, hanss):
    await club["Анна"].write(annas)
    await club["Ганс"].write(hanss)
    await club.env.advance_time(11)


async def check_records(club):
    """The fight verifies at the table, as a scenario file, and in another channel after an export."""
    assert "✅" in await club.gm.ask("fight verify")
    log = await records.download(await club.gm.slash("fight log"))
    assert verify(scenario_from(tomllib.loads(log["toml"]))).ok
    saved = await records.exported(club.gm, "campaign export")
    club.channel = club.guild.create_text_channel("elsewhere")
    await records.upload(club.gm, "campaign import", saved)
    assert "✅" in await club.gm.ask("fight verify")


def own(club):
    return {key for (key,) in club.rows("SELECT key FROM catalog_entries")}


def shields(club):
    return [club.fighter(name)["shield"] for name in ("Анна", "Ганс")]


async def test_the_author_loads_a_file_edits_a_number_and_plays_by_both(club):
    await club.campaign("ru")
    loaded = await upload(club, VARIANT)
    assert "средний урон: 14 → **10**" in loaded

    form = await club.gm.slash("catalog edit", kind="число", entry="базовая защита")
    assert list(map(json.loads, boxes(form))) == ["Base defence", "Базовая защита", "значение = 2"]
    saved = await edit(club, "число", "базовая защита", "значение = 4")
    assert "(у автора — 2)" in saved
    assert "шанс попасть: 100% → **80%**" in saved
    assert "значение = 2 → значение = 4" in club.post_with("Мастер меняет правила").content

    await club.muster(Blue=["Анна"], Red=["Ганс"])
    await club.gm.ask("fight begin")
    page = await club["Анна"].ask("rules", topic="Атаки")
    assert all(words in page for words in ("**Xд4**", "защиты цели: **4**", "Когда оба парят, на кубике нужно от 3"))
    assert "- **2–5, царапина.**" in await club["Анна"].ask("rules", topic="Ранения")

    # By the author's numbers both would hit, and the 8 on the wound table would be mortal.
    await club.gm.ask("gm set", fighter="Ганс", field="shield", value="5")
    await club.pin({"Анна/hit/1": "2", "Анна/hit/2": "3", "Анна/damage/2": "4 4", "Ганс/wound": "5"})
    assert "2д4" in (await club["Анна"].write("парение, атака 2 по Гансу, атака 2 по Гансу")).content
    await club["Ганс"].write("парение")
    await club.env.advance_time(11)
    assert (club.fighter("Ганс")["shield"], club.fighter("Ганс")["wounds"]) == (0, ["serious"])
    assert "✅" in await club.gm.ask("fight verify")


async def test_a_table_is_edited_in_russian(club):
    await club.campaign("ru")
    form = await club.gm.slash("catalog edit", kind="таблица", entry="ранения")
    assert json.loads(boxes(form)[2]) == "до 3 = царапина\nдо 7 = серьёзное\nдо 11 = смертельное\nвыше = гибель"
    saved = await edit(club, "таблица", "перегрев", "До 4: обошлось\nдо 8 = падает пр\nвыше = поломка")
    assert "поломка: 10% → **40%**" in saved
    assert "- **5–8:** Пр −1.\n- **9 и больше:** сфера ломается" in await club.gm.ask("rules", topic="Перегрев")


async def test_bad_numbers_are_refused_in_the_forms_own_words(club):
    await club.campaign("ru")
    for kind, entry, text, problem in [
        (
            "число",
            "кубик урона",
            "значение = 1",
            "Кубик урона (число): **значение**: 1 — слишком мало",
        ),
        ("число", "кубик урона", "значение = 2д6", "«2д6» — не целое число"),
        ("число", "предел перегрева", "11", "не больше 10"),
        ("число", "предел перегрева", "сила = 1", "**сила**: такого поля нет"),
        ("таблица", "ранения", "до 7 = царапина\nдо 3 = серьёзное\nвыше = гибель", "Итоги должны расти"),
        ("таблица", "ранения", "до 7 = царапина", "больше 7"),
        ("таблица", "ранения", "до 7 = поломка\nвыше = гибель", "«поломка» не подходит. Варианты: царапина"),
        ("таблица", "ранения", "выше = гибель\nдо 3 = царапина", "строка 2"),
        ("заклинание", "иллюзия", "цена = 2\nзащита = 2\nсквозь щит = да", "**сквозь щит** ни на что не повлияет"),
    ]:
        answer = await edit(club, kind, entry, text)
        assert problem in answer
        assert "Ничего не сохранено" in answer
    assert "нет такого числа" in await constant(club, "luck", 1)
    assert "добавить нельзя" in await club.gm.ask("catalog add", kind="число")
    assert own(club) == set()


async def test_numbers_that_spoil_play_are_saved_with_a_warning_and_those_that_break_a_sheet_are_not(club):
    await club.campaign("ru")
    assert "не попасть даже по парящему" in await edit(club, "число", "базовая защита", "20")
    await upload(club, '[enemy.veteran]\nshield = 7\nname = "Ветеран"')
    assert "veteran" in await edit(club, "число", "щит за единицу пр", "3")
    assert own(club) == {"base_defence", "veteran"}


async def test_a_spell_is_written_in_russian_and_joins_the_rules(club):
    await club.campaign("ru")
    fields = "цена = 1\nпеременная цена = да\nурон = Хд6+2\nсквозь щит = да\nдальность = вплотную"
    assert "Сохранено" in await add(club, "заклинание", "", "Таран", fields)
    page = await club.gm.ask("rules", topic="Особые заклинания")
    assert "**Таран** (цена X, от 1): урон Xд6+2, сквозь щит, только вплотную." in page.replace("\\", "")


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("kind", GAME.kinds)
def test_a_form_sent_back_untouched_changes_nothing(kind, language):
    words = FieldWords(GAME, kind, language, GAME.catalog)
    for key, entry in GAME.catalog[kind].items():
        text = "\n".join(words.written({**GAME.kinds[kind].blank, **fields_of(entry)}))
        assert language == "en" or not re.search(r"(?m)^[a-z_.]+ =", text)
        typed, shipped = ({kind: {key: fields}} for fields in (words.read(text), fields_of(entry)))
        assert checked_catalog(GAME, typed) == checked_catalog(GAME, shipped)


async def test_a_change_waits_for_the_next_round_and_a_played_round_keeps_its_numbers(club):
    anna, _ = await duel(club)
    await constant(club, "plain_shot_damage", 3)
    assert "текущий играется по прежним" in await anna.ask("rules", topic="Атаки")
    await play(club, "простой выстрел по Гансу", "парение")
    assert shields(club) == [8, 7]
    assert "по прежним" not in await anna.ask("rules", topic="Атаки")
    await play(club, "простой выстрел по Гансу", "парение")
    assert shields(club) == [8, 4]

    await constant(club, "plain_shot_damage", 2)
    await club.gm.ask("gm rerun", orders="Ганс: простой выстрел по Анне")
    assert shields(club) == [5, 4]
    # An undone round opens afresh, so by the numbers of the day.
    await club.gm.ask("gm undo")
    await play(club, "простой выстрел по Гансу", "парение")
    assert shields(club) == [8, 5]
    await check_records(club)


@pytest.mark.parametrize(("per_throughput", "after"), [(6, [7, 12]), (2, [4, 4])])
async def test_a_rerun_does_not_take_a_refitted_shield_for_the_gms_doing(club, per_throughput, after):
    await duel(club)
    await constant(club, "shield_per_throughput", per_throughput)
    await play(club, "простой выстрел по Гансу", "парение")
    answer = await club.gm.ask("gm rerun", orders="Анна: парение\nГанс: простой выстрел по Анне")
    assert shields(club) == after
    assert answer.count("\n\n") == 1
    await club.gm.ask("gm rerun", fighter="Ганс", field="shield", value="6")
    assert shields(club) == [after[0], min(6, after[1])]
    await play(club, "простой выстрел по Гансу", "парение")
    await check_records(club)


@pytest.mark.parametrize("per_throughput", [2, 6])
async def test_an_open_round_is_edited_and_joined_by_its_own_numbers(club, per_throughput):
    await duel(club)
    await constant(club, "shield_per_throughput", per_throughput)
    await club.gm.ask("gm set", fighter="Ганс", field="shield", value="7")
    await club.gm.ask("gm set", fighter="Ганс", field="shield", value="9")
    await club.gm.ask("gm npc", squad="Егерь")
    assert (club.fighter("Ганс")["shield"], club.fighter("Егерь")["shield"]) == (7, 8)


async def test_a_muster_follows_the_numbers_at_once(club):
    await club.campaign("ru")
    await constant(club, "shield_per_throughput", 2)
    await club.muster(Blue=["Анна"], Red=["Ганс"])
    assert "4/4" in await club["Анна"].ask("fight status")
    await constant(club, "shield_per_throughput", 6)
    await club.gm.ask("fight begin")
    assert shields(club) == [12, 12]
    assert "12/12" in club.public
    await play(club, "простой выстрел по Гансу", "парение")
    await check_records(club)


async def test_own_entries_lie_over_a_preset_and_both_survive_an_export(club):
    def played_by():
        ((start,),) = club.rows("SELECT start FROM rounds ORDER BY id DESC LIMIT 1")
        return GAME.battles.validate_json(start).numbers

    tuned = numbers_from(with_preset(GAME, "tuned"))
    created = await club.gm.ask("campaign create", name="Рейн", system="aerial", language="ru", preset="tuned")
    assert "наш, не авторский" in created
    await constant(club, "hit_die", 37)
    await club.muster(Blue=["Анна"], Red=["Ганс"])
    await club.gm.ask("fight begin")
    assert vars(played_by()) == vars(tuned) | {"hit_die": 37}

    saved = await records.exported(club.gm, "campaign export")
    club.channel = club.guild.create_text_channel("elsewhere")
    assert "preset" in await records.upload(club.gm, "campaign import", saved | {"customs": {"preset": "lost"}})
    await records.upload(club.gm, "campaign import", saved)
    assert vars(played_by()) == vars(tuned) | {"hit_die": 37}

    answer = await club.gm.ask("campaign settings", preset="author")
    assert "Набор чисел: авторский; у кампании свои: Кубик попадания" in answer
    assert "Что это меняет" in answer
    await club.gm.ask("catalog remove", kind="число", entry="кубик попадания")
    await club.gm.ask("gm resolve")
    assert played_by() == numbers_from(GAME.catalog)


async def test_an_exported_catalogue_plays_alike_without_its_preset(club):
    await club.campaign(preset="tuned")
    await upload(club, VARIANT)
    pages = [await club.gm.ask("rules", topic=f"aerial/{topic}") for topic in GAME.topics]
    (attached,) = (await club.gm.slash("catalog export")).response.attachments
    club.channel = club.guild.create_text_channel("elsewhere")
    await club.campaign()
    await upload(club, (await attached.read()).decode())
    assert [await club.gm.ask("rules", topic=f"aerial/{topic}") for topic in GAME.topics] == pages


async def test_a_game_without_presets_refuses_one(club):
    answer = await club.gm.ask("campaign create", name="Rhine", system="fairy-crisis", preset="tuned")
    assert "no presets" in answer
    assert club.rows("SELECT * FROM campaigns") == []


async def test_the_longest_table_reaches_the_reader_whole(club):
    await club.campaign("ru")
    rows = "".join(f"до {total} = отказ заклинания\n" for total in range(1, MAX_ROWS))
    assert "Сохранено" in await edit(club, "таблица", "перегрев", f"{rows}выше = поломка")
    page = await club.gm.slash("rules", topic="Раунд")
    for shown in (await club.gm.ask("rules", topic="Перегрев"), said(await club.gm.pick(page.response, "Перегрев"))):
        assert shown.count("отказывает одно из") == MAX_ROWS - 1
