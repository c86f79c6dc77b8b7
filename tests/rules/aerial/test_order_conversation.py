"""Repeated orders, prose, limits, hidden fighters and the questions asked."""

import re

import pytest

from bot.narrative.voice import LANGUAGES, Voice
from rules.aerial.model.order import Attack, Order
from rules.notes import Refusal, Unclear
from tests.support.aerial.lines import AERIAL, ROSTER, against, read

PREVIOUS = Order(evade=2, shield=2, attacks=(Attack("Ганс", 2),), speech=("Ура!",))


def refusal(text, sky=ROSTER):
    with pytest.raises(Refusal) as raised:
        AERIAL.parse(text, sky, "Анна")
    return raised.value


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("same again", "e2 s2 Ганс:2"),
        ("again", "e2 s2 Ганс:2"),
        ("ещё раз", "e2 s2 Ганс:2"),
        ("То же самое!", "e2 s2 Ганс:2"),
        ("same, but at Greta", "e2 s2 Грета:2"),
        ("same but attack Greta", "e2 s2 Грета:2"),
        ("same but at Greta instead", "e2 s2 Грета:2"),
        ("то же, но по Грете", "e2 s2 Грета:2"),
        ("same but shield 1", "e2 s1 Ганс:2"),
        ("same but attack 1", "e2 s2 Ганс:1"),
        ("то же, только щит 1 и по Грете", "e2 s1 Грета:2"),
        ("same but hover", "h s2 Ганс:2"),
        ("same but attack Kurt 1", "e2 s2 Kurt:1"),
        ("same but retreat 1", "?"),
        ("same but another attack Kurt 1", "?"),
        ("то же, но ещё 1 в щит", "?"),
        ("same but shield +1", "?"),
        ("same and shield 1", "?"),
        ("same but", "?"),
        ("same?", "?"),
    ],
)
def test_the_previous_order_is_repeated_or_changed(text, meaning):
    assert read(text, previous=PREVIOUS) == meaning


@pytest.mark.parametrize("text", ["атака 2 по Гансу и Грете, укл 2", "Greta"])
def test_a_target_with_no_action_is_named_in_the_question(text):
    asked = refusal(text).note
    assert all("Грета" in Voice(language).say(asked) for language in LANGUAGES)


def test_what_was_said_is_not_said_again():
    assert AERIAL.parse("same", ROSTER, "Анна", PREVIOUS).speech == ()


def test_prose_goes_to_whom_it_is_for():
    order = AERIAL.parse("укл 2 «Вперёд!»\nдействие: машу рукой\nмастеру: ищу облако", ROSTER, "Анна")
    assert order == Order(evade=2, speech=("Вперёд!",), free_actions=("машу рукой",), asides=("ищу облако",))


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("evade 2 " * 251, "too-long"),
        (f'evade 2 "{"a" * 601}"', "too-much-prose"),
        ("attack Kurt 1, " * 21, "too-many-attacks"),
        ("1 " * 900, "too-many-words"),
        ("999x1 at Kurt", "too-many-attacks"),
    ],
    ids=["characters", "speech", "attacks", "words", "count"],
)
def test_a_limit_is_a_refusal_rather_than_a_question(text, key):
    refused = refusal(text)
    assert refused.note.key == f"ask-{key}"
    assert not isinstance(refused, Unclear)


@pytest.mark.parametrize("text", ["attack Ghost 2", "attack Ghots 2", "attack #3 2", "attack 2", "attack Gretl 2"])
def test_a_hidden_fighter_changes_no_answer(text):
    hidden = against("Hans", "Ghost", "Greta", "Gretel", "Grete", hidden=("Ghost", "Gretel"))
    absent = against("Hans", "Greta", "Grete")
    assert read(text, hidden) == read(text, absent)
    if read(text, absent) == "?":
        assert refusal(text, hidden).note == refusal(text, absent).note


def test_a_hidden_enemy_leaves_the_only_visible_one_implied():
    assert read("attack 2", against("Ghost", "Hans", hidden=("Ghost",))) == "Hans:2"


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("xyzzy", "unknown"),
        ("attack Kurt 2, 2, 1 at Greta", "ambiguous"),
        ("2x3 Kurt", "product"),
        ("щит -2", "whole-number"),
        ("no shield 2", "negation"),
        ("Ганс медлит, если так, щит 2", "condition"),
        ("evade 1 or 2", "choice"),
        ("evade 2?", "question"),
        ("oops, evade 2", "correction"),
        ("атк2 Мллер", "which-name"),
        ("атака 2", "target"),
        ("evade", "energy"),
        ("attack Kurt", "energy"),
        ("щит 1, щит 2", "repeated"),
        ("атака 2 по Гансу, Ганса не трогаю", "contradiction"),
        ("", "action"),
        ("остальное в щит", "amount"),
        ("то же самое", "no-previous"),
        ('"Hello"', "only-prose"),
        ("action: I wave, evade 2", "spell-in-prose"),
        ('evade 2 "Hello', "open-quote"),
    ],
)
def test_a_question_says_what_is_unclear_with_examples_that_work(text, key, language):
    question = refusal(text).note
    assert question.key == f"ask-{key}"
    examples = re.findall("`(.+?)`", Voice(language).say(question))
    assert examples
    assert "?" not in map(read, examples)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_wrong_total_is_shown_beside_the_right_one(language):
    question = refusal("evade 2, shield 1 (5/6)").note
    assert question.key == "ask-total"
    assert re.findall(r"\d", Voice(language).say(question)) == ["5", "3"]


def test_a_heading_gives_way_to_a_fighter_of_that_name():
    assert read("R2: attack 1", against("R2", "Hans")) == "R2:1"
