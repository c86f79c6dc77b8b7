"""Aerial fights under changed numbers, and with every kind of special spell."""

from dataclasses import replace
from typing import get_args

from hypothesis import strategies as st

from rules.aerial.mechanics.casting import cast_of, spell_targets
from rules.aerial.model.mage import BASIC_SPELLS
from rules.aerial.model.numbers import Numbers, Overheating, OverheatRow, Wound, WoundRow
from rules.aerial.model.spell import Spell
from rules.notes import Label
from tests.support.aerial.fights import random_order
from tests.support.aerial.skies import AERIAL

SPELLS = {
    "burst": Spell(name=Label("Burst", "Разрыв"), cost=1, variable=True, dice="Xd6+2", targets=3),
    "needle": Spell(name=Label("Needle", "Игла"), cost=1, variable=True, dice="1d4+X", piercing=True, range="normal"),
    "ward": Spell(name=Label("Ward", "Оберег"), cost=1, variable=True, defence_per_energy=1, rounds=3),
    "rally": Spell(name=Label("Rally", "Клич"), cost=2, to_hit=2, target="ally", targets=2, rounds=2),
    "glare": Spell(name=Label("Glare", "Блик"), cost=1, to_hit=-2, defence=-1, target="foe", rounds=2),
}
SPECIAL = (*SPELLS, "cover", "catch", "bayonet")
ADEPT = {"throughput": 3, "ceiling": 8, "spells": [*BASIC_SPELLS, *SPECIAL]}


def sky_with(numbers=None, **mages):
    """Anna, Boris and Vera are on one side, and everybody else on the other."""
    sky = AERIAL.start({})
    for name, sheet in mages.items():
        side = "blue" if name in ("Anna", "Boris", "Vera") else "red"
        sky = sky.joined_by(AERIAL.fighter({"name": name, "side": side, **sheet}, AERIAL.catalog))
    sky = AERIAL.stocked(sky, AERIAL.catalog)
    return replace(sky, spells=sky.spells | SPELLS).with_numbers(numbers or Numbers())


def random_casting(sky, name, chance):
    """A legal order, with as many as fit of three casts at random."""
    order, mage = random_order(sky, name, chance), sky[name]
    known = [key for key in SPECIAL if key in mage.orb.spells]
    for key in chance.sample(known, min(3, len(known))):
        spell = sky.spells[key]
        names = [each.name for each in spell_targets(mage, spell, sky)]
        first, *others = chance.sample(names, min(len(names), spell.targets)) or [""]
        casts = (*order.casts, cast_of(key, sky, first, chance.randint(1, 3), others))
        for longer in (replace(order, casts=casts), replace(order, casts=casts, attacks=())):
            if AERIAL.is_legal(longer, sky, name):
                order = AERIAL.validate(longer, sky, name)
                break
    return order


def _table(row, results):
    totals = st.lists(st.integers(-2, 25), min_size=1, max_size=6, unique=True).map(sorted)
    return totals.flatmap(lambda each: st.tuples(*(st.builds(row, st.just(n), st.sampled_from(results)) for n in each)))


_DICE = st.sampled_from([2, 3, 4, 6, 8, 12, 20])
NUMBERS = {
    **dict.fromkeys(("hit_die", "damage_die", "repair_die", "wound_die", "overheat_die"), _DICE),
    **dict.fromkeys(("hover_bonus", "evade_defence", "evade_penalty", "plain_shot_damage"), st.integers(0, 4)),
    "base_defence": st.integers(-2, 8),
    "shield_per_throughput": st.integers(0, 7),
    "long_range": st.integers(-5, 2),
    "max_overheat": st.integers(0, 6),
    "wound": _table(WoundRow, get_args(Wound)),
    "overheat": _table(OverheatRow, get_args(Overheating)),
}
any_numbers = st.builds(Numbers, **NUMBERS)
