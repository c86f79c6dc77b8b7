"""The key under a map: each token's fighter, how they are, and whom they attacked."""

from collections.abc import Iterator

from bot.pictures import parts
from bot.pictures.canvas import FAINT, INK, MARGIN, WIDTH, Canvas, Point, measure
from bot.pictures.tokens import Token
from rules.system import Json

_ACROSS = 2
_GAP = 8
_COLUMN = (WIDTH - 2 * MARGIN - _GAP) / _ACROSS
_INDENT = 23
_HEADING = 17
_ROW = 23
_LINE = 11
_BAR = 30
# With more sides than this, headings would outgrow the rows, and the tokens alone tell the sides apart.
_MOST_HEADINGS = 6


def height(plan: Json) -> float:
    return sum(_HEADING if isinstance(row, str) else _height(plan, row) for row in _rows(plan))


def paint(canvas: Canvas, plan: Json, tokens: dict[str, Token], y: float) -> None:
    colours = {side["name"]: tokens[side["fighters"][0]["name"]].colour for side in plan["sides"]}
    for row in _rows(plan):
        if isinstance(row, str):
            canvas.text((MARGIN, y + 8), row, 11, colours[row], bold=True, room=WIDTH - 2 * MARGIN)
            y += _HEADING
            continue
        for column, fighter in enumerate(row):
            _paint_fighter(canvas, plan, fighter, tokens, (MARGIN + column * (_COLUMN + _GAP), y))
        y += _height(plan, row)


def _rows(plan: Json) -> Iterator[str | list[Json]]:
    """Headings, and the fighters of each row."""
    everybody: Json = {"name": "", "fighters": [fighter for side in plan["sides"] for fighter in side["fighters"]]}
    for side in plan["sides"] if len(plan["sides"]) <= _MOST_HEADINGS else [everybody]:
        if side["name"]:
            yield side["name"]
        for first in range(0, len(side["fighters"]), _ACROSS):
            yield side["fighters"][first : first + _ACROSS]


def _blows(plan: Json, fighter: Json) -> list[Json]:
    return sorted((blow for blow in plan["blows"] if blow["who"] == fighter["name"]), key=lambda blow: -blow["hits"])


def _way(plan: Json, fighter: Json) -> str:
    return str(plan["map"]["positions"].get(fighter["name"], {}).get("way", ""))


def _height(plan: Json, row: list[Json]) -> float:
    lines = max(bool(each["marks"]) + bool(_way(plan, each)) + bool(_blows(plan, each)) for each in row)
    return max(_ROW, 17 + _LINE * lines)


def _paint_fighter(canvas: Canvas, plan: Json, fighter: Json, tokens: dict[str, Token], at: Point) -> None:
    token, gauges, blows = tokens[fighter["name"]], parts.gauges_of(fighter), _blows(plan, fighter)
    way = _way(plan, fighter)
    token.paint(canvas, (at[0] + 9.5, at[1] + 11))
    x, room = at[0] + _INDENT, _COLUMN - _INDENT
    y = at[1] + (7 if fighter["marks"] or way or blows else 11)
    canvas.name((x, y), fighter["name"], 11, FAINT if fighter["out"] else INK, room - _BAR - 3 if gauges else room)
    for number, gauge in enumerate(gauges):
        parts.bar(canvas, (x + room - _BAR, y + 1 + 5 * (number - len(gauges) / 2)), _BAR, 3.5, gauge, token.colour)
    if fighter["marks"]:
        y += _LINE
        colour = parts.mark_colour(fighter) if fighter["harms"] else FAINT
        canvas.text((x, y), ", ".join(fighter["marks"]), 9.5, colour, room=room)
    if way:
        y += _LINE
        canvas.text((x, y), way, 9.5, FAINT, room=room)
    _paint_blows(canvas, blows, tokens, (x, y + _LINE), room)


def _paint_blows(canvas: Canvas, blows: list[Json], tokens: dict[str, Token], at: Point, room: float) -> None:
    """One target is named. Several go by their tokens' letters, as many as fit."""
    x, y = at
    for number, blow in enumerate(blows):
        target = tokens[blow["target"]]
        if at[0] + room - x < 15 + measure(f"{target.letters} +00", 9.5):
            canvas.text((x, y), f"+{len(blows) - number}", 9.5, FAINT)
            return
        canvas.arrow([(x, y), (x + 12, y)], INK if blow["hits"] else FAINT, hit=blow["hits"] > 0, head=5.5)
        name = blow["target"] if len(blows) == 1 else target.letters
        x += 19 + canvas.text((x + 15, y), name, 9.5, target.colour, room=room - 15)
