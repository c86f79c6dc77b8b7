"""Giving, taking and searching. Things change hands as the round ends, so nobody uses one that another has used."""

from collections.abc import Sequence
from dataclasses import replace

from rules.editing.limits import MAX_LIST
from rules.events import Chronicle
from rules.fairy_crisis.mechanics.action_points import AP
from rules.fairy_crisis.mechanics.movement import sets_out_after, stand_still
from rules.fairy_crisis.mechanics.squad.belongings import carrying, has_fallen, item_called, knows_gear, loot, parted
from rules.fairy_crisis.mechanics.turn import Gift, Turn
from rules.fairy_crisis.model.agent import GONE, Agent
from rules.fairy_crisis.model.battle import Dropped, FairyBattle
from rules.fairy_crisis.model.gear import Item
from rules.fairy_crisis.model.order import Action
from rules.notes import Fact, note


def give(turn: Turn, action: Action) -> None:
    item = turn.owned(action.item or turn.agent.hand)
    turn.check_loose(item)
    receiver = turn.foe(action.target, 0)
    _check_amount(turn, item, action)
    left, gift = parted(turn.agent, item, action.amount or 1)
    check_receiver(turn, receiver, gift)
    turn.spend(turn.field.tables.give_ap)
    turn.agent, turn.noticed = left, True
    turn.gifts.append(Gift(to=receiver.name, item=gift, early=not turn.travelled))


def check_receiver(turn: Turn, receiver: Agent, item: Item) -> None:
    if receiver.status != "active":
        turn.refuse("cannot-receive", target=receiver.who)
    # One who gives or throws something away this round may have room by its end, but that is their secret.
    if knows_gear(turn.start, receiver) and carrying(receiver, item) is None:
        turn.refuse("no-room", target=receiver.who, item=item.name)


def _check_amount(turn: Turn, item: Item, action: Action) -> None:
    if action.amount > (item.count or 1):
        turn.refuse("too-few", item=item.name, count=item.count or 1)


def search(turn: Turn, action: Action) -> None:
    owner = _seen(turn, action.target)
    if not has_fallen(owner):
        turn.refuse("not-fallen", target=owner.who)
    _stand_over(turn, owner)
    turn.spend(turn.field.tables.search_ap)
    turn.noticed = True


def take(turn: Turn, action: Action) -> None:
    """No refusal depends on gear that the fighter has not seen. They learn that it is not there by reaching for it."""
    owner = _seen(turn, action.target)
    if has_fallen(owner):
        _stand_over(turn, owner)
    elif owner.side != turn.start.side:
        turn.refuse("not-fallen", target=owner.who)
    elif not action.item:
        turn.refuse("take-what", target=owner.who)
    else:
        turn.reach(owner.name, 0)
    if (held := item_called(owner, action.item)) and (held.key == owner.hand or knows_gear(turn.start, owner)):
        turn.check_loose(held)
    if knows_gear(turn.start, owner):
        _check_known(turn, owner, action)
    elif owner.side != turn.start.side and not _is_in_sight(turn, owner, action):
        turn.refuse("unsearched", target=owner.who)
    turn.spend(AP["pick_up"])
    turn.noticed = True


def _seen(turn: Turn, name: str) -> Agent:
    """Somebody else, living or dead. A hidden and an unknown one get the same refusal."""
    if name == turn.start.name:
        turn.refuse("self")
    if name not in turn.field or turn.field[name].hidden or turn.field[name].status in GONE:
        turn.refuse("target", name=name)
    return turn.field[name]


def _stand_over(turn: Turn, owner: Agent) -> None:
    """A body on a road is also within reach of the nearer end, where anything dropped there would lie."""
    stand_still(turn)
    field = turn.field
    if owner.separated:
        metres = field.metres_to(turn.agent, field.named(owner.body_at))
    else:
        metres = min(field.metres_between(turn.agent, owner), field.metres_to(turn.agent, field.nearest_place(owner)))
    if metres:
        turn.refuse("reach", target=owner.who, metres=metres, range=0)


def _is_in_sight(turn: Turn, owner: Agent, action: Action) -> bool:
    """The weapon that somebody fell with is in plain sight, and the rest once they are searched."""
    if any(each.verb == "search" and each.target == owner.name for each in turn.done):
        return True
    item = item_called(owner, action.item) if action.item else None
    return item is not None and item.key == owner.hand


def _check_known(turn: Turn, owner: Agent, action: Action) -> None:
    if not action.item:
        if not loot(owner):
            turn.refuse("nothing-on", target=owner.who)
        return
    item = item_called(owner, action.item)
    if item is None:
        turn.refuse("not-on", target=owner.who, name=action.name or action.item)
    _check_amount(turn, item, action)
    if carrying(turn.agent, parted(owner, item, _count(owner, item, action))[1]) is None:
        turn.refuse("carries", item=item.name)


def _count(owner: Agent, item: Item, action: Action) -> int:
    """Unless the order says how many, the whole stack from the fallen and one from a mate."""
    return action.amount or ((item.count or 1) if has_fallen(owner) else 1)


def settle(before: FairyBattle, after: FairyBattle, turns: Sequence[Turn], chronicle: Chronicle) -> FairyBattle:
    """Searches come first, then what is taken, then what is given. Each goes in roster order."""
    deeds = [(turn.start.name, action, sets_out_after(turn, action)) for turn in turns for action in turn.done]
    for name, action, early in deeds:
        if action.verb == "search":
            chronicle.tell("fc-searches", who=after[name].who, target=after[action.target].who, early=int(early))
            after = _searched(after, after[name], after[action.target], chronicle)
    for name, action, early in deeds:
        if action.verb == "take":
            after = _taken(after, name, before[action.target], action, chronicle, early=early)
    for turn in turns:
        for gift in turn.gifts:
            after = _given(after, turn.start, gift, chronicle)
    return _forgetting_the_risen(after)


def _searched(field: FairyBattle, agent: Agent, owner: Agent, chronicle: Chronicle) -> FairyBattle:
    found = note("fc-finds", who=agent.who, target=owner.who, items=_listed(loot(owner)))
    chronicle.record(found, "story", agent.who)
    others = (name for name in agent.searched if name != owner.name)
    return field.changed(replace(agent, searched=(*others, owner.name)[-MAX_LIST:]))


def _taken(
    field: FairyBattle, name: str, found: Agent, action: Action, chronicle: Chronicle, *, early: bool
) -> FairyBattle:
    """`found` is the owner as the round found them."""
    agent, owner = field[name], field[found.name]
    parties: dict[str, Fact] = {"who": agent.who, "target": owner.who}
    if not has_fallen(found) and name in owner.refuses:
        chronicle.tell("fc-keeps-hold", **parties)
        return field
    named = item_called(owner, action.item) if action.item else None
    wanted = [item for item in loot(owner) if item is named or not action.item]
    taken, left = [], []
    # With little room, what matters to the story goes first.
    for item in sorted(wanted, key=lambda item: item.kind != "plot"):
        without, share = parted(owner, item, _count(found, item, action))
        if laden := carrying(agent, share):
            agent, owner = laden, without
            taken.append(share)
        else:
            left.append(share)
    if taken:
        chronicle.tell("fc-takes", **parties, items=_listed(taken), early=int(early))
    if left:
        chronicle.record(note("fc-leaves", **parties, items=_listed(left)), "story", agent.who)
    if not wanted:
        chronicle.tell("fc-takes-nothing", **parties, early=int(early))
    return field.changed(agent, owner)


def _given(field: FairyBattle, giver: Agent, gift: Gift, chronicle: Chronicle) -> FairyBattle:
    """What the receiver cannot hold falls at their feet."""
    receiver = field[gift.to]
    laden = carrying(receiver, gift.item) if receiver.status == "active" else None
    key = "fc-tosses" if gift.thrown else "fc-gives"
    item, kept = _counted(gift.item), int(laden is not None)
    chronicle.tell(key, who=giver.who, target=receiver.who, item=item, kept=kept, early=int(gift.early))
    if laden:
        return field.changed(laden)
    return replace(field, ground=(*field.ground, Dropped(item=gift.item, place=field.nearest_place(receiver))))


def _forgetting_the_risen(field: FairyBattle) -> FairyBattle:
    """Whoever is on their feet again may come to carry anything."""
    changed = []
    for agent in field.fighters:
        still = tuple(name for name in agent.searched if name in field and has_fallen(field[name]))
        if still != agent.searched:
            changed.append(replace(agent, searched=still))
    return field.changed(*changed) if changed else field


def _counted(item: Item) -> Fact:
    return note("fc-stack", item=item.name, count=item.count) if item.count and item.count > 1 else item.name


def _listed(items: Sequence[Item]) -> tuple[Fact, ...]:
    return tuple(map(_counted, items))
