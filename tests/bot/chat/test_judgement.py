"""The GM's card, and the review before a report."""

from tests.support.club import labels, said


async def test_all_that_needs_judgement_comes_on_one_card_and_holds_nothing_up(club):
    anna, boris, hans = await club.fight(Blue=["Anna", "Boris"], Red=["Hans"])
    await club.pin({"Boris/overheat": "10"})
    await anna.write("approach Hans 2\naction: kicks at his orb\nGM: I look for a signet ring")
    await boris.tap(await boris.write("shield 5"), "Take the risk")
    await hans.write("hover")
    (card,) = club.gm.dms
    assert all(
        text in card.content for text in ("kicks", "signet", "Boris is falling", "within reach", "Suggested: Caught")
    )
    assert "round 2" in anna.dms[-1].content
    for answer in ("It fails", "It works", "Dies", "Anna wounds Hans"):
        await club.gm.tap(club.gm.dms[0], answer)
    assert labels(club.gm.dms[0]) == []
    assert "It fails" in club.post_with("kicks at his orb").content
    assert "signet" not in club.public
    assert "It works" in anna.dm_with("signet").content
    assert (club.fighter("Boris")["status"], club.fighter("Hans")["wounds"]) == ("dead", ["serious"])


async def test_a_fall_that_ends_the_fight_is_still_judged(club):
    anna, hans = await club.fight()
    await club.pin({"Anna/overheat": "10"})
    await anna.tap(await anna.write("shield 5"), "Take the risk")
    await hans.write("hover")
    assert "Dies" in labels((await club.gm.slash("gm card")).response)
    await club.gm.tap(club.gm.dms[-1], "Dies")
    assert club.rows("SELECT kind FROM wounds") == [("fatal",)]


async def test_review_locks_orders_never_rerolls_and_publishes_once(club):
    anna, hans = await club.fight(settings={"review": True})
    await anna.write("evade 1, attack Hans 2")
    receipt = await hans.write("evade 2, shield 2")
    preview = club.gm.dms[-1]
    assert club.reports == []
    assert "locked" in (await anna.write("evade 2")).content
    assert "locked" in said(await hans.tap(receipt, "Withdraw"))
    assert "locked" in await hans.ask("fight leave")
    await club.restart()
    assert await club.gm.ask("gm card") == preview.content
    rolls = said(await club.gm.tap(preview, "Rolls"))

    edited = await club.gm.fill(
        await club.gm.tap(preview, "Edit the story"), "Thunder over *the* river.\n\nThen quiet."
    )
    assert "out of date" in said(await club.gm.tap(preview, "Publish"))
    await club.at_once(*(club.gm.user.click(edited.response, label="Publish") for _ in range(2)))
    (report,) = club.reports
    assert "Thunder over \\*the\\* river.\n\nThen quiet." in report.content
    # A player's own rolls come under headings, with reasons. The dice are those of the preview.
    own = said(await anna.tap(report, "Rolls"))
    assert [line for line in own.splitlines() if "`" in line] == rolls.splitlines()[1:]
    assert "the orders are opened" in club.post_with("Round 1:").content


async def test_a_correction_in_review_gives_a_new_preview_and_a_spoilt_order_goes_to_the_gm(club):
    anna, hans = await club.fight(settings={"review": True})
    await anna.write("evade 2, attack Hans 2")
    await hans.write("evade 2")
    stale = club.gm.dms[-1]
    await club.gm.ask("gm set", fighter="Anna", field="effect", value="artillery_out")
    assert "is now “evade 2, shoot Hans”" in club.gm.dms[-2].content
    assert "out of date" in said(await club.gm.tap(stale, "Publish"))
    await club.gm.ask("gm resolve")
    assert "The GM wrote the order for Anna" in club.reports[0].content


async def test_undo_in_review_reopens_that_round_with_a_new_seed(club):
    anna, hans = await club.fight(settings={"review": True})
    await anna.write("evade 2")
    await hans.write("evade 2")
    await club.gm.ask("gm undo")
    seeds = club.rows("SELECT phase, seed FROM rounds WHERE number = 1")
    assert [phase for phase, _ in seeds] == ["void", "open"]
    assert seeds[0][1] != seeds[1][1]
    assert "⏳ Anna, Hans" in (await club.board()).content
