"""Keeping a campaign's missions. A saved one may be unfinished: it has the shape of a mission, and may not play yet."""

from typing import Any

from pydantic import TypeAdapter
from pydantic_core import to_json
from sqlalchemy import select

from bot.store.models import Campaign, SavedMission
from bot.table.base.transaction import Call
from bot.table.base.user_text import one_line, prose
from bot.table.missions import library
from rules.battle import MAX_FIGHTERS, MAX_NAME
from rules.editing.patches import NULL
from rules.fields import keyword
from rules.names import fold
from rules.notes import Refusal
from rules.scenario.file import MAX_BRIEFING, Scenario, scenario_from
from rules.system import Json

MAX_MISSIONS = 100
MAX_MISSION_BYTES = 200_000
MAX_PLACE_ENTRIES = 200

_SCENARIO = TypeAdapter(Scenario)
# A campaign has its own, and a saved mission follows them as they change.
CAMPAIGNS_OWN = ("house_rules", "preset", "catalog")


def tidied(table: Json) -> Json:
    """A mission's table in the one spelling that the form reads."""
    if table.get("steps") or table.get("record"):
        raise Refusal("mission-has-steps")
    if len(to_json(table)) > MAX_MISSION_BYTES:
        raise Refusal("mission-too-large", limit=MAX_MISSION_BYTES // 1000)
    scenario = scenario_from(table | {"fighters": table.get("fighters") or [{}]})
    body: Json = _SCENARIO.dump_python(scenario, mode="json", exclude_defaults=True, exclude=set(CAMPAIGNS_OWN))
    body["fighters"] = body["fighters"] if table.get("fighters") else []
    body["title"] = one_line(scenario.title or "")
    body["briefing"] = prose(scenario.briefing, MAX_BRIEFING)
    sheets = [*body["fighters"], *(sheet for wave in body.get("waves", ()) for sheet in wave.get("fighters", ()))]
    if len(sheets) > MAX_FIGHTERS:
        raise Refusal("too-many-fighters", limit=MAX_FIGHTERS)
    if len(scenario.places) > MAX_PLACE_ENTRIES:
        raise Refusal("mission-list-too-long", limit=MAX_PLACE_ENTRIES)
    for number, sheet in enumerate(sheets, 1):
        if not all(isinstance(sheet.get(key), str) for key in ("name", "side")):
            raise Refusal("mission-unnamed-fighter", number=number)
        sheet |= {key: one_line(sheet[key], MAX_NAME) for key in ("name", "side")}
        if "temperament" in sheet:
            sheet["temperament"] = keyword(sheet["temperament"])
    without_nulls: Json = _spelt_for_toml(body)
    return without_nulls


def _spelt_for_toml(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _spelt_for_toml(inner) for key, inner in value.items()}
    if isinstance(value, list):
        return [_spelt_for_toml(inner) for inner in value]
    return NULL if value is None else value


def is_taken(call: Call, campaign: Campaign, title: str, own_id: int | None) -> bool:
    holder = call.session.scalar(select(SavedMission.id).filter_by(campaign_id=campaign.id, key=fold(title)))
    return holder not in (None, own_id)


def save(call: Call, campaign: Campaign, table: Json, row: SavedMission | None = None) -> library.Prepared:
    """Into `row`, or else as one more mission."""
    body = tidied(table | {"system": campaign.system})
    if is_taken(call, campaign, body["title"], row.id if row else None):
        raise Refusal("mission-title-taken", title=body["title"])
    if row is None and len(library.saved(call, campaign)) >= MAX_MISSIONS:
        raise Refusal("missions-too-many", limit=MAX_MISSIONS)
    row = row or SavedMission(campaign_id=campaign.id)
    row.key, row.body = fold(body["title"]), body
    call.session.add(row)
    call.session.flush()
    return library.by_id(call, row.id)
