"""The kinds of catalogue entry: spells, orbs and enemies."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from pydantic import TypeAdapter

from rules.aerial.model.battle import AerialBattle
from rules.aerial.model.mage import BASIC_SPELLS, Mage, Orb
from rules.aerial.model.numbers import numbers_from
from rules.aerial.model.spell import Spell
from rules.aerial.orders.parse import parse
from rules.aerial.orders.parse.words import VOCABULARY
from rules.aerial.sheet import DEFAULT_ORB, MAGES, check_fit, mage_from, spell_keys
from rules.catalog import Catalog, label, look_up
from rules.fields import validated
from rules.homebrew import Fields, Kind, bilingual, fields_of, keyed
from rules.notes import Refusal
from rules.text.lexicon import is_taken

MAX_SPELLS = 40
MAX_DICE = 20
MAX_SIDES = 100
MAX_TEXT = 300

_SPELLS = TypeAdapter(Spell)
_ORBS = TypeAdapter(Orb)
_DICE = re.compile(r"([0-9]{0,3})[dдк]([0-9]{1,3})")
# Digits and other marks mean something of their own in an order.
_TYPABLE = re.compile(r"[^\W\d_]+(?:[ '’-][^\W\d_]+)*")


def stocked(sky: AerialBattle, catalog: Catalog) -> AerialBattle:
    """Every spell is copied, since any fighter may be given any orb before the round ends."""
    spells = catalog.get("spell", {})
    copied = {key: _spell(key, fields_of(entry), catalog) for key, entry in spells.items()}
    return replace(sky, spells=copied).with_numbers(numbers_from(catalog))


def _spell(key: str, fields: Fields, catalog: Catalog) -> Spell:
    return validated(_SPELLS, fields | {"name": label(key, catalog["spell"][key])})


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
    if not (spell.dice or spell.to_hit or spell.defence or spell.gm_resolves):
        raise Refusal("aerial-entry-idle")
    if spell.aimed and not (spell.dice or spell.gm_resolves):
        raise Refusal("aerial-entry-aimed")
    _check_words(key, spell, catalog)
    cleaned: Fields = _SPELLS.dump_python(spell, mode="json", exclude_defaults=True, exclude={"name"})
    return cleaned


def _dice(written: Any) -> str:
    spelt = "".join(str(written).casefold().split())
    if not spelt:
        return ""
    found = _DICE.fullmatch(spelt)
    if not found or not 1 <= int(found[1] or 1) <= MAX_DICE or not 2 <= int(found[2]) <= MAX_SIDES:
        raise Refusal("aerial-entry-dice", value=str(written)[:60], dice=MAX_DICE, sides=MAX_SIDES)
    return f"{int(found[1] or 1)}d{int(found[2])}"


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
    sky = AerialBattle(spells=rivals | {key: replace(spell, dice="", aimed=False)})
    sky = sky.joined_by(Mage(name="§", side="§", orb=Orb(throughput=1, ceiling=1, spells=(key,))))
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


def _without(fields: Fields, *barred: str) -> None:
    for field in filter(fields.__contains__, barred):
        raise Refusal("bad-field", field=field, cause="unknown", value="", limit="")


_BLANK_ORB = {"throughput": 2, "ceiling": 6, "overheat_modifier": 0, "spells": list(BASIC_SPELLS)}
_BLANK_SPELL = {
    "cost": 2,
    "dice": "",
    "to_hit": 0,
    "defence": 0,
    "gm_resolves": False,
    "aimed": False,
    "text": "",
    "words": [],
}
KINDS = {
    "spell": Kind(_BLANK_SPELL, _clean_spell),
    "orb": Kind(_BLANK_ORB, _clean_orb),
    "enemy": Kind({"orb": _BLANK_ORB, "machine": False}, _clean_enemy, secret=True),
}
