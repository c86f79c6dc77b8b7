"""A post is story plus order: proposals, publishing, privacy and nicknames."""

from bot.narrative import emphasis
from tests.support.club import labels, said

STORY = "*Анна выходит из виража.* МАРКЕР @everyone\n— Прикройте!"


def posts(club):
    return [each.content for each in club.posts if each.content.startswith("📜")]


async def test_a_post_leaks_nowhere_before_its_round_and_is_not_posted_twice(club):
    anna, hans = await club.fight("ru", Синие=["Анна"], Красные=["Ганс"])
    receipt = await anna.write(f"{STORY}\n\nЗаявка: уклонение 2")
    assert "выйдет вместе с раундом" in receipt.content
    assert "из прежней заявки сохранён" in (await anna.write("уклонение 1")).content
    seen = [club.public, await hans.ask("fight status"), await club.gm.ask("fight status")]
    assert "МАРКЕР" not in "".join([*seen, *(each.content for each in (*hans.dms, *club.gm.dms))])
    await hans.write("уклонение 2")
    assert posts(club) == ["📜 **Анна**\n> *Анна выходит из виража.* МАРКЕР @\u200beveryone\n> — Прикройте!"]
    assert club.post_with("МАРКЕР").id < club.reports[0].id
    await club.gm.ask("gm rerun", orders="Ганс: уклонение 1")
    assert len(posts(club)) == 1
    await anna.tap(receipt, "Не публиковать пост")
    assert posts(club) == []
    assert club.rows("SELECT DISTINCT post_private FROM orders WHERE post IS NOT NULL") == [(1,)]


async def test_the_last_to_declare_takes_the_post_down_and_the_logs_follow(club, one_process):
    anna, hans = await club.fight()
    await hans.write("*Hans climbs into the sun.*\n\nOrder: evade 2")
    receipt = await anna.write("*Anna banks hard.* MARKER\n\nOrder: evade 2")
    assert "goes out with the round now" in receipt.content
    down = await anna.tap(receipt, "Take the post down")
    assert "MARKER" not in club.public

    async def log(reader):
        files = (await reader.slash("fight log")).response.attachments
        return [(await each.read()).decode() for each in files]

    others, own = await log(hans), await log(anna)
    assert "[i]Hans climbs into the sun.[/i]" in others[1]
    assert "MARKER" not in "".join([*others, *own[:-1]])
    assert "MARKER" in own[-1]
    await anna.tap(down.response, "Publish the post")
    assert "MARKER" in club.public


async def test_a_proposal_waits_for_its_tap_and_keeps_the_story(club):
    anna, hans = await club.fight("ru", Синие=["Анна"], Красные=["Ганс"])
    await anna.write("уклонение 1")
    asked = await anna.write(f"{STORY}\n\nЗаявка: уклонение 2, шмыгаю носом")
    assert "остаётся в силе: уклонение 1" in asked.content
    assert "уклонение 2" in said(await anna.tap(asked, "Форма заявки")).casefold()
    taken = said(await anna.tap(asked, "Вариант 1, остальное мастеру"))
    assert "Только мастеру: шмыгаю носом" in taken
    stale = await anna.write("уклонение 1, шмыгаю носом")
    await anna.write("уклонение 2")
    assert "уже не действует" in said(await anna.tap(stale, labels(stale)[0]))
    await hans.write("уклонение 2")
    assert "МАРКЕР" in club.public
    assert "шмыгаю" not in club.public


async def test_a_proposal_for_a_later_round_outlasts_the_open_one(club):
    anna, hans = await club.fight()
    await hans.write("evade 2")
    await anna.write("Round 1: evade 2\nRound 2: evade 1, frobnicate wildly")
    asked = anna.dm_with("Not understood")
    assert len(club.reports) == 1
    assert "**Sealed** · Anna · round 2" in said(await anna.tap(asked, labels(asked)[0]))


async def test_a_story_alone_is_published_only_after_a_tap(club):
    await club.campaign(system="fairy-crisis")
    await club.muster(Blue=["Anna"], Red=["Hans"])
    await club.gm.ask("fight begin")
    anna, hans = club["Anna"], club["Hans"]
    await hans.write("The rain had not stopped since dawn. UNASKED")
    await anna.tap(await anna.write("The rain had not stopped since dusk. MARKER"), "Keep as my post")
    for player in (anna, hans):
        await player.tap((await player.user.slash("order")).response, "Seal")
    assert "MARKER" in club.public
    assert "UNASKED" not in club.public


async def test_an_edit_does_not_repeat_the_radio(club):
    anna, boris, _ = await club.fight(Blue=["Anna", "Boris"], Red=["Hans"])
    await anna.write("evade 2\nradio: break left")
    await boris.write("radio: copy")
    await anna.user.edit(anna.letter, "evade 1\nradio: break left")
    assert sum("break left" in each.content for each in boris.dms) == 1


async def test_a_gm_gets_proposals_and_posts_for_the_squad(club):
    (anna,) = await club.ambush("Jaeger x2")
    asked = await club.gm.write("*The pair dives out of the cloud.*\n\nOrder: evade 2, frobnicate wildly")
    assert "Sealed" in said(await club.gm.tap(asked, labels(asked)[0]))
    await anna.write("evade 2")
    assert posts(club) == ["📜 **Jaeger 1**\n> *The pair dives out of the cloud.*"]


async def test_nicknames(club):
    anna, _, _ = await club.fight(Blue=["Anna"], Red=["Hans", "Greta"])
    assert "already means Greta" in await anna.ask("nickname", fighter="Hans", nickname="greta")
    for word in ("evade", "attack", "cancel"):
        assert "something in an order" in await anna.ask("nickname", fighter="Hans", nickname=word)
    assert "Ginger → Hans" in await anna.ask("nickname", fighter="Hans", nickname="Ginger")
    receipt = (await anna.write("attack Ginger 2")).content
    assert "Sealed" in receipt
    assert "Hans" in receipt
    assert "no nicknames" in await anna.ask("nickname", remove="ginger")


def test_a_posts_markup_stays_inside_it():
    assert emphasis.quoted("# Round\n[a](b) **open") == ["> \\# Round\n> \\[a\\](b) \\*\\*open"]
    parts = emphasis.quoted("||" + "secret " * 500 + "\nend||", 1000)
    assert "".join(parts).count("secret") == 500
    assert all(len(part) <= 1000 for part in parts)
    assert all(line.startswith("> ||") and line.endswith("||") for part in parts for line in part.splitlines())
