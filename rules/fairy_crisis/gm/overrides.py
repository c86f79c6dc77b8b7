"""What a GM can set on an agent. Whatever follows from a change is changed with it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, get_args

from rules.catalog import Catalog
from rules.fairy_crisis.gm import lists
from rules.fairy_crisis.gm import status as life
from rules.fairy_crisis.gm.terrain import place_named, placed
from rules.fairy_crisis.gm.typed_values import is_none, one_of, whole
from rules.fairy_crisis.mechanics.damage import MOST
from rules.fairy_crisis.mechanics.effects import in_each_round, scaled
from rules.fairy_crisis.mechanics.spells.lasting import with_holds
from rules.fairy_crisis.model.agent import STATS, Agent, Status
from rules.fairy_crisis.model.battle import FairyBattle
from rules.fairy_crisis.model.gear import Item
from rules.fairy_crisis.sheet import AGENTS, ITEMS, derive, spell_from, stat_from
from rules.fields import keyword, validated
from rules.notes import Fact, Note, Refusal, Who, note

# The sheet's name for each value that follows a formula until it is set.
_DERIVED = {
    "max_body_hp": "body_hp",
    "max_aura_hp": "aura_hp",
    **{name: name for name in ("max_mana", "ap", "speed", "magic_slots")},
}
# What is left, of how much.
_POOLS = {
    "body_hp": ("body_left", "body_hp"),
    "aura_hp": ("aura_left", "aura_hp"),
    "life_force": ("life_force", "max_life_force"),
    "mana": ("mana", "max_mana"),
}
_SWITCHES = {"commander": "commander", "separable": "separable", "cover": "in_cover"}
_YES_NO = ("yes", "no")
_BODY = ("living", "lifeless")


def fields(field: FairyBattle, name: str, catalog: Catalog) -> Mapping[str, Sequence[str]]:
    agent = field[name]
    # A character between fights is a battle of one, and has nothing to hide behind.
    cover = {"cover": _YES_NO} if len(field.fighters) > 1 or field.places else {}
    return {
        **{pool: [str(getattr(agent, most)), "0"] for pool, (_, most) in _POOLS.items()},
        "aura_critical": ["0"],
        "status": get_args(Status),
        "body": _BODY,
        **({"place": field.places} if field.places else {}),
        **cover,
        "hand": [*(item.key for item in agent.items if item.is_weapon), "none"],
        **lists.fields(field, agent, catalog),
        **dict.fromkeys(STATS, ()),
        **dict.fromkeys(_DERIVED, ("formula",)),
        "efficiency": ["1"],
        "commander": _YES_NO,
        "separable": _YES_NO,
        **{f"{part}:{item.key}": values for item in agent.items for part, values in _parts(item).items()},
    }


def _parts(item: Item) -> dict[str, Sequence[str]]:
    parts: dict[str, Sequence[str]] = {"durability": [str(item.max_durability), "0"]}
    if item.magazine:
        parts |= {"ammo": [str(item.magazine), "0"], "spare": ()}
    if item.kind == "ranged":
        parts["jammed"] = _YES_NO
    return parts if item.count is None else parts | {"count": ()}


def show_field(field: FairyBattle, name: str, key: str) -> Note:
    value = _value(field, field[name], key)
    if isinstance(value, bool):
        return note("value-yes" if value else "value-no")
    return note("value-none") if value in ("", ()) else value if isinstance(value, Note) else note("as-is", text=value)


def _value(field: FairyBattle, agent: Agent, key: str) -> Fact:
    part, _, item = key.partition(":")
    found: Fact
    if item:
        found = getattr(agent.item(item), part)
    elif key in ("refuses", "accepts"):
        found = tuple(map(Who, getattr(agent, key)))
    elif key in lists.FIELDS:
        found = tuple(each.name for each in getattr(agent, key))
    elif key in ("status", "body"):
        found = note(f"value-{agent.status if key == 'status' else _BODY[agent.body_dead]}")
    elif key == "place":
        found = field.place_of(agent) or note("fc-value-on-the-way", place=agent.heading, metres=agent.metres_left)
    elif key == "hand":
        found = held.name if (held := agent.item(agent.hand)) else ""
    elif key == "efficiency":
        found = f"{agent.efficiency:g}"
    else:
        found = getattr(agent, _POOLS[key][0] if key in _POOLS else (_DERIVED | _SWITCHES).get(key, key))
    return found


def override(field: FairyBattle, name: str, key: str, value: str, catalog: Catalog) -> FairyBattle:
    before = field[name]
    if key == "status":
        return with_holds(field.changed(life.with_status(field, before, _chosen(value, get_args(Status)))))
    agent = _changed(field, before, key, value.strip(), catalog)
    return with_holds(field.changed(life.resettled(before, _checked(agent))))


def _changed(field: FairyBattle, agent: Agent, key: str, value: str, catalog: Catalog) -> Agent:
    if ":" in key:
        return _with_part(agent, key, value)
    if key == "sustained" and field.revised:
        return _with_effects(agent, lists.override(field, agent, key, value, catalog), catalog)
    if key in lists.FIELDS:
        return lists.override(field, agent, key, value, catalog)
    if key in _POOLS:
        return _with_pool(agent, key, value)
    if key in _SWITCHES:
        agent = _checked(agent, **{_SWITCHES[key]: _chosen(value, _YES_NO) == "yes"})
        return agent if agent.separable else replace(agent, separated=False, body_at="")
    if key == "body":
        return life.with_body(field, agent, dead=_chosen(value, _BODY) == "lifeless")
    if key == "place":
        return placed(agent, place_named(field, value))
    if key == "hand":
        weapons = [item for item in agent.items if item.is_weapon]
        hand = "" if is_none(value) else one_of(value, weapons).key
        return agent if hand == agent.hand else replace(agent, hand=hand, aim=None)
    return _with_number(agent, key, value, catalog)


def _with_effects(before: Agent, agent: Agent, catalog: Catalog) -> Agent:
    """A spell that the GM puts on a fighter works on them at once, with no roll."""
    sustained = []
    for spell in agent.sustained:
        if spell in before.sustained:
            sustained.append(spell)
            continue
        whole = next((each for each in agent.spells if each.key == spell.key), None) or spell_from(spell.key, catalog)
        if whole.damage:
            raise Refusal("fc-gm-sustained-harm", name=whole.name)
        effect = in_each_round(scaled(whole, agent.efficiency_now))
        sustained.append(replace(spell, effect=effect, held=(agent.name,) if whole.holds else None))
    return replace(agent, sustained=tuple(sustained))


def _chosen(value: str, known: Sequence[str]) -> str:
    if keyword(value) not in known:
        raise Refusal("unknown-choice", value=value[:60], known=tuple(note(f"value-{each}") for each in known))
    return str(keyword(value))


def _checked(agent: Agent, **changes: Any) -> Agent:
    return validated(AGENTS, vars(agent) | changes, stored=True)


def _with_number(before: Agent, key: str, value: str, catalog: Catalog) -> Agent:
    name = _DERIVED.get(key, key)
    others = tuple(each for each in before.derived if each != name)
    if key in _DERIVED and keyword(value) == "formula":
        agent = before if name in before.derived else replace(before, derived=(*others, name))
    else:
        value = str(stat_from(value, key, catalog)) if key in STATS else value
        number = value.replace(",", ".") if key == "efficiency" else whole(value, key)
        agent = _checked(before, **{name: number, "derived": others})
    agent = _checked(agent, **{each: derive(agent, catalog["formula"][each]) for each in agent.derived})
    # Untouched mana stays full under a new limit.
    mana = agent.max_mana if before.mana == before.max_mana else min(agent.mana, agent.max_mana)
    return replace(agent, mana=mana, aura_damage=min(agent.aura_damage, agent.aura_hp))


def _with_pool(agent: Agent, key: str, value: str) -> Agent:
    most = getattr(agent, _POOLS[key][1])
    lost = most - whole(value, key, most - MOST if key == "body_hp" else 0, most)
    # Time rested off the old damage does not count towards the new.
    if key == "body_hp":
        return replace(agent, body_damage=lost, unhurt_for=agent.unhurt_for if 0 < lost <= agent.body_damage else 0)
    if key == "mana":
        return replace(agent, mana=most - lost)
    return (
        replace(agent, aura_damage=lost, aura_rest=0) if key == "aura_hp" else replace(agent, fatigue=lost, life_rest=0)
    )


def _with_part(agent: Agent, key: str, value: str) -> Agent:
    part, _, name = key.partition(":")
    item = one_of(name, agent.items)
    given = (
        _chosen(value, _YES_NO) == "yes"
        if part == "jammed"
        else whole(value, part, 0, item.magazine if part == "ammo" else MOST)
    )
    item = validated(ITEMS, vars(item) | {part: given}, stored=True)
    return agent.with_item(replace(item, max_durability=max(item.max_durability, item.durability)))
