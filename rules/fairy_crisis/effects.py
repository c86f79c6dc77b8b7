"""What a spell or a device does once it is set off."""

from dataclasses import replace
from fractions import Fraction
from math import floor

from rules.fairy_crisis.agent import Sustained
from rules.fairy_crisis.field import Charge
from rules.fairy_crisis.gear import Item, Spell
from rules.fairy_crisis.order import Action
from rules.fairy_crisis.turn import Aid, Attack, Turn
from rules.notes import Who

_SCALED = ("damage", "heal_body", "heal_aura", "mend_aura", "ward")


def scaled(spell: Spell, efficiency: Fraction) -> Spell:
    return replace(spell, **{name: floor(getattr(spell, name) * efficiency) for name in _SCALED})


def check_target(turn: Turn, effect: Item | Spell, action: Action) -> None:
    if effect.damage and not action.target:
        turn.refuse("needs-target", item=effect.name)
    (turn.foe if effect.damage else turn.reach)(action.target or turn.start.name, effect.range)


def take_effect(turn: Turn, effect: Item | Spell, action: Action) -> None:
    check_target(turn, effect, action)
    who, name = turn.start.name, effect.name
    target = action.target or who
    if effect.damage and not effect.area:
        blow = Attack(
            who=who, target=target, number=turn.attacks_written, verb="spell", damage=effect.damage, name=name
        )
        turn.attack(replace(blow, deals=effect.deals, harm=effect.harm))
    else:
        turn.tell("uses", item=name, verb=action.verb, target=Who(target), own=int(target == who))
    if effect.damage and effect.area:
        struck = turn.field[target]
        shell = Item(key=effect.key, name=name, kind="grenade", durability=1, max_durability=1)
        shell = replace(shell, damage=effect.damage, deals=effect.deals, harm=effect.harm)
        turn.charges.append(Charge(item=shell, place=turn.field.named(struck.heading or struck.place), fuse=0))
    # What a harmful effect heals or wards, it heals or wards for its maker.
    favoured = who if effect.damage else target
    if effect.heal_body or effect.heal_aura or effect.mend_body or effect.mend_aura or effect.restore_body:
        turn.aids.append(Aid(who=who, target=favoured, name=name, effect=effect))
    if effect.lasts:
        lasting = Sustained(key=effect.key, name=name, upkeep=effect.upkeep, delay=effect.delay, ward=effect.ward)
        lasting = replace(
            lasting, stops=effect.stops or ("physical", "energy"), target="" if favoured == who else favoured
        )
        # Cast again on the same fighter, it is renewed and not doubled.
        others = (each for each in turn.agent.sustained if (each.key, each.target) != (lasting.key, lasting.target))
        turn.agent = replace(turn.agent, sustained=(*others, lasting))
    if effect.judged:
        turn.judged.append(name)
