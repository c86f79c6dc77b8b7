"""Giving an order, and everything that goes wrong on the way."""

import pytest

from tests.support.club import labels, options, said


def sealed(club, name):
    query = "SELECT body FROM orders JOIN seats ON seats.id = seat_id WHERE name = ? ORDER BY round_id DESC"
    return next((body for (body,) in club.rows(query, name)), None)


async def test_the_read_back_names_the_fight_the_round_each_spell_and_the_energy(club):
    anna, _ = await club.fight()
    receipt = (await anna.write("evade 2, shield 1, attack Hans 2")).content
    for part in ("Anna · round 1 · Rhine", "Evade 2", "Shield 1", "Attack 2** on Hans", "5/6"):
        assert part in receipt


async def test_a_refusal_names_the_rule_and_offers_a_legal_order(club):
    anna, _ = await club.fight()
    refusal = await anna.write("attack Hans 9")
    assert "the limit is 3" in refusal.content
    assert "hover, attack Hans 2" in refusal.content
    assert sealed(club, "Anna") is None
    assert "Sealed" in said(await anna.tap(refusal, "Use that order"))


async def test_an_overheating_order_waits_for_one_tap(club):
    anna, hans = await club.fight()
    await hans.write("evade 2")
    warning = await anna.write("attack Hans 3")
    assert "%" in warning.content
    assert club.reports == []
    await anna.tap(warning, "Take the risk")
    assert len(club.reports) == 1


async def test_a_confirmation_is_void_once_another_order_is_given(club):
    anna, _ = await club.fight()
    warning = await anna.write("attack Hans 3")
    await anna.write("evade 2")
    assert "Your sealed order stands: evade 2" in said(await anna.tap(warning, "Take the risk"))


async def test_an_order_is_replaced_and_withdrawn(club):
    anna, hans = await club.fight()
    first = await anna.write("evade 2")
    second = await anna.write("evade 1")
    assert "since been replaced" in said(await anna.tap(first, "Withdraw"))
    assert "Withdrawn" in said(await anna.tap(second, "Withdraw"))
    await hans.write("evade 2")
    assert club.reports == []


async def test_same_again_and_same_but(club):
    anna, hans, greta = await club.fight(Blue=["Anna"], Red=["Hans", "Greta"])
    await anna.write('evade 2, attack Hans 1 "Got you"')
    await hans.write("evade 2")
    await greta.write("evade 2")
    again = (await anna.write("same again")).content
    assert "Attack 1** on Hans" in again
    assert "Got you" not in again
    assert "Attack 1** on Greta" in (await anna.write("same, but at Greta")).content
    assert "Evade 2" in said(await hans.tap(hans.dms[-1], "Same again"))


@pytest.mark.parametrize("chatter", ["thanks", "evdae", "what is my shield?", "спасибо!", "👍"])
async def test_chatter_after_an_order_leaves_it_standing(club, chatter):
    anna, _ = await club.fight()
    await anna.write("evade 2, attack Hans 2")
    before = sealed(club, "Anna")
    answer = (await anna.write(chatter)).content
    assert "Your sealed order stands: evade 2, attack Hans 2" in answer
    assert sealed(club, "Anna") == before


async def test_an_edit_counts_only_while_its_round_is_open(club):
    anna, hans = await club.fight()
    await anna.write("evade 1")
    await anna.user.edit(anna.letter, "evade 2")
    assert "Evade 2" in anna.dms[-1].content
    answers = len(anna.dms)
    await anna.user.edit(anna.letter, "evade 2")
    assert len(anna.dms) == answers
    await hans.write("evade 2")
    await anna.user.edit(anna.letter, "attack Hans 2")
    assert "did not count" in anna.dms[-1].content
    assert "⏳ Anna, Hans" in (await club.board()).content


async def test_buttons_and_forms_of_an_earlier_round_have_expired(club):
    anna, _ = await club.fight()
    prompt = anna.dms[-1]
    receipt = await anna.write("evade 2")
    await anna.tap(prompt, "Order form")
    form = anna.dms[-1]
    await club.gm.ask("gm resolve")
    for message, label in ((prompt, "Order form"), (receipt, "Withdraw"), (form, "Seal")):
        assert "round 1, and has expired" in said(await anna.tap(message, label))
    assert "round 1, and has expired" in said(await anna.pick(form, "Evade 1"))
    assert "⏳ Anna, Hans" in (await club.board()).content


async def test_a_player_with_two_characters_is_asked_which(club):
    anna, _ = await club.fight()
    await anna.ask("character create", name="Vera")
    await anna.ask("fight join", character="Vera", side="Blue")
    question = await anna.write("evade 2")
    assert options(question) == ["Anna · round 1 · Rhine", "Vera · round 1 · Rhine"]
    assert "Sealed** · Vera · round 1" in said(await anna.pick(question, "Vera"))
    assert sealed(club, "Anna") is None
    assert "Sealed** · Anna · round 1" in (await anna.write("Anna: evade 1")).content


async def test_a_player_in_two_fights_is_asked_which(club):
    anna, hans = await club.fight()
    other = club.guild.create_text_channel("sea")
    await club.env.settle()
    await club.gm.ask("campaign create", where=other, name="Baltic", system="aerial")
    await club.gm.ask("fight open", where=other)
    for player in (anna, hans):
        await player.ask("character create", where=other, name=player.name)
        await player.ask("fight join", where=other)
    await club.gm.ask("fight begin", where=other)
    question = await anna.write("Anna: evade 2")
    assert "round 1 · Baltic" in said(await anna.pick(question, "Anna · round 1 · Baltic"))
    assert "⏳ Anna, Hans" in (await club.board()).content


@pytest.mark.parametrize(
    ("paste", "answer"),
    [
        ("evade 2\r\nshield 1".encode("utf-16"), "Shield 1"),
        (b"evade 2, " * 300, "2000"),
        (b"evade 2, " * 3000, "16"),
        (bytes(range(32)), "could not read"),
    ],
    ids=["short", "long", "huge", "binary"],
)
async def test_a_long_paste_is_read_or_refused_with_the_reason(club, paste, answer):
    anna, _ = await club.fight()
    attached = club.env.backend.store_attachments(anna.user.dm_channel.id, [("message.txt", paste)])
    assert answer in (await anna.write("", attachments=attached)).content
    assert (sealed(club, "Anna") is not None) == (answer == "Shield 1")


async def test_doing_nothing_counts_as_declared(club):
    anna, hans = await club.fight()
    await anna.write("do nothing")
    await hans.write("pass")
    assert "fallback" not in club.reports[0].content


async def test_the_order_command_works_in_dms_only(club):
    anna, _ = await club.fight()
    assert "only in DMs" in await anna.ask("order", text="evade 2")
    assert sealed(club, "Anna") is None
    assert "Seal" in labels((await anna.user.slash("order")).response)
    (idea,) = await anna.user.autocomplete("order", "text", "")
    assert "Sealed" in said(await anna.user.slash("order", text=idea["value"]))


async def test_a_correction_returns_the_order_that_it_made_illegal(club):
    anna, _ = await club.fight()
    await anna.write("evade 2")
    await club.gm.ask("gm set", fighter="Anna", field="effect", value="hover_only")
    assert "no longer stands" in anna.dms[-2].content
    assert sealed(club, "Anna") is None


async def test_dms_sent_while_the_bot_was_down_are_read_in_order(club):
    anna, hans = await club.fight()
    with club.offline():
        for player, text in ((anna, "evade 1"), (anna, 'evade 2 "second thoughts"'), (hans, "pass"), (anna, "evade 1")):
            await club.env.advance_time(5)
            await player.user.send_dm(text)
    await club.env.advance_time(60)
    await club.restart()
    assert "second thoughts" in club.reports[0].content
    assert "too late" in anna.dms[-1].content
    answers = len(anna.dms)
    await club.restart()
    assert len(anna.dms) == answers


async def test_the_last_order_a_double_click_and_the_gm_coincide(club):
    anna, hans = await club.fight()
    await hans.write("evade 2")
    warning = await anna.write("attack Hans 3")
    await club.at_once(*(anna.user.click(warning, label="Take the risk") for _ in range(2)))
    assert len(club.reports) == 1
    assert "⏳ Anna, Hans" in (await club.board()).content
