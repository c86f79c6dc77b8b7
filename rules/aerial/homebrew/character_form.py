"""A mage as a spreadsheet or a forum writes one: an orb by its name, by its numbers, or by both."""

import re
from typing import get_args

from rules.aerial.model.mage import BASIC_SPELLS, Wound
from rules.aerial.sheet import DEFAULT_ORB, catalog_orb, mage_from, sheet_of, spell_keys
from rules.catalog import Catalog
from rules.homebrew import Fields, Kind
from rules.notes import Refusal

_NUMBERS = ("throughput", "ceiling", "overheat_modifier", "max_evasion")
_THROUGHPUT_AND_CEILING = re.compile(r"([0-9]{1,3}) ?/ ?([0-9]{1,3})")


def _orb(fields: Fields, catalog: Catalog) -> Fields:
    name = fields.get("orb", "")
    if numbers := _THROUGHPUT_AND_CEILING.fullmatch(name):
        return {"throughput": numbers[1], "ceiling": numbers[2]}
    if not name:
        unnamed = {"name": None} if set(_NUMBERS) & set(fields) else {}
        return catalog_orb(DEFAULT_ORB, catalog) | unnamed
    try:
        return catalog_orb(name, catalog)
    except Refusal:
        # An orb of the player's own needs no entry, if its numbers are given.
        if "throughput" not in fields or "ceiling" not in fields:
            raise
        return {"name": {"en": name, "ru": name}}


def _sheet(name: str, fields: Fields, catalog: Catalog) -> Fields:
    orb = _orb(fields, catalog) | {field: fields[field] for field in _NUMBERS if field in fields}
    if "spells" in fields:
        spells = spell_keys(fields["spells"], catalog)
        # Sheets often list only what is special. One that names a basic spell is taken to list them all.
        whole = set(spells) & set(BASIC_SPELLS)
        orb["spells"] = spells if whole else list(dict.fromkeys([*orb.get("spells", BASIC_SPELLS), *spells]))
    return sheet_of(mage_from({"name": name, "side": "-", "orb": orb, "wounds": fields.get("wounds", [])}, catalog))


CHARACTER_FORM = Kind(
    {"orb": "", "throughput": "", "ceiling": "", "overheat_modifier": "", "spells": [], "wounds": []},
    _sheet,
    worded=dict.fromkeys((*_NUMBERS, "orb"), ()) | {"spells": BASIC_SPELLS, "wounds": get_args(Wound)},
    refers_to={"orb": "orb"},
)
