"""O'Hara and O’Hara: no new twin joins, and those that an earlier version stored play on."""

import tomllib

from rules.scenario.file import scenario_from
from rules.scenario.verification import verify
from tests.support.records import download, exported, upload

TWINS = ("O'Hara", "O’Hara")


async def test_a_new_twin_is_refused_and_a_side_is_not_split(club):
    await club.campaign()
    await club.gm.ask("fight open")
    await club["Anna"].ask("character create", name=TWINS[1])
    assert "is taken" in await club["Hans"].ask("character create", name=TWINS[0])
    await club["Hans"].ask("character create", name="Hans")
    await club["Anna"].ask("fight join", character=TWINS[0], side="King's")
    await club["Hans"].ask("fight join", side="King’s")
    assert [club.fighter(name)["side"] for name in (TWINS[1], "Hans")] == ["King's"] * 2


async def test_stored_twins_play_verify_and_move(club):
    await club.campaign()
    anna, hans, kurt = club["Anna"], club["Hans"], club["Kurt"]
    for player, name in ((anna, TWINS[0]), (hans, "Hans"), (kurt, "Kurt")):
        await player.ask("character create", name=name)
    club.rows("UPDATE characters SET name = ?, key = 'o’hara' WHERE name = 'Hans'", TWINS[1])
    await club.gm.ask("fight open")
    await anna.ask("fight join", side="Blue")
    await kurt.ask("fight join", side="Red")
    await club.gm.ask("fight begin")
    for player in (anna, kurt):
        await player.write("evade 2")
    await hans.ask("fight join", character=TWINS[1], side="Red")
    await club.gm.ask("gm set", fighter=TWINS[1], field="shield", value="1")
    assert [club.fighter(name)["shield"] == 1 for name in TWINS] == [False, True]
    for player in (anna, kurt, hans):
        await player.write("evade 2")
    assert "✅" in await club.gm.ask("fight verify")
    log = await download(await club.gm.slash("fight log"))
    assert verify(scenario_from(tomllib.loads(log["toml"]))).ok

    saved = await exported(club.gm, "campaign export")
    club.channel = club.guild.create_text_channel("moved")
    assert "Rhine" in await upload(club.gm, "campaign import", saved)
    assert "✅" in await club.gm.ask("fight verify")
    for _ in range(2):
        await club.gm.ask("gm undo")
    seated = club.rows("SELECT name FROM seats WHERE fight_id = (SELECT max(id) FROM fights)")
    assert sorted(seated) == [("Kurt",), (TWINS[0],)]
