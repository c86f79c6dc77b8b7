"""The missions that a campaign can play: those that its GMs have saved, and those that come with its game."""

import tomllib
from copy import deepcopy
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from sqlalchemy import select

from bot.narrative.voice import Voice
from bot.store.models import Campaign, SavedMission
from bot.table.base import access
from bot.table.base.caller import language_of
from bot.table.base.campaign_options import options_of
from bot.table.base.transaction import Call, Tx
from bot.table.base.user_text import MAX_TITLE, matching, one_named
from rules.games import GAMES
from rules.names import fold
from rules.notes import Refusal
from rules.scenario.file import Scenario, scenario_from
from rules.system import Json


@dataclass(frozen=True)
class Prepared:
    # As in a mission's file.
    body: Json
    # None for one that comes with the game.
    row: SavedMission | None = None
    # The name of a shipped one's file.
    key: str = ""

    @property
    def title(self) -> str:
        return str(self.body["title"])


@cache
def _shipped_files(package: str, language: str) -> dict[str, Json]:
    folder, ending = files(package).joinpath("missions"), f".{language}.toml"
    found = sorted(folder.iterdir(), key=lambda each: each.name) if folder.is_dir() else []
    return {
        each.name.removesuffix(ending): tomllib.loads(each.read_text("utf-8"))
        for each in found
        if each.name.endswith(ending)
    }


def shipped(campaign: Campaign) -> list[Prepared]:
    package = GAMES[campaign.system].missions
    found = _shipped_files(package, campaign.language) if package else {}
    return [Prepared(deepcopy(body), key=key) for key, body in found.items()]


def saved(tx: Tx, campaign: Campaign) -> list[Prepared]:
    rows = tx.session.scalars(select(SavedMission).filter_by(campaign_id=campaign.id).order_by(SavedMission.id))
    return [Prepared(deepcopy(row.body), row) for row in rows]


def available(tx: Tx, campaign: Campaign) -> list[Prepared]:
    """A saved mission takes the place of a shipped one with its title."""
    own = saved(tx, campaign)
    taken = {fold(each.title) for each in own}
    return [*own, *(each for each in shipped(campaign) if fold(each.title) not in taken)]


def named(call: Call, campaign: Campaign, typed: str) -> Prepared:
    """For a GM alone: the mission with that title, or with a unique part of it."""
    missions = available(call, access.require_gm(call, campaign))
    for each in missions:
        if fold(typed) in (fold(each.title), fold(each.key or each.title)):
            return each
    by_title = {each.title: each for each in missions}
    if title := one_named(typed, by_title):
        return by_title[title]
    raise Refusal("mission-unknown", name=typed[:MAX_TITLE])


def by_id(call: Call, mission_id: int) -> Prepared:
    """For a button. Rights are checked again, since its message may outlast them."""
    campaign, row = access.campaign_as_gm(call), call.session.get(SavedMission, mission_id)
    if row is None or row.campaign_id != campaign.id:
        raise Refusal("expired")
    return Prepared(deepcopy(row.body), row)


def scenario_of(campaign: Campaign, body: Json) -> Scenario:
    """The mission under the campaign's catalogue and house rules, whatever its file says of those."""
    if not body.get("fighters"):
        raise Refusal("mission-no-fighters")
    return scenario_from(with_party_named(campaign, body) | rules_of(campaign))


def rules_of(campaign: Campaign) -> Json:
    """As a scenario gives them."""
    own: dict[str, Json] = {}
    for row in campaign.entries:
        own.setdefault(row.kind, {})[row.key] = row.body
    preset = options_of(campaign).preset or None
    return {"system": campaign.system, "house_rules": campaign.house_rules, "preset": preset, "catalog": own}


def with_party_named(campaign: Campaign, body: Json) -> Json:
    """A file need not name the players' side: then it is the one that has objectives and no fighters, or the usual."""
    holders = (body, *body.get("waves", ()))
    manned = {fold(str(sheet.get("side"))) for holder in holders for sheet in holder.get("fighters", ())}
    empty = (each["side"] for each in body.get("objectives", ()) if fold(each["side"]) not in manned)
    usual = Voice(language_of(campaign.language)).label("default-side")
    return body | {"party": body.get("party") or next(empty, usual)}


def titles(call: Call, typed: str) -> list[tuple[str, str]]:
    """Autocomplete."""
    missions, voice = available(call, access.campaign_as_gm(call)), call.voice
    labels = (each.title if each.row else voice.label("mission-choice-ours", title=each.title) for each in missions)
    return matching(typed, zip(labels, (each.title for each in missions), strict=True))


def saved_titles(call: Call, typed: str) -> list[tuple[str, str]]:
    """Autocomplete."""
    return matching(typed, ((each.title, each.title) for each in saved(call, access.campaign_as_gm(call))))
