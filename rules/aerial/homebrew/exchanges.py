"""Standard exchanges between two mages with training orbs, by the exact odds."""

from dataclasses import replace
from fractions import Fraction
from typing import get_args

from rules.aerial.mechanics.overheat import chances
from rules.aerial.model.battle import AerialBattle
from rules.aerial.model.mage import Mage
from rules.aerial.model.numbers import HIGHEST_HEAT, Numbers, Overheating, numbers_from
from rules.aerial.model.order import Attack, Order
from rules.aerial.odds.exact import WOUNDS, Fate, fates
from rules.aerial.sheet import DEFAULT_ORB, mage_from
from rules.catalog import Catalog
from rules.forecast import mean
from rules.notes import Note, note
from rules.odds.numbers import decimal, percent
from rules.oddsmaker import Exchange

_SHOOTER, _TARGET = "shooter", "target"


def exchanges(catalog: Catalog) -> list[Exchange]:
    numbers = numbers_from(catalog)
    shooter, target = (
        mage_from({"name": name, "side": name, "orb": DEFAULT_ORB}, catalog) for name in (_SHOOTER, _TARGET)
    )
    sky = AerialBattle(numbers=numbers).joined_by(shooter).joined_by(target)
    energy = shooter.throughput
    attack, hover = Attack(_TARGET, energy), Order(hover=True)
    all_out, guard = Order(hover=True, attacks=(attack, attack)), Order(evade=energy, shield=energy)
    situations = {
        "hovering": (sky, all_out, hover),
        "guarded": (sky, all_out, guard),
        "evading": (sky, replace(guard, attacks=(attack,)), guard),
        "far": (sky.moved(_SHOOTER, _TARGET, "long"), Order(hover=True, attacks=(attack,)), Order(evade=1)),
        "bare": (sky.changed(replace(target, shield=0)), Order(hover=True, attacks=(Attack(_TARGET, 0),)), hover),
    }
    found = []
    for key, (field, order, answer) in situations.items():
        fate = fates(field, {_SHOOTER: order, _TARGET: answer})[_TARGET]
        warning = _never_ends(fate, numbers) if key == "hovering" else None
        found.append(Exchange(note(f"aerial-exchange-{key}", energy=energy), _figures(fate), warning))
    return [*found, _overheating("least", 1, shooter, numbers), _overheating("most", HIGHEST_HEAT, shooter, numbers)]


def _figures(fate: Fate) -> dict[str, Note]:
    return {
        "aerial-figure-hit": percent(fate.threats[0].chance),
        "aerial-figure-damage": decimal(mean(fate.damage.chances(int)), 1),
        "aerial-figure-shield": decimal(mean(fate.shield.chances(int)), 1),
        **{f"aerial-figure-{wound}": percent(fate.wound.get(wound, Fraction(0))) for wound in WOUNDS},
    }


def _never_ends(fate: Fate, numbers: Numbers) -> Note | None:
    if not fate.threats[0].chance:
        return note("aerial-exchange-never-hits")
    if all(row.result == "scratch" for row in numbers.wound):
        return note("aerial-exchange-only-scratches")
    return None


def _overheating(key: str, wanted: int, mage: Mage, numbers: Numbers) -> Exchange:
    heat = min(wanted, numbers.max_overheat)
    faces = chances(heat, mage, numbers)
    figures = {
        f"entry-value-{row}": percent(Fraction(faces[row], numbers.overheat_die)) if heat else note("as-is", text="—")
        for row in get_args(Overheating)
    }
    return Exchange(note(f"aerial-exchange-overheat-{key}"), {"aerial-figure-heat": note("as-is", text=heat)} | figures)
