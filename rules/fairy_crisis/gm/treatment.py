"""Wounding, healing, reviving and repairing by the GM's hand."""

import re
from collections.abc import Sequence
from dataclasses import replace

from rules.events import Chronicle, Outcome
from rules.fairy_crisis.gm.status import at_rest, with_status
from rules.fairy_crisis.gm.typed_values import called, one_of, whole
from rules.fairy_crisis.mechanics.bounds import within_limits
from rules.fairy_crisis.mechanics.damage import MOST, Hit, suffer
from rules.fairy_crisis.mechanics.spells.keeping import learnt
from rules.fairy_crisis.mechanics.spells.lasting import with_holds
from rules.fairy_crisis.model.agent import Agent
from rules.fairy_crisis.model.battle import FairyBattle
from rules.fairy_crisis.model.gear import Item
from rules.fields import keyword
from rules.labelled_dice import Dice
from rules.notes import Refusal, note
from rules.questions import Deed, Treatment

DEFAULT_DAMAGE = 20
_PARTS = ("body", "aura", "life_force")
_AMOUNT = re.compile(r"(?<!\w)[+−-]?[0-9]+(?:[.,][0-9]+)?(?!\w)")
_FILLER = re.compile(r"damage|dmg|hp|of|урон\w*|хп")
# The start of each word for a kind of damage, so that any Russian ending will do.
_STEMS = {
    "energy": ("energ", "энерг"),
    "physical": ("phys", "физ"),
    "blunt": ("blunt", "дроб"),
    "cut": ("cut", "реж", "руб"),
    "pierce": ("pierc", "кол"),
    "blast": ("blast", "взрыв"),
}


def treatments(field: FairyBattle, name: str, deed: Deed) -> Sequence[str]:
    agent = field[name]
    if deed == "wound":
        kinds = ("energy", *field.tables.criticals)
        return ["10", "20", "40", "80", *(f"{DEFAULT_DAMAGE} {kind}" for kind in kinds)]
    if deed == "heal":
        return ["all", *_PARTS, *dict.fromkeys(injury.name.en for injury in agent.injuries)]
    return ["all", *(item.key for item in agent.items if item != repaired(item))] if deed == "repair" else ()


def treat(field: FairyBattle, treatment: Treatment, dice: Dice) -> Outcome[FairyBattle]:
    outcome = _treated(field, treatment, dice)
    return replace(outcome, battle=with_holds(outcome.battle))


def _treated(field: FairyBattle, treatment: Treatment, dice: Dice) -> Outcome[FairyBattle]:
    name, deed, value = treatment
    agent, value = field[name], value.strip()
    if deed == "revive":
        return Outcome(field.changed(with_status(field, agent, "active")), ())
    if deed == "learn":
        return Outcome(field.changed(learnt(agent, value)), ())
    if deed == "repair":
        items = agent.items if _is_all(value) else [one_of(value, agent.items)]
        mended = tuple(repaired(item) if item in items else item for item in agent.items)
        return Outcome(field.changed(replace(agent, items=mended)), ())
    if agent.status == "dead" or (deed == "wound" and not agent.present):
        raise Refusal("fc-gm-beyond-reach", who=agent.who, status=agent.status)
    if deed == "heal":
        return Outcome(field.changed(_healed(agent, value).settled()), ())
    chronicle = Chronicle(field, dice.answers)
    # Between rounds, a shield works if its wearer could pay for it.
    shields = agent.affordable(item for item in agent.items if item.is_worn)
    field = field.changed(replace(agent, powered=tuple(item.key for item in shields)))
    field = suffer(field, [_hit(field, name, value)], dice, chronicle)
    return chronicle.outcome(within_limits(field.changed(at_rest(replace(field[name], powered=agent.powered)))))


def _is_all(value: str) -> bool:
    return keyword(value) in ("", "all", "everything", "всё", "все")


def repaired(item: Item) -> Item:
    return replace(item, durability=max(item.durability, item.max_durability), jammed=False)


def _hit(field: FairyBattle, name: str, value: str) -> Hit:
    amounts, tables = _AMOUNT.findall(value), field.tables.criticals
    words = [word for word in re.findall(r"\w+", _AMOUNT.sub(" ", value).casefold()) if not _FILLER.fullmatch(word)]
    # The key of a GM's own table may be several words.
    kinds = {"_".join(words)} if "_".join(words) in tables else {_kind(word, field) for word in words}
    harms = kinds - {"physical", "energy"}
    if len(amounts) > 1 or len(harms) > 1 or not harms <= set(tables) or ("energy" in kinds and len(kinds) > 1):
        raise Refusal("fc-gm-bad-hit", value=value[:60], known=tuple(tables)[:25])
    damage = whole(amounts[0], "amount", 1, MOST) if amounts else DEFAULT_DAMAGE
    deals = "energy" if "energy" in kinds else "physical"
    return Hit(name, damage, deals, next(iter(harms), "blunt"), resisted=False)


def _kind(word: str, field: FairyBattle) -> str:
    if word in field.tables.criticals:
        return word
    return next((kind for kind, stems in _STEMS.items() if word.startswith(stems)), word)


def _healed(agent: Agent, value: str) -> Agent:
    # The newest first: that is the one that a GM overrules.
    if injury := called(value, reversed(agent.injuries)):
        last = max(number for number, each in enumerate(agent.injuries) if each == injury)
        return replace(agent, injuries=agent.injuries[:last] + agent.injuries[last + 1 :])
    parts = _PARTS if _is_all(value) else [keyword(part) for part in value.split(",")]
    if not set(parts) <= set(_PARTS):
        choices = [note(f"value-{part}") for part in ("all", *_PARTS)]
        raise Refusal(
            "unknown-choice", value=value[:60], known=(*choices, *(each.name for each in agent.injuries[:20]))
        )
    if "body" in parts:
        agent = replace(agent, body_dead=False, body_damage=0, injuries=(), unhurt_for=0)
    if "aura" in parts:
        agent = replace(agent, aura_damage=0, aura_critical=0, aura_rest=0, critical_rest=0)
    return replace(agent, fatigue=0, life_rest=0) if "life_force" in parts else agent
