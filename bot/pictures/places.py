"""A round of a fight that has places: a card for each, with roads between them and tokens for the fighters."""

import math
from dataclasses import dataclass

from bot.pictures import grid, key, parts, roads
from bot.pictures.canvas import ALARM, CARD, FAINT, INK, MARGIN, RULE, WIDTH, Canvas, Point, wrapped
from bot.pictures.tokens import PITCH, Token, tokens_of
from rules.system import Json

# By the number of columns.
_CARD_WIDTHS = {2: 114, 3: 74}
_PAD = 5
_NAME = 11
_NOTE = 9.5
_LINE = 12
_MOST_NOTES = 3


@dataclass(frozen=True)
class _Contents:
    name: list[str]
    fighters: list[str]
    # What lies there, and the roads that cannot be drawn: each line's kind, its text, and whether it opens a note.
    notes: list[tuple[str, str, bool]]


def paint(plan: Json) -> Canvas:
    field, tokens = plan["map"], key.named_once(tokens_of(plan))
    links = tuple((road["one"], road["other"]) for road in field["roads"])
    cells = grid.cells_for(len(field["places"]), links)
    across = grid.columns_for(len(cells), links)
    contents = [_contents(field, number, cells, _CARD_WIDTHS[across]) for number in range(len(cells))]
    boxes = _boxes(cells, contents, across)
    bottom = max(box.bottom for box in boxes) + 5
    canvas = parts.round_canvas(plan, bottom + key.height(plan, tokens) + MARGIN / 2)
    for box, inside in zip(boxes, contents, strict=True):
        _paint_card(canvas, box, inside, field, tokens)
    roads.paint(canvas, field, boxes, tokens)
    key.paint_on(canvas, plan, tokens, bottom)
    return canvas


def _contents(field: Json, number: int, cells: tuple[grid.Cell, ...], width: float) -> _Contents:
    place = field["places"][number]
    notes = [(thing["kind"], thing["label"]) for thing in place["things"]]
    for road in field["roads"]:
        ends = road["one"], road["other"]
        if number in ends and not grid.can_join(cells[ends[0]], cells[ends[1]], cells):
            other = sum(ends) - number
            # It is written at the end that has fewer roads, and so more room.
            if (_roads_at(field, number), other) < (_roads_at(field, other), number):
                notes.append(("road", f"↔ {road['label']} {field['places'][other]['name']}"))
    if len(notes) > _MOST_NOTES:
        notes[_MOST_NOTES - 1 :] = [("more", f"+{len(notes) - _MOST_NOTES + 1}")]
    here = [name for name, at in field["positions"].items() if at["place"] == number and at["heading"] is None]
    room = width - 2 * _PAD
    most = 2 if len(notes) < _MOST_NOTES else 1
    lines = [
        (kind, line, not count)
        for kind, text in notes
        for count, line in enumerate(wrapped(text, room - _indent(kind), _NOTE, most))
    ]
    return _Contents(wrapped(place["name"], room, _NAME, most=3, bold=True), here, lines)


def _indent(kind: str) -> float:
    return 10 if kind in ("danger", "item") else 0


def _roads_at(field: Json, number: int) -> int:
    return sum(number in (road["one"], road["other"]) for road in field["roads"])


def _tokens_across(width: float) -> int:
    return int((width - _PAD) // PITCH)


def _boxes(cells: tuple[grid.Cell, ...], contents: list[_Contents], across: int) -> list[roads.Box]:
    """A row's cards are equally tall, so that a road between two rows never crosses a card."""
    width, rows = _CARD_WIDTHS[across], max(row for row, _ in cells) + 1
    gap = 42 if rows <= 4 else 38
    # A small map keeps a line of tokens free in every card, so that it does not shift when somebody arrives.
    fewest = 1 if rows <= 4 else 0
    heights = [0.0] * rows
    for (row, _), inside in zip(cells, contents, strict=True):
        token_lines = max(math.ceil(len(inside.fighters) / _tokens_across(width)), fewest)
        needed = 10 + _LINE * (len(inside.name) + len(inside.notes)) + (PITCH + 1) * token_lines
        heights[row] = max(heights[row], needed)
    step = (WIDTH - 2 * MARGIN - width) / (across - 1)
    boxes = []
    for row, column in cells:
        left, top = MARGIN + column * step, parts.TOP + 2 + sum(heights[:row]) + gap * row
        boxes.append(roads.Box((row, column), left, top, left + width, top + heights[row]))
    return boxes


def _paint_card(canvas: Canvas, box: roads.Box, inside: _Contents, field: Json, tokens: dict[str, Token]) -> None:
    width = box.right - box.left
    dangerous = any(kind == "danger" for kind, *_ in inside.notes)
    canvas.box((box.left, box.top), width, box.bottom - box.top, CARD, 6, ALARM if dangerous else RULE)
    x, y, room = box.left + _PAD, box.top + 5, width - 2 * _PAD
    for line in inside.name:
        canvas.text((x, y + _LINE / 2), line, _NAME, INK, bold=True, room=room)
        y += _LINE
    for kind, text, first in inside.notes:
        if first:
            _paint_sign(canvas, kind, (x + 4, y + _LINE / 2))
        colour = ALARM if kind == "danger" else FAINT
        canvas.text((x + _indent(kind), y + _LINE / 2), text, _NOTE, colour, room=room - _indent(kind))
        y += _LINE
    for number, name in enumerate(inside.fighters):
        row, step = divmod(number, _tokens_across(width))
        at = (x + PITCH * (step + 0.5), y + (PITCH + 1) * (row + 0.5))
        tokens[name].paint(canvas, at, in_cover=field["positions"][name]["in_cover"])


def _paint_sign(canvas: Canvas, kind: str, at: Point) -> None:
    if kind == "danger":
        canvas.warning(at)
    elif kind == "item":
        canvas.box((at[0] - 2.5, at[1] - 2.5), 5, 5, FAINT, 1)
