"""The files that a released version exported: each verifies, imports, gives its log and plays on."""

import re
import tomllib

import pytest

from rules.scenario.file import run, scenario_from
from rules.scenario.verification import verify
from tests.support.records import download, exported, upload
from tests.support.released.files import CAMPAIGNS, CHARACTERS, FIGHTS, named, read


def rounds_in(log):
    return len(re.findall(r"\n### (?:Round|Раунд) \d", log["md"]))


@pytest.mark.parametrize("path", FIGHTS, ids=named)
def test_an_exported_fight_verifies_and_plays_on(path):
    table = read(path)
    verdict = verify(scenario_from(table))
    assert (verdict.ok, len(verdict.rounds)) == (True, len(table["steps"]))
    table["steps"].append({})
    *_, last = run(scenario_from(table))
    assert (last.number, last.failures) == (len(table["steps"]), [])


@pytest.mark.parametrize("path", CAMPAIGNS, ids=named)
async def test_an_exported_campaign_imports_verifies_gives_its_logs_and_plays_on(club, path):
    saved, gm = read(path), club.gm
    assert saved["name"] in await gm.ask("campaign import", file=(path.name, path.read_bytes()))
    for number, fight in enumerate(saved["fights"], 1):
        played = sum(each["phase"] == "resolved" for each in fight["rounds"])
        assert "✅" in await gm.ask("fight verify", fight=str(number))
        log = await download(await gm.slash("fight log", fight=str(number)))
        assert rounds_in(log) == played
        assert verify(scenario_from(tomllib.loads(log["toml"]))).ok
    if saved["fights"][-1]["over"]:
        await gm.ask("gm undo")
        played -= 1
    await club.env.advance_time(11)
    await gm.ask("gm resolve")
    assert len(club.reports) == 1
    assert "✅" in await gm.ask("fight verify")
    assert rounds_in(await download(await gm.slash("fight log"))) == played + 1


@pytest.mark.parametrize("path", CHARACTERS, ids=named)
async def test_an_exported_character_imports_whole(club, path):
    saved = read(path)
    await club.campaign(system=saved["system"])
    assert saved["name"] in await upload(club["Anna"], "character import", saved)
    again = await exported(club["Anna"], "character export")
    assert {key: again["sheet"][key] for key in saved["sheet"]} == saved["sheet"]
