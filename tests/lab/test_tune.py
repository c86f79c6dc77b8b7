"""`lab tune`, on an orb small enough to solve in moments."""

import json
import re
import tomllib
from dataclasses import replace
from itertools import count

import pytest

from bot.narrative.voice import LANGUAGES, Voice
from lab.balance import Balance
from lab.orbs import orb_named
from lab.tune.aim import Range, aim_from
from lab.tune.page import gamble_verdict, page
from lab.tune.search import Task, search
from lab.tune.steps import ENTRIES, Variant
from lab.tune.variant_file import variant_file
from rules.aerial.game import Aerial
from rules.aerial.model.numbers import AUTHORS, numbers_from
from rules.catalog import overlaid
from rules.homebrew import checked_catalog
from rules.notes import Refusal
from tests.lab.test_report import Page

ANY = {"skill": "0-1", "rounds": "1-500", "both_down": "0-1", "overheats": "0-1"}
FREE = ("damage_die", "base_defence")
# One heat at most keeps the large game small.
START = replace(AUTHORS, max_overheat=1)
TINY = "[constant.max_overheat]\nvalue = 1\n[orb.tiny]\nthroughput = 1\nceiling = 4\n"
TUNE = ("tune", "--catalog", "tiny.toml", "--orb", "tiny", "--keep", ",".join(set(ENTRIES) - {*FREE}))


def task(**aim):
    return Task(START, orb_named("1/4"), aim_from(ANY | aim), FREE, most_steps=2)


def quietly(*_):
    pass


@pytest.fixture(scope="module")
def everything():
    """The aim is out of reach, and the search is wide enough to solve every variant of two steps."""
    return search(task(skill="0.99-1"), quietly)


@pytest.fixture
def tiny(tmp_path):
    (tmp_path / "tiny.toml").write_text(TINY)


def test_an_unreachable_aim_gives_the_nearest(everything):
    assert len(everything.large) == 1 + 4 + 8 and not everything.reached and not everything.cut_short
    assert everything.large[everything.best].skill == pytest.approx(
        max(each.skill for each in everything.large.values()), abs=1e-3
    )
    assert "The aim was not reached" in page(everything, "v.toml", Voice("en"))


@pytest.mark.parametrize("size", [0, 1, 2])
def test_it_takes_no_more_steps_than_the_aim_needs(everything, size):
    rounds = max(each.rounds for variant, each in everything.large.items() if variant.size == size)
    found = search(replace(task(rounds=f"{max(1, rounds * 0.98):.2f}-500"), confirmed=3), quietly)
    assert found.reached and found.best.size == size and found.best in found.proved
    assert len(found.large) == (8 if size == 2 else 5)


def test_when_time_runs_out_it_gives_the_best_so_far():
    # Each thing that the search reports takes a second.
    reports = []
    found = search(replace(task(skill="0.99-1"), seconds=8), lambda *told: reports.append(told), reports.__len__)
    assert found.cut_short and len(found.large) < len(found.small) < 13
    assert "stopped before its end" in page(found, "v.toml", Voice("en"))
    with pytest.raises(Refusal, match="lab-tune-no-time"):
        search(replace(task(), seconds=0.5), quietly, count().__next__)


def test_an_interrupted_search_keeps_what_it_found():
    def interrupt(stage, size, done, count):
        if (stage, done) == ("confirm", 2):
            raise KeyboardInterrupt

    found = search(task(skill="0.99-1"), interrupt)
    assert found.cut_short and len(found.large) == 3
    assert "Every variant was solved roughly" in page(found, "v.toml", Voice("en"))


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_page_is_whole_self_contained_and_in_one_language(everything, language):
    html = page(everything, "<b>.toml", Voice(language))
    read = Page(html)
    assert not read.unclosed and read.tags.count("circle") == 2 * len(everything.large)
    assert not {"src", "href"} & read.attributes and "<b>.toml" in read.text
    foreign = re.findall("[а-я]+" if language == "en" else "[a-z]+", read.text)
    assert set(foreign) <= {"b", "d", "toml", "catalog", "import", "lab", "duel"}


@pytest.mark.parametrize(
    ("figures", "verdict"),
    [
        ((0, 0, None, None), "never"),
        ((0.3, 0, 0.4, 0.1), "gamble"),
        ((0.3, 0, 0.1, 0.1), "seldom"),
        ((0.9, 0, 0.4, 0.1), "partly"),
        ((0.9, 0, None, None), "routine"),
    ],
)
def test_the_verdict_on_overheating_follows_the_figures(figures, verdict):
    assert gamble_verdict(Balance(0.7, 5, 0.3, *figures)) == verdict


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_file_gives_its_numbers_whatever_was_imported_before(language):
    numbers = Variant(AUTHORS).stepped("wound", -1).stepped("hit_die", 1).numbers
    own = checked_catalog(Aerial(), tomllib.loads(variant_file(numbers, {}, Voice(language))))
    earlier = {"constant": {"hover_bonus": {"value": 5}}}
    assert numbers_from(overlaid(Aerial.catalog, Aerial.presets["tuned"], earlier, own)) == numbers != AUTHORS


def test_a_step_stays_within_what_the_rules_allow():
    edge = Variant(replace(AUTHORS, damage_die=2, hit_die=7, hover_bonus=0))
    assert edge.stepped("damage_die", -1) is edge.stepped("hover_bonus", -1) is None
    assert [edge.stepped("hit_die", direction).numbers.hit_die for direction in (-1, 1)] == [6, 8]


@pytest.mark.parametrize("text", ["0.1-0.35", "10-35%", "10% – 35 %", "0,1..0,35"])
def test_a_range_as_people_write_it(text):
    assert aim_from(ANY | {"both_down": text}).ranges["both_down"] == Range(0.1, 0.35)


def test_lab_duel_confirms_the_file_that_is_written(lab, tiny, tmp_path):
    status, out, err = lab(*TUNE, "--skill", "0-1", "--both-down", "0-1", "--rounds", "3-500", "--json")
    answer = json.loads(out)
    assert status == 0 and answer["reached"] and set() < answer["changes"].keys() <= {*FREE}
    assert "Step 1: confirming on the large game (1/4)" in err
    duel = json.loads(
        lab("duel", "--catalog", "variant.toml", "--orb", "tiny", "--vs", "tiny", "--no-moves", "--json")[1]
    )
    assert answer["after"].items() <= duel.items() and duel["rounds"] >= 3 > answer["before"]["rounds"]
    assert "variant.toml" in (tmp_path / "variant.html").read_text("utf-8")


def test_it_says_which_figure_it_missed(lab, tiny):
    status, out, _ = lab(*TUNE, "--skill", "0.99-1", "--steps", "1", language="ru")
    assert status == 0 and out.startswith("Цель не достигнута")
    assert re.search(r"Мастерство: .* \(цель 0,99–1: НЕ достигнута\)", out)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        (("--skill", "0.8-0.7"), "0.8-0.7"),
        (("--rounds", "5"), "3-8"),
        (("--both-down", "0-35"), "0-35%"),
        (("--keep", "Кубик урона, luck"), "luck"),
        (("--keep", ",".join(ENTRIES)), "--keep"),
        (("--minutes", "nan"), "--minutes"),
        (("--steps", "0"), "--steps"),
        (("page.html",), ".toml"),
        (("missing/v.toml",), "v.toml"),
        (("tiny.toml", "--catalog", "tiny.toml"), "tiny.toml"),
    ],
)
def test_a_refusal_comes_before_any_work(lab, tiny, tmp_path, arguments, named, language):
    status, out, err = lab("tune", *arguments, language=language)
    assert (status, out, err.count("\n")) == (2, "", 1) and named in err
    assert [each.name for each in tmp_path.iterdir()] == ["tiny.toml"]
