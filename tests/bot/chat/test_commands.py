"""Campaigns, characters, help, and the command tree against Discord's limits."""

import re

import pytest

from bot.app import create_bot
from bot.chat.slash import Russian
from rules.games import GAMES
from tests.support.club import options, said
from tests.support.games import SHIPPED_GAMES


def nodes(node):
    yield node
    for option in node.get("options", ()):
        yield from nodes(option)


async def test_the_whole_tree_is_localised_and_within_discords_limits(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    tree = create_bot().tree
    assert list(tmp_path.iterdir()) == []
    payload = [await command.get_translated_payload(tree, Russian()) for command in tree.get_commands()]
    for command in payload:
        size = 0
        for node in nodes(command):
            names = (node["name"], node["name_localizations"]["ru"])
            descriptions = (node["description"], node["description_localizations"]["ru"])
            assert all(re.fullmatch(r"[\w-]{1,32}", name) and name == name.lower() for name in names), names
            assert all(0 < len(text) <= 100 for text in descriptions), descriptions
            assert re.search("[а-я]", descriptions[1])
            size += max(map(len, names)) + max(map(len, descriptions))
            for choice in node.get("choices", ()):
                longest = max(len(choice["name"]), len(choice["name_localizations"]["ru"]))
                assert longest <= 100
                size += longest + len(str(choice["value"]))
            assert len(node.get("options", ())) <= 25
            assert len(node.get("choices", ())) <= 25
        assert size <= 8000
    for siblings in (payload, *(node.get("options", []) for command in payload for node in nodes(command))):
        assert len({each["name_localizations"]["ru"] for each in siblings}) == len(siblings)


async def test_the_invite_asks_for_the_stated_permissions(club):
    assert "scope=bot+applications.commands" in club.env.bot.invite
    assert "permissions=274878024704" in club.env.bot.invite


async def test_a_campaign_takes_manage_server_and_a_free_channel(club):
    assert "no campaign" in await club["Anna"].ask("character create", name="Anna")
    assert "Manage Server" in await club["Anna"].ask("campaign create", name="Mine", system="aerial")
    await club.campaign()
    assert "already has a campaign" in await club.gm.ask("campaign create", name="Again", system="aerial")


async def test_a_house_rule_reaches_the_next_round(club):
    anna, _ = await club.fight()
    (rule,) = await club.gm.complete("campaign settings", "house_rule", "before")
    assert "capped before damage" in await club.gm.ask("campaign settings", house_rule=rule)
    for _ in range(2):
        await club.gm.ask("gm resolve")
    assert ["over the cap" in said(await anna.tap(report, "Rolls")) for report in club.reports] == [False, True]


async def test_characters_are_listed_and_retired_by_their_owners(club):
    anna, hans = await club.fight()
    assert "2 characters" in await anna.ask("character list")
    assert "belongs to another player" in await hans.ask("character retire", name="Anna")
    assert "must leave it first" in await anna.ask("character retire", name="Anna")
    await club.gm.ask("fight end")
    assert "has retired" in await anna.ask("character retire", name="Anna")
    assert "one character" in await anna.ask("character list")


async def test_the_owner_corrects_gender_and_declension(club):
    sasha, hans = await club.fight("ru", Синие=["Мишель"], Красные=["Ганс"])
    answer = await sasha.ask("character grammar", gender="feminine", forms="Мишели, Мишели, Мишель, Мишелью, Мишели")
    assert "Мишель готова" in answer
    assert "по Мишели" in (await hans.write("атака 2 по Мишель")).content


async def test_each_player_reads_their_own_language(club):
    anna, hans = await club.fight()
    await hans.ask("language", language="ru")
    assert "Заявка принята" in (await hans.write("evade 2")).content
    assert "Sealed" in (await anna.write("evade 2")).content
    assert club.reports[0].content.startswith("### Round 1")


@pytest.mark.parametrize("language", ["en", "ru"])
async def test_help_and_every_page_of_the_rules_fit_one_message(club, language, monkeypatch):
    for key in GAMES.keys() - SHIPPED_GAMES.keys():
        monkeypatch.delitem(GAMES, key)
    anna = club["Anna"]
    await anna.ask("language", language=language)
    assert "###" in said(await anna.user.slash("help"))
    shown = await anna.slash("rules")
    # One menu cannot hold every game's pages, so a game's first page leads to its others.
    menu, pages = shown.response, {}
    while title := next((each for each in options(menu) if each not in pages), None):
        turned = await anna.pick(menu, title)
        assert turned.followups == []
        menu, pages[title] = turned.response, said(turned)
    assert len(set(pages.values())) == sum(len(game.topics) for game in GAMES.values())
