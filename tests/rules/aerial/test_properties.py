"""What holds in every aerial fight."""

from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from bot.narrative.report import report, rolls
from bot.narrative.voice import LANGUAGES, Voice
from rules.aerial.mechanics.overheat import overheat
from rules.battle import GM, TABLE
from rules.events import heard_by, named_in
from rules.labelled_dice import Dice
from tests.support.aerial.skies import AERIAL
from tests.support.aerial.strategies import legal_orders, seeds, skies, wishes


@given(skies(), seeds, st.data())
def test_neither_declaration_order_nor_roster_order_matters(sky, seed, data):
    orders = data.draw(legal_orders(sky))
    dice, other_dice = Dice(seed), Dice(seed)
    outcome = AERIAL.resolve(sky, orders, dice)
    shuffled = dict(data.draw(st.permutations(list(orders.items()))))
    assert AERIAL.resolve(sky, shuffled, Dice(seed)) == outcome
    reordered = replace(sky, fighters=tuple(data.draw(st.permutations(sky.fighters))))
    assert AERIAL.summary(AERIAL.resolve(reordered, shuffled, other_dice).battle) == AERIAL.summary(outcome.battle)
    assert other_dice.rolled == dice.rolled


@given(skies(), seeds, st.data())
def test_a_stored_round_replays_exactly(sky, seed, data):
    orders = data.draw(legal_orders(sky))
    stored_sky = AERIAL.battles.validate_python(AERIAL.dump(sky))
    stored = {name: AERIAL.orders.validate_python(AERIAL.dump_order(order)) for name, order in orders.items()}
    assert AERIAL.resolve(stored_sky, stored, Dice(seed)) == AERIAL.resolve(sky, orders, Dice(seed))


@given(skies(), seeds, st.sampled_from(LANGUAGES), st.data())
def test_legal_orders_always_give_a_sound_state_and_a_report(sky, seed, language, data):
    for number in range(1, 4):
        orders, dice = data.draw(legal_orders(sky)), Dice(f"{seed}/{number}")
        outcome = AERIAL.resolve(sky, orders, dice)
        for label, faces in dice.rolled.items():
            name, _, die = label.partition("/")
            assert max(faces, default=1) <= AERIAL.dice_of(sky, name)[die]
        for before, after in zip(sky.fighters, outcome.battle.fighters, strict=True):
            assert 0 <= after.shield <= after.orb.shield_cap
            assert after.wounds in (before.wounds, (*before.wounds, *after.wounds[-1:]))
            caught = before.catchable and after.status == "rescued"
            settled = replace(before, catchable=False, status="rescued" if caught else before.status)
            assert before.in_fight or after == settled
            assert before.status != "dying" or after.status == "dead"
        assert AERIAL.battles.validate_python(AERIAL.dump(outcome.battle)) == outcome.battle
        voice = Voice(language, sky.fighters)
        assert report(AERIAL, sky, outcome, GM, voice, seed, number) + rolls(outcome.events, GM, voice)
        assert voice.lines([*heard_by(TABLE, outcome.events, "roll"), *AERIAL.briefing(sky, sky.fighters[0].name)])
        public = {name for told in heard_by(TABLE, outcome.events) for name in named_in(told)}
        assert not any(outcome.battle[name].hidden for name in public)
        for mage in sky.standing:
            assert outcome.battle[mage.name].hidden == (mage.hidden and not orders[mage.name].targets)
        sky = outcome.battle
        if sky.over:
            break


@given(skies(), wishes, seeds)
def test_orders_that_nobody_typed_are_legal_and_add_no_heat(sky, wish, seed):
    for mage in sky.standing:
        name = mage.name
        for order in (
            AERIAL.suggest(wish, sky, name),
            AERIAL.fallback(sky, name),
            AERIAL.simple_order(sky, name, Dice(seed)),
            AERIAL.blank(sky, name),
        ):
            assert AERIAL.validate(order, sky, name) == order
            assert overheat(order, mage) == mage.heat


@given(skies(), st.sampled_from(LANGUAGES), st.data())
def test_an_order_with_spells_parses_back_from_its_words(sky, language, data):
    voice = Voice(language, sky.fighters)
    for name, order in data.draw(legal_orders(sky)).items():
        typed = AERIAL.parse(voice.plain(AERIAL.words(order)), sky, name)
        assert AERIAL.validate(typed, sky, name) == order
        assert voice.lines(AERIAL.read_back(order, sky, name))
