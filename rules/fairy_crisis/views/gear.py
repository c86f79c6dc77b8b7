"""An item or a spell in one line: what it does, what it costs, and what is left of it."""

from collections.abc import Sequence
from dataclasses import replace

from rules.editing.limits import abridged
from rules.fairy_crisis.mechanics.action_points import strike_damage, strike_range, strike_wear
from rules.fairy_crisis.model.agent import Agent, Sustained
from rules.fairy_crisis.model.battle import FairyBattle
from rules.fairy_crisis.model.gear import Item
from rules.fairy_crisis.views.effects import does, kinds_stopped
from rules.fairy_crisis.views.effects import spell_line as spell_line
from rules.notes import Fact, Lines, Note, Who, note


def decimal(number: float) -> Note:
    """Russian writes it with a comma."""
    whole, _, part = f"{number:.4f}".rstrip("0").partition(".")
    return note("fc-decimal", whole=int(whole), part=part) if part else note("as-is", text=int(whole))


def _melee(item: Item, strength: int, field: FairyBattle | None, ap: int) -> list[Fact]:
    """Outside a fight the default rulings hold. A strike with no cap goes up to the striker's `ap`."""
    capped, allowed = strike_range(item), strike_range(item, field)
    costs = range(allowed.start, min(allowed.stop, max(capped.stop, ap + 1)))
    item = item if field else replace(item, durability=item.max_durability)
    weakest, strongest = (strike_damage(item, cost, strength) for cost in (costs[0], costs[-1]))
    found: list[Fact] = [note("fc-does-strike", least=costs[0], most=costs[-1], weakest=weakest, strongest=strongest)]
    if wearing := next((cost for cost in costs if strike_wear(item, cost, strength, field)), None):
        found.append(note("fc-does-wear", ap=wearing))
    return found


def uses(item: Item, strength: int, field: FairyBattle | None = None, ap: int = 0) -> list[Fact]:
    if item.kind == "melee":
        return _melee(item, strength, field, ap)
    found = does(item)
    if item.kind == "ranged":
        if item.magazine:
            found.insert(0, note("fc-does-ammo", ammo=item.ammo, magazine=item.magazine, spare=item.spare))
        found.append(
            note("fc-does-shoot", shoot=item.shoot_ap, aim=item.aim_ap, bonus=item.aim_bonus, reload=item.reload_ap)
        )
    if item.kind == "grenade":
        found.append(note("fc-does-fuse", amount=item.fuse))
    if item.kind in ("armour", "shield") and item.stops:
        found.append(note("fc-does-stop", stops=kinds_stopped(item.stops)))
    if item.use_ap is not None:
        found.append(note("fc-does-use", amount=item.use_ap))
    if item.performance is not None:
        found.append(note("fc-does-activate", amount=item.performance))
    return found + [note("fc-does-recovery", amount=item.recovery)] * (item.recovery > 1)


def item_line(agent: Agent, item: Item, *, brief: bool = False, field: FairyBattle | None = None) -> Note:
    """A brief line gives durability only where it is what runs out."""
    if item.kind == "plot":
        return note("fc-line-plot", item=item.name)
    might, ap = agent.now("might"), agent.now("ap")
    details: list[Fact] = [note("fc-does-broken")] if item.broken else uses(item, might, field, ap)
    if item.jammed and not item.broken:
        details.insert(0, note("fc-does-jammed"))
    if not (brief and details and item.kind not in ("melee", "armour", "shield")):
        details.append(note("fc-does-durability", left=item.durability, most=item.max_durability))
    held = int(item.key == agent.hand)
    return note("fc-line-item", item=item.name, held=held, count=item.count or 0, details=tuple(details))


def brief_gear(agent: Agent, items: Sequence[Item], field: FairyBattle) -> Lines:
    """What is in hand, with its costs, and the rest in one line. The sheet has them all in full."""
    held = [_held_line(agent, item, field) for item in items if item.key == agent.hand]
    carried = [_in_short(item) for item in items if item.key != agent.hand]
    return [*held, note("fc-brief-carried", items=tuple(abridged(carried)))] if carried else held


def _held_line(agent: Agent, item: Item, field: FairyBattle) -> Note:
    if item.kind != "ranged" or item.broken or item.jammed or (item.magazine and not item.ammo):
        return item_line(agent, item, brief=True, field=field)
    details = [note("fc-does-ammo", ammo=item.ammo, magazine=item.magazine, spare=item.spare)] if item.magazine else []
    shot = note("fc-brief-shot", shoot=item.shoot_ap, aim=item.aim_ap)
    return note("fc-line-item", item=item.name, held=1, count=item.count or 0, details=(*details, *does(item), shot))


def _in_short(item: Item) -> Note:
    """The item with whatever of it runs out."""
    if item.broken or item.jammed:
        return note("fc-condition-held", item=item.name, state="broken" if item.broken else "jammed")
    if item.kind == "ranged" and item.magazine:
        return note("fc-condition-count", item=item.name, left=item.ammo, most=item.magazine)
    if item.kind in ("armour", "shield"):
        return note("fc-condition-armour", item=item.name, left=item.durability)
    return note("fc-brief-item", item=item.name, count=item.count or 0)


def brief_spells(agent: Agent) -> Lines:
    """Every spell with its costs, in one line."""
    spells = [
        note("fc-brief-spell", item=each.name, performance=each.performance, mana=each.mana) for each in agent.spells
    ]
    return [note("fc-brief-spells", spells=tuple(abridged(spells)))] if spells else []


def _whom(spell: Sustained) -> list[Fact]:
    if spell.place:
        return [note("fc-where-place", place=spell.place)]
    return [note("fc-does-on", target=Who(spell.target))] if spell.target else []


def _sustained_line(spell: Sustained) -> Note:
    details = _whom(spell)
    if spell.effect:
        # Its ward and its upkeep are those that it has now.
        details += does(replace(spell.effect, ward=0, upkeep=0, delay=0))
    if spell.ward:
        details.append(note("fc-does-ward", amount=spell.ward, stops=kinds_stopped(spell.stops)))
    if spell.upkeep:
        details.append(note("fc-does-upkeep", amount=spell.upkeep))
        details.append(note("fc-does-delay", amount=spell.delay - spell.unpaid))
    return note("fc-line-sustained", item=spell.name, details=tuple(details))


def _brief_sustained(spell: Sustained) -> Note:
    """Its delay matters only once it has gone unpaid."""
    details = _whom(spell)
    if spell.ward:
        details.append(note("fc-brief-ward", amount=spell.ward))
    if spell.upkeep:
        details.append(note("fc-brief-upkeep", amount=spell.upkeep))
    if spell.unpaid:
        details.append(note("fc-does-delay", amount=spell.delay - spell.unpaid))
    return note("fc-brief-sustained", item=spell.name, details=tuple(details))


def magic_in_hand(agent: Agent, *, brief: bool = False) -> Lines:
    """The spells sustained, and those woven and not yet launched."""
    woven = [note("fc-line-weave", item=w.spell.name, filled=w.filled, mana=w.spell.mana) for w in agent.weaves]
    return abridged([*map(_brief_sustained if brief else _sustained_line, agent.sustained), *woven])
