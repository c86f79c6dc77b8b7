from dataclasses import replace
from fractions import Fraction

import pytest

from bot.narrative.rolls import explained
from bot.narrative.summaries.debrief import debrief
from bot.narrative.voice import LANGUAGES, Voice
from rules.battle import GM, TABLE, Viewer
from rules.debrief.course import Course, PastRound
from rules.events import Outcome, heard_by
from rules.games import GAMES
from rules.labelled_dice import Dice
from rules.missions.rounds import play_round

PLAYERS = ("Anna", "Boris", "Clara", "Otto")
pytestmark = pytest.mark.parametrize("game", [GAMES["aerial"], GAMES["fairy-crisis"]], ids=lambda game: game.key)


def mustered(game, numbers, players=PLAYERS, enemies=6):
    battle, sheet = game.stocked(game.start({}), game.catalog), game.new_sheet(game.demo_templates[0], game.catalog)
    cast = [{"name": name, "side": "Blue"} for name in players]
    cast += [{"name": f"Jaeger {number + 1}", "side": "Red", "numbers": numbers} for number in range(enemies)]
    for each in cast:
        battle = battle.joined_by(game.fighter(sheet | each, game.catalog))
    return battle


def orders_in(game, battle):
    return {each.name: game.simple_order(battle, each.name, Dice(each.name)) for each in battle.standing}


def fought(game, battle, most=4):
    rounds = []
    while not battle.over and len(rounds) < most:
        outcome = play_round(game, battle, orders_in(game, battle), Dice(str(len(rounds))))
        rounds.append(PastRound(len(rounds) + 1, battle, outcome))
        battle = outcome.battle
    return rounds, battle


def test_four_against_six_fits_a_screen_with_the_enemies_summed_up(game):
    rounds, last = fought(game, mustered(game, "all"))
    for language in LANGUAGES:
        told = debrief(game, rounds, last, language, PLAYERS)
        assert len(told) < 1100 and told.count("\n") < 18
        assert all(f"**{name}**" in told for name in PLAYERS) and "**Jaeger" not in told


def test_the_odds_that_luck_is_weighed_against_are_the_forecasts(game):
    battle = mustered(game, "all", PLAYERS[:1], 1)
    rounds, last = fought(game, battle, 1)
    attempts = game.forecast(battle, orders_in(game, battle), {}).attempts
    anna = Course(game, rounds, last, TABLE).records[0]
    promised = sum((each.chances["hit"] for each in attempts if each.who == "Anna"), Fraction(0))
    # A forecast allows for a gun that jams, and luck counts only the attacks that were rolled.
    assert anna.attacks and anna.luck.dealt.expected == pytest.approx(promised, rel=0.11 * (game.key != "aerial"))


def test_it_is_the_same_whatever_the_table_did_not_hear(game):
    battle = mustered(game, "none")
    rounds, last = fought(game, battle, 1)
    (played,) = rounds
    public = [each for each in played.outcome.events if each.reaches(TABLE)]
    assert len(public) < len(played.outcome.events)
    told = debrief(game, rounds, last, "en", PLAYERS)
    assert told == debrief(game, [played._replace(outcome=Outcome(played.outcome.battle, public))], last, "en", PLAYERS)
    assert "on average" in told and "landed" not in told and "took" not in told


def test_a_fighter_who_hid_keeps_the_name_and_the_fate_that_the_table_knew(game):
    rounds, last = fought(game, mustered(game, "all", PLAYERS[:1], 1), 1)
    anna, jaeger = last.fighters
    secret = replace(last, fighters=(anna, replace(jaeger, name="MARKER", hidden=True, status="dead")))
    told = debrief(game, rounds, secret, "en")
    assert "MARKER" not in told and "**Jaeger 1** (out of sight)" in told


@pytest.mark.parametrize("numbers", ["all", "rough"])
def test_every_miss_of_the_readers_is_explained_and_no_hit(game, numbers):
    rounds, _ = fought(game, mustered(game, numbers))
    misses = 0
    for played in rounds:
        for viewer in (Viewer(frozenset({"Boris"})), GM):
            rolls = [game.attack_roll(told, played.start) for told in heard_by(viewer, played.outcome.events, "roll")]
            own = [each for each in rolls if each and (viewer.gm or each.who == "Boris")]
            assert all(bool(each.why_missed) != each.hit for each in own)
            assert viewer.gm or numbers == "all" or all(each.chance in (None, 1) for each in own)
            missed = sum(not each.hit for each in own)
            misses += missed
            for language in LANGUAGES:
                voice = Voice(language, played.start.fighters, game)
                assert explained(game, played.start, played.outcome.events, viewer, voice).count("↳") >= missed
    assert misses


def test_a_briefing_with_every_enemy_hidden_has_no_list_of_targets(game):
    battle = mustered(game, "all", PLAYERS[:1], 1)
    battle = battle.changed(replace(battle["Jaeger 1"], hidden=True))
    told = Voice("ru", battle.fighters, game).lines(game.briefing(battle, "Anna"))
    assert "Цели" not in told and "Противника не видно." in told


def test_every_shipped_entry_can_be_told_in_words(game):
    described = [(kind.describe, key) for name, kind in game.kinds.items() for key in game.catalog.get(name, {})]
    for language in LANGUAGES:
        voice = Voice(language, game=game)
        assert all(voice.lines(describe(key, game.catalog)) for describe, key in described if describe)
