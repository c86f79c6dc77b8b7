"""Cover, a catch, the bayonet and a GM's own spells of those shapes, at the table."""

import re

import pytest

from tests.support.catalog import add, upload
from tests.support.club import labels
from tests.support.paths import ROOT

MANUAL = re.search(r"```toml\n(\[spell\.storm.*?)```", (ROOT / "docs/homebrew.md").read_text("utf-8"), re.S)[1]
STORM = "cost = 1\nvariable = true\ndice = Хд6+2\npiercing = true\ntargets = 2"


@pytest.mark.parametrize(
    ("language", "storm", "blessing"),
    [
        (
            "en",
            "Energy X, from 1: on up to 2 enemies at once, Xd6+2 damage, past the shield.",
            "Energy 2: on up to 2 allies at once, +1 to the target's attacks, for 3 rounds.",
        ),
        (
            "ru",
            "Энергия X, от 1: до 2 противников сразу, урон Xд6+2, сквозь щит.",
            "Энергия 2: до 2 союзников сразу, +1 к атакам цели, на 3 раунда.",
        ),
    ],
)
async def test_the_manuals_spells_are_imported_and_told_in_words(club, language, storm, blessing):
    await club.campaign(language)
    assert "⚠️" not in await upload(club, MANUAL)
    assert storm in await club["Anna"].ask("catalog show", kind="spell", entry="Буря")
    assert blessing in await club["Anna"].ask("catalog show", kind="spell", entry="Blessing")


async def test_a_field_that_play_would_ignore_is_named_in_a_form_and_in_a_file(club):
    await club.campaign()
    assert "**rounds**" in await add(club, "spell", "Storm", "", STORM + "\nrounds = 2")
    assert not club.rows("SELECT key FROM catalog_entries")
    assert "**piercing**" in await upload(club, MANUAL + "piercing = true")


async def test_a_russian_fight_with_cover_a_catch_the_bayonet_and_a_gms_spell(club):
    await club.campaign("ru")
    assert "Xд6+2" in await add(club, "spell", "Storm", "Буря", STORM)
    await add(club, "orb", "", "Грозовая сфера", "throughput = 2\nceiling = 6\nspells = полёт, щит, Буря")
    await club.gm.ask("fight open")
    cast = {"Анна": "escort", "Виша": "lancer", "Борис": "scout", "Ганс": "Грозовая сфера"}
    for name, orb in cast.items():
        await club[name].ask("character create", name=name, template=orb)
        await club[name].ask("fight join", side="Красные" if name == "Ганс" else "Синие")
    await club.gm.ask("fight begin")
    await club.env.advance_time(3)
    anna, visha, boris, hans = (club[name] for name in cast)

    # Борис breaks his orb, while Виша closes in under Анна's cover.
    await club.pin({"Борис/overheat": "10", "Виша/spell/bayonet/hit/1": "10"})
    await club.pin({"Виша/spell/bayonet/damage/1": "1", "Ганс/wound": "1"})
    await club.pin({"Ганс/spell/storm/hit/1": "1", "Ганс/spell/storm/hit/2": "1"})
    asked = await anna.write("прикрываю Вишу")
    assert {"1", "2"} <= set(labels(asked))
    await anna.tap(asked, "2")
    assert (
        "**Прикрытие** для Виши (энергия 2): +4 к защите цели, −4 к вашей защите"
        in (await anna.write("уклонение 2, щит 2 на Вишу")).content
    )
    assert "урон 1д4, сквозь щит" in (await visha.write("сближение с Гансом 2, в штыки на Ганса")).content
    risky = await boris.write("щит 4")
    await boris.tap(risky, labels(risky)[0])
    assert (
        "по Више и по Анне (энергия 2): урон 2д6+2" in (await hans.write("уклонение 2, буря 2 по Више и Анне")).content
    )
    await club.env.advance_time(3)
    assert club.fighter("Борис")["status"] == "falling"
    assert club.fighter("Ганс")["wounds"] == ["scratch"]
    assert club.fighter("Ганс")["shield"] == 8

    refused = await anna.write("ловлю Бориса, атака 2 по Гансу")
    assert "обе руки" in refused.content
    assert "Подхват для Бориса" in refused.content
    await anna.write("Анна складывает крылья и падает следом.\n\nЗаявка: ловлю Бориса, щит 1")
    await visha.write("уклонение 2")
    await hans.write("щит 1")
    await club.env.advance_time(3)
    assert club.fighter("Борис")["status"] == "rescued"
    assert "Бориса" in club.reports[-1].content
