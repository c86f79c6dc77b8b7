"""The story remembers across rounds and fights, and a posted round is always told the same way."""

import json
import re

import pytest

from bot.narrative.voice import Voice
from bot.table.fight import remembering
from rules.games import GAMES
from rules.notes import Who, note
from tests.support.records import download, exported, upload

pytestmark = pytest.mark.usefixtures("one_process")

KILL = {"Anna/hit/1": "10", "Anna/damage/1": "4 4", "Hans/wound": "10"}


def story_of(message):
    """What stands between a report's heading and its roster."""
    return re.split("\n\n🟦", message.content.partition("### Round")[2])[0].partition("\n")[2]


def kinds(club):
    """Of the last round's moments."""
    (memory,), *_ = club.rows("SELECT memory FROM rounds WHERE phase = 'resolved' ORDER BY fight_id DESC, number DESC")
    return [each["kind"] for each in json.loads(memory)["moments"]]


def is_remarked(club, key, **names):
    """Whether the last report holds one of the remark's wordings. English guesses no pronoun."""
    voice = Voice("en", game=GAMES["aerial"])
    told = note(key, **{part: Who(name) for part, name in names.items()})
    return any(voice.say(told, variant) in club.reports[-1].content for variant in range(voice.variants(key)))


async def idle(*players):
    for each in players:
        await each.write("hover")


async def hans_wounds_anna(club, anna, hans):
    await club.gm.ask("gm set", fighter="Anna", field="shield", value="0")
    await club.pin({"Hans/hit/1": "10", "Hans/damage/1": "1", "Anna/wound": "1"})
    await anna.write("hover")
    await hans.write("hover, attack Anna 1")


async def anna_kills(club, anna, hans, name="Hans"):
    await club.gm.ask("gm set", fighter=name, field="shield", value="0")
    await club.pin({label.replace("Hans", name): faces for label, faces in KILL.items()})
    await anna.write(f"hover, attack {name} 2")
    await hans.write('hover "Not today!"')


async def again(club, *players):
    await club.gm.ask("fight open")
    for player, side in zip(players, ("Blue", "Red"), strict=True):
        await player.ask("fight join", side=side)
    await club.gm.ask("fight begin")


async def test_revenge_and_a_first_victory_outlast_a_change_of_name(club):
    anna, hans = await club.fight()
    await hans_wounds_anna(club, anna, hans)
    await club.gm.ask("character rename", name="Hans", new_name="Adler")
    await anna_kills(club, anna, hans, "Adler")
    assert kinds(club) == ["felled", "revenge", "first-victory"]
    assert is_remarked(club, "remark-revenge", who="Anna", other="Adler")
    assert is_remarked(club, "remark-first-victory", who="Anna")
    assert story_of(club.reports[-1]).startswith("> **Adler:** “Not today!”")
    stored = str(club.rows("SELECT memory FROM rounds") + club.rows("SELECT wordings FROM campaigns"))
    assert not re.search("Anna|Hans|Adler|today", stored)


async def test_a_later_fight_remembers_an_old_enemy_and_has_no_second_first_victory(club):
    anna, hans = await club.fight()
    await anna_kills(club, anna, hans)
    await club.gm.ask("gm revive", fighter="Hans")
    await club.gm.ask("fight end")
    await club.gm.ask("character rename", name="Hans", new_name="Adler")
    await again(club, anna, hans)
    await anna_kills(club, anna, hans, "Adler")
    assert kinds(club) == ["felled", "old-enemy"]
    assert is_remarked(club, "remark-old-enemy", who="Anna", other="Adler")


async def test_who_met_in_a_thread_is_not_told_in_the_channel(club):
    anna, hans = await club.fight()
    await hans_wounds_anna(club, anna, hans)
    await club.gm.ask("fight end")
    club.rows("UPDATE fights SET channel_id = 1")
    await again(club, anna, hans)
    await anna_kills(club, anna, hans)
    assert kinds(club) == ["felled", "first-victory"]


async def test_a_fight_from_before_anything_was_remembered_is_told_and_may_have_held_a_victory(club):
    anna, hans = await club.fight()
    await idle(anna, hans)
    club.rows("UPDATE rounds SET memory = NULL")
    await anna_kills(club, anna, hans)
    assert kinds(club) == ["felled"]
    assert "### Round 1" in (await download(await anna.slash("fight log")))["md"]


async def test_no_wording_comes_back_before_the_others_even_in_the_next_fight(club):
    anna, hans = await club.fight()
    count = Voice("en").variants("headline-lull")
    for number in range(count + 1):
        if number == 2:
            await club.gm.ask("fight end")
            await again(club, anna, hans)
        await idle(anna, hans)
    headlines = [re.search(r"Round \d+\. (.*)", each.content)[1] for each in club.reports]
    assert len(set(headlines[:count])) == count
    assert headlines[count] == headlines[0]


async def test_a_round_is_told_alike_in_its_preview_its_report_its_log_and_after_an_import(club):
    anna, hans = await club.fight()
    await hans_wounds_anna(club, anna, hans)
    await idle(anna, hans)
    await club.gm.ask("gm undo")
    await club.gm.ask("campaign settings", review=True)
    await anna_kills(club, anna, hans)
    preview = club.gm.dm_with("### Round 2")
    await club.gm.tap(preview, "Publish")
    posted = [story_of(club.reports[0]), story_of(club.reports[-1])]
    assert story_of(preview) == posted[1]
    assert "revenge" in kinds(club)

    await club.gm.ask("character promote", name="Anna", rank="Captain")
    log = (await download(await anna.slash("fight log")))["md"]
    whole = await exported(club.gm, "campaign export")
    club.channel = club.guild.create_text_channel("copy")
    await upload(club.gm, "campaign import", whole)
    copied = (await download(await club.gm.slash("fight log")))["md"]
    assert all(each in log and each in copied for each in posted)
    first, second = club.rows("SELECT wordings FROM campaigns")
    assert json.loads(first[0]) == json.loads(second[0]) != {}


async def test_a_rerun_that_changes_nothing_in_the_story_keeps_its_words(club):
    anna, hans = await club.fight()
    await idle(anna, hans)
    await hans_wounds_anna(club, anna, hans)
    posted = story_of(club.reports[-1])
    await club.gm.ask("gm rerun", fighter="Hans", field="shield", value="7")
    assert story_of(club.post_with("### Round 2")) == posted
    await anna_kills(club, anna, hans)
    assert "revenge" in kinds(club)


async def test_an_undone_wound_is_forgotten(club):
    anna, hans = await club.fight()
    await hans_wounds_anna(club, anna, hans)
    await club.gm.ask("gm undo")
    await anna_kills(club, anna, hans)
    assert kinds(club) == ["felled", "first-victory"]


async def test_earlier_fights_are_read_only_when_somebody_is_first_seen(club, monkeypatch):
    anna, hans = await club.fight()
    await idle(anna, hans)
    await club.gm.ask("fight end")
    await again(club, anna, hans)
    read, earlier = [], remembering._earlier
    monkeypatch.setattr(remembering, "_earlier", lambda *given: read.append(given) or earlier(*given))
    for _ in range(3):
        await idle(anna, hans)
    assert len(read) == 1
