"""When Discord will not take a message."""

from tests.support.club import said


async def test_closed_dms_are_explained_in_the_channel_and_not_knocked_at_again(club):
    await club.campaign()
    await club.muster(Blue=["Anna"], Red=["Hans"])
    anna, path = club["Anna"], f"/channels/{club['Anna'].user.dm_channel.id}/messages"
    club.env.inject_error("POST", path, status=403, code=50007, times=1)
    await club.gm.ask("fight begin")
    await club.gm.ask("gm resolve")
    assert club.public.count("Privacy Settings") == 1
    assert "Throughput" not in club.public
    assert sum(request.path == path for request in club.env.http_requests) == 1
    await anna.tap(await club.board(), "Give an order")
    assert "round 2" in anna.dms[-1].content


async def test_an_outage_is_waited_out_and_the_order_of_posts_is_kept(club):
    anna, hans = await club.fight()
    club.env.inject_error("POST", f"/channels/{club.channel.id}/messages", status=503, times=3)
    await anna.write("evade 2")
    await hans.write("evade 2")
    assert club.reports == []
    assert "round 2" in anna.dms[-1].content
    await club.env.advance_time(60)
    assert len(club.reports) == 1
    assert club.posts[-1].content.startswith("**Round 2**")


async def test_a_closed_channel_keeps_its_report_and_the_gm_is_told(club):
    await club.fight()
    club.env.inject_error("POST", f"/channels/{club.channel.id}/messages", status=403, code=50013, times=2)
    await club.gm.ask("gm resolve")
    await club.env.advance_time(3600)
    (notice,) = club.gm.dms
    assert club.reports == []
    assert "### Round 1" in said(await club.gm.tap(notice, "Show them here"))
    await club.gm.tap(notice, "Try again")
    assert len(club.reports) == 1


async def test_a_deleted_board_is_posted_again(club):
    anna, _ = await club.fight()
    club.env.backend.delete_message(club.channel.id, (await club.board()).id)
    await anna.write("evade 2")
    assert "✉️ Anna" in (await club.board()).content


async def test_a_channel_that_forbids_files_still_gets_the_report(club):
    await club.fight()
    club.env.inject_error("POST", f"/channels/{club.channel.id}/messages", status=403, code=50013)
    await club.gm.ask("gm resolve")
    assert [report.attachments for report in club.reports] == [[]]
