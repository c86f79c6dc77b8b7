"""Replays of stored fights: from `/fight log`, and for the whole campaign."""

import io

import pytest
from PIL import Image

from bot.table.records import replays
from tests.support.club import said
from tests.support.records import download
from tests.support.replays import MARKUP, Read


def portrait():
    file = io.BytesIO()
    Image.effect_noise((200, 300), 50).save(file, "JPEG")
    return "me.jpg", file.getvalue()


async def replay_of(person, **given):
    return (await download(await person.slash("fight log", **given)))["html"]


async def test_the_log_brings_a_replay_with_posts_portraits_and_all_that_the_table_heard(club):
    anna, hans = await club.fight()
    await anna.ask("character portrait", file=portrait())
    await anna.write(f"*Anna banks hard.* {MARKUP}\n\nOrder: evade 2, attack Hans 1")
    await hans.write('evade 2, shield 1 "<u>Never</u>"')
    await club.gm.ask("gm narrate", text=MARKUP)
    await club.gm.ask("gm resolve")
    await club.gm.ask("fight end")

    raw = await replay_of(club["bystander"])
    page = Read(raw)
    assert page.pages == ["briefing", "round", "round", "debrief"]
    assert (len(page.all("script")), len(page.all("img")), page.all("u")) == (1, 3, [])
    assert all(each in page.text for each in (f"📜 {MARKUP}", "<u>Never</u>", "Anna banks hard. </script>"))
    assert "Anna: " in page.text.partition("The GM has ended the fight")[2]
    assert raw.count("background-image:url(data:image/webp") == 1
    # The story is the channel's own, word for word.
    for report in club.reports:
        heading, first_passage, *_ = report.content.split("\n")
        assert heading.partition(". ")[2] in page.text and first_passage in page.text
    assert all(seed in page.text for (seed,) in club.rows("SELECT seed FROM rounds WHERE phase = 'resolved'"))


@pytest.mark.parametrize(("system", "order"), [("aerial", "evade 1"), ("fairy-crisis", "take cover")])
async def test_no_replay_holds_what_its_reader_may_not_see(club, one_process, system, order):
    await club.campaign("en", system)
    await club.muster(Blue=["Anna", "Boris"], Red=["Hans", "Ghost"])
    anna, boris, hans, ghost = (club[name] for name in ("Anna", "Boris", "Hans", "Ghost"))
    await ghost.ask("character portrait", file=portrait())
    await club.gm.ask("fight begin")
    await club.gm.ask("gm set", fighter="Ghost", field="hidden", value="yes")
    await club.gm.ask("whisper", to="Anna", text="WHISPERMARK")
    await anna.write("radio: RADIOMARK")
    await anna.write(f"{order}\ngm: ASIDEMARK")
    await boris.tap(await boris.write(f"*Boris waits.* PRIVATEMARK\n\nOrder: {order}"), "Keep the post private")
    await ghost.write(f"*A shadow moves.* HIDDENMARK\n\nOrder: {order}")
    await hans.write(order)
    await hans.write(f'{order} "SEALEDMARK"')
    ((played,), (unplayed,)) = club.rows("SELECT seed FROM rounds WHERE number > 0 ORDER BY number")
    for_gm = {"Ghost", "ASIDEMARK", "HIDDENMARK", "background-image", played}
    marks = {*for_gm, "WHISPERMARK", "RADIOMARK", "PRIVATEMARK", "SEALEDMARK", unplayed}

    def found(raw):
        assert "Round 1 of 1" in raw
        return {mark for mark in marks if mark in raw.replace("Ghost is lost from sight", "")}

    own = await replay_of(anna)
    assert found(own) == set() and "The seed is still withheld" in own
    log = await club.gm.slash("fight log", secrets=True)
    assert found((await download(await club.gm.tap(log.response, "Campaign replay")))["html"]) == set()
    assert found((await download(log))["html"]) == for_gm
    await club.gm.ask("fight end")
    assert found(await replay_of(anna)) == {played}


async def test_the_journal_gives_the_campaign_and_a_long_one_comes_in_parts(club, one_process, monkeypatch):
    players = await club.fight("ru", {"pictures": False})
    await club.gm.ask("gm resolve")
    await club.gm.ask("fight end")
    await club.gm.ask("character promote", name="Anna", rank="капитан")
    await club.gm.ask("fight open", title="Переправа")
    for player, side in zip(players, ("Blue", "Red"), strict=True):
        await player.ask("fight join", side=side)
    await club.gm.ask("fight begin")
    await club.gm.ask("gm resolve")

    journal = (await players[0].slash("campaign journal")).response
    whole = Read((await download(await players[0].tap(journal, "Запись кампании")))["html"])
    assert whole.pages == ["briefing", "round", "debrief"] * 2 and whole.all("img") == []
    assert [each["label"] for each in whole.all("optgroup")] == ["1. Rhine", "2. Переправа"]
    assert "получает звание: капитан" in whole.text and "Бой идёт" in whole.text

    monkeypatch.setattr(replays, "VOLUME_BYTES", 3000)
    answer = await players[0].tap(journal, "Запись кампании")
    parts = [Read((await each.read()).decode()) for each in answer.response.attachments]
    assert len(parts) > 1 and f"всего их {len(parts)}" in said(answer)
    assert [page for part in parts for page in part.pages] == whole.pages
    assert f"Часть 2 из {len(parts)}" in parts[1].text
