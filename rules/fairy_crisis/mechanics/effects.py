"""What a spell or a device does once it is set off, and again in each round that it is sustained."""

from dataclasses import dataclass, fields
from fractions import Fraction
from math import floor, trunc
from typing import Any

from rules.copying import replace
from rules.editing.own_wording import story_facts
from rules.fairy_crisis.mechanics.damage import MOST
from rules.fairy_crisis.mechanics.turn import Aid, Attack, Turn
from rules.fairy_crisis.model.agent import Sustained
from rules.fairy_crisis.model.battle import Charge
from rules.fairy_crisis.model.gear import MOST_CHANGE, Effect, Item, Spell
from rules.fairy_crisis.model.order import MAX_ACTIONS, Action
from rules.notes import Fact, Refusal, Who

_SCALED = ("damage", "heal_body", "heal_aura", "mend_aura", "ward")


@dataclass(frozen=True, kw_only=True)
class Revealing(Aid):
    """It helps its caster by showing what is hidden, once everybody has moved."""

    place: str


def scaled(spell: Spell, efficiency: Fraction) -> Spell:
    scale: dict[str, Any] = {name: min(MOST, floor(getattr(spell, name) * efficiency)) for name in _SCALED}
    for stat, change in spell.changes.items():
        scale[stat] = max(-MOST_CHANGE, min(MOST_CHANGE, trunc(change * efficiency)))
    return replace(spell, **scale)


def in_each_round(effect: Effect) -> Effect | None:
    """What a sustained spell or device goes on doing, besides its ward."""
    if not (effect.damage or effect.heals or effect.holds or effect.reveal):
        return None
    return Effect(**{each.name: getattr(effect, each.name) for each in fields(Effect)})


def repeated_attack(number: int) -> int:
    """The number among the dice of the attack that a fighter's sustained spell makes. No written one has it."""
    return MAX_ACTIONS + number


def check_target(turn: Turn, effect: Item | Spell, action: Action) -> None:
    """Refuse an effect that cannot be set off, before anything is spent on it."""
    name, field = action.target or turn.start.name, turn.field
    if not field.revised and (effect.holds or effect.reveal):
        turn.refuse("later-magic", item=effect.name)
    if field.revised and action.place and not action.target:
        _check_place(turn, effect, action.place)
        return
    if effect.damage:
        if not action.target:
            turn.refuse("needs-target", item=effect.name)
        foe = turn.foe(name, effect.range)
        place = field.bound_for(foe) if effect.area else None
    elif effect.hinders and not action.target:
        turn.refuse("needs-victim", item=effect.name)
    elif effect.heals_body and (patient := turn.fighter(name)).separated:
        place = field.named(patient.body_at)
    else:
        turn.reach(name, effect.range)
        place = _place_of(turn, effect, action) if action.target else None
    if place is not None and (metres := field.metres_to(turn.agent, place)) > effect.range:
        turn.refuse("reach", target=Who(name), metres=metres, range=effect.range)


def _check_place(turn: Turn, effect: Item | Spell, place: str) -> None:
    on_a_fighter = effect.damage or effect.heals or effect.holds or effect.ward or effect.judged
    if on_a_fighter and not effect.area:
        turn.refuse("needs-area", item=effect.name)
    if place not in turn.field.places:
        turn.refuse("place", name=place, known=turn.field.places)
    if (metres := turn.field.metres_to(turn.agent, place)) > effect.range:
        turn.refuse("spell-range", item=effect.name, place=place, metres=metres, range=effect.range)


def _place_of(turn: Turn, effect: Effect, action: Action) -> str | None:
    """The place that an effect is on, or None if it is on a fighter."""
    field = turn.field
    if field.revised and action.place and not action.target:
        return action.place
    if not effect.area or not (effect.damage or field.revised):
        return None
    return field.bound_for(field[action.target]) if action.target else field.nearest_place(turn.agent)


def take_effect(turn: Turn, effect: Item | Spell, action: Action) -> None:
    field, who = turn.field, turn.start.name
    target, place = action.target or who, _place_of(turn, effect, action)
    # A friend takes the bad with the good, unless it is damage.
    resisted = effect.hinders and (place is not None or field[target].side != turn.start.side)
    cast = Sustained(
        key=effect.key,
        name=effect.name,
        upkeep=effect.upkeep,
        delay=effect.delay,
        target="" if target == who or place is not None else target,
        ward=effect.ward,
        stops=effect.stops or ("physical", "energy"),
        effect=in_each_round(effect),
        place=place,
        hostile=bool(effect.damage) or resisted,
    )
    if not effect.damage or effect.area:
        announce(turn, effect, action)
    _act(turn, cast, turn.attacks_written, effect)
    if effect.lasts:
        _sustain(turn, cast, target)
    if effect.judged:
        turn.judged.append(effect.name)


def repeat(turn: Turn, spell: Sustained, number: int) -> None:
    """A paid spell has its effect again, if what it is on is in sight and in range."""
    effect = spell.effect
    if effect is None or not (effect.damage or effect.heals or effect.reveal):
        return
    if not _reaches(turn, spell, effect.range):
        turn.tell("spell-out-of-reach", private=True, item=spell.name)
        return
    turn.noticed |= spell.hostile
    _act(turn, spell, repeated_attack(number))


def _reaches(turn: Turn, spell: Sustained, metres: int) -> bool:
    if spell.place is not None:
        return turn.field.metres_to(turn.agent, spell.place) <= metres
    try:
        turn.reach(spell.target or turn.start.name, metres)
    except Refusal:
        return False
    return True


def _act(turn: Turn, spell: Sustained, number: int, source: Item | Spell | None = None) -> None:
    """One round's damage, healing and revealing. Holds are settled at the round's end.

    `source` is what has just been set off. A sustained spell's later rounds have none.
    """
    effect, field, who = spell.effect, turn.field, turn.start.name
    if effect is None:
        return
    if effect.damage and spell.place is None:
        blow = Attack(who=who, target=spell.target, number=number, verb="spell", damage=effect.damage)
        blow = replace(blow, story=source.story, device=isinstance(source, Item)) if source else blow
        turn.attack(replace(blow, name=spell.name, deals=effect.deals, harm=effect.harm))
    elif effect.damage and spell.place is not None:
        # An area effect is a grenade with no fuse.
        shell = Item(key=spell.key, name=spell.name, kind="grenade", durability=1, max_durability=1)
        shell = replace(shell, damage=effect.damage, deals=effect.deals, harm=effect.harm)
        turn.charges.append(Charge(item=shell, place=spell.place, fuse=0))
    if effect.heals:
        turn.aids += [Aid(who=who, target=name, name=spell.name, effect=effect) for name in _patients(turn, spell)]
    if effect.reveal:
        centre = field.nearest_place(turn.whereabouts[spell.target] if spell.target else turn.agent)
        sight = Effect(reveal=True, area=effect.area, range=effect.range)
        turn.aids.append(Revealing(who=who, target=who, name=spell.name, effect=sight, place=spell.place or centre))


def _patients(turn: Turn, spell: Sustained) -> list[str]:
    who, field = turn.start.name, turn.field
    if spell.hostile or spell.place is None:
        return [spell.favours(who)]
    everybody = (turn.agent if each.name == who else turn.whereabouts[each.name] for each in field.fighters)
    return [each.name for each in everybody if each.present and field.place_of(each) == field.named(spell.place)]


def _purpose(effect: Effect) -> str:
    """What an onlooker takes it to be for."""
    purposes = {
        "blast": effect.damage,
        "heal": effect.heals,
        "hinder": effect.hinders,
        "ward": effect.ward,
        "boost": effect.holds,
        "reveal": effect.reveal,
        "judged": effect.judged,
    }
    return next((purpose for purpose, has in purposes.items() if has), "nothing")


def announce(turn: Turn, effect: Item | Spell, action: Action) -> None:
    facts: dict[str, Fact] = {"item": effect.name, "purpose": _purpose(effect), **story_facts(effect.story)}
    if turn.field.revised and action.place and not action.target:
        turn.noticed = True
        turn.tell("casts-at-place", private=False, place=action.place, spell=int(action.verb == "launch"), **facts)
        return
    target = action.target or turn.start.name
    own = target == turn.start.name
    turn.noticed |= not own
    turn.tell("uses", private=False, verb=action.verb, target=Who(target), own=int(own), **facts)


def _sustain(turn: Turn, cast: Sustained, target: str) -> None:
    """Cast again on the same fighter or place, a spell is renewed and not doubled."""
    effect = cast.effect
    if not turn.field.revised or effect is None or not (cast.upkeep or effect.holds):
        # Nothing of it lasts but its ward, which a harmful spell gives to its caster.
        warded = "" if cast.hostile or target == turn.start.name else target
        cast = replace(cast, target=warded, effect=None, place=None, hostile=False)
    mark = (cast.key, cast.target, cast.place)
    others = (each for each in turn.agent.sustained if (each.key, each.target, each.place) != mark)
    turn.agent = replace(turn.agent, sustained=(*others, cast))
