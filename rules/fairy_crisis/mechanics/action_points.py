"""Action points, life force, and the energy of a blow."""

from fractions import Fraction
from math import ceil, floor

from rules.fairy_crisis.model.agent import MOST_AP, Agent
from rules.fairy_crisis.model.battle import FairyBattle
from rules.fairy_crisis.model.gear import Item, exact
from rules.fairy_crisis.model.order import Order
from rules.fairy_crisis.model.tables import Tables

AP = {
    "move": 1,
    "turn": 1,
    "stop": 1,
    "drop": 1,
    "operate": 2,
    "cover": 3,
    "throw": 3,
    "pick_up": 3,
    "swap": 4,
    "return": 0,
    "leave": 2,
}
DEFENCE_AP = 2
INTERRUPT_AP = 3
UNARMED = {"punch": range(2, 5), "kick": range(3, 7), "slam": range(4, 9)}


def is_saving(agent: Agent, order: Order) -> bool:
    """Also true with too little life force for one dodge. Otherwise a fighter with no order could never defend."""
    return order.saving or agent.life_force < DEFENCE_AP


def action_points(agent: Agent, order: Order, tables: Tables) -> int:
    """Each AP costs a point of life force, unless the fighter saves their strength."""
    return min(agent.now("ap"), tables.saving_ap if is_saving(agent, order) else agent.life_force)


def might(agent: Agent, order: Order, tables: Tables) -> int:
    return min(agent.now("might"), tables.saving_might) if is_saving(agent, order) else agent.now("might")


def strike_range(weapon: Item, field: FairyBattle | None = None) -> range:
    """The AP that one strike can take. With no field, every weapon has a strongest strike."""
    weakest = ceil(2 * exact(weapon.weight))
    strongest = 2 * weakest + weapon.extra_ap
    if field and field.revised and field.house_rules.strike_cap == "light" and weakest > field.tables.light_ap:
        # Only the striker's AP limit it. A refusal names this end of the range, so it must not tell a foe's AP.
        strongest = max(strongest, MOST_AP)
    return range(weakest + weapon.extra_ap, strongest + 1)


def strike_energy(weapon: Item, ap: int, strength: int) -> Fraction:
    return Fraction((ap - weapon.extra_ap) * strength, 10)


def strike_damage(weapon: Item, ap: int, strength: int) -> int:
    return floor(strike_energy(weapon, ap, strength) * weapon.power / 100)


def strike_wear(weapon: Item, ap: int, strength: int, field: FairyBattle | None = None) -> int:
    """Energy above what the weapon bears is taken off it. With no field, it bears what durability it has left."""
    rated = field is not None and field.revised and field.house_rules.wear == "rated"
    borne = weapon.max_durability if rated else weapon.durability
    return min(weapon.durability, max(0, floor(strike_energy(weapon, ap, strength)) - borne) * weapon.wear)


def unarmed_damage(ap: int, strength: int) -> int:
    return ap * strength // 20
