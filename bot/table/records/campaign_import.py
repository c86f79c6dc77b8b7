"""/campaign import. The file is anybody's: all of it is checked, in the one transaction that writes it."""

import re
from dataclasses import fields

from pydantic import TypeAdapter

from bot import files
from bot.store.models import Campaign, Character, Entry, Fight, GameMaster, Override
from bot.store.sheets import write_sheet
from bot.table import audit, campaigns, consent
from bot.table.characters import MAX_CHARACTERS
from bot.table.customs import Customs
from bot.table.names import one_line
from bot.table.posts import File, Post, lines
from bot.table.records import character_files, columns, parking
from bot.table.records.fight_import import FightReader, check_wording
from bot.table.records.formats import at, body, placed, require, rows
from bot.table.table import Call
from bot.table.zones import zone_named
from rules.fields import validated
from rules.games import GAMES
from rules.homebrew import checked_catalog
from rules.notes import Refusal, note
from rules.scenario import game_named
from rules.system import Json
from rules.text.names import fold

_LIMITS = {"game_masters": 100, "catalog": 2_000, "characters": 5_000, "fights": 2_000, "audit": 100_000}
_CUSTOMS = TypeAdapter(Customs)
_YEAR = 366 * 24 * 3600


def bring(call: Call, file: File) -> Post:
    if existing := campaigns.find(call):
        raise Refusal("campaign-exists", name=existing.name)
    if not call.caller.manages_server or call.caller.guild_id is None:
        raise Refusal("needs-manage-server")
    # Campaigns are exported as JSON. TOML is read far more slowly, and a small gzip could hold minutes of it.
    table = body(files.unpack(file.data, file.name, toml_limit=files.MAX_BYTES), "campaign")
    parts = {key: rows(table, key, limit) for key, limit in _LIMITS.items()}
    campaign = call.campaign = _campaign(call, table)
    _game_masters(call, campaign, parts["game_masters"])
    _catalog(campaign, parts["catalog"])
    cast = _characters(call, campaign, parts["characters"])
    fights = _fights(FightReader(call, campaign, cast), parts["fights"])
    _audit(call, campaign, fights, parts["audit"])
    audit.record(call, campaign, note("audit-campaign-imported"))
    consent.await_after_import(call, campaign)
    waiting = parking.parked(call, campaign)
    if waiting:
        parking.reopen(call, waiting[0], campaign.channel_id)
    voice = call.voice
    return Post(
        lines(
            voice("campaign-imported", name=campaign.name, characters=len(cast), fights=len(fights)),
            voice("campaign-imported-running") if waiting else "",
            voice("campaign-imported-parked", count=len(waiting) - 1) if len(waiting) > 1 else "",
        )
    )


def _campaign(call: Call, table: Json) -> Campaign:
    campaign = Campaign(**{"house_rules": {}, "customs": {}} | columns.load(Campaign, table))
    with at("name"):
        campaign.name = one_line(campaign.name)
    with at("system"):
        game = game_named(campaign.system)
    played_by = game.dump(game.start(campaign.house_rules)).get("house_rules", {})
    campaign.system, campaign.house_rules = game.key, {rule: played_by[rule] for rule in campaign.house_rules}
    with at("customs"):
        campaign.customs = _customs(campaign.customs)
    if campaign.guild_id != call.caller.guild_id:
        campaign.guild_id, campaign.gm_role_id = call.caller.guild_id or 0, None
    campaign.channel_id = call.caller.parent_id or call.caller.channel_id
    call.session.add(campaign)
    call.session.flush()
    return campaign


def _customs(table: Json) -> Json:
    for key in table.keys() - {each.name for each in fields(Customs)}:
        raise Refusal("bad-field", field=key[:60], cause="unknown", value="", limit="")
    customs = validated(_CUSTOMS, table)
    checked = {key: getattr(customs, key) for key in table}
    for key, value in checked.items():
        require(not isinstance(value, int) or 0 <= value <= _YEAR, key, value)
    require(re.fullmatch(r"(([01][0-9]|2[0-3]):[0-5][0-9])?", customs.deadline_at), "deadline_at", customs.deadline_at)
    try:
        require(zone_named(customs.timezone) == customs.timezone, "timezone", customs.timezone)
    except Refusal:
        require(False, "timezone", customs.timezone)
    return checked


def _game_masters(call: Call, campaign: Campaign, written: list[Json]) -> None:
    user_ids = [call.user_id]
    for place, row in enumerate(written, 1):
        with at("game_masters", place):
            user_ids.append(columns.load(GameMaster, row)["user_id"])
    campaign.game_masters = [GameMaster(user_id=user_id) for user_id in dict.fromkeys(user_ids)]


def _catalog(campaign: Campaign, written: list[Json]) -> None:
    catalog: dict[str, Json] = {}
    entries = []
    for place, row in enumerate(written, 1):
        with at("catalog", place):
            entry = Entry(**columns.load(Entry, row))
            require(entry.key not in catalog.setdefault(entry.kind, {}), "key", entry.key)
            catalog[entry.kind][entry.key] = entry.body
            entries.append(entry)
    with at("catalog"):
        checked = checked_catalog(GAMES[campaign.system], catalog)
    for place, entry in enumerate(entries, 1):
        require(entry.key in checked.get(entry.kind, {}), f"catalog.{place}.key", entry.key)
        entry.body = dict(checked[entry.kind][entry.key])
    campaign.entries = entries


def _characters(call: Call, campaign: Campaign, written: list[Json]) -> list[Character]:
    cast = []
    keys: set[str] = set()
    for place, row in enumerate(written, 1):
        with at("characters", place):
            retired = row.pop("retired", False)
            require(isinstance(retired, bool), "retired", retired)
            copied = {key: row.pop(key) for key in columns.PLANS[Character].copied.split() if key in row}
            persona = character_files.checked(row, campaign)
            key = None if retired else fold(persona.name)
            if key in keys:
                raise Refusal("name-taken", name=persona.name)
            keys.update([key] if key else [])
            if len(keys) > MAX_CHARACTERS:
                raise Refusal("too-many-characters", limit=MAX_CHARACTERS)
            character = Character(name=persona.name, key=key, gender=persona.gender, forms=persona.forms)
            for name, value in columns.load(Character, copied).items():
                setattr(character, name, value)
        character.campaign = campaign
        write_sheet(character, persona.sheet)
        call.session.add(character)
        cast.append(character)
    return cast


def _fights(reader: FightReader, written: list[Json]) -> list[Fight]:
    fights = {}
    # Threads' fights come to one channel, where an unfinished one has to be the newest.
    for place, row in sorted(enumerate(written, 1), key=lambda each: not each[1].get("over")):
        with at("fights", place):
            fights[place] = reader.fight(row)
    return [fights[place] for place in sorted(fights)]


def _audit(call: Call, campaign: Campaign, fights: list[Fight], written: list[Json]) -> None:
    for place, row in enumerate(written, 1):
        with at("audit", place):
            fight = placed(row, "fight", fights)
            line = Override(campaign_id=campaign.id, fight_id=fight and fight.id, **columns.load(Override, row))
            with at("what"):
                check_wording([validated(audit.NOTE, line.what)])
            with at("changes"):
                check_wording(validated(audit.NOTES, line.changes))
        call.session.add(line)
