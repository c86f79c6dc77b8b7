"""Posts and queued orders, where they meet the rest of a fight."""

from tests.support.club import labels, said
from tests.support.records import download, exported, upload

DUEL = {"Синие": ["Анна"], "Красные": ["Ганс"]}
POST = "*Анна щурится на солнце.*\n\nЗаявка: уклон 2"


async def test_a_hidden_fighters_post_reaches_only_the_gm(club, one_process):
    anna, _, hans = await club.fight("ru", Синие=["Анна", "Борис"], Красные=["Ганс"])
    await club.gm.ask("gm set", fighter="Анна", field="hidden", value="yes")
    assert "только мастер" in (await anna.write(POST)).content
    await club.gm.ask("gm resolve")
    assert "из укрытия" in club.gm.dm_with("щурится").content
    logs = await download(await hans.slash("fight log"))
    assert "щурится" not in "".join([club.public, *logs.values(), *(each.content for each in hans.dms)])


async def test_a_post_outlasts_an_order_that_a_correction_returned(club):
    anna, hans = await club.fight("ru", **DUEL)
    await anna.write(POST)
    await club.gm.ask("gm set", fighter="Анна", field="orb", value="1/7")
    assert "щурится" in (await anna.write("уклон 1")).content
    await hans.write("уклон 2")
    assert club.public.count("щурится") == 1


async def test_an_edit_replaces_the_post(club):
    anna, hans = await club.fight("ru", **DUEL)
    await anna.write(POST)
    await anna.user.edit(anna.letter, POST.replace("солнце", "луну"))
    await hans.write("уклон 2")
    assert "на луну" in club.public and "на солнце" not in club.public


async def test_the_longest_post_is_published_whole(club):
    anna, hans = await club.fight("ru", **DUEL)
    story = ("*Ветер свистит в ушах, и земля далеко внизу.*\n" * 90)[:3957]
    text = f"{story}Вот и всё, что было видно.\n\nЗаявка: уклон 2"
    assert len(text) == 4000
    # SimCord lets nobody type more than 2,000 characters, so it comes as a long paste does.
    attached = club.env.backend.store_attachments(anna.user.dm_channel.id, [("message.txt", text.encode())])
    assert "✅" in (await anna.write("", attachments=attached)).content
    await hans.write("уклон 2")
    assert club.public.count("Ветер свистит") == 86
    assert club.post_with("Вот и всё").id < club.reports[0].id


async def test_a_post_in_a_practice_duel(club):
    await club.campaign("ru")
    anna = club["Анна"]
    await anna.ask("practice")
    assert "✅" in (await anna.write(POST)).content
    assert any(each.content.startswith("📜") and "щурится" in each.content for each in anna.dms)
    assert "щурится" not in club.public


async def test_a_fight_with_a_queue_and_a_stand_in_is_rerun_moved_and_verified(club, one_process):
    anna, boris, hans = await club.fight("ru", Синие=["Анна", "Борис"], Красные=["Ганс"])
    await boris.write("по умолчанию: уклон 1")
    await boris.ask("away", span="3 дня")
    await anna.write("отряду: уходим к реке")
    assert "> *Анна щурится на солнце.*" in (await anna.write(f"Раунд 2:\n{POST}")).content
    await anna.write("уклон 2\nРаунд 3: уклон 1")
    await hans.write("уклон 2")
    await club.gm.ask("gm rerun", orders="Ганс: уклон 1")
    await hans.write("уклон 2")
    assert club.public.count("щурится") == 1
    await club.gm.ask("gm rerun", orders="Ганс: уклон 1")
    assert club.public.count("щурится") == 1
    await hans.write("уклон 2")
    assert "Раунд 3" in club.reports[-1].content

    async def log(reader):
        files = (await reader.slash("fight log")).response.attachments
        return [(await each.read()).decode() for each in files]

    heard = await log(boris)
    assert "к реке" in heard[-1]
    assert "к реке" not in "".join([*heard[:-1], *await log(hans)])
    await club.gm.ask("fight end")
    verdict = await club.gm.ask("fight verify")
    assert "✅" in verdict
    saved = await exported(club.gm, "campaign export")
    club.channel = club.guild.create_text_channel("новый")
    await upload(club.gm, "campaign import", saved)
    assert "✅" in await club.gm.ask("fight verify")
    assert "щурится" in (await log(club.gm))[0]


async def test_an_unattended_round_outlasts_the_grace_and_a_live_order_gets_just_the_grace(club):
    anna, hans = await club.fight("ru", {"grace": "30s"}, **DUEL)
    for each in (anna, hans):
        await each.write("уклон 2\nРаунд 2: уклон 1\nРаунд 3: уклон 1")
    await club.env.advance_time(31)
    await club.env.advance_time(500)
    assert len(club.reports) == 1
    await club.env.advance_time(101)
    assert len(club.reports) == 2
    await anna.write("уклон 2")
    assert len(club.reports) == 2
    await club.env.advance_time(31)
    assert len(club.reports) == 3


async def test_joint_odds_in_fairy_crisis(club, one_process):
    await club.campaign("ru", "fairy-crisis")
    await club.gm.ask("fight open")
    vera, gleb = club["Вера"], club["Глеб"]
    for each in (vera, gleb):
        await each.ask("character create", name=each.name, template="trooper")
        await each.ask("fight join", side="Синие")
    await club.gm.ask("gm npc", squad="Тролль")
    await club.gm.ask("fight begin")
    await gleb.write("*Глеб прижимается к стене.*\n\nЗаявка: стреляю в тролля")
    await gleb.tap(gleb.dms[-1], "Показать отряду")
    await vera.write("стреляю в тролля")
    shown = vera.dm_with("Заявка союзника")
    assert "Общие шансы" in labels(shown)
    odds = said(await vera.tap(shown, "Общие шансы"))
    assert all(word in odds for word in ("Вера", "Глеб", "По Троллю: попадание", "%"))
