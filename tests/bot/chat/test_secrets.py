"""Nothing secret reaches the channel, a log or the wrong person, and names stay text."""

import pytest

from bot.narrative.markup import unmark
from bot.table.base.actions import action
from bot.table.base.caller import Caller
from bot.table.buttons import tap
from tests.support.club import controls, said

MARKER = "zqxmarker"


async def test_a_marker_in_secret_orders_reaches_no_public_output_and_no_log(club, caplog, capsys):
    anna, boris, hans = await club.fight(Blue=["Anna", "Boris"], Red=["Hans"])
    await anna.write(f'evade 2 "{MARKER} replaced"')
    await anna.write(f"attack {MARKER} 2")
    await anna.write(f'attack Hans 9 "{MARKER} refused"')
    await anna.write(f'attack Hans 3 "{MARKER} unconfirmed"')
    await anna.write(f"evade 2\nGM: {MARKER} aside")
    await boris.write(f'evade 1 "{MARKER} withdrawn"')
    await boris.write("cancel")
    await boris.ask("order", text=f'evade 1 "{MARKER} in the server"')
    await boris.write("evade 1")
    seen = [await person.ask("fight status") for person in (hans, club.gm)]
    await hans.write("evade 2")
    seen.append(said(await hans.tap(club.reports[0], "Rolls")))
    await anna.write(f'evade 2 "{MARKER} never played"')
    await club.restart()
    await club.gm.ask("fight end")

    private = {f"/channels/{each.user.dm_channel.id}/messages" for each in (anna, boris, club.gm)}
    # Every edit too: a board that showed a secret for a moment has leaked it.
    sent = [
        each.json for each in club.env.http_requests if each.path.startswith("/channels") and each.path not in private
    ]
    assert len(sent) > 10
    assert MARKER not in str([sent, seen, club.public, caplog.text, capsys.readouterr()])
    assert [MARKER in each.content for each in club.gm.dms] == [True]
    assert "aside" in club.gm.dms[0].content


async def test_the_board_is_the_same_whatever_was_ordered(club):
    anna, _ = await club.fight()
    await anna.write("pass")
    quiet = await club.board()
    await anna.write("retreat 2, attack Hans 2")
    assert (await club.board()).content == quiet.content


async def test_a_players_typing_in_gm_commands_reveals_and_changes_nothing(club):
    anna, _ = await club.fight()
    assert await club.gm.complete("gm set", "fighter") == ["Anna", "Hans"]
    assert await club.gm.complete("gm set", "value", "ser", fighter="Anna", field="wounds") == ["serious"]
    for option in ("fighter", "field", "value"):
        others = {name: value for name, value in {"fighter": "Hans", "field": "shield"}.items() if name != option}
        assert await anna.complete("gm set", option, **others) == []
    assert await anna.complete("campaign settings", "house_rule") == []
    before = club.rows("SELECT * FROM rounds")
    assert "Only this campaign's GM" in await anna.ask("gm set", fighter="Hans", field="shield", value="0")
    for command in ("gm resolve", "fight end", "fight begin", "fight open", "campaign settings"):
        assert "Only this campaign's GM" in await anna.ask(command)
    assert club.rows("SELECT * FROM rounds") == before


async def test_somebody_elses_button_reveals_and_changes_nothing(club):
    anna, hans = await club.fight()
    receipt = await anna.write(f'evade 2 "{MARKER}"')
    before = club.rows("SELECT * FROM orders")
    for button in controls(receipt):
        answer = await club.env.bot.table.answer(Caller(hans.id, hans.user.dm_channel.id), tap, button["custom_id"])
        assert answer.text == "That button belongs to another player."
    assert "no fighter" in said(await club["bystander"].tap(await club.board(), "Give an order"))
    assert (await club.env.bot.table.answer(Caller(hans.id, 0), tap, action("rolls", 2))).text == "That has expired."
    assert club.rows("SELECT * FROM orders") == before


@pytest.mark.faulty
async def test_a_failed_save_is_a_plain_private_apology(club, caplog):
    anna, _ = await club.fight()
    club.rows("CREATE TRIGGER full BEFORE INSERT ON orders BEGIN SELECT RAISE(ABORT, 'disk is full'); END")
    public = club.public
    apology = "Something went wrong on my side, and nothing was saved. Please try again."
    assert (await anna.write(f'evade 2 "{MARKER}"')).content == apology
    assert said(await anna.user.slash("order", text=f'evade 2 "{MARKER}"')) == apology
    assert club.public == public
    assert "IntegrityError" in caplog.text
    assert MARKER not in caplog.text
    assert "INSERT" not in caplog.text


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("@everyone", "@\u200beveryone"),
        ("_Ivan_", r"\_Ivan\_"),
        ("[a](http://x) [b](http://y)", r"\[a\](http\://x) \[b\](http\://y)"),
        ("# big", r"\# big"),
        ("<@1> a <t:1:R>", r"\<@1\> a \<t\:1\:R\>"),
    ],
)
async def test_a_name_is_shown_as_typed(club, name, shown):
    odd, hans = await club.fight(**{name: [name], "Red": ["Hans"]})
    await odd.write("attack Hans 1")
    await hans.write("evade 2")
    assert shown in club.reports[0].content
    assert name in unmark(club.reports[0].content)
    assert not any(name in post.content.replace(shown, "") for post in club.posts)
    assert not any(post.mention_everyone or post.mentions or post.embeds for post in club.posts)


async def test_names_are_folded_and_look_alikes_refused(club):
    await club.campaign()
    player = club["player"]
    for name in ("Гоблин 10", "Гоблин 1", "Алёна"):
        assert name in await player.ask("character create", name=name)
    for twin in ("гоблин  1", "Алена", "Aлёна"):
        assert "is taken" in await player.ask("character create", name=twin)
    assert "**Алёна**" in await player.ask("character sheet", name="алена")
    assert await player.complete("character sheet", "name", "гоблин 1") == ["Гоблин 1", "Гоблин 10"]
