"""The notation in which the aerial grammar is written."""

import pytest

from rules.aerial.orders.parse.shapes import Pattern

RULES = Pattern("verb+ (pause? energy)?", "target verb")


@pytest.mark.parametrize("shape", ["verb", "verb verb energy", "verb pause energy", "target verb"])
def test_a_shape_fits_any_one_rule(shape):
    assert RULES.matches(tuple(shape.split()))


@pytest.mark.parametrize("shape", ["", "verb pause", "verb energy energy", "target verb energy"])
def test_a_rule_has_to_fit_the_whole_shape(shape):
    assert not RULES.matches(tuple(shape.split()))


def test_a_pattern_can_be_looked_for_inside_a_shape():
    assert Pattern("pause verb").occurs_in(("energy", "pause", "verb", "target"))
    assert not Pattern("pause verb").occurs_in(("verb", "pause"))


def test_a_misspelt_part_is_named_when_the_rule_is_written():
    with pytest.raises(ValueError, match="enrgy"):
        Pattern("verb enrgy")
