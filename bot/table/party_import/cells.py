"""What was written and where, before any of it is understood."""

import unicodedata
from dataclasses import dataclass, field

from rules.notes import Note, Refusal, note

MAX_PARTY = 50
MAX_ROWS = 1000
MAX_COLUMNS = 100


@dataclass(frozen=True, eq=False)
class Cell:
    """The cells of a merged range are one `Cell`. A line of a pasted sheet is one too."""

    text: str
    # `C4`, or `line 7`.
    place: Note
    # Why it has no value that can be used, such as a formula's error.
    flaw: Note | None = None

    def quoted(self, key: str) -> Note:
        return note(key, place=self.place, text=clipped(self.text))


# The cells that hold something, by row and column, counted from 1.
Grid = dict[tuple[int, int], Cell]


@dataclass
class Writeup:
    """One character's cells. A field may have several, as when gear takes two columns."""

    name: Cell
    fields: dict[str, list[Cell]] = field(default_factory=dict)

    def add(self, key: str, cell: Cell) -> None:
        if cell not in self.fields.setdefault(key, []):
            self.fields[key].append(cell)


@dataclass
class Findings:
    writeups: list[Writeup] = field(default_factory=list)
    left_out: list[Note] = field(default_factory=list)
    problems: list[Note] = field(default_factory=list)

    def begin(self, name: Cell) -> Writeup:
        if len(self.writeups) >= MAX_PARTY:
            raise Refusal("party-too-many", limit=MAX_PARTY)
        self.writeups.append(Writeup(name))
        return self.writeups[-1]

    def blame(self, cell: Cell, cause: Note) -> None:
        self.problems.append(note("party-at", place=cell.place, cause=cause))


def tidy(text: str) -> str:
    """Without invisible marks and stray spaces. Line breaks stay, since they part a list."""
    visible = unicodedata.normalize("NFC", text).translate(dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u00ad")))
    return "\n".join(" ".join(line.split()) for line in visible.splitlines()).strip()


def clipped(text: str, limit: int = 40) -> str:
    line = " ".join(text.split())
    return line if len(line) <= limit else line[: limit - 1] + "…"


def check_bounds(row: int, column: int) -> None:
    if row > MAX_ROWS or column > MAX_COLUMNS:
        raise Refusal("party-too-wide", rows=MAX_ROWS, columns=MAX_COLUMNS)
