"""Warnings about degenerate catalogue entries."""

import pytest

from bot.narrative.voice import LANGUAGES, Voice
from rules.games import GAMES
from rules.homebrew import checked_catalog

ORB = {"throughput": 2, "ceiling": 6}


def doubts(system, kind, entry, key="novelty"):
    game = GAMES[system]
    catalog = {**game.catalog, kind: game.catalog[kind] | checked_catalog(game, {kind: {key: entry}})[kind]}
    notes = [doubt for _, _, doubt in game.doubts(catalog, [(kind, key)])]
    assert all(Voice(language).say(each) for each in notes for language in LANGUAGES)
    return " ".join(each.key.split("-", 2)[2] for each in notes)


@pytest.mark.parametrize(
    ("kind", "entry", "expected"),
    [
        ("orb", ORB, ""),
        ("orb", ORB | {"throughput": 3}, "stalemate"),
        ("orb", ORB | {"throughput": 3, "spells": "flight, homing_shot"}, ""),
        ("orb", ORB | {"throughput": 3, "spells": "artillery"}, ""),
        ("orb", ORB | {"throughput": 5}, "stalemate untouchable"),
        ("orb", ORB | {"ceiling": 1}, "throughput only-flies"),
        ("orb", ORB | {"overheat_modifier": -8}, "never-fails"),
        ("orb", ORB | {"overheat_modifier": 10}, "always-breaks"),
        ("enemy", {"orb": ORB | {"throughput": 3}}, "stalemate"),
        ("orb", ORB | {"throughput": 5, "max_evasion": 2}, ""),
        ("spell", {"cost": 1, "variable": True, "defence_per_energy": 2}, "stalemate"),
        ("spell", {"cost": 1, "to_hit": 1, "target": "foe"}, "only-helps-foe"),
        ("spell", {"cost": 1, "to_hit": -1, "target": "foe"}, ""),
        ("spell", {"cost": 1, "defence": -1, "target": "ally"}, "only-hinders-ally"),
        ("spell", {"cost": 2, "defence": 2}, ""),
        ("spell", {"cost": 2, "defence": 3}, "stalemate"),
        ("spell", {"cost": 5, "dice": "4d6"}, "too-dear"),
        ("spell", {"cost": 2, "dice": "4d6", "to_hit": -10}, "never-hits"),
        ("spell", {"cost": 1, "defence": -1}, "only-hinders"),
    ],
)
def test_aerial(kind, entry, expected):
    assert doubts("aerial", kind, entry) == expected


def test_an_orb_that_cannot_cast_its_spell():
    game = GAMES["aerial"]
    own = checked_catalog(
        game, {"spell": {"nova": {"cost": 9, "dice": "9d6"}}, "orb": {"toy": ORB | {"spells": "nova"}}}
    )
    catalog = {kind: listed | own.get(kind, {}) for kind, listed in game.catalog.items()}
    told = Voice("en").lines(each for _, _, each in game.doubts(catalog, [("spell", "nova"), ("orb", "toy")]))
    assert "no orb in the catalogue can cast a spell of 9 energy, even by overheating" in told
    assert "it knows nova, but cannot spend 9 energy" in told


@pytest.mark.parametrize(
    ("kind", "key", "entry", "expected"),
    [
        ("item", "anvil", {"kind": "melee", "grade": "s", "weight": 10}, "too-dear"),
        ("item", "twig", {"kind": "melee", "grade": "d"}, "brittle"),
        ("item", "toy", {"kind": "ranged"}, "harmless"),
        ("item", "scrap", {"kind": "melee", "durability": 0}, "broken"),
        ("item", "salve", {"kind": "device", "heal_body": 5}, "no-interface"),
        ("spell", "doom", {"elements": ["dark"] * 4}, "too-dear"),
        ("spell", "wall", {"elements": ["barrier"] * 3}, "upkeep"),
        ("spell", "far", {"elements": ["reach"]}, "idle"),
        ("enemy", "wind", {"mobility": 200}, "untouchable"),
        ("template", "statue", {"ap": 1, "items": ["rifle"]}, "helpless cannot-use"),
        ("formula", "ap", {"base": 0}, "zero"),
        ("constant", "cover_bonus", {"value": 99}, "cover"),
        ("constant", "cover_bonus", {"value": 98}, ""),
        ("constant", "throw_scatter", {"value": 100}, "scatter"),
        ("table", "luck", {"rows": [{"upto": 100, "result": "jam"}]}, "always-jams"),
        ("table", "fire", {"rows": [{"upto": 1, "result": "death", "name": "ash"}]}, "always-kills"),
    ],
)
def test_fairy_crisis(kind, key, entry, expected):
    assert doubts("fairy-crisis", kind, entry, key) == expected


def test_no_shipped_entry_is_doubtful():
    found = {
        key
        for game in GAMES.values()
        for _, key, _ in game.doubts(game.catalog, [(kind, key) for kind in game.kinds for key in game.catalog[kind]])
    }
    assert not found
