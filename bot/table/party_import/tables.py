"""Finding the characters in a grid, whether each has a row or a column."""

import csv
import io
from collections import defaultdict
from dataclasses import dataclass, replace

from openpyxl.utils import get_column_letter

from bot.table.homebrew.field_words import spells_out
from bot.table.party_import.cells import Cell, Findings, Grid, Writeup, check_bounds, tidy
from bot.table.party_import.headings import Headings
from rules.names import fold
from rules.notes import Refusal, note

_DELIMITERS = ";\t,|"
# A row, or a column if each character has one: its cells by their place along it.
Line = dict[int, Cell]


@dataclass(frozen=True)
class Table:
    lines: dict[int, Line]
    # The number of the line that holds the headings.
    header: int
    fields: dict[int, str]
    by_rows: bool

    @property
    def width(self) -> int:
        return len(set(self.fields.values()))


def table_in(grid: Grid, headings: Headings) -> Table | None:
    """The header is the row or the column with the most headings, so a title above it does no harm."""
    known = {text: headings.field(text) for text in {cell.text for cell in grid.values()}}
    tables = []
    for by_rows in (True, False):
        lines: dict[int, Line] = defaultdict(dict)
        for (row, column), cell in sorted(grid.items()):
            lines[row if by_rows else column][column if by_rows else row] = cell
        for number in sorted(lines):
            fields = {place: field for place, cell in lines[number].items() if (field := known[cell.text])}
            if fields:
                tables.append(Table(lines, number, fields, by_rows))
    best = max(tables, key=lambda table: (table.width, "name" in table.fields.values()), default=None)
    return best and _with_names(best, headings)


def _with_names(table: Table, headings: Headings) -> Table | None:
    """The names may have no heading: they then stand before the first one, under an empty corner."""
    if "name" in table.fields.values():
        return table
    used = {place for number, line in table.lines.items() if number > table.header for place in line}
    place = max((each for each in used if each < min(table.fields)), default=None)
    corner = table.lines[table.header].get(place or 0)
    if place is None or (corner and not spells_out(corner.text, "party-corner", headings.game)):
        return None
    return replace(table, fields={place: "name", **table.fields})


def delimited(text: str, headings: Headings) -> Table | None:
    """The table in a CSV file or a pasted range. Its delimiter is the one that gives the most headings."""
    tables, refusals = [], []
    for delimiter in [each for each in _DELIMITERS if each in text] or _DELIMITERS[0]:
        try:
            grid, lengths = _grid(text, delimiter)
        except Refusal as refusal:
            refusals.append(refusal)
            continue
        if table := table_in(grid, headings):
            tables.append((table, lengths))
    if refusals and not any(table.width > 1 for table, _ in tables):
        raise refusals[0]
    if not tables:
        return None
    table, lengths = max(tables, key=lambda found: found[0].width)
    if table.by_rows:
        _check_lengths(table, lengths[table.header])
    return table


def _grid(text: str, delimiter: str) -> tuple[Grid, dict[int, int]]:
    grid: Grid = {}
    lengths = {}
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=delimiter != "\t")
    try:
        for row, values in enumerate(reader, 1):
            for column, value in enumerate(values, 1):
                if value.strip() and (tidied := tidy(value)):
                    check_bounds(row, column)
                    lengths[row] = len(values)
                    grid[row, column] = Cell(tidied, note("as-is", text=f"{get_column_letter(column)}{row}"))
    except csv.Error:
        raise Refusal("party-bad-csv", line=reader.line_num) from None
    return grid, lengths


def _check_lengths(table: Table, length: int) -> None:
    """A stray delimiter, as in an unquoted 0,9, would move every later value under the wrong heading."""
    for number, line in table.lines.items():
        if number > table.header and max(line) > length:
            raise Refusal("party-at", place=line[max(line)].place, cause=note("party-row-long"))


def read_table(table: Table, headings: Headings, found: Findings) -> None:
    header = table.lines[table.header]
    naming = min(place for place, field in table.fields.items() if field == "name")
    fields = {place: field for place, field in table.fields.items() if field != "name"}
    body = [line for number, line in sorted(table.lines.items()) if number > table.header]
    body = [line for line in body if not _repeats(line, header)]
    _report_unread(table, body, {naming, *fields}, found)
    # The same name on an earlier worksheet is the same character, with more of their fields.
    earlier = {fold(each.name.text): each for each in found.writeups}
    own: dict[Cell, Writeup] = {}
    has_values = any(place in fields for line in body for place in line)
    for line in body:
        name = line.get(naming)
        values = [(fields[place], cell) for place, cell in line.items() if place in fields and cell != name]
        if name is None:
            if values:
                found.blame(values[0][1], note("party-no-name"))
        elif name not in own and ((has_values and not values) or spells_out(name.text, "party-total", headings.game)):
            found.left_out.append(name.quoted("party-not-a-character"))
        else:
            own[name] = own.get(name) or earlier.pop(fold(name.text), None) or found.begin(name)
            for field, cell in values:
                own[name].add(field, cell)


def _repeats(line: Line, header: Line) -> bool:
    """Whether it is the header again, or the rule that Markdown draws under one."""
    is_rule = all("--" in cell.text and not cell.text.strip("-:") for cell in line.values())
    return is_rule or all(place in header and cell.text == header[place].text for place, cell in line.items())


def _report_unread(table: Table, body: list[Line], read: set[int], found: Findings) -> None:
    header = table.lines[table.header]
    before = [cell for number, line in table.lines.items() if number < table.header for cell in line.values()]
    # One or two cells are a title. More may be a table of their own.
    if len(set(before) - set(header.values())) > 2:
        found.left_out.append(before[0].quoted("party-before-header"))
    known = {header[place] for place in read if place in header}
    for place in sorted({place for line in (header, *body) for place in line} - read):
        cells = [line[place] for line in body if place in line and line[place] not in map(line.get, read)]
        is_title = not cells and not table.by_rows and place < min(read)
        if place in header and not is_title and (cells or header[place] not in known):
            found.left_out.append(header[place].quoted("party-unknown-field"))
        elif cells:
            found.left_out.append(cells[0].quoted("party-no-heading"))
