"""Typed orders: lines with known meanings, refusals, secrets, and what holds for any text."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.narrative.voice import LANGUAGES, Voice
from rules.fairy_crisis.mechanics.actions import validate
from rules.fairy_crisis.orders.parse import parse
from rules.fairy_crisis.views.read_back import words
from rules.games import GAMES
from rules.notes import Refusal, Unclear, Who
from tests.support.fairy_crisis.order_strategies import ORDERS
from tests.support.fairy_crisis.ordering import CASES, FIELD, PREVIOUS, duel, field_of, labelled, meaning

BATCHES = sorted(CASES.glob("fairy-crisis-*.txt"))
LINES = [line for path in BATCHES for line in labelled(path)]
PLAIN = [
    typed
    for typed, meant in LINES
    if meant != "?" and not any(s in meant for s in ("operate", "!")) and '"' not in typed and "«" not in typed
]
QUICK = settings(max_examples=150, deadline=None)
HAMMER = {"name": "hammer", "kind": "melee", "weight": 2.5, "durability": 50}


@pytest.mark.parametrize("path", BATCHES, ids=lambda path: path.stem)
def test_labelled_lines_are_read_as_meant(path):
    assert [(typed, meaning(typed)) for typed, _ in labelled(path)] == labelled(path)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_question_has_words_of_this_game(language):
    for typed in (typed for typed, meant in LINES if meant == "?"):
        with pytest.raises(Unclear) as asked:
            parse(typed, FIELD, "Вера", PREVIOUS)
        said = Voice(language, FIELD.fighters, GAMES["fairy-crisis"]).say(asked.value.note)
        assert "evade" not in said and "щит 2" not in said


@pytest.mark.parametrize(
    ("typed", "items", "rule"),
    [
        ("strike Troll 4", [HAMMER], "blow"),
        ("бью Тролля молотом на 11", [HAMMER], "blow"),
        ("absorb 6", [], "absorb"),
        ("punch Troll 5", [], "blow"),
        ("strike", [], "needs-melee"),
        ("shoot Troll", [HAMMER], "needs-ranged"),
        ("throw grenade at Troll", [], "no-item"),
        ("cast bolt at Troll", [], "no-spell"),
    ],
)
def test_a_clear_but_illegal_order_is_refused_by_the_rules(typed, items, rule):
    field = duel(items=items)
    order = parse(typed, field, "Vera")
    with pytest.raises(Refusal, match=f"^fc-illegal-{rule}$"):
        validate(order, field, "Vera")


def test_a_hidden_fighter_is_as_unknown_as_one_who_is_not_there():
    for typed in ("shoot Призрак", "shoot #3", "shoot"):
        notes = []
        for field in (FIELD, FIELD.without("Призрак")):
            with pytest.raises(Unclear) as asked:
                parse(typed, field, "Вера")
            notes.append(asked.value.note)
        assert notes[0] == notes[1]


def test_an_enemys_own_item_is_an_unknown_word():
    relic = {"name": "moon sickle", "kind": "melee"}
    field = field_of(
        {"name": "Vera", "side": "a", "items": ["knife"]}, {"name": "Troll", "side": "b", "items": [relic]}
    )
    assert meaning("swap to moon sickle", field, "Vera") == "?"
    assert meaning("strike Vera 2 with the sickel", field, "Troll") == "strike Vera moon sickle 2"


def test_a_place_is_known_by_a_part_of_its_name_unless_two_share_it():
    field = replace(duel(), places=("north wall", "north gate"))
    assert meaning("move to the wall", field, "Vera") == "move north wall"
    assert meaning("move north", field, "Vera") == "?"


def test_cast_takes_only_the_steps_still_needed():
    field = duel(spells=["bolt"])
    assert meaning("weave bolt, fill bolt, cast bolt", field, "Vera") == "weave bolt; fill bolt; launch Troll bolt"


def test_prose_is_kept_apart():
    order = parse('cover "Get down!"\naction: I wave\ngm: I watch Boris', FIELD, "Вера")
    assert (order.speech, order.free_actions, order.asides) == (("Get down!",), ("I wave",), ("I watch Boris",))


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_example_can_be_typed(language):
    field = duel(items=["pistol"])
    typed = Voice(language, field.fighters).label("fairy-crisis-example", target=Who("Troll"))
    assert validate(parse(typed, field, "Vera"), field, "Vera").defence == 4


@QUICK
@given(ORDERS, st.sampled_from(LANGUAGES))
def test_an_order_in_words_is_read_back_as_itself(order, language):
    # A preference with no defence is left out of the words.
    said = replace(order, guard="best") if order.defence == 0 else order
    assert parse(Voice(language, FIELD.fighters).plain(words(order)), FIELD, "Вера") == said


@QUICK
@given(st.sampled_from(PLAIN), st.sampled_from(["blorp", "шмурдяк", "sideways"]), st.data())
def test_an_unknown_word_anywhere_is_asked_about(typed, unknown, data):
    parts = typed.split(" ")
    parts.insert(data.draw(st.integers(0, len(parts))), unknown)
    assert meaning(" ".join(parts)) == "?"


@settings(max_examples=400, deadline=None)
@given(
    st.lists(st.sampled_from(sorted({word for typed, _ in LINES for word in typed.split()})), max_size=7).map(" ".join)
    | st.text(max_size=30)
)
def test_any_text_is_an_order_or_a_refusal_with_words(typed):
    try:
        said = words(parse(typed, FIELD, "Вера", PREVIOUS))
    except Refusal as refusal:
        said = refusal.note
    assert Voice("en").say(said)
