"""What a fighter holds and has woven part of the way through an order, whether or not the order is legal."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from rules.fairy_crisis.mechanics.action_points import AP
from rules.fairy_crisis.mechanics.spells.weaving import composed
from rules.fairy_crisis.mechanics.squad.belongings import knows_gear, loot
from rules.fairy_crisis.model.battle import FairyBattle
from rules.fairy_crisis.model.gear import Item, Spell
from rules.fairy_crisis.model.order import BLOWS, Action
from rules.fairy_crisis.model.tables import Tables
from rules.notes import Refusal

# The field of the item that holds a verb's cost.
_ITEM_AP = {"shoot": "shoot_ap", "overwatch": "shoot_ap", "aim": "aim_ap", "reload": "reload_ap", "use": "use_ap"}


def fixed_ap(verb: str, tables: Tables) -> int:
    """What a verb costs whatever it is done with; 0 for one that has no such cost."""
    assumed = {
        "give": tables.give_ap,
        "take": AP["pick_up"],
        "search": tables.search_ap,
        "grapple": tables.grapple_ap,
        "break_free": tables.grapple_ap,
        "sneak": tables.sneak_ap,
        "look": tables.look_ap,
        "disarm": tables.disarm_ap,
        "avoid": tables.avoid_ap,
    }
    return assumed.get(verb, AP.get(verb, 0))


class Kit:
    def __init__(self, field: FairyBattle, name: str, done: Iterable[Action] = ()) -> None:
        agent = field[name]
        self._field, self._agent = field, agent
        self.carried = {item.key: item for item in agent.items}
        self.items = {each.item.key: each.item for each in field.ground} | self.carried
        self.spells = {spell.key: spell for spell in (*agent.spells, *(each.spell for each in agent.weaves))}
        self.hand: Item | None = agent.item(agent.hand)
        # The mana that each woven spell still lacks.
        self.lacking = {each.spell.key: each.spell.mana - each.filled for each in agent.weaves}
        for action in done:
            self.follow(action)

    def gear_of(self, name: str) -> dict[str, Item]:
        """What the fighter knows another to carry and could take: all of it, or only the weapon in hand."""
        owner = self._field[name]
        if knows_gear(self._agent, owner):
            return {item.key: item for item in loot(owner)}
        return {item.key: item for item in loot(owner) if item.key == owner.hand and not owner.hidden}

    def follow(self, action: Action) -> None:
        item, key = self.items.get(action.item), action.item
        if action.elements and key not in self.spells:
            with suppress(Refusal):
                self.spells[key] = composed(self._field, action.elements, action.text)
        if action.verb == "pick_up" and item:
            self.carried[key] = item
        if item and item.is_weapon and (action.verb == "swap" or (action.verb == "pick_up" and not self.hand)):
            self.hand = item
        elif action.verb == "drop" and not (item and not item.is_weapon):
            self.hand = None
        elif action.verb in ("give", "throw") and self.hand and key in ("", self.hand.key):
            self.hand = None if (self.hand.count or 1) <= (action.amount or 1) else self.hand
        elif action.verb == "weave" and key in self.spells:
            self.lacking[key] = self.spells[key].mana
        elif action.verb == "fill" and key in self.lacking:
            self.lacking[key] = max(0, self.lacking[key] - action.amount) if action.amount else 0
        elif action.verb in ("launch", "release"):
            self.lacking.pop(key, None)

    def ap(self, action: Action) -> int:
        if action.verb in BLOWS:
            return action.amount
        item = self.items.get(action.item) or self.hand
        by_item = getattr(item, _ITEM_AP[action.verb]) if item and action.verb in _ITEM_AP else 0
        return by_item or fixed_ap(action.verb, self._field.tables) + action.aimed

    def casting(self, spell: Spell, target: str = "") -> tuple[Action, ...]:
        """The steps that a spell still needs."""
        steps = []
        if spell.key not in self.lacking:
            steps.append(with_thing("weave", spell))
        if self.lacking.get(spell.key, spell.mana):
            steps.append(with_thing("fill", spell))
        return (*steps, with_thing("launch", spell, target=target))


def with_thing(verb: Any, thing: Item | Spell, **details: Any) -> Action:
    return Action(verb, item=thing.key, name=thing.name, **details)
