"""/waiting."""

from tests.support.club import labels, options, said


async def listed(person):
    return (await person.user.slash("waiting")).response


async def test_an_order_is_listed_with_its_deadline_until_it_is_given(club):
    anna, _ = await club.fight("ru", settings={"deadline": "4h"})
    page = await listed(anna)
    assert "1. **Подать заявку** · Anna · раунд 1 · Rhine ⏰ <t:" in page.content
    assert "📯" in said(await anna.pick(page, "1."))
    await anna.write("уклонение 2")
    assert "уже не ждёт" in said(await anna.pick(page, "1."))
    assert "ничего не ждут" in (await listed(anna)).content


async def test_asked_in_a_server_the_list_comes_by_dm(club):
    anna, _ = await club.fight()
    assert "in your DMs" in await anna.ask("waiting")
    assert "Give an order" in anna.dms[-1].content


async def test_a_gm_sees_the_squad_then_the_preview_and_a_player_neither(club):
    (anna,) = await club.ambush("jaeger", review=True)
    await anna.write("evade 2")
    squad = await club.gm.pick(await listed(club.gm), "1. Give an order")
    await club.gm.tap(squad.response, "Play these orders")
    assert "Nothing waits" in (await listed(anna)).content
    preview = await club.gm.pick(await listed(club.gm), "1. Publish the report")
    await club.gm.tap(preview.response, labels(preview.response)[0])
    assert len(club.reports) == 1


async def test_a_paused_fight_and_one_out_of_time_wait_for_the_gm(club):
    anna, _ = await club.fight(settings={"deadline": "1h", "on_timeout": "wait"})
    await club.gm.ask("gm pause")
    paused = await club.gm.pick(await listed(club.gm), "1. The fight is paused")
    await club.gm.tap(paused.response, "Resume")
    await anna.write("evade 2")
    await club.env.advance_time(3700)
    late = await club.gm.pick(await listed(club.gm), "1. The round has no deadline")
    await club.gm.tap(late.response, labels(late.response)[0])
    assert len(club.reports) == 1


async def test_a_free_action_waits_for_the_gm_alone(club):
    anna, hans = await club.fight()
    await anna.write("evade 2\nfree: I wave the flag")
    await hans.write("evade 2")
    assert "question" not in (await listed(hans)).content
    assert "I wave the flag" in said(await club.gm.pick(await listed(club.gm), "1. Answer a question"))


async def test_an_invitation_names_no_fighter(club):
    anna, _ = await club.fight()
    await anna.ask("character give", name="Anna", user=club["Vera"].member)
    page = await listed(club["Vera"])
    opened = await club["Vera"].pick(page, "1. Invitation to a fight")
    assert labels(opened.response) == ["Channel"]
    assert "Anna" not in page.content + said(opened)


async def test_held_messages_and_last_words_are_listed(club):
    anna, _ = await club.fight()
    club.rows("update seats set owed_words = 1 where name = 'Anna'")
    club.rows(
        "insert into outbox (address, private, fight_id, post, nonce, created_at, attempts, held)"
        " values (?, 0, 1, '{\"text\": \"HELD\"}', 'n', '2026-01-01 00:00:00.000000', 0, 1)",
        club.channel.id,
    )
    assert options(await listed(anna)) == ["1. Give an order", "2. Last words"]
    held = await club.gm.pick(await listed(club.gm), "1. Messages cannot")
    assert "HELD" in said(await club.gm.tap(held.response, "Show them here"))


async def test_thirty_fights_come_in_pages_with_the_nearest_deadline_first(club):
    for number in range(30):
        club.channel = club.guild.create_text_channel(f"sky-{number}")
        await club.gm.ask("campaign create", name=f"Front {number:02} " + "*" * 30, system="aerial", language="en")
        await club.gm.ask("campaign settings", deadline=f"{60 - number}h")
        await club.muster(Blue=["Anna"], Red=["Hans"])
        await club.gm.ask("fight begin")
        await club.env.advance_time(60)
    anna, fronts = club["Anna"], []
    page = await listed(anna)
    for _ in range(3):
        fronts += [int(part[:2]) for part in page.content.split("Front ")[1:]]
        if "Next page" in options(page):
            page = (await anna.pick(page, "Next page")).response
    assert fronts == list(reversed(range(30)))
    assert "Front 00" in said(await anna.pick(page, "30."))
