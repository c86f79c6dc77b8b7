"""A visit to the depot."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from rules.catalog import Catalog
from rules.fairy_crisis.gm.treatment import repaired
from rules.fairy_crisis.model.agent import MAX_ITEMS
from rules.fairy_crisis.model.battle import FairyBattle
from rules.fairy_crisis.model.gear import Item
from rules.fairy_crisis.sheet import item_from


def resupply(field: FairyBattle, name: str, catalog: Catalog) -> FairyBattle:
    agent = field[name]
    if agent.status == "dead":
        return field
    lacking = [item_from(key, catalog) for key in agent.used_up if key in catalog["item"] and not agent.item(key)]
    carried = (*agent.items, *lacking)[:MAX_ITEMS]
    items = tuple(_topped_up(item, catalog["item"].get(item.key, {})) for item in carried)
    return field.changed(replace(agent, items=items, used_up=(), mana=max(agent.mana, agent.max_mana)))


def _topped_up(item: Item, entry: Mapping[str, Any]) -> Item:
    """To what the catalogue issues. Nobody loses what they have beyond that."""
    # A grenade or a mine whose entry gives no count is issued singly.
    issued = entry.get("count") or int(item.kind in ("grenade", "mine"))
    return replace(
        repaired(item),
        ammo=max(item.ammo, item.magazine),
        spare=max(item.spare, entry.get("spare", 0)),
        count=None if item.count is None else max(item.count, issued),
    )
