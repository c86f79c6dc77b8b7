"""What a fighter holds and has woven part of the way through an order, whether or not the order is legal."""

from collections.abc import Iterable
from typing import Any

from rules.fairy_crisis.mechanics.action_points import AP
from rules.fairy_crisis.model.battle import FairyBattle
from rules.fairy_crisis.model.gear import Item, Spell
from rules.fairy_crisis.model.order import BLOWS, Action


class Kit:
    def __init__(self, field: FairyBattle, name: str, done: Iterable[Action] = ()) -> None:
        agent = field[name]
        self.carried = {item.key: item for item in agent.items}
        self.items = {each.item.key: each.item for each in field.ground} | self.carried
        self.spells = {spell.key: spell for spell in (*agent.spells, *(each.spell for each in agent.weaves))}
        self.hand: Item | None = agent.item(agent.hand)
        # The mana that each woven spell still lacks.
        self.lacking = {each.spell.key: each.spell.mana - each.filled for each in agent.weaves}
        for action in done:
            self.follow(action)

    def follow(self, action: Action) -> None:
        item, key = self.items.get(action.item), action.item
        if action.verb == "pick_up" and item:
            self.carried[key] = item
        if item and item.is_weapon and (action.verb == "swap" or (action.verb == "pick_up" and not self.hand)):
            self.hand = item
        elif action.verb == "drop":
            self.hand = None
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
        costs = (
            {"shoot": item.shoot_ap, "aim": item.aim_ap, "reload": item.reload_ap, "use": item.use_ap} if item else {}
        )
        return costs.get(action.verb) or AP.get(action.verb, 0) + action.aimed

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
