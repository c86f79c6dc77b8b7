"""The example game, installed as a package of its own, and played as people would play it."""

import json
import subprocess
import sys

import pytest

from rules.games import GAMES
from tests.support.club import controls, labels, options, said
from tests.support.paths import ROOT
from tests.support.records import download, exported, upload

pytest.importorskip("snowballs", reason="`make test` installs examples/snowballs")

EXAMPLE = ROOT / "examples/snowballs"


def command(*arguments):
    program = [sys.executable, "-c", "from bot.cli.main import main; main()", "--lang", "en", *map(str, arguments)]
    return subprocess.run(program, cwd=ROOT, capture_output=True, encoding="utf-8", stdin=subprocess.DEVNULL)


async def yard(club, language="en", names=("Anna", "Hans"), **settings):
    await club.campaign(language, "snowballs", **settings)
    await club.muster(Porch=names[:1], Gate=names[1:])
    await club.gm.ask("fight begin")
    return [club[name] for name in names]


def test_it_is_small_and_uses_only_the_contract():
    source = "".join(path.read_text("utf-8") for path in (EXAMPLE / "snowballs").rglob("*.py"))
    assert source.count("\n") <= 80
    assert "from rules." not in source and "bot" not in source.split()


async def test_from_a_new_campaign_to_the_log_and_into_another_channel(club, tmp_path):
    anna, hans = await yard(club)
    assert "such as “throw Hans”." in anna.dms[-1].content
    assert "`throw 1`" in (await anna.write("dance")).content
    for number in range(1, 60):
        has_one = club.fighter("Anna")["snowballs"]
        assert "Sealed" in (await anna.write('throw 1 "Catch!"' if has_one else "scoop")).content
        assert len(club.reports) == number - 1
        await hans.write("scoop")
        if "The fight is over" in club.reports[-1].content:
            break
    assert "Hans is soaked through and goes home." in club.reports[-1].content
    assert "“Catch!”" in club.reports[-1].content
    assert "Anna → Hans: d6 = " in said(await anna.tap(club.reports[-1], "Rolls"))
    assert [post.attachments for post in club.posts if post.attachments] == []

    log = await download(await anna.slash("fight log"))
    assert "goes home" in log["md"]
    verdict = await anna.ask("fight verify")
    assert verdict.startswith("✅")
    (tmp_path / "fight.toml").write_text(log["toml"], "utf-8")
    assert command("verify", tmp_path / "fight.toml").returncode == 0

    character, campaign = await exported(anna, "character export"), await exported(club.gm, "campaign export")
    assert "warmth 2" in await upload(anna, "character import", character, name="Vera")
    club.channel = club.guild.create_text_channel("another-yard")
    await upload(club.gm, "campaign import", campaign)
    assert await club.gm.ask("fight verify") == verdict
    assert (await exported(club.gm, "campaign export"))["characters"] == campaign["characters"]


async def test_in_russian_with_a_deadline_a_rerun_and_an_undo(club):
    anna, _ = await yard(club, "ru", ("Анна", "Ганс"), deadline="1h")
    assert "например «бросок Ганс»." in anna.dms[-1].content
    await anna.write("бросок Ганс")
    await club.env.advance_time(3700)
    assert "Ганс прячется за сугробом." in club.reports[0].content
    assert "Снежки кончились" in (await anna.write("бросок 1")).content
    await club.gm.ask("gm rerun", orders="Ганс: лепить")
    assert club.fighter("Ганс")["snowballs"] == 3
    await club.gm.ask("gm undo")
    assert club.fighter("Анна")["snowballs"] == 1
    assert "форм" not in (await anna.ask("help")).lower()


async def test_nothing_offers_what_the_game_leaves_out(club):
    anna, _ = await yard(club, deadline="1h")
    await anna.write("what?")
    await anna.write("throw 1")
    await anna.write("cancel")
    await club.env.advance_time(3000)
    assert "Time is running out" in anna.dms[-1].content
    verbs = {json.loads(each["custom_id"])[0] for dm in anna.dms for each in controls(dm) if "custom_id" in each}
    assert verbs == {"withdraw", "standing", "as-post", "to-gm", "waiting"}
    assert [dm.content for dm in anna.dms if "form" in dm.content] == []
    shown = await anna.ask("help") + await club.gm.ask("campaign settings")
    assert [word for word in ("form", "odds", "practice", "catalog", "npc", "Pictures") if word in shown] == []
    for where, option, filled in (
        ("character create", "template", {}),
        ("catalog list", "kind", {}),
        ("campaign settings", "house_rule", {}),
        ("gm npc", "squad", {}),
        ("gm wound", "wound", {"fighter": "Anna"}),
        ("gm pin", "die", {"fighter": "Anna"}),
        ("gm place", "item", {}),
    ):
        assert await club.gm.complete(where, option, **filled) == []
    assert await club.gm.complete("gm set", "field", fighter="Anna") == ["side", "hidden", "numbers", "name"]
    (system, _) = club.env.bot.tree.get_command("practice").parameters
    assert [choice.value for choice in system.choices] == ["aerial", "fairy-crisis"]


async def test_the_command_of_an_absent_part_says_so(club):
    anna, _ = await yard(club)
    assert "no order form" in said(await anna.user.slash("order"))
    assert "does not work out odds" in await anna.ask("odds")
    for where, given, words in (
        ("odds", {}, "does not work out odds"),
        ("catalog list", {}, "no catalogue"),
        ("catalog add", {"kind": "orb"}, "no catalogue"),
        ("catalog export", {}, "no catalogue"),
        ("character create", {"name": "Vera", "template": "scout"}, "no templates"),
        ("campaign settings", {"pictures": True}, "no pictures"),
        ("campaign settings", {"house_rule": "luck"}, "no house rules"),
        ("gm npc", {"squad": "Jaeger"}, "no ready-made enemies"),
        ("gm temper", {"temperament": "ace"}, "no computer opponent"),
        ("gm wound", {"fighter": "Anna"}, "cannot wound"),
        ("gm pin", {"fighter": "Anna", "die": "throw", "faces": "6"}, "no dice that a GM can pin"),
        ("gm place", {"name": "Gate"}, "This game has no places."),
        ("gm time", {"passes": "1h"}, "nothing heals with time."),
    ):
        answer = await club.gm.ask(where, **given)
        assert words in answer and "/gm" not in answer, where


async def test_a_hidden_fighter_stays_hidden(club):
    anna, hans, greta = await yard(club, names=("Anna", "Hans", "Greta"))
    await club.gm.ask("gm set", fighter="Greta", field="hidden", value="yes")
    for player, order in ((anna, "scoop"), (hans, "duck"), (greta, "throw Anna")):
        await player.write(order)
    assert "Greta" not in club.reports[0].content + anna.dms[-1].content
    assert labels(anna.dms[-1]) == ["Same again", "Channel"]


async def test_the_rules_of_three_games_share_one_menu(club):
    shown = await club["Anna"].slash("rules")
    assert len(options(shown.response)) == len(GAMES["aerial"].topics) + len(GAMES) - 1
    assert "1 snowball" in said(await club["Anna"].pick(shown.response, "Snowballs"))


def test_the_command_line_plays_its_scenario_and_refuses_the_rest():
    played = command("play", EXAMPLE / "yard.toml")
    assert (played.returncode, played.stderr) == (0, "")
    assert "Victory goes to Porch" in played.stdout
    assert "does not work out odds" in command("odds", EXAMPLE / "yard.toml").stderr
    assert "no computer opponent" in command("demo", "--system", "snowballs").stderr


async def test_posts_queues_and_an_absence_need_nothing_from_the_game(club):
    anna, hans = await yard(club, "ru", ("Анна", "Ганс"))
    await anna.write("*Анна крадётся вдоль забора.*\n\nЗаявка: бросок Ганс")
    assert "Заявка в очереди" in (await anna.write("Раунд 2: лепить")).content
    asked = await hans.write("лепить, шмыгаю носом")
    await hans.tap(asked, labels(asked)[0])
    assert "крадётся" in club.public
    await hans.ask("away", span="3 дня", stand_in="ace")
    await club.env.advance_time(601)
    assert len(club.reports) == 2
