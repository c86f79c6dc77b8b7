"""A whole fight: a strip for each fighter, or in a crowd each side, with the rounds running across."""

import itertools
import math

from bot.pictures.canvas import ALARM, CARD, FAINT, INK, MARGIN, RULE, TOP, WIDTH, Canvas, Colour, side_colour, tint
from rules.system import Json

_LEFT, _RIGHT = 106, 256
_AXIS = 14
_HEADING = 17
_GAP = 3
_PAD = 5
_MOST_TICKS = 8
# The strips share this height, as far as they stay readable.
_ROOM = 300


def paint(plan: Json) -> Canvas:
    rows = [row for side in plan["sides"] for row in side["rows"]]
    lane = min(max(_ROOM / max(sum(map(_lanes, rows)), 1), 26), 56)
    body = sum(_HEADING for side in plan["sides"] if side["name"]) + sum(_lanes(row) * lane + _GAP for row in rows)
    canvas = Canvas(TOP + body + _AXIS + MARGIN, plan["title"])
    rounds = plan["rounds"]
    # A plan that an older version left in the outbox has every round.
    xs = [_across(number, rounds) for number in plan.get("numbers", range(rounds + 1))]
    ticks = {number: _across(number, rounds) for number in range(0, rounds + 1, _tick(rounds))}
    y: float = TOP
    for number, side in enumerate(plan["sides"]):
        colour = side_colour(number)
        if side["name"]:
            canvas.text((MARGIN + 1, y + 8), side["name"], 11, colour, bold=True, room=WIDTH - 2 * MARGIN)
            y += _HEADING
        for row in side["rows"]:
            height = _lanes(row) * lane
            canvas.box((MARGIN, y), WIDTH - 2 * MARGIN, height, CARD, 4)
            for x in ticks.values():
                canvas.line([(x, y), (x, y + height)], tint(RULE, 0.5), 0.7)
            _paint_row(canvas, row, xs, y, lane, colour)
            y += height + _GAP
    canvas.text((_LEFT - 12, y + 8), plan["axis"], 10, FAINT, align="r")
    for tick, x in ticks.items():
        canvas.text((x, y + 8), str(tick), 10, FAINT, align="m")
    _paint_key(canvas, plan["legend"], {change["out"] for row in rows for change in row["changes"]})
    return canvas


def _across(number: int, rounds: int) -> float:
    return _LEFT + (_RIGHT - _LEFT) * number / max(rounds, 1)


def _lanes(row: Json) -> int:
    return max(len(row["tracks"]), 1)


def _tick(rounds: int) -> int:
    steps = (digit * 10**power for power in itertools.count() for digit in (1, 2, 5))
    return int(next(step for step in steps if math.ceil(rounds / step) <= _MOST_TICKS))


def _paint_key(canvas: Canvas, legend: Json, used: set[bool]) -> None:
    x: float = WIDTH - MARGIN
    for out in sorted(used, reverse=True):
        x -= canvas.text((x, 17), legend["out" if out else "hurt"], 10, FAINT, align="r") + 8
        _paint_change(canvas, x, 17, out)
        x -= 13


def _paint_change(canvas: Canvas, x: float, y: float, out: bool) -> None:
    if out:
        canvas.cross((x, y), INK)
    else:
        canvas.warning((x, y))


def _paint_row(canvas: Canvas, row: Json, xs: list[float], top: float, lane: float, colour: Colour) -> None:
    middle, x, room = top + _lanes(row) * lane / 2, MARGIN + _PAD, _LEFT - MARGIN - 2 * _PAD - 1
    canvas.name((x, middle - 6 * bool(row["marks"])), row["name"], 11.5, FAINT if row["out"] else INK, room)
    canvas.text((x, middle + 6), ", ".join(row["marks"]), 9, FAINT if row["out"] else ALARM, room=room)
    for number, track in enumerate(row["tracks"]):
        _paint_track(canvas, track, xs, top + number * lane, lane, colour)
    if not row["tracks"]:
        # Without a gauge, all there is to show is how long they fought.
        for number, present in enumerate(row["present"]):
            if present:
                canvas.line([(xs[number], middle), (xs[min(number + 1, len(xs) - 1)], middle)], tint(colour, 0.6), 1)
    for change in row["changes"]:
        _paint_change(canvas, xs[change["round"]], middle, change["out"])


def _paint_track(canvas: Canvas, track: Json, xs: list[float], top: float, lane: float, colour: Colour) -> None:
    floor, rise = top + lane - 4, lane - 9
    steps = track["steps"]
    points = {number: (xs[number], floor - rise * step["fill"]) for number, step in enumerate(steps) if step}
    spans = [(number, points[number], points[number + 1]) for number in points if number + 1 in points]
    for _, start, end in spans:
        canvas.shape([start, end, (end[0], floor), (start[0], floor)], tint(colour, 0.25))
    for number, start, end in spans:
        if steps[number]["rough"] or steps[number + 1]["rough"]:
            canvas.dashes([start, end], colour, 1.5, 2.5)
        else:
            canvas.line([start, end], colour, 1.7)
    for point in points.values():
        canvas.dot(point, 2 if len(xs) <= 20 else 0.8, colour)
    x, middle, room = WIDTH - MARGIN - _PAD, top + lane / 2, WIDTH - MARGIN - _PAD - _RIGHT - 6
    canvas.text((x, middle - 6), track["label"], 9, FAINT, room=room, align="r")
    canvas.text((x, middle + 5 * bool(track["label"])), track["text"], 10, bold=True, room=room, align="r")
