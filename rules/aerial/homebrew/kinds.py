"""The kinds of catalogue entry: spells, orbs and enemies, and the rules' own numbers."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, get_args

from pydantic import TypeAdapter

from rules.aerial.homebrew.constants import CONSTANT, TABLE
from rules.aerial.homebrew.recovery import RECOVERY
from rules.aerial.homebrew.unused import unused_fields
from rules.aerial.model.battle import AerialBattle
from rules.aerial.model.mage import BASIC_SPELLS, Mage, Orb, Wound
from rules.aerial.model.numbers import numbers_from
from rules.aerial.model.recovery import recovery_from
from rules.aerial.model.spell import Spell
from rules.aerial.orders.parse import parse
from rules.aerial.orders.parse.words import VOCABULARY
from rules.aerial.sheet import DEFAULT_ORB, MAGES, check_fit, mage_from, spell_keys
from rules.aerial.views.spells import spell_entry
from rules.aerial.views.state import explain
from rules.catalog import Catalog, label, look_up
from rules.editing.own_wording import BLANK_STORY
from rules.fields import validated
from rules.homebrew import OWN, Fields, Kind, bilingual, distinct_names, fields_of, keyed
from rules.notes import Lines, Refusal
from rules.text.lexicon import is_taken

# With the five that are shipped.
MAX_SPELLS = 43
MAX_DICE = 20
MAX_SIDES = 100
MAX_FLAT_DAMAGE = 99
MAX_TEXT = 300

_SPELLS = TypeAdapter(Spell)
_ORBS = TypeAdapter(Orb)
_DICE = re.compile(r"([0-9]{0,3}|X)[dдк]([0-9]{1,3})(?:\+([0-9]{1,3}|X))?")
_LATER_SPELLS = ("cover", "catch", "bayonet")
# Digits and other marks mean something of their own in an order.
_TYPABLE = re.compile(r"[^\W\d_]+(?:[ '’-][^\W\d_]+)*")


def stocked(sky: AerialBattle, catalog: Catalog) -> AerialBattle:
    """Every spell is copied, since any fighter may be given any orb before the round ends."""
    spells = catalog.get("spell", {})
    copied = {key: _spell(key, fields_of(entry), catalog) for key, entry in spells.items()}
    return replace(sky, spells=copied, recovery=recovery_from(catalog)).with_numbers(numbers_from(catalog))


def refitted(mage: Mage, source: AerialBattle, destination: AerialBattle) -> Mage:
    return replace(source, fighters=(mage,)).with_numbers(destination.numbers).fighters[0]


def _spell(key: str, fields: Fields, catalog: Catalog) -> Spell:
    return validated(_SPELLS, fields | {"name": label(key, catalog["spell"][key])})


def _spell_in_words(key: str, catalog: Catalog) -> Lines:
    return spell_entry(key, _spell(key, fields_of(catalog["spell"][key]), catalog))


def _clean_spell(key: str, fields: Fields, catalog: Catalog) -> Fields:
    if len(catalog["spell"]) > MAX_SPELLS:
        raise Refusal("aerial-entry-many-spells", limit=MAX_SPELLS)
    if key in BASIC_SPELLS:
        raise Refusal("aerial-entry-word-taken", field="name", word=key)
    text = fields.get("text")
    written = {
        "dice": _dice(fields.get("dice", "")),
        "text": None if text in (None, "") else bilingual(text, "text", MAX_TEXT),
        "words": _listed(fields.get("words", ())),
    }
    spell = _spell(key, fields | written, catalog)
    if not (spell.dice or spell.modifies or spell.catches or spell.gm_resolves):
        raise Refusal("aerial-entry-idle")
    if spell.aimed and not (spell.dice or spell.gm_resolves):
        raise Refusal("aerial-entry-aimed")
    # A campaign's spell may be older than a shipped one of the same name. Only a form refuses that.
    rivals = {other: entry for other, entry in catalog["spell"].items() if other == key or not _is_later(other, entry)}
    _check_words(key, spell, {"spell": rivals})
    cleaned: Fields = _SPELLS.dump_python(spell, mode="json", exclude_defaults=True, exclude={"name"})
    return cleaned


def _is_later(key: str, entry: Mapping[str, Any]) -> bool:
    return key in _LATER_SPELLS and entry.get("origin") == "ours"


def _refuse_unused_spell(fields: Fields, catalog: Catalog, key: str) -> None:
    spell = _spell(key, fields, catalog)
    for field, reason in unused_fields(spell):
        raise Refusal("aerial-entry-unused", field=field, reason=reason)
    distinct_names("spell", _clashing(catalog["spell"], key))
    _check_words(key, spell, catalog)


def _refuse_unused_orb(fields: Fields, catalog: Catalog, key: str) -> None:
    if fields.get("max_evasion") and "flight" not in fields.get("spells", BASIC_SPELLS):
        raise Refusal("aerial-entry-unused", field="max_evasion", reason="no_flight")
    distinct_names("orb", _clashing(catalog["orb"], key))


def _clashing(entries: Mapping[str, Mapping[str, Any]], key: str) -> dict[str, Mapping[str, Any]]:
    """An entry with the shipped ones. Another entry's clash with those is not this one's fault."""
    return {other: entry for other, entry in entries.items() if other == key or entry.get("origin") != OWN}


def _dice(written: Any) -> str:
    # The Latin letter and the Cyrillic one look the same.
    spelt = re.sub("[xх]", "X", "".join(str(written).casefold().split()))
    if not spelt:
        return ""
    found = _DICE.fullmatch(spelt)
    if found:
        count, sides, flat = (each if each == "X" else int(each) for each in (found[1] or 1, found[2], found[3] or 0))
        if _within(count, 1, MAX_DICE) and _within(sides, 2, MAX_SIDES) and _within(flat, 0, MAX_FLAT_DAMAGE):
            return f"{count}d{sides}+{flat}" if flat else f"{count}d{sides}"
    raise Refusal("aerial-entry-dice", value=str(written)[:60], dice=MAX_DICE, sides=MAX_SIDES, flat=MAX_FLAT_DAMAGE)


def _within(number: int | str, least: int, most: int) -> bool:
    return isinstance(number, str) or least <= number <= most


def _listed(written: Any) -> Any:
    """A list, which may be written as one text with commas."""
    return [each.strip() for each in written.split(",") if each.strip()] if isinstance(written, str) else written


def _check_words(key: str, spell: Spell, catalog: Catalog) -> None:
    """Each name must mean nothing yet, and be read as this spell when it is typed."""
    # The other spells may be unchecked as yet, and only their names matter here.
    rivals = {other: Spell(name=label(other, entry), cost=1) for other, entry in catalog["spell"].items()}
    for other, entry in catalog["spell"].items():
        if isinstance(words := _listed(entry.get("words")), list):
            rivals[other] = replace(rivals[other], words=tuple(map(str, words[:8])))
    sky = AerialBattle(spells=rivals | {key: Spell(name=spell.name, cost=1, words=spell.words)})
    sky = sky.joined_by(Mage(name="§", side="§", orb=Orb(throughput=1, ceiling=1, spells=tuple(sky.spells))))
    for place, word in enumerate(spell.names):
        field = "name" if place < 2 else "words"
        if not _TYPABLE.fullmatch(word):
            raise Refusal("aerial-entry-untypable", field=field, word=word)
        try:
            read = [cast.spell for cast in parse(word, sky, "§").casts]
        except Refusal:
            read = []
        if read != [key] or is_taken(word, VOCABULARY):
            raise Refusal("aerial-entry-word-taken", field=field, word=word)


def _orb(fields: Fields, catalog: Catalog) -> Fields:
    """An orb's fields, with its spells by key."""
    spells = _listed(fields.get("spells", BASIC_SPELLS))
    if isinstance(spells, list | tuple):
        spells = spell_keys(map(str, spells), catalog)
    return fields | {"spells": spells}


def _clean_orb(key: str, fields: Fields, catalog: Catalog) -> Fields:
    _without(fields, "broken")
    cleaned: Fields = _ORBS.dump_python(validated(_ORBS, _orb(fields, catalog)), mode="json", exclude_defaults=True)
    return cleaned


def _clean_enemy(key: str, fields: Fields, catalog: Catalog) -> Fields:
    _without(fields, "side", "status")
    if isinstance(orb := fields.get("orb", DEFAULT_ORB), Mapping):
        fields = fields | {"orb": _orb(keyed(orb, "orb"), catalog)}
    mage = mage_from(fields | {"name": label(key, catalog["enemy"][key]).en, "side": "-"}, catalog)
    check_fit(mage)
    cleaned: Fields = MAGES.dump_python(mage, mode="json", include=set(fields), exclude_defaults=True)
    # A shield left out is a full one, so a shield of 0 has to be kept.
    cleaned |= {"shield": mage.shield} if "shield" in fields else {}
    return cleaned | ({"orb": look_up(catalog, "orb", orb)[0]} if isinstance(orb, str) else {})


def _orb_in_words(key: str, catalog: Catalog) -> Lines:
    return _unhurt({"orb": key}, catalog)


def _enemy_in_words(key: str, catalog: Catalog) -> Lines:
    return _unhurt(fields_of(catalog["enemy"][key]), catalog)


def _unhurt(fields: Fields, catalog: Catalog) -> Lines:
    """The sheet of a mage with these fields, less the line that says that they have no wounds."""
    mage = mage_from(fields | {"name": "-", "side": "-"}, catalog)
    return [each for each in explain(mage, catalog) if mage.wounds or each.key != "aerial-sheet-wounds"]


def _without(fields: Fields, *barred: str) -> None:
    for field in filter(fields.__contains__, barred):
        raise Refusal("bad-field", field=field, cause="unknown", value="", limit="")


_BLANK_ORB = {"throughput": 2, "ceiling": 6, "overheat_modifier": 0, "max_evasion": 0, "spells": list(BASIC_SPELLS)}
_BLANK_SPELL = {
    "cost": 2,
    "variable": False,
    "dice": "",
    "piercing": False,
    "to_hit": 0,
    "defence": 0,
    "to_hit_per_energy": 0,
    "defence_per_energy": 0,
    "target": "self",
    "targets": 1,
    "range": "long",
    "rounds": 1,
    "exposes": False,
    "catches": False,
    "gm_resolves": False,
    "aimed": False,
    "text": "",
    "story": BLANK_STORY,
    "words": [],
}
_SPELL_WORDS = dict.fromkeys(_BLANK_SPELL, ()) | {
    "target": ("self", "ally", "foe"),
    "range": ("melee", "normal", "long"),
}
_ORB_WORDS = dict.fromkeys(_BLANK_ORB, ()) | {"spells": BASIC_SPELLS}
_ENEMY_WORDS = _ORB_WORDS | {
    "orb": (),
    "machine": (),
    "toughness": (),
    "unarmed": (),
    "shield": (),
    "wounds": get_args(Wound),
}
KINDS = {
    "constant": CONSTANT,
    "table": TABLE,
    "recovery": RECOVERY,
    "spell": Kind(
        _BLANK_SPELL,
        _clean_spell,
        describe=_spell_in_words,
        refuse_unused=_refuse_unused_spell,
        worded=_SPELL_WORDS,
        added_later=_LATER_SPELLS,
    ),
    "orb": Kind(
        _BLANK_ORB,
        _clean_orb,
        describe=_orb_in_words,
        refuse_unused=_refuse_unused_orb,
        worded=_ORB_WORDS,
        refers_to={"spells": "spell"},
        added_later=("escort", "lancer"),
    ),
    "enemy": Kind(
        {"orb": _BLANK_ORB, "machine": False, "toughness": 0, "unarmed": False},
        _clean_enemy,
        describe=_enemy_in_words,
        secret=True,
        worded=_ENEMY_WORDS,
        refers_to={"orb": "orb", "spells": "spell"},
        added_later=("heavy_gun", "lorry", "depot"),
    ),
}
