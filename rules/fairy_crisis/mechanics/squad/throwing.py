"""Throwing a grenade, or anything else: at a place, at an enemy, or to a squad mate."""

from dataclasses import replace

from rules.fairy_crisis.mechanics import action_points, weapons
from rules.fairy_crisis.mechanics.squad.belongings import parted
from rules.fairy_crisis.mechanics.squad.handing import check_receiver
from rules.fairy_crisis.mechanics.turn import Attack, Gift, Turn
from rules.fairy_crisis.model.agent import Agent
from rules.fairy_crisis.model.battle import Dropped, FairyBattle
from rules.fairy_crisis.model.gear import Item
from rules.fairy_crisis.model.order import Action

THROW_AP = action_points.AP["throw"]


def is_toss(action: Action, agent: Agent, field: FairyBattle) -> bool:
    """Whether this is a throw for a squad mate to catch. A grenade that is tossed keeps its pin."""
    if action.verb != "throw" or not field.revised or action.target == agent.name:
        return False
    return action.target in field and field[action.target].side == agent.side


def throwing_range(item: Item, field: FairyBattle) -> int:
    """The range of anything but a grenade is that of its shots or its effect."""
    return item.range if item.kind == "grenade" else field.tables.throw_range


def thrown_damage(item: Item, strength: int) -> int:
    """A melee weapon hits as a strike with a throw's AP, or its strongest if that is less. The rest hit as a fist."""
    if item.kind != "melee" or item.broken:
        return action_points.unarmed_damage(THROW_AP, strength)
    ap = min(THROW_AP + item.extra_ap, action_points.strike_range(item)[-1])
    return action_points.strike_damage(item, ap, strength)


def throw(turn: Turn, action: Action) -> None:
    if not turn.field.revised:
        weapons.throw(turn, action)
        return
    item = turn.owned(action.item or turn.agent.hand)
    turn.check_loose(item)
    if is_toss(action, turn.start, turn.field):
        _toss(turn, action, item)
    elif item.kind == "grenade":
        weapons.throw(turn, action)
    elif action.target:
        _hurl(turn, action, item)
    else:
        _fling(turn, action, item)


def _let_fly(turn: Turn, action: Action, item: Item, *, powered: bool = False) -> tuple[Item, bool]:
    """What leaves the hand, and whether it falls wide."""
    if powered:
        weapons.spend_on(turn, item, THROW_AP + action.aimed)
    else:
        turn.spend(THROW_AP + action.aimed)
    turn.agent, thing = parted(turn.agent, item)
    turn.throws, turn.noticed = turn.throws + 1, True
    return thing, not action.aimed and turn.scatters(turn.throws)


def _drop_by(turn: Turn, thing: Item, name: str) -> None:
    turn.dropped.append(Dropped(item=thing, place=turn.field.nearest_place(turn.whereabouts[name])))


def _toss(turn: Turn, action: Action, item: Item) -> None:
    mate = turn.foe(action.target, throwing_range(item, turn.field))
    check_receiver(turn, mate, parted(turn.agent, item)[1])
    thing, wide = _let_fly(turn, action, item)
    if wide:
        _drop_by(turn, thing, mate.name)
        turn.tell("tosses", target=mate.who, item=item.name, kept=0)
    else:
        turn.gifts.append(Gift(to=mate.name, item=thing, thrown=True, early=not turn.travelled))


def _hurl(turn: Turn, action: Action, item: Item) -> None:
    foe = turn.foe(action.target, throwing_range(item, turn.field))
    is_weapon = item.kind == "melee" and not item.broken
    thing, wide = _let_fly(turn, action, item, powered=is_weapon)
    _drop_by(turn, thing, foe.name)
    if wide:
        turn.tell("hurls", target=foe.who, item=item.name, outcome="wide")
        return
    damage = thrown_damage(item, action_points.might(turn.start, turn.order, turn.field.tables))
    attack = Attack(
        who=turn.start.name, target=foe.name, number=turn.attacks_written, verb="throw", damage=damage, name=item.name
    )
    turn.attack(replace(attack, deals=item.deals, harm=item.harm) if is_weapon else attack)


def _fling(turn: Turn, action: Action, item: Item) -> None:
    """A place is too big to miss with something that is only to lie there."""
    place, reach = weapons.landing(turn, action), throwing_range(item, turn.field)
    if (metres := turn.field.metres_to(turn.agent, place)) > reach:
        turn.refuse("throw-range", place=place, metres=metres, range=reach)
    turn.spend(THROW_AP + action.aimed)
    turn.agent, thing = parted(turn.agent, item)
    turn.noticed = True
    turn.dropped.append(Dropped(item=thing, place=place))
    turn.tell("throws", item=item.name, place=place, wide=0, fuse=0)
