"""Sheets as a forum shows them: `Мощь: B+`, one field a line, in BBCode or Markdown."""

import re
from dataclasses import dataclass, field

from bot.table.homebrew.field_words import spells_out
from bot.table.party_import.cells import Cell, Findings, Writeup, check_bounds, tidy
from bot.table.party_import.headings import Headings
from rules.notes import note

_TAGS = "b|i|u|s|color|size|font|center|left|right|justify|align|indent|url|quote|code|list|ul|ol|li|hr|h[1-6]|table"
_TAG = re.compile(rf"\[/?(?:{_TAGS}|\*|spoiler|hide|sub|sup|mark)(?:[= ][^\[\]\n]{{0,200}})?\]|\[/?t[rdh]\]", re.I)
_TITLED = re.compile(r"""\[spoiler=["']?([^\[\]\n"']{1,60})["']?\]""", re.I)
_PICTURE = re.compile(r"\[img[^\[\]\n]{0,200}\][^\[\]\n]{0,500}\[/img\]", re.I)
_NEXT_CELL = re.compile(r"\[/t[dh]\]\s{0,20}\[t[dh]\]", re.I)
_EMPHASIS = re.compile(r"\*+|`+|~~|__|(?<!\w)_|_(?!\w)")
_BULLET = re.compile(r"^(?:[>#•·▪►—–+-]+ ?|[0-9]{1,2}[.)] )+")
_TITLE = re.compile(r"\s*(?:#|\*\*|__|\[(?:b|center|size|h[1-6]|spoiler=))", re.I)
# A dash parts a field from its value only with a space beside it.
_SEPARATOR = re.compile(r" ?[:=：] ?| [—–-] ?|[—–] ?")
_NEXT_FIELD = re.compile(r"[,;|] ?(?=([^,;|:=]{1,60})[:=])")
# A line with its field, or with None if it is none.
Entry = tuple[str | None, Cell]


def without_markup(text: str) -> str:
    """A BBCode table comes out as rows with tabs."""
    rows = re.sub(r"(?i)\[/tr\] *(?=\[tr\])", "\n", _NEXT_CELL.sub("\t", text))
    return _EMPHASIS.sub("", _TAG.sub("", _PICTURE.sub("", rows))).replace("||", "")


def read_sheets(text: str, headings: Headings, found: Findings) -> None:
    reader = _Reader(headings, found)
    for number, written in enumerate(text.split("\n"), 1):
        line = _BULLET.sub("", tidy(without_markup(_TITLED.sub(r"\1 ", written).replace("[*]", ", "))).lstrip(", "))
        if any(map(str.isalnum, line)):
            check_bounds(number, 1)
            for part in _fields_in(line, headings):
                reader.take(Cell(part, note("party-line", line=number)), is_title=bool(_TITLE.match(written)))
        else:
            reader.pause()
    if any(key == "name" for key, _ in reader.entries):
        _by_names(reader.entries, found)
    else:
        _by_titles(reader.entries, found)


def _fields_in(line: str, headings: Headings) -> list[str]:
    """`Мощь: B+, Удача: C` is two."""
    parts, start = [], 0
    for gap in _NEXT_FIELD.finditer(line):
        if headings.field(gap[1]):
            parts.append(line[start : gap.start()].strip())
            start = gap.end()
    return [*filter(None, parts), line[start:]]


@dataclass
class _Reader:
    """Tells fields from other lines. It does not know yet whose they are."""

    headings: Headings
    found: Findings
    entries: list[Entry] = field(default_factory=list)
    # The field whose value may go on in the next line, and whether it has begun.
    open_field: str | None = None
    begun: bool = False

    def pause(self) -> None:
        if self.begun:
            self.open_field = None

    def take(self, line: Cell, *, is_title: bool) -> None:
        key, value = self._split(line.text)
        is_labelled = bool(re.match(r"[^:]{1,30}:", line.text)) and self.open_field != "notes"
        if key:
            self._take_field(key, Cell(value, line.place))
        elif spells_out(line.text.rstrip(":"), "party-section", self.headings.game):
            self.open_field = None
        elif self.open_field and not (is_labelled or is_title):
            self._take_field(self.open_field, line)
        elif is_labelled:
            self.open_field = None
            self.found.left_out.append(line.quoted("party-unknown-field"))
        else:
            self.open_field = None
            self.entries.append((None, line))

    def _split(self, line: str) -> tuple[str | None, str]:
        heading, *value = _SEPARATOR.split(line, maxsplit=1)
        if value:
            return self.headings.field(heading), value[0].strip()
        # `Мощь B+`, with nothing between.
        heading, _, last = line.rpartition(" ")
        if re.fullmatch(r"[+−-]?[0-9.,]+|\w\+*", last) and (key := self.headings.field(heading)):
            return key, last
        return self.headings.field(line), ""

    def _take_field(self, key: str, cell: Cell) -> None:
        has_lines = key == "notes" or self.headings.is_list(key)
        self.open_field, self.begun = key if has_lines or not cell.text else None, bool(cell.text)
        if cell.text:
            self.entries.append((key, cell))


def _by_names(entries: list[Entry], found: Findings) -> None:
    """Each sheet begins as the first one does, which need not be with its name."""
    opening = next(key for key, _ in entries if key)
    sheets: list[list[tuple[str, Cell]]] = [[]]
    is_named = False
    for key, cell in entries:
        if key is None:
            found.left_out.append(cell.quoted("party-not-a-field"))
            continue
        if is_named and key in (opening, "name"):
            sheets.append([])
            is_named = False
        sheets[-1].append((key, cell))
        is_named = is_named or key == "name"
    for sheet in sheets:
        name = next((cell for key, cell in sheet if key == "name"), None)
        _fill(found.begin(name) if name else None, [each for each in sheet if each[0] != "name"], found)


def _by_titles(entries: list[Entry], found: Findings) -> None:
    """With no `Name:`, a sheet's title is the name. One over fields that the last sheet lacks heads a section."""
    blocks: list[tuple[Cell | None, list[tuple[str, Cell]]]] = [(None, [])]
    for key, cell in entries:
        if key is None:
            blocks.append((cell, []))
        else:
            blocks[-1][1].append((key, cell))
    writeup = None
    for title, fields in blocks:
        if title and fields and (writeup is None or any(key in writeup.fields for key, _ in fields)):
            writeup = found.begin(title)
        elif title:
            found.left_out.append(title.quoted("party-not-a-field"))
        _fill(writeup, fields, found)


def _fill(writeup: Writeup | None, fields: list[tuple[str, Cell]], found: Findings) -> None:
    if writeup:
        for key, cell in fields:
            writeup.add(key, cell)
    elif fields:
        found.blame(fields[0][1], note("party-no-name"))
