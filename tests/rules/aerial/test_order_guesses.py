"""The lenient reader: what it proposes, what it owns to leaving out, and what it never says."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.aerial.model.order import Attack, Order
from rules.notes import note
from tests.support.aerial.lines import AERIAL, against

SKY = against("Ганс", "Greta", "Призрак", hidden=["Призрак"])
WORDS = (
    "щит уклон атака бесплатный парю лечу к по на нет вместо если всем остальное 0 1 2 99 x Ганс "
    "Призрак её же ~~ , . \n банан"
)


def guessed(text, previous=None, sky=SKY):
    return AERIAL.guesses(text, sky, "Анна", previous)


@pytest.mark.parametrize(
    ("text", "plainly"),
    [
        ("кубы злые, но уклон 2 и по Гансу жмякну на 1", "evade 2, attack Ганс 1"),
        ("attack Greta 2, shield 1, wait no, shield 2", "attack Greta 2, shield 2"),
        ("атака 2 по Гансу, ой нет, по Грете", "attack Greta 2"),
        ("парение, щит 2\nUPD: вместо парения уклонение 2", "evade 2, shield 2"),
        ("уклон 2, щит 2, атака 2 по Гансу, а нет, атаку отменяю", "evade 2, shield 2"),
        ("Отклонение 2, счёт 2", "evade 2, shield 2"),
        ("Дождь хлестал по лицу. " * 80 + "Щит 2, отход 1.", "shield 2, retreat 1"),
    ],
    ids=range(7),
)
def test_the_best_guess(text, plainly):
    assert guessed(text)[0].order == AERIAL.parse(plainly, SKY, "Анна")


def test_a_guess_names_what_it_leaves_out_and_keeps_speech():
    best = guessed('evade 2, bananas forever, shield 1 "Hold on!"')[0]
    assert (best.skipped, best.order.speech) == (("bananas forever",), ("Hold on!",))


def test_a_missing_target_gives_each_visible_enemy_and_the_last_one_first():
    found = guessed("атака 2", Order(attacks=(Attack("Greta", 1),)))
    assert [each.choice for each in found if each.choice] == [note("as-is", text=name) for name in ("Greta", "Ганс")]


def test_a_missing_amount_starts_with_the_most_that_is_safe():
    assert [each.order.shield for each in guessed("уклон 2 и щит") if each.choice] == [2, 1, 3]


def test_a_spell_of_the_catalogue_is_a_cue():
    scout = AERIAL.fighter({"name": "Анна", "side": "blue", "orb": "scout"}, AERIAL.catalog)
    sky = AERIAL.stocked(AERIAL.start({}), AERIAL.catalog).joined_by(scout)
    best = guessed("наколдую-ка иллюзию, бананы, щит 2", sky=sky)[0].order
    assert ([cast.spell for cast in best.casts], best.shield) == (["illusion"], 2)


@pytest.mark.parametrize("text", ["", "brb, dinner, 20 min", "спасибо за игру", "Ганс выстрелил и промахнулся"])
def test_a_text_with_no_cue_gives_nothing(text):
    assert not guessed(text)


@settings(max_examples=200, derandomize=True)
@given(st.text() | st.lists(st.sampled_from(WORDS.split(" ")), max_size=14).map(" ".join))
def test_every_guess_is_legal_and_a_hidden_fighter_changes_none(text):
    found = guessed(text)
    for each in found:
        AERIAL.validate(each.order, SKY, "Анна")
    assert found == guessed(text, sky=against("Ганс", "Greta"))
