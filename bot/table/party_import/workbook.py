"""The cells of an xlsx file."""

import io
import warnings
import zipfile
from contextlib import suppress
from datetime import date, time, timedelta
from typing import Any

from defusedxml.ElementTree import ParseError, iterparse
from openpyxl import load_workbook
from openpyxl.utils.cell import coordinate_to_tuple, range_boundaries
from openpyxl.worksheet.worksheet import Worksheet

from bot.table.party_import.cells import MAX_COLUMNS, MAX_ROWS, Cell, Grid, check_bounds, clipped, tidy
from rules.notes import Note, Refusal, note

MAX_UNZIPPED = 16 * 1024 * 1024
MAX_WORKSHEETS = 60
# XML elements, the cells that merged ranges and links cover, and the cells of the rectangles that are read.
MAX_PIECES = 300_000
# A spreadsheet keeps 15 digits of a number, and makes up the rest.
_LEAST_INEXACT = 10**15

# It warns of the formatting that it would lose in saving, and nothing is saved.
warnings.filterwarnings("ignore", module="openpyxl")


def worksheets(data: bytes) -> tuple[dict[str, Grid], list[str]]:
    """The visible worksheets by title, and the titles of the hidden ones."""
    try:
        _check_size(data)
        values, formulas = (
            load_workbook(io.BytesIO(data), data_only=cached, keep_links=False) for cached in (True, False)
        )
    except Refusal:
        raise
    # A damaged archive can fail in zipfile, zlib, the XML parser or openpyxl, each in several ways.
    except Exception:
        raise Refusal("party-not-a-workbook") from None
    shown = [sheet for sheet in values.worksheets if sheet.sheet_state == "visible"]
    if sum(rows * columns for rows, columns in map(_extent, shown)) > MAX_PIECES:
        raise _too_large()
    grids = {sheet.title: _grid(sheet, formulas[sheet.title], named=len(shown) > 1) for sheet in shown}
    return grids, [sheet.title for sheet in values.worksheets if sheet not in shown]


def _too_large() -> Refusal:
    return Refusal("party-too-large", megabytes=MAX_UNZIPPED // 1024**2, pieces=MAX_PIECES, sheets=MAX_WORKSHEETS)


def _check_size(data: bytes) -> None:
    """openpyxl builds whatever a file describes, so that is measured first, as a stream."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        # zipfile unpacks no more than a member's stated size.
        if sum(member.file_size for member in archive.infolist()) > MAX_UNZIPPED:
            raise _too_large()
        pieces = sheets = 0
        for member in archive.infolist():
            # A picture is no XML.
            with archive.open(member) as stream, suppress(ParseError):
                for _, element in iterparse(stream):
                    tag = element.tag.rpartition("}")[2]
                    pieces += _pieces(tag, element)
                    sheets += tag == "sheet"
                    if pieces > MAX_PIECES or sheets > MAX_WORKSHEETS:
                        raise _too_large()


def _pieces(tag: str, element: Any) -> int:
    if tag == "c" and element.get("r") and any(each.text for each in element.iter()):
        check_bounds(*coordinate_to_tuple(element.get("r")))
    if tag in ("mergeCell", "hyperlink", "comment"):
        left, top, right, bottom = range_boundaries(element.get("ref", "A1"))
        if not (left and top and right and bottom):
            return MAX_PIECES
        return max(1, (right - left + 1) * (bottom - top + 1))
    return 1


def _extent(sheet: Worksheet) -> tuple[int, int]:
    """Past the limits there is only formatting."""
    return min(sheet.max_row, MAX_ROWS), min(sheet.max_column, MAX_COLUMNS)


def _grid(sheet: Worksheet, formulas: Worksheet, *, named: bool) -> Grid:
    grid: Grid = {}
    flaw: Note | None
    rows, columns = _extent(sheet)
    for row, cells in enumerate(sheet.iter_rows(max_row=rows, max_col=columns), 1):
        for column, cell in enumerate(cells, 1):
            # A formula that gave an empty text keeps the type of a text.
            if cell.value is None and cell.data_type == "n" and formulas.cell(row, column).data_type == "f":
                text, flaw = "=", note("party-formula-unsaved")
            else:
                text, flaw = _text(cell.value), _flaw(cell.value, cell.data_type)
            if text:
                address = f"{clipped(sheet.title)}!{cell.coordinate}" if named else cell.coordinate
                grid[row, column] = Cell(text, note("as-is", text=address), flaw)
    for merged in sheet.merged_cells.ranges:
        if first := grid.get((merged.min_row, merged.min_col)):
            grid |= {(row, column): first for row, column in merged.cells if row <= rows and column <= columns}
    return grid


def _text(value: Any) -> str:
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, int | float):
        # Twelve digits hide a formula's 74.99999999999999.
        return f"{value:.12g}" if isinstance(value, float) else str(value)
    return "" if value is None else tidy(str(value))


def _flaw(value: Any, data_type: str) -> Note | None:
    if data_type == "e":
        return note("party-formula-failed", text=clipped(str(value)))
    if isinstance(value, date | time | timedelta):
        return note("party-cell-is-date")
    if isinstance(value, int | float) and abs(value) >= _LEAST_INEXACT:
        return note("party-digits-lost")
    return None
