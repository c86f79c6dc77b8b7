"""Random questions, answered by an independent library from its own statement of the rules."""

from random import Random

import pytest

pytest.importorskip("icepool")

from benchmarks.odds import opposed_by_icepool, volley, wound_by_icepool, wound_by_us
from rules.fairy_crisis.odds.rolls import opposed


@pytest.mark.parametrize("attackers", [1, 2, 4])
def test_wounds(attackers):
    chance = Random(attackers)
    for asked in (volley(chance, attackers) for _ in range(30)):
        assert wound_by_us(asked) == wound_by_icepool(asked), asked


def test_opposed_rolls():
    chance = Random(0)
    for pair in [(0, 98), (0, 99), (99, 0), (100, 0), *(chance.sample(range(-20, 120), 2) for _ in range(10))]:
        assert opposed(*pair) == opposed_by_icepool(*pair), pair
