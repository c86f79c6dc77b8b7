"""An agent as a spreadsheet or a forum writes one."""

import re

from rules.catalog import Catalog, look_up
from rules.fairy_crisis.model.agent import DERIVED, STATS
from rules.fairy_crisis.sheet import agent_from, sheet_of
from rules.homebrew import Fields, Kind
from rules.names import fold
from rules.notes import Refusal

# `grenade x3`, `grenade (3)` or `3 x grenade`.
_COUNT = re.compile(r"^([0-9]{1,3}) ?[xх×*]? |(?: [xх]| ?[×*]| \() ?([0-9]{1,3})(?: ?шт\.?)?\)?$", re.IGNORECASE)


def _item(written: str, catalog: Catalog) -> str | Fields:
    try:
        # A name may itself end in a number.
        return look_up(catalog, "item", written)[0]
    except Refusal:
        counted = _COUNT.search(written)
        if not counted:
            raise
    key, entry = look_up(catalog, "item", _COUNT.sub("", written, 1))
    count = int(counted[1] or counted[2])
    if entry.get("count") is not None or entry["kind"] in ("grenade", "mine"):
        if not count:
            raise Refusal("bad-field", field="count", cause="small", value=0, limit=1)
        return {"base": key, "count": count}
    if count != 1:
        raise Refusal("fc-item-twice", name=written[:60])
    return key


def _sheet(name: str, fields: Fields, catalog: Catalog) -> Fields:
    given = fields | {"name": name, "side": "-"}
    if "items" in fields:
        given["items"] = [_item(each, catalog) for each in fields["items"]]
    if hand := given.pop("hand", None):
        carried = agent_from(given, catalog).items
        named = (item.key for item in carried if fold(hand) in (fold(item.name.en), fold(item.name.ru)))
        given["hand"] = next(named, hand)
    return sheet_of(agent_from(given, catalog))


CHARACTER_FORM = Kind(
    {"template": "", **dict.fromkeys(STATS, ""), "items": [], "spells": []},
    _sheet,
    worded=dict.fromkeys(
        ("template", *STATS, *DERIVED, "efficiency", "mana", "commander", "separable", "items", "hand", "spells"), ()
    ),
    refers_to={"template": "template"},
    switches=("commander", "separable"),
)
