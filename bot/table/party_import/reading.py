"""From a file or a pasted text to characters that are checked and ready to be saved."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import PurePath
from typing import Any, get_args

from bot import files
from bot.table.base.posts import File
from bot.table.base.user_text import fighter_name, one_line
from bot.table.campaign import career_fields
from bot.table.homebrew.field_words import spells_out
from bot.table.party_import import forum, tables, workbook
from bot.table.party_import.cells import Cell, Findings, Writeup, clipped
from bot.table.party_import.headings import PERSONAL, Headings
from rules.battle import Gender
from rules.catalog import Catalog
from rules.names import fold
from rules.notes import Note, Refusal, note
from rules.system import Game, Json

MAX_CELL = 4000
_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_TABLES = (".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods")
_USER = re.compile(r"<@!?([0-9]{15,19})>|@?([0-9]{15,19})")
_LARGEST_ID = 2**63 - 1
_LIST_GAP = re.compile(r"[,;\n](?![^()\n]{0,60}\))")


@dataclass(frozen=True)
class Recruit:
    name: str
    place: Note
    sheet: Json
    # Those of `PERSONAL` that were given. A player is a user's id, or else whatever they were called.
    personal: Json
    # The game's fields as they were written.
    written: dict[str, str]


@dataclass(frozen=True)
class Party:
    recruits: list[Recruit]
    left_out: list[Note] = field(default_factory=list)
    # With any of these, nothing may be saved.
    problems: list[Note] = field(default_factory=list)


def is_party_file(file: File) -> bool:
    """Anything but a character's own JSON or TOML, to whose name Notepad may have added .txt."""
    suffix = PurePath(file.name.casefold().removesuffix(".txt")).suffix
    return suffix in (*_TABLES, ".md") or (file.name.casefold().endswith(".txt") and suffix not in (".json", ".toml"))


def read_file(file: File, game: Game, catalog: Catalog) -> Party:
    if file.data.startswith(_OLD_EXCEL):
        raise Refusal("party-not-a-workbook")
    if not file.data.startswith(_ZIP):
        is_table = PurePath(file.name.casefold()).suffix in _TABLES
        return read_text(files.decode(file.data), game, catalog, is_table)
    headings, found = Headings(game, catalog), Findings()
    grids, hidden = workbook.worksheets(file.data)
    for title, grid in grids.items():
        if table := tables.table_in(grid, headings):
            tables.read_table(table, headings, found)
        elif grid:
            found.left_out.append(note("party-sheet-unread", title=clipped(title)))
    found.left_out += [note("party-sheet-hidden", title=clipped(title)) for title in hidden]
    return _checked(found, headings)


def read_text(text: str, game: Game, catalog: Catalog, is_table: bool = False) -> Party:
    headings, found = Headings(game, catalog), Findings()
    table = tables.delimited(text if is_table else forum.without_markup(text), headings)
    if table and (table.width > 1 or is_table) and not _is_sheets(table):
        tables.read_table(table, headings, found)
    else:
        forum.read_sheets(text, headings, found)
    return _checked(found, headings)


def _is_sheets(table: tables.Table) -> bool:
    """`Мощь: 75` passes for a numbered heading, but a real header has no value after a colon."""
    header = table.lines[table.header]
    return any(re.search(r"[:=—–]\s*\w", header[place].text) for place in table.fields if place in header) or (
        not table.by_rows and len(table.lines) == 1
    )


def _checked(found: Findings, headings: Headings) -> Party:
    if not found.writeups:
        raise Refusal("party-nobody")
    recruits: dict[str, Recruit] = {}
    for writeup in found.writeups:
        if recruit := _recruit(writeup, headings, found):
            if twin := recruits.get(fold(recruit.name)):
                found.blame(writeup.name, note("party-name-twice", name=recruit.name, other=twin.place))
            recruits.setdefault(fold(recruit.name), recruit)
    return Party(list(recruits.values()), found.left_out, found.problems)


def _recruit(writeup: Writeup, headings: Headings, found: Findings) -> Recruit | None:
    try:
        name = fighter_name(_text(writeup.name))
    except Refusal as refusal:
        found.blame(writeup.name, refusal.note)
        return None
    values: Json = {}
    for key, cells in writeup.fields.items():
        for cell in cells:
            try:
                _add(values, key, cell, headings)
            except Refusal as refusal:
                found.blame(cell, refusal.note)
    given = {key: values[key] for key in headings.form.worded if key in values}
    try:
        sheet = _sheet(name, given, headings)
    except Refusal as refusal:
        for cell, cause in list(_faults(name, given, writeup, headings)) or [(writeup.name, refusal.note)]:
            found.blame(cell, cause)
        return None
    written = {key: ", ".join(cell.text.replace("\n", ", ") for cell in writeup.fields[key]) for key in given}
    return Recruit(name, writeup.name.place, sheet, {key: values[key] for key in PERSONAL if key in values}, written)


def _sheet(name: str, given: Json, headings: Headings) -> Json:
    return headings.form.clean(name, given, headings.catalog)


def _faults(name: str, given: Json, writeup: Writeup, headings: Headings) -> Iterator[tuple[Cell, Note]]:
    """A game's refusal knows no cell. Add the fields one by one, and see which of them bring one."""
    sound: Json = {}
    for key, value in given.items():
        cells = writeup.fields[key]
        for cell in cells if headings.is_list(key) else cells[:1]:
            attempt = sound | {key: value}
            if headings.is_list(key):
                attempt[key] = [*sound.get(key, ()), *headings.words.meant(_listed(cell.text, headings), key)]
            try:
                _sheet(name, attempt, headings)
                sound = attempt
            except Refusal as refusal:
                cause = refusal.note
                if "field" in cause.facts:
                    cause = Note(cause.key, {**cause.facts, "field": key})
                yield cell, cause


def _text(cell: Cell) -> str:
    if cell.flaw:
        raise Refusal(cell.flaw.key, **cell.flaw.facts)
    if len(cell.text) > MAX_CELL:
        raise Refusal("text-too-long", length=len(cell.text), limit=MAX_CELL)
    return cell.text


def _listed(text: str, headings: Headings) -> list[str]:
    entries = (each.strip(" .•·-—–") for each in _LIST_GAP.split(text[:MAX_CELL]))
    return [each for each in entries if each and not spells_out(each, "party-none", headings.game)]


def _add(values: Json, key: str, cell: Cell, headings: Headings) -> None:
    text = _text(cell)
    if not text.strip("-—–? ") or text.casefold() in ("n/a", "н/д"):
        return
    if headings.is_list(key):
        entries = _listed(text, headings)
        values[key] = [*values.get(key, ()), *(entries if key == "awards" else headings.words.meant(entries, key))]
    elif key == "notes":
        values[key] = f"{values[key]}\n{text}" if key in values else text
    else:
        value = _personal(key, text, headings) if key in PERSONAL else headings.words.meant(_number(text), key)
        if values.setdefault(key, value) != value:
            raise Refusal("party-field-twice", field=key, text=clipped(text))
    if key in career_fields.CHECKS:
        values[key] = career_fields.CHECKS[key](values[key])


def _personal(key: str, text: str, headings: Headings) -> Any:
    if key == "gender":
        gender = headings.words.meant(text.rstrip("."), key)
        if gender not in get_args(Gender):
            raise Refusal(
                "bad-field", field=key, cause="choice", value=clipped(text), limit=", ".join(get_args(Gender))
            )
        return gender
    if key == "player":
        if re.fullmatch(r"[0-9][.,][0-9]+E\+1[0-9]", text, re.IGNORECASE):
            raise Refusal("party-digits-lost")
        if (user := _USER.fullmatch(text)) and int(user[1] or user[2]) <= _LARGEST_ID:
            return int(user[1] or user[2])
    return one_line(text)


def _number(text: str) -> str:
    """A number as the game reads one, however a spreadsheet showed it. Any other text is left alone."""
    bare = unicodedata.normalize("NFKC", text).removeprefix("'").replace("−", "-").replace("–", "-")
    if re.fullmatch(r"[+-]?[1-9][0-9]{0,2}[.,]000", bare):
        raise Refusal("party-thousands", text=text)
    if re.fullmatch(r"[+-]?[0-9]{1,3}(?: [0-9]{3})+(?:[.,][0-9]+)?", bare):
        bare = bare.replace(" ", "")
    number = re.fullmatch(r"([+-]?[0-9]{0,12}[.,]?[0-9]{1,20}(?:[eE][+-]?[0-9]{1,2})?)\.?( ?%)?", bare)
    if not number or re.fullmatch(r"[+-]?[1-9][0-9]{0,2},[0-9]{3}", bare):
        return " ".join(text.split())
    return f"{float(number[1].replace(',', '.')) / (100 if number[2] else 1):.12g}"
