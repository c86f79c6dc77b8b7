import pytest

from bot.table.debrief import reading
from rules.labelled_dice import commitment
from tests.support.club import labels, said

KILL = {"Anna/hit/1": "10", "Anna/damage/1": "6 6", "Anna/hit/2": "10", "Anna/damage/2": "6 6"}


def debriefs(club):
    return [each for each in club.posts if each.content.startswith("### Debrief")]


async def won(club, **settings):
    (anna,) = await club.ambush("Jaeger", **settings)
    await club.gm.ask("gm set", fighter="Jaeger", field="shield", value="0")
    await club.pin(KILL | {"Jaeger/wound": "10"})
    await anna.write("attack Jaeger 2, attack Jaeger 2")
    await club.gm.write("Jaeger: hover")
    return anna


@pytest.mark.parametrize("small", [100, 0], ids=["at once", "in a thread"])
async def test_a_fight_ends_with_one_debrief_and_its_seeds_behind_a_button(club, monkeypatch, small):
    monkeypatch.setattr(reading, "_SMALL", small)
    await won(club)
    (post,) = debriefs(club)
    assert "Victory for **Blue** after 1 round." in post.content
    assert "round 1: Anna brought down Jaeger" in post.content
    assert "**Anna**: hit 2 of 2, 1 victory (Jaeger)" in post.content
    assert "Very lucky: rolled 10 on average, where the odds promised 5.5" in post.content
    assert labels(post) == ["Log and replay", "Seeds"] and post.attachments
    ((seed,),) = club.rows("SELECT seed FROM rounds WHERE number = 1")
    assert seed not in club.public
    shown = await club.released_seeds()
    assert seed in shown and commitment(seed) in shown


async def test_the_log_behind_the_button_ends_with_the_debrief(club):
    await won(club)
    answer = await club["bystander"].tap(debriefs(club)[0], "Log and replay")
    files = [file for each in (answer.response, *answer.followups) for file in each.attachments]
    story = next(each for each in files if each.filename.endswith(".md"))
    assert "1 victory (Jaeger)" in (await story.read()).decode().partition("### Debrief")[2]


async def test_after_an_undo_the_old_button_keeps_the_new_seed_back(club):
    anna = await won(club)
    await club.gm.ask("gm undo")
    await anna.write("evade 2")
    await club.gm.write("Jaeger: hover")
    (old,), (new,) = club.rows("SELECT seed FROM rounds WHERE number = 1 ORDER BY id")
    shown = await club.released_seeds()
    assert f"taken back: `{old}`" in shown and new not in shown
    await club.gm.ask("fight end", winner="Blue")
    last = debriefs(club)[-1].content
    assert "Victory for **Blue**" in last and "**Anna**: no attacks" in last and "Turning point" not in last
    assert new in await club.released_seeds()


async def test_a_rerun_of_the_last_round_corrects_the_debrief(club):
    await won(club)
    await club.gm.ask("gm rerun", orders="Anna: attack Jaeger 2")
    _, corrected = debriefs(club)
    assert "hit 1 of 1" in corrected.content and "takes the place" in corrected.content


async def test_an_open_field_releases_its_own_seeds_as_it_closes(club):
    anna = await won(club, open_field=True)
    await anna.write("shield 1, evade 1")
    await club.gm.ask("gm resolve")
    ((seed,),) = club.rows("SELECT seed FROM rounds WHERE number = 2")
    if not club.rows("SELECT over FROM fights")[0][0]:
        assert seed not in await club.released_seeds()
        await club.gm.ask("fight end")
    assert len(debriefs(club)) == 1 and seed in await club.released_seeds()


async def test_a_long_fight_is_summed_up_on_request(club, monkeypatch):
    monkeypatch.setattr(reading, "MAX_DEBRIEF_SIZE", 1)
    await won(club)
    (post,) = debriefs(club)
    assert "after 1 round" in post.content and "Anna" not in post.content
    assert "1 victory (Jaeger)" in said(await club["bystander"].tap(post, "Deeds and luck"))


async def test_it_names_nobody_who_stayed_hidden(club):
    (anna,) = await club.ambush("Jaeger, AA gun (hidden)")
    await anna.write("evade 2")
    await club.gm.ask("gm resolve")
    await club.gm.ask("fight end")
    assert "Stopped with no winner" in debriefs(club)[0].content
    assert "AA gun" not in club.public + await club.released_seeds()


async def test_rolls_begins_with_the_readers_own_miss(club):
    anna, hans = await club.fight()
    await club.pin({"Anna/hit/1": "9", "Hans/hit/1": "3"})
    await anna.write("evade 1, attack Hans 1")
    await hans.write("evade 1, attack Anna 1")
    report = next(each for each in club.posts if "Rolls" in labels(each))
    own = said(await hans.tap(report, "Rolls")).split("\n\n")[0]
    assert "**Your attacks**\n🎯 Hans → Anna" in own and "It needed 5 or more (60%) and rolled 3" in own
    assert "but for the target's raised defence (+2)" in own
