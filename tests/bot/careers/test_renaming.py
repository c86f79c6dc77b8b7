"""A fighter's new name, in mid-fight, breaks nothing that was played or is waiting to be."""

import tomllib

import pytest

from rules.scenario.file import scenario_from
from rules.scenario.verification import verify
from tests.support import missions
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


@pytest.mark.parametrize("system", ["aerial", "fairy-crisis"])
async def test_objectives_and_waves_follow_a_new_name(club, system):
    await club.campaign("ru", system)
    enemies = [{"name": name, "side": "Враг", "hidden": name == "Отто"} for name in ("Ганс", "Фриц", "Отто")]
    # A mission may spell a name in another case than the fighter's sheet does.
    later = {"side": "Отряд", "kind": "destroy", "targets": ["отто"]}
    await missions.upload(
        club,
        {
            "title": "Дозор",
            "fighters": enemies,
            "objectives": [{"side": "Отряд", "kind": "destroy", "targets": ["ганс", "Фриц"]}],
            "waves": [{"fallen": ["ганс"], "reveal": ["Отто"], "objectives": [later]}],
        },
    )
    await club.gm.ask("mission launch", mission="Дозор")
    await missions.enlist(club, "Анна")
    await club.gm.ask("fight begin")
    await club.gm.ask("gm resolve")
    for name, new_name in (("Ганс", "Адлер"), ("Отто", "Сыч")):
        await club.gm.ask("character rename", name=name, new_name=new_name)
    await club.gm.ask("gm undo")
    assert "Адлер, Фриц" in (await club.board()).content and "Сыч" not in club.public

    await club.gm.ask("gm set", fighter="Адлер", field="status", value="dead")
    assert not club.fighter("Сыч")["hidden"]
    await club.gm.ask("gm resolve")
    for name in ("Фриц", "Сыч"):
        assert club.rows("SELECT over FROM fights") == [(0,)]
        await club.gm.ask("gm set", fighter=name, field="status", value="dead")
    assert (await club.gm.ask("campaign journal")).count("✅") == 2
    assert "Проверка пройдена" in await club.gm.ask("fight verify")
