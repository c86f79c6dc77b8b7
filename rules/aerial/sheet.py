"""A mage between fights: the orb and the wounds last; shield, heat and effects do not."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from pydantic import TypeAdapter

from rules.aerial.mechanics.stays import without_ended_stays
from rules.aerial.mechanics.wounds import recorded, status_of
from rules.aerial.model.mage import BASIC_SPELLS, Mage
from rules.aerial.model.numbers import Numbers, numbers_from
from rules.catalog import Catalog, label, look_up
from rules.fields import keyword, validated
from rules.notes import Refusal
from rules.system import Json

DEFAULT_ORB = "training"
MAGES = TypeAdapter(Mage)
_BASIC = {"полет": "flight", "щит": "shield", "артиллерия": "artillery"}


def catalog_orb(name: str, catalog: Catalog) -> Json:
    key, entry = look_up(catalog, "orb", name)
    names = label(key, entry)
    numbers = {field: value for field, value in entry.items() if field != "origin"}
    return numbers | {"name": {"en": names.en, "ru": names.ru}}


def spell_keys(names: Iterable[str], catalog: Catalog) -> list[str]:
    """Spells by key, however they are named."""
    keys = []
    for name in names:
        key = _BASIC.get(keyword(name).replace("ё", "е"), keyword(name))
        try:
            keys.append(
                key if key in (*BASIC_SPELLS, *catalog.get("spell", ())) else look_up(catalog, "spell", name)[0]
            )
        except Refusal:
            raise Refusal(
                "aerial-unknown-spell", name=name[:60], known=(*BASIC_SPELLS, *catalog.get("spell", ()))
            ) from None
    return list(dict.fromkeys(keys))


def mage_from(sheet: Mapping[str, Any], catalog: Catalog, *, stored: bool = False) -> Mage:
    orb = sheet.get("orb", DEFAULT_ORB)
    mage = validated(MAGES, {**sheet, "orb": catalog_orb(orb, catalog) if isinstance(orb, str) else orb}, stored=stored)
    numbers = numbers_from(catalog)
    check_limits(mage, numbers)
    if "shield" not in sheet and not mage.orb.broken:
        mage = replace(mage, shield=mage.orb.shield_cap_under(numbers))
    mage = without_ended_stays(replace(mage, wounds=recorded(mage.wounds)))
    # Whatever a sheet says, nobody is active with a mortal wound or a broken orb.
    if mage.status == "active":
        status = status_of(mage.wounds)
        mage = replace(mage, status="falling" if mage.orb.broken and status == "active" else status)
    return mage


def check_limits(mage: Mage, numbers: Numbers) -> None:
    for field, limit in (("shield", mage.orb.shield_cap_under(numbers)), ("heat", numbers.max_overheat)):
        if (value := getattr(mage, field)) > limit:
            raise Refusal("bad-field", field=field, cause="large", value=value, limit=limit)


def sheet_of(mage: Mage) -> Json:
    sheet: Json = MAGES.dump_python(mage, mode="json", include={"orb", "wounds", *(["stays"] if mage.stays else [])})
    return sheet | ({"status": mage.status} if mage.status in ("dead", "dying") else {})


def check_fit(mage: Mage) -> None:
    if mage.status in ("dead", "dying"):
        raise Refusal("aerial-unfit-dead", who=mage.who, status=mage.status)
    if mage.orb.broken:
        raise Refusal("aerial-unfit-broken", who=mage.who)
