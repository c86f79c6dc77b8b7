"""The GM names a fighter in short, or sends an option's label for its value."""

import pytest

from bot.narrative.voice import LANGUAGES


async def cast(club, *names):
    return await club.fight(Blue=names[:1], Red=names[1:])


async def test_the_gm_names_a_fighter_in_short_or_with_another_apostrophe(club):
    await cast(club, "Таня Дегуршафф", "Sean O'Hara", "Sean Bell")
    assert "Таня Дегуршафф" in await club.gm.ask("gm set", fighter="таня", field="shield", value="1")
    assert "Sean O'Hara" in await club.gm.ask("gm pin", fighter="O’Hara", die="wound", faces="1")
    asked = await club.gm.ask("gm remove", fighter="Sean")
    assert "could be any of these: Sean O'Hara, Sean Bell" in asked
    assert [club.fighter(name)["status"] for name in ("Sean O'Hara", "Sean Bell")] == ["active"] * 2


async def test_a_whole_name_between_fights_beats_a_short_one_in_the_fight(club):
    await cast(club, "Anna Berg", "Hans")
    await club["Anna"].ask("character create", name="Anna")
    before = club.fighter("Anna Berg")
    assert "Annie" in await club.gm.ask("gm set", fighter="Anna", field="name", value="Annie")
    assert club.fighter("Anna Berg") == before


async def test_a_squad_is_addressed_by_short_names(club):
    await club.ambush("Jaeger x3")
    await club.gm.ask("gm npc", squad="AA gun")
    answer = await club.gm.write("gun: attack Anna 1; Jaegers: evade 2")
    assert "Not taken" not in answer.content
    assert "**AA gun:** attack Anna 1" in answer.content


@pytest.mark.parametrize("typed", ["O’Hara", "O‘Hara", "O`Hara", "Ганс «Ястреб»"])
async def test_an_order_finds_its_target_whatever_marks_the_phone_put_in(club, typed):
    anna, *_ = await cast(club, "Anna", "O'Hara", 'Ганс "Ястреб"')
    await anna.write(f"attack {typed} 2")
    ((body,),) = club.rows("SELECT body FROM orders")
    assert ("O'Hara" in body) == typed.startswith("O")
    assert '"speech":["' not in body.replace(" ", "")


async def offered(club, command, option, language, **filled):
    await club.gm.ask("language", language=language)
    choices = await club.gm.member.autocomplete(club.channel, command, option, "", **filled)
    return {choice["name"]: choice["value"] for choice in choices}


@pytest.mark.parametrize("system", ["aerial", "fairy-crisis"])
async def test_a_house_rule_is_chosen_by_its_label_in_either_language(club, system):
    await club.campaign(system=system)
    for language in LANGUAGES:
        choices = await offered(club, "campaign settings", "house_rule", language)
        await club.gm.ask("language", language="en")
        assert choices
        for label, value in choices.items():
            by_label = await club.gm.ask("campaign settings", house_rule=label)
            assert by_label == await club.gm.ask("campaign settings", house_rule=value)
