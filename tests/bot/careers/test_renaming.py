"""A fighter's new name, in mid-fight, breaks nothing that was played or is waiting to be."""

import tomllib

import pytest

from rules.scenario.file import scenario_from
from rules.scenario.verification import verify
from tests.support.records import download, exported, upload

pytestmark = pytest.mark.usefixtures("one_process")


async def assert_whole(club):
    assert "✅" in await club.gm.ask("fight verify")
    files = await download(await club.gm.slash("fight log"))
    assert verify(scenario_from(tomllib.loads(files["toml"]))).ok
    assert "вступает" not in files["md"]
    whole, home = await exported(club.gm, "campaign export"), club.channel
    club.channel = club.guild.create_text_channel("copy")
    answer = await upload(club.gm, "campaign import", whole)
    assert len(club.rows("SELECT id FROM campaigns")) > 1, answer
    club.channel = home


@pytest.mark.parametrize(
    ("system", "attack", "idle"), [("aerial", "атака 1 по {}", "щит 2"), ("fairy-crisis", "удар кулаком {} 2", "пас")]
)
async def test_orders_undo_rerun_and_files_hold(club, system, attack, idle):
    anna, hans = await club.fight("ru", {"system": system}, Синие=["Анна"], Красные=["Ганс"])
    await anna.write(attack.format("Ганс"))
    await hans.write(idle)
    await anna.write(attack.format("Ганс"))
    await anna.write("раунд 3: " + attack.format("Ганс"))
    assert "сейчас в бою" in await hans.ask("character rename", new_name="Адлер")
    await club.gm.ask("character rename", name="Ганс", new_name="Адлер")
    # The name that was given up is somebody else's from here on.
    await club.gm.ask("gm set", fighter="Анна", field="name", value="Ганс")
    await club.gm.ask("gm rerun", orders="Ганс: " + attack.format("Адлер"))
    await hans.write(idle)
    await hans.write(idle)
    bodies = club.rows(
        "SELECT body FROM orders JOIN rounds ON rounds.id = round_id WHERE seat_id = 1 AND phase = 'resolved' "
        "ORDER BY number"
    )
    assert ["Адлер" in body.encode().decode("unicode_escape") + body for (body,) in bodies] == [False, True, True]
    await assert_whole(club)
    assert "Боёв: 1" in await hans.ask("character sheet")
    for _ in range(3):
        await club.gm.ask("gm undo")
    assert club.rows("SELECT name, former_names FROM seats WHERE fight_id = 1 ORDER BY id") == [
        ("Ганс", None),
        ("Адлер", None),
    ]
    await hans.ask("character profile", short_name="Коршун")
    await anna.write(attack.format("Коршуну" if system == "aerial" else "Коршуна"))
    await hans.write(idle)
    assert "✅" in await club.gm.ask("fight verify")
    assert club.rows("SELECT count(*) FROM rounds WHERE fight_id = 1 AND phase = 'resolved'") == [(1,)]
