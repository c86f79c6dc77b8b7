"""Magic: Performance is the round's budget, Conductivity carries its mana, and slots limit what is done at once."""

from rules.copying import replace
from rules.fairy_crisis.mechanics.effects import announce, check_target, repeat, scaled, take_effect
from rules.fairy_crisis.mechanics.spells.weaving import composed
from rules.fairy_crisis.mechanics.turn import Turn
from rules.fairy_crisis.model.agent import PERFORMANCE_PER_MANA, Sustained, Weave
from rules.fairy_crisis.model.gear import Item, Spell
from rules.fairy_crisis.model.order import Action
from rules.names import identity

# The damage of these is that of their shot or blast, so it cannot be set off by the aura alone.
_FIRED = ("ranged", "grenade", "mine")


def upkeep(turn: Turn) -> None:
    """Sustained spells are paid first, oldest first. One that goes unpaid for longer than its delay ends."""
    released = {action.item for action in turn.order.actions if action.verb == "release"}
    for spell in turn.start.sustained:
        if spell.key in released:
            turn.tell("releases", item=spell.name)
    wanted, kept = [spell for spell in turn.start.sustained if spell.key not in released], []
    for number, (spell, paid) in enumerate(zip(wanted, turn.start.paid_for(wanted), strict=True)):
        if paid:
            turn.performance += spell.upkeep
            turn.slots |= {f"sustained/{number}"} if spell.upkeep else set()
            kept.append(replace(spell, unpaid=0))
        elif spell.unpaid < spell.delay:
            turn.tell("spell-falters", item=spell.name)
            kept.append(replace(spell, unpaid=spell.unpaid + 1))
        else:
            turn.tell("spell-collapses", item=spell.name)
    turn.agent = replace(turn.agent, sustained=tuple(kept))
    if turn.field.revised:
        _power_armour(turn, released)
        for number, spell in enumerate(kept, 1):
            if spell.upkeep and not spell.unpaid:
                repeat(turn, spell, number)


def _power_armour(turn: Turn, released: set[str]) -> None:
    """Armour and shields are paid after the spells, but for those that the order releases for the round."""
    agent = turn.agent
    wanted = [item for item in agent.items if _needs_power(item) and item.key not in released]
    if not wanted and not agent.powered:
        return
    paid = agent.affordable(wanted) if turn.field.at_body(agent) else []
    for item in wanted:
        if item in paid:
            pay_for(turn, item)
        elif item.key in agent.powered:
            turn.tell("gear-unpaid", item=item.name)
    turn.agent = replace(agent, powered=tuple(item.key for item in paid))


def _needs_power(item: Item) -> bool:
    return item.is_worn and item.performance is not None and not item.broken


def _work(turn: Turn, slot: str, performance: int = 0, conductivity: int = 0) -> None:
    """Take a magical action out of the round's budgets, or refuse it and take nothing."""
    agent = turn.start
    if not agent.can_cast:
        turn.refuse("no-magic")
    if len(turn.slots | {slot}) > agent.magic_slots:
        turn.refuse("slots", slots=agent.magic_slots)
    for stat, needed in (
        ("performance", turn.performance + performance),
        ("conductivity", turn.conductivity + conductivity),
    ):
        if needed > agent.now(stat):
            turn.refuse(stat, needed=needed, budget=agent.now(stat))
    turn.slots.add(slot)
    turn.performance += performance
    turn.conductivity += conductivity


def pay_for(turn: Turn, item: Item) -> None:
    """Pay the item's Performance cost for one use, if it has one, or refuse. Its uses in a round share a slot."""
    if turn.field.revised and item.performance is not None:
        _work(turn, f"gear/{item.key}", item.performance)


def absorb(turn: Turn, action: Action) -> None:
    agent, most = turn.agent, turn.start.absorption // 10
    if not 1 <= action.amount <= most - turn.mana_absorbed:
        turn.refuse("absorb", most=most)
    _work(turn, "absorb", PERFORMANCE_PER_MANA * action.amount, action.amount)
    turn.mana_absorbed += action.amount
    turn.agent = replace(agent, mana=min(agent.max_mana, agent.mana + action.amount))
    turn.tell("absorbs")


def activate(turn: Turn, action: Action) -> None:
    item = turn.carried(action.item)
    if item.performance is None:
        turn.refuse("no-activate", item=item.name)
    if not turn.field.at_body(turn.agent):
        turn.refuse("gear-left")
    if turn.field.revised and item.kind != "device" and (item.kind in _FIRED or not item.acts):
        if item.key in turn.agent.powered:
            return
        turn.refuse("paid-in-use", item=item.name, worn=int(item.is_worn))
    check_target(turn, item, action)
    _work(turn, f"item/{len(turn.slots)}", item.performance)
    take_effect(turn, item, action)
    turn.agent = turn.agent.with_item(item if item.count is None else replace(item, count=item.count - 1))


def _slot(turn: Turn, key: str) -> str:
    """The three steps of one casting share a slot."""
    return f"spell/{key}/{sum(slot.startswith(f'spell/{key}/') and slot in turn.launched for slot in turn.slots)}"


def weave(turn: Turn, action: Action) -> None:
    agent = turn.agent
    spell = next((each for each in agent.spells if each.key == action.item), None)
    if action.elements:
        spell = _invented(turn, action)
    if spell is None:
        turn.refuse("no-spell", name=action.item)
    if any(each.spell.key == spell.key for each in agent.weaves):
        turn.refuse("woven", item=spell.name)
    _work(turn, _slot(turn, spell.key), spell.performance)
    turn.agent = replace(agent, weaves=(*agent.weaves, Weave(spell=spell)))


def _invented(turn: Turn, action: Action) -> Spell:
    spell, agent = composed(turn.field, action.elements, action.text), turn.agent
    if action.item not in ("", spell.key):
        turn.refuse("no-spell", name=action.item)
    # An order finds a spell by its name, so two of one name could not be told apart.
    others: list[Spell | Sustained] = [*agent.spells, *agent.sustained, *(each.spell for each in agent.weaves)]
    for other in others:
        if other.key == spell.key and not action.text:
            return replace(spell, name=other.name)
        if other.key != spell.key and identity(action.text) in map(identity, (other.name.en, other.name.ru)):
            turn.refuse("spell-name-taken", item=other.name)
    return spell


def _woven(turn: Turn, key: str) -> Weave:
    woven = next((each for each in turn.agent.weaves if each.spell.key == key), None)
    if woven is None:
        named = (each.name for each in turn.order.actions if each.item == key and each.name and turn.field.revised)
        turn.refuse(
            "not-woven", name=next((each.name for each in turn.agent.spells if each.key == key), next(named, key))
        )
    return woven


def fill(turn: Turn, action: Action) -> None:
    agent, woven = turn.agent, _woven(turn, action.item)
    lacking = woven.spell.mana - woven.filled
    mana = action.amount or min(lacking, max(1, min(agent.mana, turn.start.now("conductivity") - turn.conductivity)))
    if mana > lacking:
        turn.refuse("overfill", item=woven.spell.name, lacking=lacking)
    if mana > agent.mana:
        turn.refuse("mana", needed=mana, budget=agent.mana)
    _work(turn, _slot(turn, action.item), conductivity=mana)
    weaves = tuple(replace(each, filled=each.filled + mana) if each == woven else each for each in agent.weaves)
    turn.agent = replace(agent, mana=agent.mana - mana, weaves=weaves)


def launch(turn: Turn, action: Action) -> None:
    woven = _woven(turn, action.item)
    if woven.filled < woven.spell.mana:
        turn.refuse("not-filled", item=woven.spell.name, filled=woven.filled, needed=woven.spell.mana)
    spell, slot = scaled(woven.spell, turn.start.efficiency_now), _slot(turn, action.item)
    check_target(turn, woven.spell, action)
    _work(turn, slot)
    turn.launched.add(slot)
    turn.agent = replace(turn.agent, weaves=tuple(each for each in turn.agent.weaves if each != woven))
    if woven.spell.hostile and not spell.hostile:
        # Low efficiency has cut the harm to 0. The spell's healing or ward would then go to the foe, so it fails.
        announce(turn, spell, action)
    else:
        take_effect(turn, spell, action)


def release(turn: Turn, action: Action) -> None:
    """`upkeep` has ended a sustained spell already, or left a shield unpaid. A weave is let go with its mana."""
    if turn.field.revised and any(item.key == action.item and _needs_power(item) for item in turn.start.items):
        return
    if not any(each.key == action.item for each in turn.start.sustained):
        woven = _woven(turn, action.item)
        turn.agent = replace(turn.agent, weaves=tuple(each for each in turn.agent.weaves if each != woven))
