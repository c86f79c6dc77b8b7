"""Labelled dice."""

import hashlib
from collections import Counter

import pytest

from rules.labelled_dice import Dice, commitment, face


def draw(seed, message):
    """The first eight bytes of HMAC-SHA256, spelt out from RFC 2104."""
    key = seed.encode().ljust(64, b"\0")
    inner = hashlib.sha256(bytes(byte ^ 0x36 for byte in key) + message.encode()).digest()
    return int(hashlib.sha256(bytes(byte ^ 0x5C for byte in key) + inner).hexdigest()[:16], 16)


@pytest.mark.parametrize("sides", [1, 4, 6, 10, 100])
def test_anybody_can_recompute_a_face(sides):
    expected = tuple(draw("мост", f"Анна/damage/1:{index}:0") % sides + 1 for index in range(1, 9))
    assert Dice("мост").roll("Анна/damage/1", 8, sides) == expected


def test_the_commitment_is_the_sha256_of_the_seed():
    assert commitment("abc") == "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"


def test_a_draw_that_would_favour_low_faces_is_made_again():
    # On a die this large, half of all draws fall in the incomplete run.
    sides = 2**63 + 1
    for index in range(1, 30):
        draws = (draw("seed", f"big:{index}:{attempt}") for attempt in range(64))
        assert face("seed", "big", index, sides) == next(value for value in draws if value < sides) + 1


@pytest.mark.parametrize(("sides", "critical"), [(4, 16.27), (6, 20.52), (10, 27.88)])
def test_faces_pass_a_chi_squared_test_at_one_in_a_thousand(sides, critical):
    each = 1000
    counts = Counter(Dice(f"round {number}").die("Anna/hit/1", sides) for number in range(each * sides))
    assert sorted(counts) == list(range(1, sides + 1))
    assert sum((count - each) ** 2 / each for count in counts.values()) < critical


def test_a_pin_leaves_every_other_die_as_it_fell():
    free, pinned = Dice("seed"), Dice("seed", {"a": [100], "spare": [1]})
    assert pinned.roll("b", 5, 100) == free.roll("b", 5, 100)
    assert pinned.roll("a", 5, 100) == (100, *free.roll("a", 5, 100)[1:])
    assert pinned.unused_pins == ["spare"]
