"""What a spell or a device does once it is set off."""

from dataclasses import replace
from fractions import Fraction
from math import floor
from typing import Any

from rules.fairy_crisis.mechanics.damage import MOST
from rules.fairy_crisis.mechanics.turn import Aid, Attack, Turn
from rules.fairy_crisis.model.agent import Sustained
from rules.fairy_crisis.model.battle import Charge
from rules.fairy_crisis.model.gear import Item, Spell
from rules.fairy_crisis.model.order import Action
from rules.notes import Who

_SCALED = ("damage", "heal_body", "heal_aura", "mend_aura", "ward")


def scaled(spell: Spell, efficiency: Fraction) -> Spell:
    scale: dict[str, Any] = {name: min(MOST, floor(getattr(spell, name) * efficiency)) for name in _SCALED}
    return replace(spell, **scale)


def check_target(turn: Turn, effect: Item | Spell, action: Action) -> None:
    """Refuse an effect that cannot be set off, before anything is spent on it."""
    name, field = action.target or turn.start.name, turn.field
    if effect.damage:
        if not action.target:
            turn.refuse("needs-target", item=effect.name)
        foe = turn.foe(name, effect.range)
        place = field.bound_for(foe) if effect.area else None
    elif effect.heals_body and (patient := turn.fighter(name)).separated:
        place = field.named(patient.body_at)
    else:
        turn.reach(name, effect.range)
        place = None
    if place is not None and (metres := field.metres_to(turn.agent, place)) > effect.range:
        turn.refuse("reach", target=Who(name), metres=metres, range=effect.range)


def take_effect(turn: Turn, effect: Item | Spell, action: Action) -> None:
    who = turn.start.name
    target = action.target or who
    if effect.damage and not effect.area:
        blow = Attack(who=who, target=target, number=turn.attacks_written, verb="spell", damage=effect.damage)
        turn.attack(replace(blow, name=effect.name, deals=effect.deals, harm=effect.harm))
    else:
        announce(turn, effect, action)
    if effect.damage and effect.area:
        _burst(turn, effect, turn.field.bound_for(turn.field[target]))
    # The healing or ward of a harmful effect goes to its caster, not to its target.
    favoured = who if effect.damage else target
    if effect.heals:
        turn.aids.append(Aid(who=who, target=favoured, name=effect.name, effect=effect))
    if effect.lasts:
        _sustain(turn, effect, "" if favoured == who else favoured)
    if effect.judged:
        turn.judged.append(effect.name)


def announce(turn: Turn, effect: Item | Spell, action: Action) -> None:
    target = action.target or turn.start.name
    own = target == turn.start.name
    turn.noticed |= not own
    turn.tell("uses", item=effect.name, verb=action.verb, target=Who(target), own=int(own))


def _burst(turn: Turn, effect: Item | Spell, place: str) -> None:
    """An area effect is a grenade with no fuse."""
    shell = Item(key=effect.key, name=effect.name, kind="grenade", durability=1, max_durability=1)
    shell = replace(shell, damage=effect.damage, deals=effect.deals, harm=effect.harm)
    turn.charges.append(Charge(item=shell, place=place, fuse=0))


def _sustain(turn: Turn, effect: Item | Spell, target: str) -> None:
    """Cast again on the same fighter, a spell is renewed and not doubled."""
    lasting = Sustained(
        key=effect.key,
        name=effect.name,
        upkeep=effect.upkeep,
        delay=effect.delay,
        target=target,
        ward=effect.ward,
        stops=effect.stops or ("physical", "energy"),
    )
    others = (each for each in turn.agent.sustained if (each.key, each.target) != (effect.key, target))
    turn.agent = replace(turn.agent, sustained=(*others, lasting))
