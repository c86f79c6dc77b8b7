"""Commands in the bot's messages can be clicked, and the commands themselves take what Discord really sends."""

import re

import pytest

from bot.chat.mentions import Mentions
from bot.chat.slash import Russian
from bot.narrative.markup import escape
from bot.narrative.voice import LANGUAGES
from bot.table.base.posts import MESSAGE_LIMIT, Post
from tests.support.club import said
from tests.support.wording import LOCALES

ID = 1234567890123456789
FIGHT = {
    "name": "fight",
    "name_localizations": {"ru": "бой"},
    "options": [{"type": 1, "name": "join", "name_localizations": {"ru": "вступить"}}],
}


def mentions(command_id=ID):
    made = Mentions()
    made.learn([FIGHT], {"fight": command_id})
    return made


async def test_a_russian_campaign_gives_an_english_client_commands_that_it_can_click_also_after_a_restart(club):
    await club.campaign("ru")
    await club.gm.ask("fight open")
    (command,) = (each for each in await club.env.bot.tree.fetch_commands() if each.name == "character")
    mention = f"</character create:{command.id}>"
    assert mention in await club["Anna"].ask("fight join")
    await club.restart()
    assert mention in await club["Anna"].ask("fight join")
    assert sum(request.method == "PUT" for request in club.env.http_requests) == 1
    assert "</fight " in club.public
    assert "`/" not in club.public


@pytest.mark.parametrize("language", LANGUAGES)
async def test_every_command_that_the_wording_names_exists(club, language):
    wording = "\n".join(path.read_text("utf-8") for folder in LOCALES for path in (folder / language).rglob("*.ftl"))
    groups = {command.name for command in club.env.bot.tree.get_commands() if hasattr(command, "commands")}
    # A command starts with a letter. In "`{ $faces }`/3" the slash divides.
    for written in set(re.findall(r"`/[^\W\d][^`\n]*`", wording)):
        linked = re.match(r"</([\w -]+):\d+>( `)?", club.env.bot.mentions.link(written))
        assert linked, written
        assert not (linked[1] in groups and linked[2]), written


@pytest.mark.parametrize(
    ("text", "drawn"),
    [
        ("`/бой вступить сторона:…`, `/fight join`", f"</fight join:{ID}> `сторона:…`, </fight join:{ID}>"),
        ("`1` `/fight` `/flight`", f"`1` </fight:{ID}> `/flight`"),
        (escape("`/fight join`"), escape("`/fight join`")),
        ("```\n`/fight join`\n```", "```\n`/fight join`\n```"),
    ],
)
def test_only_our_own_commands_are_linked(text, drawn):
    assert mentions().link(text) == drawn


def test_mentions_never_overfill_a_message():
    text = "Type `/бой вступить` to take part in the fight. " * 41
    assert len(text) < MESSAGE_LIMIT
    drawn = [mentions().link(part.text) for part in Post(text).parts()]
    assert max(map(len, drawn)) <= MESSAGE_LIMIT
    assert "".join(drawn).count("</fight join") == 41
    # As it would be if it had been queued whole by an earlier version.
    assert len(mentions().link(text)) <= MESSAGE_LIMIT


def test_a_sent_message_is_known_again_whatever_ids_it_was_drawn_with():
    text = "Join with `/fight join`."
    for sent in (text, mentions().link(text), mentions(ID + 1).link(text)):
        assert mentions().is_drawn_from(sent, text)
    assert not mentions().is_drawn_from("Join with nothing.", text)


async def test_commands_are_for_servers_that_installed_the_bot(club):
    tree = club.env.bot.tree
    for command in tree.get_commands():
        assert (await command.get_translated_payload(tree, Russian()))["integration_types"] == [0]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("command", "option", "others"),
    [
        ("campaign settings", "house_rule", {}),
        ("fight log", "fight", {}),
        ("fight verify", "fight", {}),
        ("rules", "topic", {}),
        ("catalog show", "entry", {"kind": "orb"}),
    ],
)
async def test_a_suggestions_label_counts_as_its_value(club, language, command, option, others):
    await club.fight(language)
    choice, *_ = await club.gm.member.autocomplete(club.channel, command, option, "", **others)
    assert choice["name"] != choice["value"]
    by_label = said(await club.gm.slash(command, **others, **{option: choice["name"]}))
    assert by_label == said(await club.gm.slash(command, **others, **{option: choice["value"]}))
