"""The balance report, on orbs small enough to solve in moments."""

import re
from dataclasses import replace
from html.parser import HTMLParser

import pytest

pytest.importorskip("numba")

import lab.report
from bot.narrative.voice import LANGUAGES, Voice
from lab.evaluation import score
from lab.game import Game
from lab.orbs import orb_named
from lab.report.fights import played, share
from lab.report.habits import HABITS
from lab.report.page import page
from lab.report.study import Edge, Scope, study
from lab.strategy import by_rule
from rules.aerial.game import Aerial
from rules.aerial.mechanics.overheat import overheat
from rules.catalog import overlaid
from rules.notes import Refusal

TRAINING = orb_named("training")
SMALL = Scope(orb_named("1/2"), (orb_named("1/2"), orb_named("1/3")), modifiers=(4,), fights=40)


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self.text, self.unclosed = [], set(), "", []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)
        self.attributes |= dict(attrs).keys()
        self.unclosed += [tag] * (tag not in ("meta", "br"))

    def handle_endtag(self, tag):
        assert self.unclosed.pop() == tag

    def handle_data(self, data):
        self.text += "" if self.unclosed[-1:] == ["style"] else f"{data} "


@pytest.fixture(scope="module")
def studied():
    shares = []
    return study(SMALL, "<b>seed", False, lambda stage, done: shares.append(done)), shares


@pytest.fixture(scope="module")
def plain():
    return Game(TRAINING, TRAINING, overheat=(False, False), moves=False)


def test_the_progress_runs_from_nothing_to_all_and_never_goes_back(studied):
    shares = [round(each, 9) for each in studied[1]]
    assert shares == sorted(shares) and (shares[0], shares[-1]) == (0, 1)


def test_the_figures_agree_with_what_must_hold_in_any_game(studied):
    found = studied[0]
    for edges in found.edges.values():
        assert all(0.499 <= edge.best <= edge.knowing + 1e-3 for edge in edges.values())
    assert found.duels[1, 0] == 1 - found.duels[0, 1] > 0.5
    assert found.options["one-hot", 0] > found.options["one-hot", 4] >= 0.5
    assert found.spots[-1][-1].gain == pytest.approx(found.options["one-hot", 0] - 0.5, abs=1e-3)
    assert len({ruling.option for ruling in found.rulings}) == 3


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_page_is_whole_self_contained_and_in_one_language(studied, language):
    found = studied[0]
    html = page(found, Voice(language))
    read = Page(html)
    assert not read.unclosed and read.tags.count("svg") > 10
    assert not {"src", "href"} & read.attributes and "script" not in read.tags and "url(" not in html
    assert "<b>seed" in read.text and "<b>seed" not in html
    assert f"{found.duels[1, 0]:.3f}".replace(".", "," if language == "ru" else ".") in read.text
    foreign = re.findall("[а-я]+" if language == "en" else "[a-z]+", read.text)
    assert set(foreign) <= {"b", "seed", "sealed", "orders", "lab", "report", "full"}


@pytest.mark.parametrize(
    ("best", "option", "verdicts"),
    [
        (0.55, 0.6, ("luck matters more", "it pays")),
        (0.75, 0.51, ("about as much", "no real edge")),
        (0.95, 0.6, ("more than luck", "it pays")),
    ],
)
def test_the_verdicts_follow_the_figures(studied, best, option, verdicts):
    edges = {game: {"careless": Edge(best, best)} for game in studied[0].edges}
    html = page(replace(studied[0], edges=edges, options={("one-hot", 0): option}), Voice("en"))
    assert all(map(str.endswith, shown := re.findall("<strong>(.*?)</strong>", html), verdicts)) and len(shown) == 2


def test_the_page_is_written_and_a_bad_path_is_refused_before_any_work(studied, tmp_path, monkeypatch):
    asked = []
    monkeypatch.setattr(lab.report, "study", lambda scope, seed, full, told: asked.append((seed, full)) or studied[0])
    with pytest.raises(Refusal):
        lab.report.write(tmp_path / "missing" / "lab.html", Voice("ru"), seed="1", full=False)
    lab.report.write(tmp_path / "lab.html", Voice("ru"), seed="2", full=True)
    assert asked == [("2", True)]
    assert (tmp_path / "lab.html").read_text("utf-8") == page(studied[0], Voice("ru"))


def test_the_habits_are_what_the_page_calls_them():
    game = Game(TRAINING, TRAINING, overheat=(True, False), moves=False)
    sky = game.sky(game.opening)
    given = {name: [order for order, _ in by_rule(game, 0, rule).orders(sky, "A")] for name, rule in HABITS.items()}
    assert not any(overheat(order, sky["A"]) for orders in given.values() for order in orders)
    assert {order.energy for order in given["careless"]} == {6} and len(given["careless"]) > 10
    assert [(o.hover, sorted(a.energy for a in o.attacks)) for o in given["hover"]] == [(True, [1, 2, 2])]
    assert [(o.evade, [a.energy for a in o.attacks]) for o in given["evade"]] == [(2, [2, 2])]


def test_simulated_duels_agree_with_the_exact_score_and_repeat_by_seed(plain):
    pair = by_rule(plain, 0, HABITS["hover"]), by_rule(plain, 1, HABITS["wasteful"])
    estimate = played(pair, 800, "1").score
    assert 0.5 < estimate.low < score(*pair) < estimate.high
    assert played(pair, 20, "1") == played(pair, 20, "1") != played(pair, 20, "2")


def test_an_interval_is_wilson_s():
    assert share(5, 10) == pytest.approx((0.5, 0.2366, 0.7634), abs=1e-4)
    assert share(0, 10) == pytest.approx((0, 0, 0.2775), abs=1e-4)


def test_the_report_follows_a_catalogue_and_names_what_differs():
    values = {"shield_per_throughput": {"value": 11}, "max_overheat": {"value": 0}}
    scope = Scope.under(overlaid(Aerial.catalog, {"constant": values}))
    assert [orb.throughput for orb in scope.rivals] == [2, 2, 3, 3]
    found = study(replace(SMALL, numbers=replace(scope.numbers, shield_per_throughput=2)), "1", False, lambda *_: None)
    assert len(found.spots) == 3
    assert found.samples["hot"].overheated.value == 0
    assert "Shield per Throughput: 4 → 2; Overheat limit: 3 → 0" in Page(page(found, Voice("en"))).text
