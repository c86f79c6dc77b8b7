"""Games that packages register, whole or broken. Each is looked at from a new process, as a host's would be."""

import json
import os
import subprocess
import sys

import pytest

from tests.support.paths import ROOT

SOURCE = """
from rules import Battle, Declaration, Fighter, System

class Tag(System[Fighter, Battle[Fighter], Declaration]):
    key = "{key}"
    wording = __name__
    parse = resolve = words = view = print
"""
LOOK = """
import json
from bot.games.checks import check_games
from bot.narrative.voice import Voice
from rules.games import GAMES
problems = [Voice("en").plain(each) for each in check_games(shipped=False)]
said = {key: [Voice("en", game=game)(each) for each in ("value-dead", "expired")] for key, game in GAMES.items()}
print(json.dumps([problems, said, Voice("en")("expired")]))
"""


def install(site, package, *, key=None, source=SOURCE, en="", ru=""):
    key = key or package
    files = {
        f"{package}/__init__.py": source.format(key=key),
        f"{package}/locales/en/game.ftl": f"system-{key} = Tag\n{en}\n",
        f"{package}/locales/ru/game.ftl": f"system-{key} = Салки\n{ru}\n",
        f"{package}-1.dist-info/METADATA": f"Metadata-Version: 2.1\nName: {package}\nVersion: 1\n",
        f"{package}-1.dist-info/entry_points.txt": f"[sealed_orders.games]\n{key} = {package}:Tag\n",
    }
    for name, text in files.items():
        (site / name).parent.mkdir(parents=True, exist_ok=True)
        (site / name).write_text(text, "utf-8")


def python(site, program):
    environment = os.environ | {
        "PYTHONPATH": os.pathsep.join(map(str, (ROOT, site))),
        "PYTHONUTF8": "1",
        "DATABASE_URL": f"sqlite:///{site / 'bot.db'}",
    }
    command = [sys.executable, "-c", program]
    return subprocess.run(command, cwd=site, env=environment, capture_output=True, encoding="utf-8", check=True)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    site = tmp_path_factory.mktemp("site")
    own = "value-dead = {0}\nexpired = {0}"
    install(site, "first", en=own.format("out"), ru=own.format("выбыл"))
    install(site, "second", en=own.format("caught"), ru=own.format("пойман"))
    install(site, "crashing", source="1 / 0")
    install(site, "misnamed", source=SOURCE.replace("{key}", "other"))
    install(site, "unfinished", source=SOURCE.replace("view = ", ""))
    install(site, "untranslated", en="tag-runs = runs\ntag-hides = hides")
    install(site, "pageless", source=SOURCE + "    topics = ('round',)\n")
    install(site, "garbled", ru="tag-runs = { oops")
    install(site, "wordless", source=SOURCE.replace("__name__", "'nowhere'"))
    install(site, "speechless", source=SOURCE + "    storyteller = 'json'\n")
    install(site, "usurper", key="aerial")
    install(site, "twin_a", key="twin")
    install(site, "twin_b", key="twin")
    return site


@pytest.fixture(scope="module")
def seen(site):
    return json.loads(python(site, LOOK).stdout)


def test_each_game_has_its_own_words_over_the_shared_ones(seen):
    _, said, shared = seen
    assert said["first"] == ["out", "out"]
    assert said["second"] == ["caught", "caught"]
    assert said["aerial"] == said["fairy-crisis"] == ["dead", shared]
    assert shared == "That has expired."


def test_a_broken_game_disables_only_itself(seen):
    assert seen[1].keys() - {"snowballs"} == {"aerial", "fairy-crisis", "first", "second"}


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("crashing", "ZeroDivisionError"),
        ("misnamed", "the game's key is other"),
        ("unfinished", "view"),
        ("untranslated", "lacks: ru/tag-hides, ru/tag-runs."),
        ("pageless", "en/pageless-rules-round, en/pageless-topic-round, ru/"),
        ("garbled", "ru/game.ftl: tag-runs = { oops"),
        ("wordless", "No module named 'nowhere'"),
        ("speechless", "paragraphs, last_words"),
        ("usurper:Tag", "rules.aerial.game:Aerial and usurper:Tag"),
        ("twin", "twin_a:Tag and twin_b:Tag"),
    ],
)
def test_the_cause_is_named(seen, name, cause):
    (problem,) = (each for each in seen[0] if each.startswith(f"The game “{name}” is disabled."))
    assert cause in problem


def test_the_start_and_the_doctor_list_what_is_missing(site):
    program = """
from bot.app import create_bot
from bot.chat.commands import commands
from bot.cli.main import execute
create_bot()
campaign = next(each for each in commands() if each.name == "campaign")
print([choice.value for choice in campaign.get_command("create").get_parameter("system").choices])
execute(["doctor", "--lang", "ru"])
"""
    run = python(site, program)
    assert "ru/tag-hides, ru/tag-runs" in run.stderr
    offered, _, doctor = run.stdout.partition("\n")
    assert "'first', 'second'" in offered and "untranslated" not in offered
    assert "Игра «untranslated» отключена. В её текстах не хватает: ru/tag-hides, ru/tag-runs." in doctor


def test_the_shipped_games_need_no_metadata_and_the_rules_load_no_bot(tmp_path):
    program = """
import importlib.metadata, sys
importlib.metadata.entry_points = lambda group: []
from rules.games import GAMES
print(*GAMES, "bot" in sys.modules)
"""
    assert python(tmp_path, program).stdout == "aerial fairy-crisis False\n"
