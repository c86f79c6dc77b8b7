"""What a prompt tells a player, and the DM to one who will get no prompt."""

import pytest

from tests.support.club import labels

SIDES = {"Blue": ["Anna", "Boris"], "Red": ["Hans"]}
VOLLEY = "hover, attack {0} 2, attack {0} 2"


async def test_a_prompt_tells_the_last_round_then_allies_then_targets(club):
    anna, boris, hans = await club.fight(**SIDES)
    await club.pin({"Hans/damage/1": "1 1", "Hans/damage/2": "1 1"})
    await anna.write("hover, attack Hans 1")
    await boris.write("evade 2")
    await hans.write(VOLLEY.format("Anna"))
    prompt = anna.dms[-1].content
    parts = ["Hit by Hans ×2", "Your shield", "Your hits: 1 of 1 on Hans", "**Squad**\n🟢 Boris", "**Targets**"]
    assert sorted(parts, key=prompt.index) == parts
    assert "💥" not in boris.dms[-1].content

    await club.restart()
    known, board = len(anna.dms), await club.board()
    await anna.tap(board, labels(board)[0])
    assert [each.content for each in anna.dms[known:]] == [prompt]


async def test_the_killed_are_told_even_if_the_fight_ends(club):
    anna, hans = await club.fight()
    await club.pin({"Hans/damage/1": "6 6", "Hans/damage/2": "6 6", "Anna/wound": "6"})
    await anna.write("hover")
    await hans.write(VOLLEY.format("Anna"))
    told = anna.dm_with("📣").content
    assert all(part in told for part in ("Hit by Hans ×2", "A fatal wound", "💀 Anna", "The fight is over"))
    assert not any("📣" in each.content for each in hans.dms)


@pytest.mark.parametrize(
    ("system", "templates", "squad"),
    [
        ("aerial", [None] * 4, "Jaeger x6"),
        ("fairy-crisis", ["mage", "trooper", "scout", "breaker"], "Goblin x5, Troll"),
    ],
)
async def test_four_against_six_fit_a_phone(club, system, templates, squad):
    await club.campaign("ru", system)
    await club.gm.ask("fight open")
    players = [club[name] for name in ("Анна", "Борис", "Вера", "Глеб")]
    for player, template in zip(players, templates, strict=True):
        await player.ask("character create", name=player.name, **({"template": template} if template else {}))
        await player.ask("fight join", side="Синие")
    await club.gm.ask("gm npc", squad=squad)
    await club.gm.ask("fight begin")
    for player in players:
        prompt = player.dms[-1].content
        assert all(each.name in prompt for each in players)
        assert len(prompt.splitlines()) <= 20
        assert len(prompt) <= 750
