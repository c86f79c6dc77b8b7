"""The order form."""

from hypothesis import given, settings
from hypothesis import strategies as st

from bot.narrative.voice import LANGUAGES, Voice
from rules.fairy_crisis.model.order import Order
from rules.fairy_crisis.orders.form import menus
from rules.fairy_crisis.orders.parse import parse
from rules.fairy_crisis.views.read_back import read_back, words
from tests.support.fairy_crisis.ordering import FIELD, is_legal, notation


def offered(draft, field=FIELD):
    return [each for menu in menus(draft, field, "Вера") for each in menu.choices if is_legal(each.order, field)]


def tapped(*labels):
    draft = Order()
    for label in labels:
        (draft,) = (each.order for each in offered(draft) if Voice("en").plain(each.label) == label)
    return notation(draft)


def test_a_full_order_needs_no_typing():
    assert (
        tapped("swap to pistol", "shoot Гоблин", "cast ward", "interrupt Борис: stop if near a mine", "defence 2")
        == "swap pistol; shoot Гоблин; weave ward; fill ward; launch ward; !Борис stop mine; defence=2"
    )


def test_a_spell_is_taken_back_in_one_tap():
    assert tapped("take cover", "cast ward", "↩ Take back: launch ward") == "cover"


def test_a_hidden_fighter_leaves_no_trace():
    assert menus(Order(), FIELD, "Вера") == menus(Order(), FIELD.without("Призрак"), "Вера")


@settings(max_examples=15, deadline=None)
@given(st.lists(st.integers(0, 500), min_size=1, max_size=5), st.sampled_from(LANGUAGES))
def test_any_taps_give_a_worded_form_and_an_order_that_could_be_typed(taps, language):
    draft, voice = Order(), Voice(language, FIELD.fighters)
    for tap in taps:
        choices = offered(draft)
        draft = choices[tap % len(choices)].order
    for menu in menus(draft, FIELD, "Вера"):
        assert len({each.key for each in menu.choices}) == len(menu.choices)
        texts = (menu.title, *(text for each in menu.choices for text in (each.label, each.detail) if text))
        assert all(0 < len(voice.plain(text)) <= 100 for text in texts)
    assert voice.lines(read_back(draft, FIELD, "Вера"))
    assert parse(voice.plain(words(draft)), FIELD, "Вера").actions == draft.actions
