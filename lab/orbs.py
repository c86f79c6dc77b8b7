"""Orbs as they are named on the command line."""

import re

from rules.aerial.model.mage import Orb
from rules.aerial.sheet import mage_from
from rules.catalog import Catalog, shipped
from rules.notes import Refusal

_NUMBERS = re.compile(r"\s*([0-9]{1,6})\s*/\s*([0-9]{1,6})\s*")


def orb_named(name: str, catalog: Catalog | None = None) -> Orb:
    """Throughput/Ceiling, or an orb of the catalogue by its key or its name in either language."""
    found = _NUMBERS.fullmatch(name)
    if not found and not any(map(str.isalpha, name)):
        raise Refusal("lab-bad-orb", value=name[:60])
    orb = {"throughput": int(found[1]), "ceiling": int(found[2])} if found else name
    return mage_from({"name": "-", "side": "-", "orb": orb}, catalog or shipped("rules.aerial")).orb
