"""A round of a large fight, where arrows would be a tangle: a tile for each fighter, naming their targets."""

from bot.pictures import parts
from bot.pictures.canvas import FAINT, INK, MARGIN, TOP, WIDTH, Canvas, Colour, Point, side_colour
from rules.system import Json

_HEADING = 18
_LINE = 11
_BAR = 6
_GAP = 3
_PAD = 4
_MOST_TARGETS = 2
# With more sides than this, headings would outgrow the tiles, so each tile names its own side.
_MOST_HEADINGS = 6


def paint(plan: Json) -> Canvas:
    groups = _groups(plan)
    across = 3 if sum(len(tiles) for _, tiles in groups) <= 24 else 4
    width = (WIDTH - 2 * MARGIN + _GAP) / across - _GAP
    headings, placed = [], []
    y: float = TOP
    for heading, tiles in groups:
        if heading:
            headings.append((y + 8, heading, tiles[0]["colour"]))
            y += _HEADING
        for first in range(0, len(tiles), across):
            row = tiles[first : first + across]
            height = max(map(_height, row))
            placed += [((MARGIN + place * (width + _GAP), y), height, tile) for place, tile in enumerate(row)]
            y += height + _GAP
    canvas = parts.round_canvas(plan, y + MARGIN - _GAP)
    for middle, heading, colour in headings:
        canvas.text((MARGIN + 1, middle), heading, 11, colour, bold=True, room=WIDTH - 2 * MARGIN)
    for at, height, tile in placed:
        parts.card(canvas, at, width, height, tile)
        _paint_tile(canvas, at, width - 2 * _PAD, tile)
    return canvas


def _groups(plan: Json) -> list[tuple[str, list[Json]]]:
    """Tiles under their headings. A tile is a fighter with a colour, blows and, without a heading, a side."""
    headed = len(plan["sides"]) <= _MOST_HEADINGS
    colours = {
        each["name"]: side_colour(number) for number, side in enumerate(plan["sides"]) for each in side["fighters"]
    }
    blows: dict[str, list[Json]] = {name: [] for name in colours}
    for blow in sorted(plan["blows"], key=lambda blow: -blow["hits"]):
        blows[blow["who"]].append(blow | {"colour": colours[blow["target"]]})
    groups = [
        (
            side["name"],
            [
                each
                | {
                    "colour": colours[each["name"]],
                    "blows": blows[each["name"]],
                    "side": "" if headed else side["name"],
                }
                for each in side["fighters"]
            ],
        )
        for side in plan["sides"]
    ]
    return groups if headed else [("", [tile for _, tiles in groups for tile in tiles])]


def _height(tile: Json) -> float:
    lines = 1 + bool(tile["side"]) + bool(tile["marks"]) + min(len(tile["blows"]), _MOST_TARGETS)
    return 5 + _LINE * lines + _BAR * len(parts.gauges_of(tile))


def _paint_tile(canvas: Canvas, at: Point, room: float, tile: Json) -> None:
    x, y = at[0] + _PAD, at[1] + 8
    colour: Colour = tile["colour"]
    canvas.text((x, y), tile["name"], 10, FAINT if tile["out"] else INK, bold=True, room=room)
    if tile["side"]:
        y += _LINE
        canvas.text((x, y), tile["side"], 9, colour, room=room)
    for gauge in parts.gauges_of(tile):
        y += _BAR
        parts.bar(canvas, (x, y + 1), room, 3.5, gauge, colour)
    if tile["marks"]:
        y += _LINE
        canvas.text((x, y), ", ".join(tile["marks"]), 9, parts.mark_colour(tile), room=room)
    unnamed = len(tile["blows"]) - _MOST_TARGETS
    for number, blow in enumerate(tile["blows"][:_MOST_TARGETS], 1):
        y += _LINE
        more = f"+{unnamed}" if unnamed > 0 and number == _MOST_TARGETS else ""
        taken = canvas.text((x + room, y), more, 9, FAINT, align="r")
        canvas.arrow([(x, y), (x + 12, y)], INK if blow["hits"] else FAINT, hit=blow["hits"] > 0, head=5.5)
        canvas.text((x + 15, y), blow["target"], 9, blow["colour"], room=room - 15 - taken)
