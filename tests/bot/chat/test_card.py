"""A round in the channel: its headline, who is in its roster, its small print, and where posts go."""

import base64
import json

from rules.labelled_dice import commitment
from tests.support.club import labels, said
from tests.support.faces import face


def roster_of(report):
    return report.content[report.content.index("🟦") :]


async def test_the_fallen_are_listed_once_and_status_keeps_them(club):
    anna, *_ = await club.fight(Blue=["Anna"], Red=["Hans", "Greta"])
    await club.gm.ask("gm set", fighter="Hans", field="shield", value="0")
    await club.pin({"Anna/hit/1": "10", "Anna/damage/1": "6 6", "Hans/wound": "10"})
    await anna.write("attack Hans 2")
    for _ in range(2):
        await club.gm.ask("gm resolve")
    first, second = club.reports
    headline = first.content.partition("\n")[0]
    assert headline.startswith("### Round 1. ") and "Hans" in headline
    assert "💀 Hans" in roster_of(first) and "Hans" in first.attachments[0].description
    assert "Hans" not in roster_of(second) + second.attachments[0].description
    assert "💀 Hans" in await anna.ask("fight status")


async def test_the_seal_and_the_seed_are_whole_under_spoilers(club):
    await club.fight()
    ((seed,),) = club.rows("SELECT seed FROM rounds WHERE number = 1")
    board = await club.board()
    assert board.content.endswith(f"||{commitment(seed)}||") and seed not in club.public
    await club.gm.ask("gm resolve")
    assert club.post_with(f"||{commitment(seed)}||").id == board.id
    assert club.reports[0].content.endswith(f"||{seed}||")
    assert not any(each.embeds for each in club.posts)


async def test_a_post_goes_where_its_fighter_comes_in_and_can_be_taken_down(club):
    players = await club.fight(Blue=["Anna", "Boris", "Vera"], Red=["Hans", "Greta", "Erich"])
    names = [each.name for each in players]
    await club.pin({f"{name}/hit/1": "10" for name in names})
    receipts = {}
    for player, target in zip(players, names[3:] + names[:3], strict=True):
        receipts[player] = await player.write(f"*A line of prose.*\n\nOrder: hover, attack {target} 2")
    first = next(number for number, each in enumerate(club.posts) if each.content.startswith("📜"))
    *told, board = club.posts[first:]
    assert board.content.startswith("**Round 2**")
    parts = [each for each in told if not each.content.startswith("📜")]
    assert len(parts) > 1 and parts[0].content.startswith("### Round 1. ")
    for name in names:
        post = club.post_with(f"📜 **{name}**")
        assert name in next(each for each in parts if each.id > post.id).content
        assert not any(
            name in each.content.removeprefix(parts[0].content.split("\n")[0]) for each in parts if each.id < post.id
        )
    # One notification is enough for a round, and the state and its button come once, at the end.
    assert [each.flags.suppress_notifications for each in told] == [each.id > parts[0].id for each in told]
    assert [("🟦" in each.content, labels(each)) for each in parts] == [(False, [])] * (len(parts) - 1) + [
        (True, ["Rolls"])
    ]
    assert "Anna → Hans" in said(await club.gm.tap(parts[-1], "Rolls"))

    last = next(each for each in players if f"**{each.name}**" in told[told.index(parts[-1]) - 1].content)
    await last.tap(receipts[last], next(each for each in labels(receipts[last]) if "post" in each))
    assert f"📜 **{last.name}**" not in club.public
    assert all(each.content in club.public for each in parts)


async def test_a_portrait_waits_with_its_report_until_its_owner_is_forgotten(club):
    anna, hans = await club.fight()
    for number, player in enumerate((anna, hans)):
        await player.ask("character portrait", file=("me.png", face(number)))
    club.env.inject_error("POST", f"/channels/{club.channel.id}/messages", status=503, times=2)
    await club.gm.ask("gm resolve")

    def waiting():
        ((post,),) = club.rows("SELECT post FROM outbox WHERE post LIKE '%portraits%'")
        return {base64.b64decode(each) for each in json.loads(post)["picture"]["portraits"].values()}

    def stored():
        return {image for (image,) in club.rows("SELECT image FROM portraits")}

    assert waiting() == stored() and len(stored()) == 2
    privacy = await anna.slash("privacy")
    warning = await anna.tap(privacy.response, labels(privacy.response)[1])
    await anna.tap(warning.response, labels(warning.response)[0])
    assert waiting() == stored() and len(stored()) == 1
    await club.env.advance_time(60)
    assert club.reports[0].attachments
