"""A round of a fight with no map: two rows of faces, with arrows between them."""

import math
from dataclasses import dataclass

from bot.pictures import parts
from bot.pictures.canvas import FAINT, INK, MARGIN, PAPER, RULE, WIDTH, Canvas, Point, measure
from bot.pictures.tokens import Token, tokens_of
from rules.system import Json

_MOST_IN_ROW = 10
_MOST_ARROWS = 24
_LARGEST_RADIUS = 18
# Between the rows.
_FIELD = 52
_TYPE = 10.5
_LINE = 12
_CURVE_STEPS = 20


@dataclass(frozen=True)
class _Spot:
    token: Token
    at: Point
    radius: float
    # 1 in the upper row, whose arrows leave downwards, and -1 in the lower.
    facing: int


def fits(plan: Json) -> bool:
    return len(plan["blows"]) <= _MOST_ARROWS and max(map(len, _rows(plan))) <= _MOST_IN_ROW


def paint(plan: Json) -> Canvas:
    tokens = tokens_of(plan)
    rows = _rows(plan)
    upper, lower = ([tokens[name] for name in row] for row in rows)
    radius = min(_LARGEST_RADIUS, _pitch(max(upper, lower, key=len)) / 2 - 3)
    first = parts.TOP + _LINE * _name_lines(upper) + 3 + radius
    second = first + 2 * radius + _FIELD if lower else first + _FIELD / 2
    canvas = parts.round_canvas(plan, second + radius + 3 + _LINE * _name_lines(lower) + MARGIN / 2)
    spots = {}
    for names, row, y, facing in zip(rows, (upper, lower), (first, second), (1, -1), strict=True):
        for place, (name, token) in enumerate(zip(names, row, strict=True)):
            spot = spots[name] = _Spot(token, (MARGIN + _pitch(row) * (place + 0.5), y), radius, facing)
            token.paint_large(canvas, spot.at, radius)
            _paint_name(canvas, spot, _pitch(row) * _name_lines(row) - 4, place % _name_lines(row))
    _paint_blows(canvas, plan["blows"], spots)
    return canvas


def _rows(plan: Json) -> list[list[str]]:
    """Each side joins the shorter row."""
    rows: list[list[str]] = [[], []]
    for side in plan["sides"]:
        min(rows, key=len).extend(fighter["name"] for fighter in side["fighters"])
    return rows


def _pitch(row: list[Token]) -> float:
    return (WIDTH - 2 * MARGIN) / max(len(row), 1)


def _name_lines(row: list[Token]) -> int:
    """Names that would not fit side by side take turns on two lines, and so have twice the room."""
    return 2 if len(row) > 2 and any(measure(each.name, _TYPE, True) > _pitch(row) - 4 for each in row) else 1


def _paint_name(canvas: Canvas, spot: _Spot, room: float, line: int) -> None:
    x, y = spot.at
    edge = y - spot.facing * (spot.radius + 3)
    if line:
        canvas.line([(x, edge), (x, edge - spot.facing * (_LINE - 1))], RULE, 0.7)
    # A name at the row's end cannot spread outwards.
    half = min(measure(spot.token.name, _TYPE, True), room) / 2
    overhang = max(2 + half - x, x + half - (WIDTH - 2), 0)
    left, right = max(x - room / 2, 2), min(x + room / 2, WIDTH - 2)
    middle = min(max(x, left + half), right - half) if 2 * half <= right - left else (left + right) / 2
    at = (middle if overhang else x, edge - spot.facing * _LINE * (line + 0.5))
    canvas.text(at, spot.token.name, _TYPE, FAINT if spot.token.out else INK, bold=True, room=right - left, align="m")


def _paint_blows(canvas: Canvas, blows: list[Json], spots: dict[str, _Spot]) -> None:
    ends = _ends(blows, spots)
    paths = [
        _curve(ends[number, "who"], spots[blow["who"]].facing, ends[number, "target"], spots[blow["target"]].facing)
        for number, blow in enumerate(blows)
    ]
    # Hits go over misses, and counts over both.
    drawn = sorted(zip(blows, paths, strict=True), key=lambda each: each[0]["hits"] > 0)
    for blow, path in drawn:
        canvas.arrow(path, spots[blow["who"]].token.colour, hit=blow["hits"] > 0, head=6.5)
    taken: list[Point] = []
    for blow, path in reversed(drawn):
        if blow["hits"] > 1:
            x, y = _clearest(path, taken, [other for other in paths if other is not path])
            taken.append((x, y))
            count = f"×{blow['hits']}"
            width = measure(count, 9.5, True) + 6
            canvas.box((x - width / 2, y - 6), width, 12, spots[blow["who"]].token.colour, 5)
            canvas.text((x, y), count, 9.5, PAPER, bold=True, align="m")


def _ends(blows: list[Json], spots: dict[str, _Spot]) -> dict[tuple[int, str], Point]:
    """Where each arrow meets its two faces: spread along the edge, in the order that crosses least."""
    ends = {}
    for name, spot in spots.items():
        meeting = sorted(
            (spots[blow[far]].at[0], number, near)
            for number, blow in enumerate(blows)
            for near, far in (("who", "target"), ("target", "who"))
            if blow[near] == name
        )
        for place, (_, number, near) in enumerate(meeting):
            aside = spot.radius * (2 * (place + 0.5) / len(meeting) - 1)
            ends[number, near] = (spot.at[0] + aside, spot.at[1] + spot.facing * (spot.radius + 2))
    return ends


def _curve(start: Point, leaving: int, end: Point, meeting: int) -> list[Point]:
    """A path that leaves one face and meets another upright, even when both are in one row."""
    neck = (end[0], end[1] + meeting * 7)
    pull = 12 if leaving != meeting else 22
    controls = (start, (start[0], start[1] + leaving * pull), (neck[0], neck[1] + meeting * pull), neck)
    path = []
    for step in range(_CURVE_STEPS + 1):
        t = step / _CURVE_STEPS
        weights = ((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t**2 * (1 - t), t**3)
        x, y = (sum(weight * point[axis] for weight, point in zip(weights, controls, strict=True)) for axis in (0, 1))
        path.append((x, y))
    return [*path, end]


def _clearest(path: list[Point], taken: list[Point], others: list[list[Point]]) -> Point:
    """The place on an arrow where its count hides the least."""

    def clearance(spot: Point) -> tuple[float, float]:
        from_counts = min((math.dist(spot, other) for other in taken), default=WIDTH)
        from_arrows = min((math.dist(spot, point) for other in others for point in other), default=WIDTH)
        return min(from_counts, 22), min(from_arrows, 12)

    return max(path[5:-6], key=clearance)
