"""Dropping, picking up, swapping and using things."""

from dataclasses import replace

from rules.fairy_crisis.mechanics.action_points import AP
from rules.fairy_crisis.mechanics.effects import check_target, take_effect
from rules.fairy_crisis.mechanics.movement import stand_still
from rules.fairy_crisis.mechanics.squad.belongings import carrying
from rules.fairy_crisis.mechanics.turn import Turn
from rules.fairy_crisis.mechanics.weapons import spend_on, used
from rules.fairy_crisis.model.agent import MAX_ITEMS
from rules.fairy_crisis.model.battle import Charge, Dropped
from rules.fairy_crisis.model.order import Action


def drop(turn: Turn, action: Action) -> None:
    agent = turn.agent
    held = agent.item(agent.hand)
    if turn.field.revised and (thing := agent.item(action.item)) and not thing.is_weapon:
        # Only a weapon can be taken in hand first.
        held = thing
    if held is None or action.item not in ("", held.key):
        turn.refuse("drop")
    turn.check_loose(held)
    turn.spend(AP["drop"])
    turn.dropped.append(Dropped(item=held, place=turn.field.nearest_place(agent)))
    turn.agent, turn.noticed = agent.without_item(held.key), True
    turn.tell("drops", item=held.name)


def pick_up(turn: Turn, action: Action) -> None:
    stand_still(turn)
    agent, field = turn.agent, turn.field
    here = (each for each in field.ground if field.named(each.place) == field.place_of(agent))
    left = (each for each in here if turn.taken.count(each) < field.ground.count(each))
    found = next((each for each in left if each.item.key == action.item), None)
    if found is None:
        turn.refuse("not-here", name=action.item)
    item, own = found.item, agent.item(action.item)
    if (own and None in (own.count, item.count)) or (not own and len(agent.items) >= MAX_ITEMS):
        turn.refuse("carries", item=item.name)
    if turn.field.revised and carrying(agent, item) is None:
        turn.refuse("carries", item=item.name)
    turn.spend(AP["pick_up"])
    turn.taken.append(found)
    turn.noticed = True
    if own:
        turn.agent = agent.with_item(replace(own, count=min(1000, (own.count or 0) + (item.count or 0))))
    else:
        turn.agent = replace(agent, items=(*agent.items, item), hand=agent.hand or (item.key if item.is_weapon else ""))
    turn.tell("picks-up", item=item.name)


def swap(turn: Turn, action: Action) -> None:
    weapon = turn.carried(action.item)
    if not weapon.is_weapon or weapon.key == turn.agent.hand:
        turn.refuse("swap", item=weapon.name)
    turn.spend(AP["swap"])
    turn.agent = replace(turn.agent, hand=weapon.key, aim=None)
    turn.tell("swaps", item=weapon.name)


def operate(turn: Turn, action: Action) -> None:
    stand_still(turn)
    turn.spend(AP["operate"])
    turn.judged.append(action.text)
    turn.tell("operates", text=action.text)


def use(turn: Turn, action: Action) -> None:
    item = turn.carried(action.item)
    if item.use_ap is None:
        turn.refuse("no-use", item=item.name)
    stand_still(turn)
    if item.kind == "mine":
        place = turn.field.place_of(turn.agent)
        if place is None:
            turn.refuse("on-the-road")
        spend_on(turn, item, item.use_ap)
        turn.charges.append(Charge(item=item, place=place, side=turn.start.side, hidden=True))
        turn.tell("lays-mine", private=True, item=item.name, place=place)
    else:
        check_target(turn, item, action)
        spend_on(turn, item, item.use_ap)
        take_effect(turn, item, action)
    turn.agent = turn.agent.with_item(used(item))
