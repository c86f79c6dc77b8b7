"""Whole fights, as conversations."""

import re

import pytest

from tests.support.club import labels, options, said

TONGUES = {
    "en": {
        "sides": {"Blue": ["Anna", "Boris", "Vera"], "Red": ["Hans", "Greta"]},
        "order": "evade 1, attack {target} 2, attack {target} 2, shield 1",
        "last": '"Tell them I tried", attack {target} 2',
        "sealed": "Sealed",
        "over": "The fight is over",
        "rolls": "Rolls",
    },
    "ru": {
        "sides": {"Синие": ["Анна", "Борис", "Вера"], "Красные": ["Ганс", "Грета"]},
        "order": "уклонение 1, атака 2 по цели {number}, атака 2 по цели {number}, щит 1",
        "last": "«Скажите, что мы пытались», атака 2 по цели {number}",
        "sealed": "Заявка принята",
        "over": "Бой окончен",
        "rolls": "Броски",
    },
}


@pytest.mark.parametrize("language", TONGUES)
async def test_three_against_two_from_the_campaign_to_the_ending_with_a_restart(club, language):
    tongue = TONGUES[language]
    players = await club.fight(language, **tongue["sides"])
    for number in range(1, 30):
        prompts = {each: each.dms[-1] for each in players if re.match(rf"📯.* {number} · ", each.dms[-1].content)}
        for turn, (player, prompt) in enumerate(prompts.items()):
            if (number, turn) == (2, 1):
                await club.restart()
            target = re.search(r"^`(\d+)` \S+ (\w+)", prompt.content, re.MULTILINE)
            dying = f"\n🩸 {player.name}" in prompt.content
            receipt = await player.write(
                tongue["last" if dying else "order"].format(number=target[1], target=target[2])
            )
            assert tongue["sealed"] in receipt.content
        assert len(club.reports) == number
        if tongue["over"] in club.public:
            break
    assert number >= 2
    assert club.rows("SELECT over FROM fights") == [(1,)]
    assert club.rows("SELECT count(*) FROM wounds")[0][0] >= 2
    assert club.rows("SELECT count(*) FROM outbox") == [(0,)]
    first = next(post for post in club.posts if tongue["rolls"] in labels(post))
    assert said(await players[0].tap(first, tongue["rolls"])).count("🎯") == 10


async def test_a_fight_is_played_without_typing(club):
    await club.campaign()
    await club.gm.ask("fight open")
    anna, hans = club["Anna"], club["Hans"]
    for player, button, side in ((anna, "Join", "Blue"), (hans, "Another side", "Red")):
        await player.ask("character create", name=player.name)
        await player.fill(await player.tap(club.post_with("to arms"), button), side, private=False)
    await club.gm.tap(club.post_with("to arms"), "Begin")
    for _ in range(10):
        for player, prompt in [(each, each.dms[-1]) for each in (anna, hans)]:
            await player.tap(prompt, "Order form")
            while attack := next((each for each in options(player.dms[-1]) if each.startswith("Attack")), None):
                await player.pick(player.dms[-1], attack)
            form = player.dms[-1]
            assert "Energy" in form.content
            assert "Sealed" in said(await player.tap(form, "Seal"))
        if "The fight is over" in club.public:
            break
    assert "The fight is over" in club.public


async def test_the_form_offers_only_what_is_legal_and_counts_the_energy(club):
    anna, _ = await club.fight()
    await anna.tap(anna.dms[-1], "Order form")
    assert "1/6**, 5 left" in anna.dms[-1].content
    for choice in ("Evade 2", "Attack 2", "Attack 1"):
        await anna.pick(anna.dms[-1], choice)
    form = anna.dms[-1]
    assert "5/6**, 1 left" in form.content
    assert [each for each in options(form) if "2" in each or "Plain" in each or "Retreat" in each] == ["Evade 2"]
    await anna.tap(form, "Risky options")
    await anna.pick(anna.dms[-1], "🔥 Shield 2")
    await anna.fill(await anna.tap(anna.dms[-1], "Speak or act"), "Onward", "", "I am bluffing")
    await anna.tap(anna.dms[-1], "Seal")
    assert "Not sealed yet" in anna.dms[-1].content
    await anna.tap(anna.dms[-1], "Take the risk")
    assert all(each in anna.dms[-1].content for each in ("Sealed", "7/6", "Onward", "I am bluffing"))


async def test_the_board_shows_who_has_declared_and_is_one_message(club):
    anna, _, _ = await club.fight(Blue=["Anna", "Boris"], Red=["Hans"])
    empty = await club.board()
    await anna.write("evade 2, attack Hans 2")
    board = await club.board()
    assert board.id == empty.id
    assert "✉️ Anna\n⏳ Boris, Hans" in board.content
    await anna.write("cancel")
    assert "⏳ Anna, Boris, Hans" in (await club.board()).content


async def test_a_restart_keeps_orders_and_buttons(club):
    anna, boris, hans, greta = await club.fight(Blue=["Anna", "Boris"], Red=["Hans", "Greta"])
    receipt = await anna.write("evade 2, attack Hans 2")
    await boris.write("evade 2")
    await hans.write("evade 2, attack Boris 1")
    await greta.tap(greta.dms[-1], "Order form")
    dialog = await greta.tap(greta.dms[-1], "Speak or act")
    syncs = sum(request.path.endswith("/commands") for request in club.env.http_requests)
    await club.restart()
    assert sum(request.path.endswith("/commands") for request in club.env.http_requests) == syncs == 1
    assert "Draft" in said(await anna.tap(receipt, "Change"))
    await greta.fill(dialog, "Still here", "", "")
    await greta.tap(greta.dms[-1], "Seal")
    (report,) = club.reports
    assert "Still here" in report.content
    assert "fallback" not in report.content
    assert said(await anna.tap(report, "Rolls")).count("🎯") == 2


async def test_wounds_and_broken_orbs_carry_into_the_next_fight(club):
    anna, boris, hans = await club.fight(Blue=["Anna", "Boris"], Red=["Hans"])
    await club.gm.ask("gm set", fighter="Anna", field="wounds", value="serious")
    await club.gm.ask("gm set", fighter="Anna", field="shield", value="1")
    await club.gm.ask("gm set", fighter="Boris", field="orb", value="broken")
    await club.gm.ask("fight end")
    await club.gm.ask("fight open")
    assert "broken orb" in await boris.ask("fight join", side="Blue")
    await club.gm.ask("gm set", fighter="Boris", field="orb", value="repaired")
    for player, side in ((anna, "Blue"), (boris, "Blue"), (hans, "Red")):
        assert "fights for" in await player.ask("fight join", side=side)
    await club.gm.ask("fight begin")
    assert "8/8" in anna.dms[-1].content.splitlines()[1]
    assert "A serious wound" in anna.dms[-1].content
    assert "Wounds: serious" in await hans.ask("character sheet", name="anna")


async def test_the_gm_resolves_without_the_silent(club):
    anna, _ = await club.fight()
    await anna.write("evade 2")
    assert "Only this campaign's GM" in await anna.ask("gm resolve")
    await club.gm.ask("gm resolve")
    assert "No order from Hans" in club.reports[0].content
    assert "Hans: shield 8 + 2d4" in said(await anna.tap(club.reports[0], "Rolls"))


async def test_last_words_are_heard_after_the_fight(club):
    anna, _ = await club.fight()
    await club.gm.ask("gm set", fighter="Anna", field="wounds", value="mortal")
    await club.gm.ask("fight end")
    assert "Everyone heard" in (await anna.write('"Keep flying"')).content
    assert "Keep flying" in club.posts[-1].content
    assert "No round" in (await anna.write('"And another thing"')).content


async def test_the_last_undeclared_player_leaves(club):
    anna, boris, hans = await club.fight(Blue=["Anna", "Boris"], Red=["Hans"])
    await anna.write("evade 2")
    await hans.write("evade 2")
    await boris.ask("fight leave")
    assert len(club.reports) == 1
    assert "Boris: left the fight" in club.reports[0].content


async def test_two_who_name_no_side_fight_a_duel(club):
    await club.campaign()
    await club.gm.ask("fight open")
    for name in ("Anna", "Hans"):
        await club[name].ask("character create", name=name)
        await club[name].ask("fight join")
    assert "Round 1 is open" in await club.gm.ask("fight begin")
    assert "⏳ Anna, Hans" in await club["Anna"].ask("fight status")
