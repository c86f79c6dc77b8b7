"""A later version changes events, wording, the parser or the state. Old fights still verify, and tampered ones fail."""

import json
import tomllib
from dataclasses import dataclass, replace

import pytest
from pydantic import TypeAdapter

from rules.aerial.game import Aerial
from rules.aerial.model.battle import AerialBattle
from rules.events import Chronicle
from rules.games import GAMES
from rules.notes import Note, Unclear
from rules.released.digest import sample_digest
from rules.released.words import order_from
from rules.scenario.file import scenario_from
from rules.scenario.verification import verify
from tests.support.club import said
from tests.support.games import SHIPPED_GAMES
from tests.support.records import download
from tests.support.released.files import CAMPAIGNS, FIGHTS, FIXTURES, named, read

pytestmark = pytest.mark.usefixtures("one_process")


def with_a_fact(events):
    return [replace(each, note=Note(each.note.key, each.note.facts | {"wind": 3})) for each in events]


def renamed(events):
    return [replace(each, note=Note(f"{each.note.key}-anew", each.note.facts)) for each in events]


def without_a_story(events):
    return [each for each in events if each.part != "story"]


def backwards(events):
    return events[::-1]


CHANGES = [with_a_fact, renamed, without_a_story, backwards]


def change_events(monkeypatch, change):
    outcome = Chronicle.outcome

    def changed(self, battle):
        return replace(outcome(self, battle), events=change(self.events))

    monkeypatch.setattr(Chronicle, "outcome", changed)


def change_the_parser(monkeypatch, reading):
    for game in SHIPPED_GAMES.values():
        monkeypatch.setattr(game, "parse", lambda *_, game=game: reading(game))


def nothing(_game):
    raise Unclear("text-empty")


def idleness(game):
    return game.orders.validate_python({})


def verifies(table):
    return verify(scenario_from(table)).ok


async def exported_today(club, system="aerial"):
    await club.campaign(system=system)
    await club.muster(Blue=["Anna"])
    await club.gm.ask("gm npc", squad="Jaeger" if system == "aerial" else "Troll")
    await club.gm.ask("fight begin")
    for _ in range(2):
        await club.gm.write("evade 2" if system == "aerial" else "punch Anna 2")
        await club["Anna"].write("evade 1, attack #1 1" if system == "aerial" else "punch Troll 2")
    return tomllib.loads((await download(await club.gm.slash("fight log")))["toml"])


@pytest.mark.parametrize("change", CHANGES)
@pytest.mark.parametrize("path", FIGHTS, ids=named)
def test_a_released_file_verifies_when_events_change_and_a_tampered_one_fails(monkeypatch, path, change):
    change_events(monkeypatch, change)
    table = read(path)
    assert verifies(table)
    rolled = next(step["rolled"] for step in table["steps"] if step["rolled"])
    next(iter(rolled.values()))[0] += 1
    assert not verifies(table)


@pytest.mark.parametrize("path", FIGHTS, ids=named)
def test_the_released_digest_is_still_checked(path):
    table = read(path)
    remarks = [each.key for checked in verify(scenario_from(table)).rounds for each in checked.remarks]
    assert "verify-old-digest" not in remarks
    for step in table["steps"]:
        digest, step["digest"] = step["digest"], "0" * 64
        assert not verifies(table)
        step["digest"] = digest


@pytest.mark.parametrize("game", SHIPPED_GAMES.values(), ids=SHIPPED_GAMES)
def test_the_sample_round_has_its_released_digest(game):
    assert sample_digest(game) == game.released["sample"]["digest"]


@pytest.mark.parametrize("reading", [nothing, idleness])
@pytest.mark.parametrize("path", FIGHTS, ids=named)
def test_a_released_file_verifies_when_its_words_are_read_otherwise(monkeypatch, path, reading):
    change_the_parser(monkeypatch, reading)
    assert verifies(read(path))


def test_a_released_order_that_decided_nothing_cannot_be_changed():
    table = read(FIXTURES / "0001" / "aerial-over-gm.toml.gz")
    table["steps"][-1]["orders"]["Jaeger 3"] = "evade 1"
    assert [each.key for each in verify(scenario_from(table)).rounds[-1].failures] == ["verify-wrong-digest"]


def test_every_released_spelling_is_read_without_the_parser():
    for case in read(FIXTURES / "0001" / "spellings.json.gz"):
        game = GAMES[case["system"]]
        battle = game.battles.validate_python(case["state"])
        for name, order, *spellings in case["orders"]:
            for words in spellings:
                meant = game.orders.validate_python(order_from(words, game, battle))
                assert game.dump_order(game.validate(meant, battle, name)) == order, words


@pytest.mark.parametrize("change", CHANGES)
@pytest.mark.parametrize("system", SHIPPED_GAMES)
async def test_a_stored_fight_outlives_a_change_of_events_and_parser(club, monkeypatch, system, change):
    table = await exported_today(club, system)
    before = await download(await club.gm.slash("fight log"))
    change_events(monkeypatch, change)
    change_the_parser(monkeypatch, idleness)
    assert verifies(table)
    assert "✅" in await club.gm.ask("fight verify")
    assert await download(await club.gm.slash("fight log")) == before

    table["steps"][0]["sealed"]["Anna"]["order"] = {}
    assert not verifies(table)
    club.rows("update rounds set seed = 'another' where number = 1")
    assert "does not verify" in await club.gm.ask("fight verify")


@pytest.mark.parametrize(
    "tamper",
    [
        "update rounds set end = json_set(end, '$.fighters[0].shield', 1) where number = 2",
        "update orders set body = json_set(body, '$.evade', 99)",
        "update orders set body = json_remove(body, '$.attacks')",
        "delete from orders",
    ],
)
async def test_a_tampered_stored_fight_fails(club, tamper):
    await exported_today(club)
    club.rows(tamper)
    assert "does not verify" in await club.gm.ask("fight verify")


def less_a_fact(note):
    note["facts"].pop("who", None)


def under_an_old_key(note):
    note["key"] += "-of-old"


@pytest.mark.parametrize("age", [less_a_fact, under_an_old_key])
@pytest.mark.parametrize("system", SHIPPED_GAMES)
async def test_events_that_todays_wording_cannot_tell_are_told_from_a_replay(club, system, age):
    await exported_today(club, system)

    async def told():
        rolls = [said(await person.tap(club.reports[0], "Rolls")) for person in (club.gm, club["Anna"])]
        return rolls, await download(await club.gm.slash("fight log")), await club.gm.ask("fight verify")

    before = await told()
    for round_id, stored in club.rows("select id, events from rounds where phase = 'resolved'"):
        events = json.loads(stored)
        for event in events:
            age(event["note"])
        club.rows("update rounds set events = ? where id = ?", json.dumps(events), round_id)
    assert await told() == before

    # With no true replay either, the notes are given as they stand.
    club.rows("delete from orders")
    assert " = " in said(await club.gm.tap(club.reports[0], "Rolls"))


async def test_an_audit_line_with_a_key_of_old_is_shown_as_it_stands(club):
    await exported_today(club)
    club.rows("update audit set what = json_set(what, '$.key', 'audit-of-old')")
    assert "(audit-of-old: names = Jaeger)" in await club.gm.ask("gm audit")
    assert "✅" in await club.gm.ask("fight verify")
    assert "audit-of-old" in (await download(await club.gm.slash("fight log")))["toml"]


@dataclass(frozen=True, kw_only=True)
class LaterSky(AerialBattle):
    # A field that every round changes, and a switch that changes a ruling.
    clock: int = 0
    shields_fade: bool = False


class LaterAerial(Aerial):
    battles = TypeAdapter(LaterSky)
    switches = Aerial.switches | {"shields_fade": True}

    def resolve(self, battle, orders, dice):
        outcome = super().resolve(battle, orders, dice)
        after = replace(outcome.battle, clock=battle.clock + 1)
        if battle.shields_fade:
            after = after.changed(*(replace(each, shield=0) for each in after.fighters))
        return replace(outcome, battle=after)


async def test_a_new_field_and_a_changed_ruling_leave_old_fights_as_they_were(club, monkeypatch):
    table = await exported_today(club)
    monkeypatch.setitem(GAMES, "aerial", LaterAerial())
    assert verifies(table)
    assert all(verifies(read(path)) for path in FIGHTS)
    for newer in (False, True):
        await club.env.advance_time(11)
        await club.gm.ask("gm resolve")
        assert (club.fighter("Anna")["shield"] == 0) == newer
        assert "✅" in await club.gm.ask("fight verify")
        again = tomllib.loads((await download(await club.gm.slash("fight log")))["toml"])
        assert verifies(again)
        again["steps"][-1]["result"]["clock"] += 1
        assert not verifies(again)
        await club.gm.ask("fight end")
        await club.gm.ask("fight open")
        await club["Anna"].ask("fight join", side="Blue")
        await club.gm.ask("gm npc", squad="Jaeger")
        await club.gm.ask("fight begin")


@pytest.mark.parametrize("path", CAMPAIGNS, ids=named)
async def test_a_released_campaign_imports_when_events_change(club, monkeypatch, path):
    change_events(monkeypatch, renamed)
    await club.gm.ask("campaign import", file=(path.name, path.read_bytes()))
    assert "✅" in await club.gm.ask("fight verify", fight="1")
    assert "\n### " in (await download(await club.gm.slash("fight log", fight="1")))["md"]
