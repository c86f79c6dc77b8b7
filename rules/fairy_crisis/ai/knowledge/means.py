"""The ways in which a fighter can do harm, each as a whole round of it."""

from collections.abc import Iterator
from typing import NamedTuple

from rules.fairy_crisis.mechanics import action_points
from rules.fairy_crisis.model.agent import Agent
from rules.fairy_crisis.model.battle import FairyBattle
from rules.fairy_crisis.model.gear import Item, Spell
from rules.fairy_crisis.model.order import MAX_ACTIONS, Order

_NO_ORDER = Order()
# The heaviest weapon that can be used in a grapple.
_CLOSE_WEIGHT = 1
_PUNCH = action_points.UNARMED["punch"][-1]


class Means(NamedTuple):
    # None is bare hands.
    thing: Item | Spell | None
    attacks: float
    damage: int
    deals: str = "physical"
    range: int = 0
    melee: bool = False
    # Whether it is paid for in Performance, and so comes on top of what AP buy.
    magical: bool = False
    # Whether it takes a swap first.
    stowed: bool = False


def is_usable(item: Item) -> bool:
    spent = item.kind == "ranged" and item.magazine and not item.ammo and not item.spare
    return not item.broken and item.count != 0 and not spent


def uses_paid_for(item: Item, agent: Agent, field: FairyBattle) -> int:
    """How often a round's Performance lets an item be used."""
    if item.performance is None or not field.revised:
        return MAX_ACTIONS
    return agent.now("performance") // max(1, item.performance) if agent.can_cast and agent.magic_slots else 0


def means_of(agent: Agent, field: FairyBattle, *, grappling: bool = False) -> list[Means]:
    physical = (each for each in _physical(agent, field) if not grappling or _fits_a_grapple(each))
    return [each for each in (*physical, *_magical(agent)) if each.attacks and each.damage]


def _fits_a_grapple(means: Means) -> bool:
    is_heavy = isinstance(means.thing, Item) and means.thing.weight > _CLOSE_WEIGHT
    return means.melee and not means.stowed and not is_heavy


def _physical(agent: Agent, field: FairyBattle) -> Iterator[Means]:
    if agent.separated:
        return
    tables = field.tables
    ap, might = action_points.action_points(agent, _NO_ORDER, tables), action_points.might(agent, _NO_ORDER, tables)
    yield Means(None, ap / _PUNCH, action_points.unarmed_damage(_PUNCH, might), melee=True)
    for item in filter(is_usable, agent.items):
        stowed, paid = item.key != agent.hand, uses_paid_for(item, agent, field)
        if item.kind == "melee":
            strikes = action_points.strike_range(item, field)
            if strikes[0] <= ap:
                # The strongest strike that the weapon bears, if there is one.
                borne = item.extra_ap + 10 * item.max_durability // max(1, might)
                size = max(strikes[0], min(strikes[-1], ap, borne))
                damage = (size - item.extra_ap) * might * item.power // 1000
                yield Means(item, min(paid, ap / size), damage, item.deals, melee=True, stowed=stowed)
        elif item.kind == "ranged" and item.shoot_ap <= ap:
            loading = item.reload_ap / item.magazine if item.magazine else 0
            shots = min(paid, ap / (item.shoot_ap + loading))
            yield Means(item, shots, item.damage, item.deals, item.range, stowed=stowed)
        elif item.kind == "device" and item.use_ap is not None and item.use_ap <= ap:
            uses = min(ap // max(1, item.use_ap), item.count or ap, paid)
            yield Means(item, uses, item.damage, item.deals, item.range)


def _magical(agent: Agent) -> Iterator[Means]:
    devices = [item for item in agent.items if item.kind == "device" and item.performance is not None]
    if not (agent.spells or devices) or not agent.can_cast:
        return
    performance, conductivity = agent.now("performance"), agent.now("conductivity")
    for item in filter(is_usable, devices):
        uses = min(agent.magic_slots, performance // max(1, item.performance or 0), item.count or agent.magic_slots)
        yield Means(item, uses, item.damage, item.deals, item.range, magical=True)
    for spell in agent.spells:
        if spell.damage and spell.mana <= agent.max_mana:
            mana = min(conductivity, max(agent.mana, agent.absorption // 10))
            casts = min(agent.magic_slots, performance // max(1, spell.performance), mana / max(1, spell.mana))
            yield Means(spell, casts, int(spell.damage * agent.efficiency), spell.deals, spell.range, magical=True)
