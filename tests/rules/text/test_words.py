"""The parts that any game can use, tried with another game's words."""

import pytest

from rules.battle import Fighter
from rules.notes import Unclear
from rules.text.common_words import COMMON_WORDS
from rules.text.conversation import is_cancel
from rules.text.roster import roster_of
from rules.text.terms import readings
from rules.text.tokens import without_lists
from rules.text.vocabulary import Sense, Vocabulary

VOCABULARY = Vocabulary(COMMON_WORDS | {Sense("verb", "parry"): "parry~ парировать~ ward_off"})
ROSTER = roster_of(Fighter(name=name, side="red") for name in ("Вера", "Ян", "Яна"))


def senses(text):
    (reading,) = readings(text, VOCABULARY, ROSTER)
    return [term[:2] for term in reading.terms]


@pytest.mark.parametrize("verb", ["Parry", "parrry", "ward off", "парирую", "парировть", "parirovat", "pаrry"])
def test_a_verb_is_found_however_it_is_typed(verb):
    assert senses(f"{verb} Веру два") == [("verb", "parry"), ("name", "Вера"), ("number", "2")]


@pytest.mark.parametrize("word", ["парировал", "панировать", "carry", "Вега"])
def test_another_word_is_not_a_slip(word):
    with pytest.raises(Unclear):
        senses(word)


def test_a_preposition_tells_two_names_of_one_form_apart():
    assert senses("по Яну")[1] == ("name", "Ян")
    assert senses("в Яну")[1] == ("name", "Яна")
    with pytest.raises(Unclear, match="ask-which-name"):
        senses("парирую Яну")


def test_only_numbers_that_count_up_are_items_of_a_list():
    assert without_lists("1. a\n2. b").split() == ["a", "b"]
    assert without_lists("a\n2. b").split() == ["a", "2.", "b"]


@pytest.mark.parametrize(("text", "cancels"), [("Cancel!", True), ("отменяю заявку", True), ("cancel?", False)])
def test_cancelling(text, cancels):
    assert is_cancel(text) is cancels
