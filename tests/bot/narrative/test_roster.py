"""The state under a story: who is in it, how a crowd is shortened, and what it may not tell."""

from dataclasses import replace

import pytest

from bot.narrative.card import card
from bot.narrative.roster import roster, side_numbers
from bot.narrative.voice import LANGUAGES, Voice
from bot.table.base.posts import MESSAGE_LIMIT, Post
from rules.battle import MAX_FIGHTERS, MAX_NAME, TABLE
from rules.games import GAMES
from rules.objectives import Mission, Objective
from tests.support.aerial.fights import GAME, rounds, sky_of
from tests.support.fairy_crisis.skirmish import agent, changed, fae, field_of
from tests.support.payloads import size

JAEGERS = [{"name": f"Jaeger {number}", "side": "South"} for number in range(1, 6)]


def shown(battle, reported=None, game=GAME, language="en"):
    lines = roster(game, reported, battle, Voice(language, battle.fighters, game)).split("\n")
    # A crowd, and only a crowd, is in small print.
    assert {line.startswith("-# ") for line in lines} == {len(battle.seen_by(TABLE)) > 4}
    return [line.removeprefix("-# ") for line in lines]


def test_those_who_are_alike_share_a_line_in_a_crowd():
    sky = sky_of("Anna", *JAEGERS)
    sky = sky.changed(replace(sky["Jaeger 2"], shield=2))
    assert shown(sky) == [
        "🟦 **North**",
        "🟢 Anna ▰▰▰▰▰▰▰▰ 8/8",
        "🟧 **South**",
        "🟢 Jaeger 1, 3, 4, 5 ▰▰▰▰▰▰▰▰ 8/8",
        "🟡 Jaeger 2 ▰▰▱▱▱▱▱▱ 2/8",
    ]


def test_words_that_agree_with_one_fighter_are_not_shared():
    sky = sky_of("Анна", *JAEGERS)
    sky = sky.changed(*(replace(sky[f"Jaeger {number}"], status="dead") for number in (1, 2)))
    assert [line for line in shown(sky, language="ru") if "💀" in line] == ["💀 Jaeger 1: погиб", "💀 Jaeger 2: погиб"]


def test_the_fallen_return_only_with_news_or_on_an_open_field():
    sky = sky_of("Anna", "Hans")
    falling, dead = (sky.changed(replace(sky["Hans"], status=status)) for status in ("falling", "dead"))
    assert shown(falling, sky)[-1] == "🪂 Hans: falling"
    assert shown(dead, falling)[-1].startswith("💀 Hans")
    assert shown(dead, dead) == ["🟦 **North**", "🟢 Anna ▰▰▰▰▰▰▰▰ 8/8"]
    assert shown(replace(dead, aftermath=True), dead)[-1].startswith("💀 Hans")


def test_a_hidden_fighter_changes_neither_the_colours_nor_the_form():
    visible = [{"name": name, "side": side} for name, side in zip("ABCD", ("North", "South") * 2, strict=True)]
    sky = sky_of({"name": "Flak", "side": "Ambush", "hidden": True}, *visible)
    assert shown(sky) == shown(sky_of(*visible))
    assert side_numbers(sky.changed(replace(sky["Flak"], hidden=False))) == {"North": 0, "South": 1, "Ambush": 2}


@pytest.mark.parametrize(("hidden", "first"), [(False, "South"), (True, "North")])
def test_the_side_with_a_public_objective_leads(hidden, first):
    mission = Mission(objectives=(Objective(side="South", kind="survive", rounds=3, hidden=hidden),))
    assert next(iter(side_numbers(replace(sky_of("Anna", "Hans"), mission=mission)))) == first


def test_a_crowd_on_a_map_says_who_is_where_and_keeps_veiled_numbers():
    game = GAMES["fairy-crisis"]
    field = field_of(agent(), *(fae(f"Troll {number}", place="yard", numbers="rough") for number in range(1, 5)))
    assert shown(field, game=game)[1::2] == ["🟢 Vera · gate", "🟢 Troll 1, 2, 3, 4 · yard"]
    one, other = (shown(changed(field, "Troll 2", body_damage=damage), game=game) for damage in (1, 2))
    assert one == other != shown(field, game=game)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_largest_card_is_sent_whole_in_messages_that_fit(language):
    sky = sky_of(*(f"{number:02}".ljust(MAX_NAME, "*") for number in range(MAX_FIGHTERS)))
    *_, outcome = next(iter(rounds(sky, "card", 1)))
    text = card(GAME, sky, outcome, None, language, "card", 1).part()
    parts = [each.text for each in Post(text).parts()]
    assert max(map(size, parts)) <= MESSAGE_LIMIT
    assert "".join("".join(parts).split()) == "".join(text.split())
    assert all(f" {number:02}\\*" in text[text.index("🟦") :] for number in range(MAX_FIGHTERS))
