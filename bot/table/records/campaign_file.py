"""A campaign's file, checked and turned into batches of rows. The file is anybody's, so all of it is checked.

It runs in a worker process and touches no database. `campaign_rows` writes the batches.
"""

import pickle
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import fields
from itertools import islice
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, Any

from pydantic import TypeAdapter

from bot import files, large_files
from bot.narrative.voice import Voice
from bot.store.models import Campaign, Character, Entry, GameMaster, Override, SavedMission, Whisper
from bot.table.base import audit
from bot.table.base.campaign_options import CampaignOptions
from bot.table.base.time_zones import zone_named
from bot.table.base.user_text import one_line
from bot.table.campaign.characters import MAX_CHARACTERS, MAX_CHARACTERS_EVER
from bot.table.campaign.staff import MAX_GMS
from bot.table.missions import saving
from bot.table.play.fights import MAX_FIGHTS
from bot.table.records import character_files, columns
from bot.table.records.campaign_rows import (
    AuditRows,
    Batch,
    CampaignRows,
    CharacterRow,
    CharacterRows,
    MissionRow,
    WhisperRows,
)
from bot.table.records.fight_import import RADIO_ROWS, ROUND_ROWS, SEAT_ROWS, FightReader
from bot.table.records.formats import at, body, position, require, rows
from bot.table.whispers.sending import MAX_WHISPER
from rules.catalog import Catalog, overlaid
from rules.fields import validated
from rules.homebrew import checked_catalog, with_preset
from rules.names import fold, identity
from rules.notes import Refusal
from rules.scenario.file import game_named
from rules.system import Game, Json

_LIMITS = {
    "game_masters": MAX_GMS,
    "catalog": 2_000,
    "missions": saving.MAX_MISSIONS,
    "characters": MAX_CHARACTERS_EVER,
    "fights": MAX_FIGHTS,
    "audit": 1_000_000,
    "whispers": 1_000_000,
}
_LONG_LISTS = {
    ("characters",): _LIMITS["characters"],
    ("audit",): _LIMITS["audit"],
    ("missions",): _LIMITS["missions"],
    ("whispers",): _LIMITS["whispers"],
    ("fights", "seats"): SEAT_ROWS,
    ("fights", "rounds"): ROUND_ROWS,
    ("fights", "radio"): RADIO_ROWS,
}
_CUSTOMS = TypeAdapter(CampaignOptions)
_YEAR = 366 * 24 * 3600
_CHARACTERS_AT_ONCE = 20
_LINES_AT_ONCE = 200


def is_large(volumes: Sequence[Path], name: str) -> bool:
    """Whether the file has to be read as a stream. One that is plainly no export is refused here, and so at once."""
    with volumes[0].open("rb") as first:
        if first.read(len(files.GZIP_MARK)) != files.GZIP_MARK or files.is_toml(name):
            return False
    size = 0
    for block in large_files.unpacked(volumes):
        size += len(block)
        if size > files.MAX_PACKED:
            return True
    return len(volumes) > 1


def convert(volumes: Sequence[Path], name: str, large: bool, importer: int, target: Path) -> None:
    """Write the file's batches to `target`, one pickle after another."""
    with TemporaryFile(dir=target.parent) as spool, target.open("wb") as written:
        for batch in _batches(body(_table(volumes, name, large, spool), "campaign"), importer):
            pickle.dump(batch, written)


def _table(volumes: Sequence[Path], name: str, large: bool, spool: IO[bytes]) -> Json:
    if large:
        return large_files.load(volumes, _LONG_LISTS, spool)
    # Campaigns are exported as JSON. TOML is read far more slowly.
    return files.unpack(volumes[0].read_bytes(), name, toml_limit=files.MAX_BYTES)


def _batches(table: Json, importer: int) -> Iterator[Batch]:
    parts = {key: rows(table, key, limit) for key, limit in _LIMITS.items()}
    campaign, game = _campaign(table)
    game_masters = _game_masters(parts["game_masters"], importer)
    entries, catalog = _catalog(game, parts["catalog"], campaign["customs"].get("preset", ""))
    yield CampaignRows(campaign, entries, game_masters)
    yield from _missions(game, parts["missions"])
    for characters in _in_batches(_characters(game, catalog, parts["characters"]), _CHARACTERS_AT_ONCE):
        yield CharacterRows(characters, tuple(game.sheet_tables))
    reader = FightReader(game, len(parts["characters"]), importer)
    # Threads' fights come to one channel, where an unfinished one has to be the newest.
    for place, row in sorted(enumerate(parts["fights"], 1), key=lambda each: not each[1].get("over")):
        with at("fights", place):
            yield from reader.fight(place, row)
    yield from map(WhisperRows, _in_batches(_whispers(parts["whispers"], len(parts["fights"])), _LINES_AT_ONCE))
    yield from map(AuditRows, _in_batches(_audit(parts["audit"], len(parts["fights"])), _LINES_AT_ONCE))


def _in_batches(items: Iterator[Any], size: int) -> Iterator[list[Any]]:
    while batch := list(islice(items, size)):
        yield batch


def _campaign(table: Json) -> tuple[Json, Game]:
    campaign: Json = {"house_rules": {}, "customs": {}} | columns.load(Campaign, table)
    with at("name"):
        campaign["name"] = one_line(campaign["name"])
    with at("system"):
        game = game_named(campaign["system"])
    played_by = game.dump(game.start(campaign["house_rules"])).get("house_rules", {})
    campaign |= {"system": game.key, "house_rules": {rule: played_by[rule] for rule in campaign["house_rules"]}}
    with at("customs"):
        campaign["customs"] = _customs(campaign["customs"])
        preset = campaign["customs"].get("preset", "")
        require(not preset or preset in game.presets, "preset", preset)
    return campaign, game


def _customs(table: Json) -> Json:
    for key in table.keys() - {each.name for each in fields(CampaignOptions)}:
        raise Refusal("bad-field", field=key[:60], cause="unknown", value="", limit="")
    options = validated(_CUSTOMS, table)
    checked = {key: getattr(options, key) for key in table}
    for key, value in checked.items():
        require(not isinstance(value, int) or 0 <= value <= _YEAR, key, value)
    require(re.fullmatch(r"(([01][0-9]|2[0-3]):[0-5][0-9])?", options.deadline_at), "deadline_at", options.deadline_at)
    try:
        require(zone_named(options.timezone) == options.timezone, "timezone", options.timezone)
    except Refusal:
        require(False, "timezone", options.timezone)
    return checked


def _game_masters(written: Iterable[Json], importer: int) -> list[int]:
    user_ids = [importer]
    for place, row in enumerate(written, 1):
        with at("game_masters", place):
            user_ids.append(columns.load(GameMaster, row)["user_id"])
    return list(dict.fromkeys(user_ids))[: _LIMITS["game_masters"]]


def _catalog(game: Game, written: Iterable[Json], preset: str) -> tuple[list[Json], Catalog]:
    """The campaign's own entries, and the whole catalogue that they make."""
    own: dict[str, Json] = {}
    entries = []
    for place, row in enumerate(written, 1):
        with at("catalog", place):
            entry = columns.load(Entry, row)
            require(entry["key"] not in own.setdefault(entry["kind"], {}), "key", entry["key"])
            own[entry["kind"]][entry["key"]] = entry["body"]
            entries.append(entry)
    with at("catalog"):
        checked = checked_catalog(game, own, preset)
    for place, entry in enumerate(entries, 1):
        require(entry["key"] in checked.get(entry["kind"], {}), f"catalog.{place}.key", entry["key"])
        entry["body"] = checked[entry["kind"]][entry["key"]]
    return entries, overlaid(with_preset(game, preset), checked)


def _missions(game: Game, written: Iterable[Json]) -> Iterator[MissionRow]:
    keys: set[str] = set()
    for place, row in enumerate(written, 1):
        with at("missions", place):
            mission = saving.tidied(columns.load(SavedMission, row)["body"] | {"system": game.key})
            key = fold(mission["title"])
            require(key not in keys, "title", mission["title"])
            keys.add(key)
        yield MissionRow(key, mission)


def _characters(game: Game, catalog: Catalog, written: Iterable[Json]) -> Iterator[CharacterRow]:
    keys: set[str] = set()
    for place, row in enumerate(written, 1):
        with at("characters", place):
            retired = row.pop("retired", False)
            require(isinstance(retired, bool), "retired", retired)
            copied = {key: row.pop(key) for key in columns.PLANS[Character].copied.split() if key in row}
            persona = _persona(game, catalog, row | {key: copied.get(key) for key in character_files.CAREER})
            key = None if retired else identity(persona.name)
            if key in keys:
                raise Refusal("name-taken", name=persona.name)
            keys.update([key] if key else [])
            if len(keys) > MAX_CHARACTERS:
                raise Refusal("too-many-characters", limit=MAX_CHARACTERS)
            named = {"name": persona.name, "key": key, "gender": persona.gender, "forms": persona.forms}
            character = CharacterRow(
                named | columns.load(Character, copied) | persona.career, persona.sheet, persona.image
            )
        yield character


def _persona(game: Game, catalog: Catalog, row: Json) -> character_files.Persona:
    try:
        return character_files.checked(row, game, catalog)
    except Refusal:
        # The campaign's formulas may have outgrown a character who had retired, or before edits were checked.
        return character_files.checked(row, game, game.catalog)


def _audit(written: Iterable[Json], fights: int) -> Iterator[Json]:
    for place, row in enumerate(written, 1):
        with at("audit", place):
            fight = position(row, "fight", fights)
            line = columns.load(Override, row)
            with at("what"):
                key = validated(audit.NOTE, line["what"]).key
                require(Voice("en").knows(key), "key", key)
            with at("changes"):
                validated(audit.NOTES, line["changes"])
        yield line | {"fight": fight}


def _whispers(written: Iterable[Json], fights: int) -> Iterator[Json]:
    for place, row in enumerate(written, 1):
        with at("whispers", place):
            fight = position(row, "fight", fights)
            whisper = columns.load(Whisper, row)
            require(whisper["kind"] in ("whisper", "answer", "aloud", "to-gm"), "kind", whisper["kind"])
            require(len(whisper["text"]) <= MAX_WHISPER, "text", len(whisper["text"]))
        yield whisper | {"fight": fight}
