"""/roll, in the open and in secret."""

import itertools

import pytest

from tests.support.club import controls, labels, said


async def test_a_plain_roll_is_public_and_anybody_may_repeat_it(club):
    anna, hans = club["Anna"], club["Hans"]
    first = await anna.slash("roll", dice="2к1 + 1 за щит")
    assert not first.ephemeral
    again = await hans.tap(first.response, "Roll again")
    assert not again.ephemeral
    assert [post.content for post in club.posts] == [
        f"🎲 <@{each.id}> 2d1 \\[1, 1\\] + 1 = **3** — за щит" for each in (anna, hans)
    ]


async def test_a_public_roll_speaks_the_campaigns_language(club):
    await club.campaign("ru")
    assert labels((await club["Anna"].slash("roll", dice="d6")).response) == ["Бросить ещё раз"]


async def test_a_secret_roll_by_button_is_as_secret_as_by_command(club):
    await club.campaign()
    anna, before = club["Anna"], club.public
    first = await anna.slash("roll", dice="5d100 picking the lock", secret=True)
    await club.restart()
    again = await anna.tap(first.response, "Roll again in secret")
    assert first.ephemeral
    assert again.ephemeral
    results = [said(each).splitlines()[0] for each in (first, again)]
    assert results[0] != results[1]
    assert [dm.content for dm in club.gm.dms] == [f"A secret roll in **Rhine**:\n{each}" for each in results]
    assert labels(again.response) == ["Roll again in secret"]
    assert club.public == before


async def test_a_gms_own_secret_roll_is_not_sent_back_to_them(club):
    await club.campaign()
    assert "no other GM" in await club.gm.ask("roll", dice="d20", secret=True)
    assert club.gm.dms == []


async def test_the_roller_is_told_when_the_gms_dms_are_known_to_be_closed(club):
    await club.campaign()
    club.rows("UPDATE players SET dms_closed = 1 WHERE user_id = ?", club.gm.id)
    assert "it was not sent" in await club["Anna"].ask("roll", dice="d20", secret=True)
    assert club.gm.dms == []


async def test_without_a_campaign_a_secret_roll_says_that_no_gm_was_told(club):
    anna = club["Anna"]
    assert "no GM was told" in await anna.ask("roll", dice="d20", secret=True)
    await club.campaign()
    assert "no GM was told" in said(await anna.user.slash("roll", dice="d20", secret=True))
    assert "**1**" in said(await anna.user.slash("roll", dice="d1"))
    assert club.gm.dms == []


async def test_a_refusal_is_private(club):
    assert "at most 100 dice" in await club["Anna"].ask("roll", dice="999999d999999")
    assert club.posts == []


async def test_a_comment_stays_text(club):
    text = said(await club["Anna"].slash("roll", dice="d1 # @everyone\n= **20** <@1>"))
    assert text.endswith("= **1** — @\u200beveryone = \\*\\*20\\*\\* \\<@1\\>")


@pytest.mark.parametrize("comment", ["щ" * 190, '"' * 190, "🔥" * 190], ids=["letters", "quotes", "emoji"])
async def test_a_long_comment_is_cut_to_fit_the_button(club, comment):
    anna = club["Anna"]
    first = await anna.slash("roll", dice=f"3d1 {comment}")
    assert comment in said(first)
    assert len(controls(first.response)[0]["custom_id"].encode("utf-16-le")) <= 200
    assert f"**3** — {comment[:30]}" in said(await anna.tap(first.response, "Roll again"))


async def test_a_roll_with_too_many_faces_is_still_one_message(club, monkeypatch):
    faces = itertools.cycle([1000, 1000, 1])
    monkeypatch.setattr("bot.table.play.roll.seeded", lambda seed: lambda sides: next(faces))
    result = await club["Anna"].slash("roll", dice="100d1000!")
    assert result.response.content.endswith("100d1000! = **200100**\n-# There are too many faces to list.")
    assert result.followups == []


@pytest.mark.parametrize(("dice", "buttons"), [("d10" + "+1" * 42, ["Roll again"]), ("d100" + "+1" * 42, [])])
async def test_only_notation_that_fits_gets_a_button(club, dice, buttons):
    result = await club["Anna"].slash("roll", dice=dice)
    assert not result.ephemeral
    assert labels(result.response) == buttons


async def test_several_rolls_get_a_line_each_and_repeat_together(club):
    anna = club["Anna"]
    first = await anna.slash("roll", dice="2 2к1 атака; к1[огонь] + 1 # по троллю")
    assert said(first).replace("\\", "").splitlines() == [
        f"🎲 <@{anna.id}> 2d1 [1, 1] = **2** — атака",
        "2d1 [1, 1] = **2** — атака",
        "1d1 [1][огонь] + 1 = **2** — по троллю",
    ]
    assert said(await anna.tap(first.response, "Roll again")) == said(first)


async def test_twenty_long_rolls_are_still_one_message(club):
    result = await club["Anna"].slash("roll", dice="20 5d1" + "*1" * 90)
    assert f"**{', '.join(['5'] * 20)}**" in result.response.content
    assert result.followups == []
