"""The outbox's real waits, through a long outage in virtual time."""


async def test_the_outbox_tries_ever_less_often_and_never_gives_up_on_an_outage(club):
    await club.fight()
    path = f"/channels/{club.channel.id}/messages"

    def tries():
        return sum((each.method, each.path) == ("POST", path) for each in club.env.http_requests)

    async def tries_in(seconds):
        before = tries()
        await club.env.advance_time(seconds)
        return tries() - before

    club.env.inject_error("POST", path, status=503, times=21)
    await club.gm.ask("gm resolve")
    # After 2, 6, 14 and 30 s; then 62, 126, 254, 510 and 1,022 s; then every ten minutes.
    assert [await tries_in(seconds) for seconds in (45, 1000, 3600)] == [4, 5, 6]
    assert club.reports == []
    await club.env.advance_time(3600)
    assert len(club.reports) == 1
    (notice,) = club.gm.dms
    assert "503" in notice.content
