"""Dropping, picking up, swapping and using things."""

from dataclasses import replace

from rules.fairy_crisis.agent import MAX_ITEMS
from rules.fairy_crisis.effects import take_effect
from rules.fairy_crisis.effort import AP
from rules.fairy_crisis.field import Charge, Dropped
from rules.fairy_crisis.movement import stand_still
from rules.fairy_crisis.order import Action
from rules.fairy_crisis.turn import Turn
from rules.fairy_crisis.weapons import used


def drop(turn: Turn, action: Action) -> None:
    agent = turn.agent
    held = agent.item(agent.hand)
    if held is None or action.item not in ("", held.key):
        turn.refuse("drop")
    turn.spend(AP["drop"])
    ends = turn.field.ends(agent)
    turn.dropped.append(Dropped(item=held, place=min(ends, key=ends.__getitem__)))
    turn.agent = replace(agent, hand="", aim=None, items=tuple(item for item in agent.items if item != held))
    turn.tell("drops", item=held.name)


def pick_up(turn: Turn, action: Action) -> None:
    stand_still(turn)
    agent, field = turn.agent, turn.field
    here = (
        each for each in field.ground if field.named(each.place) == field.place_of(agent) and each not in turn.taken
    )
    found = next((each for each in here if each.item.key == action.item), None)
    if found is None:
        turn.refuse("not-here", name=action.item)
    item, own = found.item, agent.item(action.item)
    if (own and None in (own.count, item.count)) or (not own and len(agent.items) >= MAX_ITEMS):
        turn.refuse("carries", item=item.name)
    turn.spend(AP["pick_up"])
    turn.taken.append(found)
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
    place = turn.field.place_of(turn.agent)
    if item.kind == "mine" and place is None:
        turn.refuse("on-the-road")
    if item.kind != "mine":
        turn.reach(action.target or turn.start.name, item.range)
    turn.spend(item.use_ap)
    if item.kind == "mine":
        turn.charges.append(Charge(item=item, place=place or "", side=turn.start.side, hidden=True))
        turn.tell("lays-mine", private=True, item=item.name, place=place or "")
    else:
        take_effect(turn, item, action)
    turn.agent = turn.agent.with_item(used(item))
