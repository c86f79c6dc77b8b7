"""The sparring partner, and the explanation of a round."""

from dataclasses import replace

import pytest

from benchmarks.practice import COMPUTER, ORDERS, PLAYER, opening
from bot.narrative.voice import Voice
from rules.games import GAMES
from rules.labelled_dice import Dice
from rules.practice.debrief import DuelRound, debrief
from rules.practice.levels import LEVELS, choose_at, harder

AERIAL = GAMES["aerial"]


def order(game, battle, name, text):
    return game.validate(game.parse(text, battle, name), battle, name)


def told(own, theirs, battle=None, game=AERIAL):
    battle = battle or opening(game, "ace")
    orders = {PLAYER: order(game, battle, PLAYER, own), COMPUTER: order(game, battle, COMPUTER, theirs)}
    outcome = game.resolve(battle, orders, Dice("debrief"))
    return Voice("en", battle.fighters, game).lines(debrief(DuelRound(game, battle, orders, outcome, PLAYER)))


@pytest.mark.parametrize(("key", "careless"), [("aerial", "hover"), ("fairy-crisis", "no defence")])
def test_no_roll_of_the_dice_lets_the_sparring_partner_win_round_1(key, careless):
    game = GAMES[key]
    battle = opening(game, "sparring")
    choices = {choose_at(game, battle, COMPUTER, "sparring", Dice(str(seed))) for seed in range(30)}
    assert len(choices) > 1
    for theirs in choices:
        for text in (careless, *ORDERS[key]):
            forecast = game.forecast(battle, {PLAYER: order(game, battle, PLAYER, text), COMPUTER: theirs}, {})
            assert forecast.fighters[PLAYER]["status"]["active"] == 1
            assert any(each.who == COMPUTER for each in forecast.attempts)


def test_the_sparring_partner_and_the_tips_follow_the_battles_numbers():
    battle = opening(AERIAL, "sparring")
    battle = battle.with_numbers(replace(battle.numbers, damage_die=20))
    assert [each.energy for each in choose_at(AERIAL, battle, COMPUTER, "sparring", Dice("x")).attacks] == [0]
    battle = battle.with_numbers(replace(battle.numbers, shield_per_throughput=20))
    assert "damage dealt 21 → 42" in told("attack Hans 2", "hover", battle=battle)


def test_a_fall_that_the_order_invited_is_not_blamed_on_the_dice():
    said = told("hover", "attack Anna 2, attack Anna 2, attack Anna 1")
    assert "You made no attack; your opponent hit 3 of 3 (chance 100%). It was the order, not the dice" in said
    assert "risk of going down" in said.splitlines()[1]


def test_a_low_shield_is_to_be_repaired_before_anything_else():
    battle = opening(AERIAL, "sparring")
    said = told("attack Hans 1", "attack Anna 1", battle=battle.changed(replace(battle[PLAYER], shield=5)))
    assert "Your shield is down to" in said
    assert "shield 2" in said


def test_an_order_that_cannot_be_bettered_gets_no_invented_tip():
    assert "A sound order" in told("attack Hans 2, attack Hans 2, attack Hans 1", "evade 2", battle=sturdy())


def sturdy():
    battle = opening(AERIAL, "sparring")
    return battle.with_numbers(replace(battle.numbers, shield_per_throughput=20))


def test_luck_is_told_as_often_as_it_happens():
    """A shot that hits 3 times in 10: no miss is bad luck, and no ordinary result is called luck."""
    battle = sturdy()
    orders = {PLAYER: order(AERIAL, battle, PLAYER, "evade 2, attack Hans 1")}
    orders[COMPUTER] = order(AERIAL, battle, COMPUTER, "evade 2")
    seen = set()
    for seed in range(60):
        outcome = AERIAL.resolve(battle, orders, Dice(str(seed)))
        damage = battle[COMPUTER].shield - outcome.battle[COMPUTER].shield
        said = Voice("en", battle.fighters, AERIAL).say(debrief(DuelRound(AERIAL, battle, orders, outcome, PLAYER))[0])
        # Each face of the damage die comes 5 times in 100.
        expected = f"you do this well only {5 * (7 - damage)}%" if damage > 1 else "No surprises"
        assert expected in said
        seen.add(damage > 1)
    assert seen == {True, False}


def test_a_veiled_fight_is_not_explained():
    battle = opening(AERIAL, "ace")
    assert told("hover", "hover", battle=battle.changed(replace(battle[COMPUTER], numbers="none"))) == ""


@pytest.mark.parametrize("key", ORDERS)
@pytest.mark.parametrize("level", ["sparring", "rookie"])
def test_every_round_is_explained_in_both_languages_and_its_tip_can_be_typed(key, level):
    game, tips = GAMES[key], 0
    for seed, text in enumerate(ORDERS[key][:2]):
        battle = opening(game, level)
        for number in range(6):
            dice, wish = f"{seed}/{number}", game.parse(text, battle, PLAYER)
            orders = {
                PLAYER: game.validate(game.suggest(wish, battle, PLAYER), battle, PLAYER),
                COMPUTER: choose_at(game, battle, COMPUTER, level, Dice(f"ai/{dice}")),
            }
            outcome = game.resolve(battle, orders, Dice(dice))
            notes = debrief(DuelRound(game, battle, orders, outcome, PLAYER))
            for voice in (Voice(language, battle.fighters, game) for language in ("en", "ru")):
                assert voice.lines(notes).startswith("🎲")
                for tip in (each for each in notes if each.key == "debrief-tip"):
                    order(game, battle, PLAYER, voice.plain(tip.facts["order"]))
                    assert tip.facts["gains"]
                    tips += 1
            if (battle := outcome.battle).over:
                break
    assert tips


def test_harder_rematches_lead_to_the_ace():
    assert {harder(harder(level) or level) or "ace" for level in LEVELS} == {"ace"}
