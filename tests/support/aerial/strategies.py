"""Hypothesis strategies for aerial fights and the orders given in them."""

from dataclasses import replace
from typing import get_args

from hypothesis import strategies as st

from rules.aerial.model.battle import STEPS
from rules.aerial.model.mage import BASIC_SPELLS, Effect
from rules.aerial.model.order import Approach, Attack, Cast, Order
from tests.support.aerial.skies import AERIAL, SPELLS, sky_of

NAMES = ("Anna", "Ганс", "Greta", "Борис", "Kurt")
seeds = st.text("abcdef0123456789", max_size=8)
orbs = st.just("training") | st.fixed_dictionaries(
    {
        "throughput": st.integers(1, 4),
        "ceiling": st.integers(1, 10),
        "overheat_modifier": st.integers(-2, 6),
        "spells": st.sampled_from(
            [BASIC_SPELLS, *[(*BASIC_SPELLS, *SPELLS, "deleted")] * 3, SPELLS, ("artillery",), ("flight",), ()]
        ),
        "broken": st.sampled_from([False] * 5 + [True]),
    }
)
conditions = st.fixed_dictionaries(
    {"orb": orbs},
    optional={
        "shield": st.just(0),
        "heat": st.integers(0, 3),
        "effect": st.sampled_from(get_args(Effect)),
        "wounds": st.lists(st.sampled_from(["scratch", "serious", "mortal"]), max_size=2),
        "status": st.just("active"),
        "hidden": st.booleans(),
        "machine": st.booleans(),
        "numbers": st.sampled_from(["all", "rough", "none"]),
    },
)
energies = st.sampled_from([0, 0, 1, 2, 3, 5])
names = st.sampled_from(NAMES)
wishes = st.builds(
    Order,
    hover=st.just(False),
    evade=energies,
    approach=st.none() | st.builds(Approach, names, st.integers(1, 3)),
    retreat=energies,
    shield=energies,
    attacks=st.lists(st.builds(Attack, names, energies), max_size=3).map(tuple),
    casts=st.lists(st.builds(Cast, spell=st.sampled_from([*SPELLS, "deleted"]), target=names), max_size=3).map(tuple),
)


@st.composite
def skies(draw):
    sides = ["blue", "red", *draw(st.lists(st.sampled_from(["blue", "red", "green"]), max_size=3))]
    sky = sky_of(
        *({"name": name, "side": side, **draw(conditions)} for name, side in zip(NAMES, sides, strict=False)),
        **{rule: draw(st.sampled_from(values)) for rule, values in AERIAL.house_rules.items()},
    )
    for mage in sky.fighters[1:]:
        sky = sky.moved(NAMES[0], mage.name, draw(st.sampled_from(STEPS)))
    return sky


@st.composite
def legal_orders(draw, sky):
    orders = {}
    for mage in sky.standing:
        wish = draw(wishes)
        safe = AERIAL.suggest(wish, sky, mage.name)
        # Few wishes are legal as they stand, and a suggestion never overheats: these two mixtures often do.
        tries = (wish, replace(safe, attacks=wish.attacks), replace(safe, shield=wish.shield), safe)
        legal = next(order for order in tries if AERIAL.is_legal(order, sky, mage.name))
        orders[mage.name] = AERIAL.validate(legal, sky, mage.name)
    return orders
