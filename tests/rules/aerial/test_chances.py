"""The two tables, and reference odds that were worked out without this code."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from rules.aerial.mechanics.overheat import row_for
from rules.aerial.mechanics.wounds import wound_for
from rules.labelled_dice import Dice
from tests.support.aerial.reference_orders import EVADING, HOVERING
from tests.support.aerial.skies import AERIAL, sky_of


def test_the_wound_table():
    assert [wound_for(total) for total in range(2, 14)] == ["scratch"] * 2 + ["serious"] * 4 + ["mortal"] * 4 + [
        "fatal"
    ] * 2


def test_the_overheat_table():
    rows = {"nothing": 3, "carried": 3, "throughput_down": 2, "glitch": 2, "hover_only": 2, "broken": 2}
    assert [row_for(total) for total in range(14)] == list(Counter(rows).elements())


class Unrolled(Exception):
    pass


class Scripted(Dice):
    """Stops the round at the first roll that it has no faces for."""

    def roll(self, label, count, sides):
        if label not in self.pins:
            raise Unrolled(label, count, sides)
        return self.pins[label]


def branches(sky, orders, pins, chance, wanted):
    """Every way in which the wanted dice can fall, with its chance and the round's outcome, if it has one yet."""
    try:
        yield pins, chance, AERIAL.resolve(sky, orders, Scripted("", pins))
    except Unrolled as roll:
        label, count, sides = roll.args
        if not label.startswith(wanted):
            yield pins, chance, None
            return
        throws = list(product(range(1, sides + 1), repeat=count))
        examples = {sum(faces): faces for faces in throws}
        for total, ways in Counter(map(sum, throws)).items():
            share = chance * Fraction(ways, len(throws))
            yield from branches(sky, orders, pins | {label: examples[total]}, share, wanted)


def wound_odds(sky, orders):
    # Throws that have dealt the same damage so far are played on as one.
    volleys = [({}, Fraction(1))]
    for number in range(1, len(orders["Anna"].attacks) + 1):
        chances, examples = Counter(), {}
        for earlier, weight in volleys:
            wanted = (f"Anna/hit/{number}", f"Anna/damage/{number}")
            for pins, chance, _ in branches(sky, orders, earlier, weight, wanted):
                damage = sum(sum(faces) for label, faces in pins.items() if "damage" in label)
                chances[damage] += chance
                examples[damage] = pins
        volleys = [(examples[damage], chance) for damage, chance in chances.items()]
    odds = Counter()
    for pins, weight in volleys:
        for _, chance, outcome in branches(sky, orders, pins, weight, "Hans/"):
            odds["".join(outcome.battle["Hans"].wounds) or "none"] += chance
    return odds


@pytest.mark.parametrize(
    ("orders", "shield_cap", "reference"),
    [
        (HOVERING, "after", "7/972 133/38880 3899/77760 13813/77760 29611/38880"),
        (EVADING, "after", "109063/115200 1307/384000 8999/576000 11873/576000 349/25600"),
        (EVADING, "before", "5747/7200 17/1200 2771/48000 10547/144000 17/300"),
    ],
)
def test_the_resolver_gives_the_reference_odds_exactly(orders, shield_cap, reference):
    sky = sky_of({"name": "Anna", "side": "blue"}, {"name": "Hans", "side": "red"}, shield_cap=shield_cap)
    wounds = ("none", "scratch", "serious", "mortal", "fatal")
    assert wound_odds(sky, orders) == dict(zip(wounds, map(Fraction, reference.split()), strict=True))
