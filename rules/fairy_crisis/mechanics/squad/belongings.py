"""What a fighter can carry, and what they know of the gear of others."""

from dataclasses import replace

from rules.fairy_crisis.model.agent import MAX_ITEMS, Agent
from rules.fairy_crisis.model.gear import Item
from rules.names import fold, identity

# Of one kind of grenade, mine or use: the most that `Item.count` holds.
LARGEST_STACK = 1000


def has_fallen(agent: Agent) -> bool:
    """Whether there is a body to search. That of a separated aura is one."""
    return agent.status in ("coma", "disembodied", "dead")


def knows_gear(agent: Agent, owner: Agent) -> bool:
    """Whether a fighter may be told what another carries."""
    if owner.hidden:
        return False
    is_open_mate = owner.side == agent.side and owner.numbers == "all"
    return is_open_mate or (has_fallen(owner) and owner.name in agent.searched)


def loot(owner: Agent) -> tuple[Item, ...]:
    """What could leave its owner."""
    return tuple(item for item in owner.items if not item.innate)


def item_called(owner: Agent, typed: str) -> Item | None:
    """By its key or its name: whoever has not searched a body yet cannot know the keys."""
    word = fold(typed)
    named = (item for item in owner.items if word in (fold(item.key), fold(item.name.en), fold(item.name.ru)))
    return owner.item(typed) or next(named, None)


def parted(owner: Agent, item: Item, count: int = 1) -> tuple[Agent, Item]:
    """The owner without an item, or without up to `count` of a stack, and what has left them."""
    if item.count is None or item.count <= count:
        return owner.without_item(item.key), item
    return owner.with_item(replace(item, count=item.count - count)), replace(item, count=count)


def carrying(agent: Agent, item: Item) -> Agent | None:
    """The fighter with one more thing, or None if they have no room for it. An empty hand takes a weapon."""
    own = next((each for each in agent.items if identity(each.key) == identity(item.key)), None)
    if own is None:
        if len(agent.items) >= MAX_ITEMS:
            return None
        return replace(agent, items=(*agent.items, item), hand=agent.hand or (item.key if item.is_weapon else ""))
    if own.count is None or item.count is None or replace(own, count=item.count) != item:
        return None
    count = own.count + item.count
    return agent.with_item(replace(own, count=count)) if count <= LARGEST_STACK else None
