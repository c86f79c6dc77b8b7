"""What a GM can set on a mage. Whatever follows from a change is changed with it."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, get_args

from rules.aerial.mechanics.casting import cast_of
from rules.aerial.mechanics.catching import with_chance_of_catch
from rules.aerial.mechanics.enchantments import enchantment_of
from rules.aerial.mechanics.stays import without_ended_stays
from rules.aerial.mechanics.wounds import recorded, status_of
from rules.aerial.model.battle import STEPS, AerialBattle
from rules.aerial.model.mage import BASIC_SPELLS, DOWNED, Effect, Mage, Status, Wound
from rules.aerial.model.numbers import Numbers
from rules.aerial.model.spell import Enchantment
from rules.aerial.sheet import MAGES, catalog_orb, check_limits, spell_keys
from rules.aerial.views.state import enchantment_note, spell_names, wounds_note
from rules.catalog import Catalog
from rules.editing.limits import MAX_LIST
from rules.fields import keyword, validated
from rules.notes import Note, Refusal, note

_ORB_NUMBERS = ("throughput", "ceiling", "overheat_modifier", "max_evasion")


def fields(sky: AerialBattle, name: str, catalog: Catalog) -> Mapping[str, Sequence[str]]:
    return {
        "shield": [str(value) for value in range(sky.shield_cap(sky[name]), -1, -1)],
        "wounds": ["none", *get_args(Wound)],
        "orb": ["repaired", "broken", *catalog.get("orb", ())],
        "status": get_args(Status),
        "heat": [str(heat) for heat in range(sky.numbers.max_overheat + 1)],
        "effect": ["none", *get_args(Effect)],
        **({"toughness": ()} if sky[name].machine or sky[name].toughness else {}),
        **dict.fromkeys(_ORB_NUMBERS, ()),
        "spells": [
            ",".join(BASIC_SPELLS),
            *(",".join((*BASIC_SPELLS, key)) for key in catalog.get("spell", ())),
            "none",
            *(("-" if key in sky[name].orb.spells else "+") + key for key in catalog.get("spell", ())),
        ],
        "enchantments": [
            "none",
            *(f"-{each.spell}" for each in sky[name].enchantments),
            *(f"+{key}" for key, spell in sky.spells.items() if spell.enchants),
        ],
        **{f"distance:{other.name}": STEPS for other in sky.fighters if other.name != name},
    }


def show_field(sky: AerialBattle, name: str, field: str) -> Note:
    mage = sky[name]
    if other := field.partition(":")[2]:
        return note(f"value-{sky.distance(name, other)}")
    if field == "spells":
        names = {key: spell.name for key, spell in sky.spells.items()}
        return note("as-is", text=spell_names(mage.orb.spells, names) or note("value-none"))
    if field == "enchantments":
        return note("as-is", text=tuple(map(enchantment_note, mage.enchantments)) or note("value-none"))
    if field == "orb":
        # Its numbers are fields of their own.
        return note("aerial-orb-named", name=mage.orb.name or note("aerial-orb-unnamed"), broken=int(mage.orb.broken))
    if field == "wounds":
        return wounds_note(mage)
    value = getattr(mage.orb if field in _ORB_NUMBERS else mage, field)
    return note("as-is", text=value) if isinstance(value, int) else note(f"value-{value or 'none'}")


def override(sky: AerialBattle, name: str, field: str, value: str, catalog: Catalog) -> AerialBattle:
    after = _overridden(sky, name, field, value, catalog)
    after = after.changed(without_ended_stays(after[name]))
    if after[name].status == sky[name].status:
        return after
    enchantments = after[name].enchantments if after[name].in_fight else ()
    return with_chance_of_catch(after.changed(replace(after[name], catchable=False, enchantments=enchantments)), name)


def _overridden(sky: AerialBattle, name: str, field: str, value: str, catalog: Catalog) -> AerialBattle:
    mage = sky[name]
    if other := field.partition(":")[2]:
        if keyword(value) not in STEPS:
            raise Refusal("unknown-choice", value=value[:60], known=tuple(note(f"value-{step}") for step in STEPS))
        return sky.moved(name, other, keyword(value))
    if field == "spells":
        return sky.changed(_with_orb(mage, {field: _changed_spells(mage.orb.spells, value, catalog)}, sky.numbers))
    if field == "enchantments":
        return sky.changed(replace(mage, enchantments=_enchantments(mage, value, sky)))
    if field == "orb" or field in _ORB_NUMBERS:
        return sky.changed(_with_orb(mage, _orb_change(field, value, catalog), sky.numbers))
    if field == "wounds":
        return sky.changed(_with_wounds(mage, value))
    changed = _with(mage, {field: None if (field, keyword(value)) == ("effect", "none") else value})
    if field in ("shield", "heat"):
        check_limits(changed, sky.numbers)
    return sky.changed(_with_status(changed) if field == "status" else changed)


def _with(mage: Mage, change: Mapping[str, Any]) -> Mage:
    return validated(MAGES, {**MAGES.dump_python(mage), **change}, stored=True)


def _orb_change(field: str, value: str, catalog: Catalog) -> Mapping[str, Any]:
    if field != "orb":
        return {field: value}
    if keyword(value) in ("broken", "repaired"):
        return {"broken": keyword(value) == "broken"}
    fresh = {"name": None, "overheat_modifier": 0, "max_evasion": 0, "broken": False}
    if numbers := re.fullmatch(r"\s*(\d{1,9})\s*/\s*(\d{1,9})\s*", value):
        return fresh | {"throughput": numbers[1], "ceiling": numbers[2]}
    return fresh | {"spells": BASIC_SPELLS} | catalog_orb(value, catalog)


def _with_orb(mage: Mage, change: Mapping[str, Any], numbers: Numbers) -> Mage:
    orb = _with(mage, {"orb": {**MAGES.dump_python(mage)["orb"], **change}}).orb
    if orb.broken:
        return replace(mage, orb=orb, shield=0, status="falling" if mage.status == "active" else mage.status)
    # An untouched shield stays full under a new cap.
    cap = orb.shield_cap_under(numbers)
    shield = cap if mage.shield == mage.orb.shield_cap_under(numbers) else min(mage.shield, cap)
    return replace(mage, orb=orb, shield=shield, status="active" if mage.status in DOWNED else mage.status)


def _listed(value: str) -> list[str]:
    return [word for word in re.split(r"[\s,;+]+", value) if word and keyword(word) not in ("none", "0")]


def _changed_spells(known: Sequence[str], value: str, catalog: Catalog) -> list[str]:
    """A list after a plus is learnt, one after a minus is forgotten, and any other replaces what was known."""
    sign, rest = value.strip()[:1], value.strip()[1:]
    if sign == "+":
        return list(dict.fromkeys([*known, *_spells(rest, catalog)]))
    if sign in ("-", "−"):
        forgotten = _spells(rest, catalog)
        return [key for key in known if key not in forgotten]
    return _spells(value, catalog)


def _enchantments(mage: Mage, value: str, sky: AerialBattle) -> tuple[Enchantment, ...]:
    """A spell that the GM lays on a mage is cast at its least energy, and lasts its whole time."""
    laid = {each.spell: each for each in mage.enchantments}
    # The catalogue may have changed since the round opened, or since a spell was cast.
    names = {key: spell.name for key, spell in sky.spells.items()} | {key: each.name for key, each in laid.items()}
    entries = {key: {"name": {"en": name.en, "ru": name.ru}} for key, name in names.items()}
    keys = _changed_spells(list(laid), value, {"spell": entries})
    for key in keys:
        if key not in laid:
            if key not in sky.spells or not sky.spells[key].enchants:
                lasting = tuple(spell.name for spell in sky.spells.values() if spell.enchants)
                raise Refusal("unknown-choice", value=value[:60], known=(note("value-none"), *lasting))
            laid[key] = enchantment_of(cast_of(key, sky), sky.spells[key])
    return tuple(laid[key] for key in keys)


def _spells(value: str, catalog: Catalog) -> list[str]:
    """A name may have spaces in it, and a list may have nothing else between its names."""
    try:
        return spell_keys(filter(None, map(str.strip, re.split("[,;+]", value))), catalog)
    except Refusal:
        return spell_keys(_listed(value), catalog)


def _with_wounds(mage: Mage, value: str) -> Mage:
    wounds = recorded(_with(mage, {"wounds": _listed(value)}).wounds)
    if len(wounds) > max(MAX_LIST, len(mage.wounds)):
        raise Refusal("bad-field", field="wounds", cause="long", value="", limit=MAX_LIST)
    status = status_of(wounds)
    if status == "active" and mage.status not in ("dead", "dying"):
        status = mage.status
    elif status == "active" and mage.orb.broken:
        status = "falling"
    return replace(mage, wounds=wounds, status=status)


def _with_status(mage: Mage) -> Mage:
    """A mage put back in the fight is able to fight; one sent falling has no shield."""
    if mage.status == "active":
        wounds = tuple(wound for wound in mage.wounds if wound not in ("mortal", "fatal"))
        return replace(mage, wounds=wounds, orb=replace(mage.orb, broken=False))
    return replace(mage, shield=0) if mage.status in DOWNED else mage
