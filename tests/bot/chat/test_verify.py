"""/fight verify and /fight log, and what each reader gets of them."""

import tomllib

from bot.narrative.documents import bbcode, markdown
from bot.narrative.markup import escape, unmark
from bot.narrative.report import passages
from bot.narrative.series import Series
from bot.narrative.voice import Voice
from rules.battle import TABLE
from rules.labelled_dice import commitment
from rules.scenario.file import run, scenario_from
from rules.scenario.verification import verify
from tests.support.club import said
from tests.support.records import download, edit_state, exported, upload


async def everything(person, **given):
    answers = [await person.slash("fight log", **given), await person.slash("fight verify")]
    files = [text for answer in answers for text in (await download(answer)).values()]
    return "\n".join([*map(said, answers), *files])


async def test_a_fight_verifies_and_its_log_replays_the_channels_story(club):
    anna, hans = await club.fight()
    assert "No round has been played" in await anna.ask("fight verify")
    await anna.write('evade 2, attack Hans 1 "[b]Hi[/b] *there*"')
    await hans.write("evade 2, shield 1")
    await club.gm.ask("gm set", fighter="Hans", field="shield", value="5")
    await club.gm.ask("gm narrate", text="Dawn breaks.")
    await anna.write("hover, shield 1")
    await club.gm.ask("gm resolve")

    verdict = await club["bystander"].ask("fight verify")
    assert "**Verified.** Rounds: 2" in verdict
    assert "Hans.shield = 5" in verdict
    assert "Fallback played: Hans" in verdict
    for (seed,) in club.rows("select seed from rounds where phase = 'resolved'"):
        assert commitment(seed) in verdict
        assert commitment(seed) in club.public

    files = await download(await anna.slash("fight log"))
    assert r"\[b\]Hi\[/b\] \*there\*" in files["md"]
    assert "[quote][b]Anna:[/b] “[\u200bb]Hi[\u200b/b] *there*”[/quote]" in files["bbcode.txt"]
    assert "Dawn breaks.\n\n### Round 2" in files["md"]
    assert 'Hans = "evade 2, shield 1"' in files["toml"]
    scenario = scenario_from(tomllib.loads(files["toml"]))
    assert verify(scenario).ok
    series, seed = Series(scenario.game, "en"), scenario.fight_seed
    for step, posted in zip(run(scenario), club.reports, strict=True):
        memory = series.memory_of_step(step, seed)
        told = passages(scenario.game, step.before, step.outcome, TABLE, Voice("en"), seed, step.number, memory=memory)
        assert posted.content.startswith(f"### Round {step.number}. {told.headline}\n{told.text}")


async def test_a_changed_row_fails_to_verify(club):
    anna, hans = await club.fight("ru")
    await anna.write("evade 2, attack Hans 2")
    await hans.write("hover, attack Anna 2")
    assert "Проверка пройдена" in await anna.ask("fight verify")
    club.rows("update rounds set seed = 'another' where phase = 'resolved'")
    assert "не прошёл проверку" in await anna.ask("fight verify")


async def test_no_file_holds_what_its_reader_may_not_see(club):
    anna, boris, hans, ghost = await club.fight(Blue=["Anna", "Boris"], Red=["Hans", "Ghost"])

    def hide(state):
        state["fighters"][3]["hidden"] = True
        state["sighted"].remove("Ghost")

    edit_state(club, hide)
    club.rows("update fights set secretive = 1")
    await anna.write("evade 2\ngm: ASIDEMARK")
    for person in (boris, hans, ghost):
        await person.write("evade 2")
    await hans.write('evade 1 "SEALEDMARK"')
    ((played,), (unplayed,)) = club.rows("select seed from rounds where number > 0 order by number")

    for person in (boris, club["bystander"]):
        seen = await everything(person)
        assert "Round 1" in seen
        assert "stay sealed until it ends" in seen
        assert [mark for mark in ("Ghost", "ASIDEMARK", "SEALEDMARK", played, unplayed) if mark in seen] == []
    assert "Only a GM" in await boris.ask("fight log", secrets=True)
    for given in ({}, {"secrets": True}):
        files = await download(await club.gm.slash("fight log", **given))
        assert all(mark in files["toml"] for mark in ("Ghost", "ASIDEMARK", played))
        assert ("ASIDEMARK" in files["md"]) == ("Ghost" in files["bbcode.txt"]) == bool(given)
        assert [mark for mark in ("SEALEDMARK", unplayed) if mark in str(files)] == []

    await club.gm.ask("fight end")
    seen = await everything(boris)
    assert all(mark in seen for mark in ("Verified", "Ghost", played))
    assert [mark for mark in ("ASIDEMARK", "aside", "SEALEDMARK", unplayed) if mark in seen] == []


async def test_a_gm_who_plays_reads_as_a_player(club):
    anna, gm = await club.fight(Blue=["Anna"], Red=["GM"])
    await anna.write("evade 2\ngm: ASIDEMARK")
    await gm.write("evade 2")
    seen = await everything(gm)
    assert "Verified" in seen
    assert "ASIDEMARK" not in seen


async def test_an_earlier_fight_can_be_picked(club):
    anna, hans = await club.fight()
    await club.gm.ask("gm resolve")
    await club.gm.ask("fight end")
    await club.gm.ask("fight open", title="Second")
    await anna.ask("fight join", side="A")
    await hans.ask("fight join", side="B")
    await club.gm.ask("fight begin")
    assert "1 round" in await anna.ask("fight log")
    for _ in range(2):
        await club.gm.ask("gm resolve")
    assert await anna.complete("fight log", "fight") == ["2", "1"]
    assert "**Second**, 2 rounds" in await anna.ask("fight log")
    assert "**Rhine**, 1 round" in await anna.ask("fight log", fight="1")
    assert "no fight “9”" in await anna.ask("fight verify", fight="9")


def test_users_text_stays_text_in_both_documents():
    typed = "[url=x]a[/url] **b** `c` <i> &amp; &#42;\n===\n# big\n> quote"
    assert bbcode(escape(typed)).replace("\u200b", "") == typed + "\n"
    assert "[u" not in bbcode(escape(typed))
    assert r"\&amp; \&\#42;" + "  \n\\===" in markdown(escape(typed))
    assert unmark(markdown(escape(typed))).replace("  \n", "\n") == typed + "\n"


async def test_pins_reruns_and_undos_verify_travel_and_are_pointed_out(club):
    anna, hans = await club.fight()
    await club.gm.ask("gm npc", squad="Jaeger x2")
    await club.gm.ask("gm pin", fighter="Anna", die="hit/1", faces="1")
    await club.gm.ask("gm order", fighter="Hans", text="retreat 1")
    await club.gm.ask("gm order", fighter="Hans", text="evade 2")
    await anna.write("evade 2, attack Hans 1")
    await club.gm.ask("gm resolve")
    await club.gm.ask("gm rerun", fighter="Hans", field="shield", value="7", why="WHYMARK")
    await club.gm.ask("gm resolve")
    await club.gm.ask("gm undo")
    await club.gm.ask("gm resolve")
    await club.gm.ask("fight end")
    verdict = await hans.ask("fight verify")
    for remark in ("**Verified.** Rounds: 2", "Anna/hit/1 = 1", "written by a GM: Hans", "Reran round 1", "Undid"):
        assert remark in verdict
    assert verdict.count("Taken back") == 2
    assert "WHYMARK" not in await everything(hans)

    saved = await exported(club.gm, "campaign export")
    assert [len(line["changes"]) for line in saved["audit"] if line["what"]["key"] == "audit-order"] == [0, 1]
    club.channel = club.guild.create_text_channel("elsewhere")
    await upload(club.gm, "campaign import", saved)
    assert await hans.ask("fight verify") == verdict
    assert (await exported(club.gm, "campaign export"))["fights"] == saved["fights"]
