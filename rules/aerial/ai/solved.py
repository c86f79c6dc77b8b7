"""Best play in the duels that the lab has solved, read from the tables in `solved_tables/`."""

from collections.abc import Sequence
from functools import lru_cache
from importlib.resources import files

from rules.aerial.ai.solved_table import Condition, Table, file_name
from rules.aerial.model.battle import AerialBattle
from rules.aerial.model.mage import BASIC_SPELLS
from rules.aerial.model.numbers import AUTHORS
from rules.aerial.model.order import Order


def strategy(sky: AerialBattle, name: str) -> Sequence[tuple[Order, int]] | None:
    """Legal orders to draw from by weight, or None unless this is a duel solved for these orbs and house rules."""
    mage, pair = sky[name], sky.standing
    foes = [each for each in pair if each.side != mage.side and not each.hidden]
    if len(pair) != 2 or not foes or not mage.in_fight:
        return None
    # The tables that ship were solved for the author's numbers.
    if sky.numbers != AUTHORS or any(set(each.orb.spells) != set(BASIC_SPELLS) for each in pair):
        return None
    if any(each.enchantments or each.orb.max_evasion or each.toughness or each.unarmed for each in pair):
        return None
    foe = foes[0]
    table = _table(file_name(mage.orb, foe.orb, sky.house_rules))
    mix = table.mix(sky.distance(name, foe.name), Condition.of(mage), Condition.of(foe)) if table else []
    return [(plan.order(mage, foe.name), weight) for plan, weight in mix] or None


@lru_cache(maxsize=64)
def _table(name: str) -> Table | None:
    path = files("rules.aerial").joinpath("solved_tables", name)
    return Table.unpacked(path.read_bytes()) if path.is_file() else None
