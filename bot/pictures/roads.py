"""A map's roads, with their lengths and whoever is on them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from bot.pictures import grid, parts
from bot.pictures.canvas import FAINT, INK, MARGIN, PAPER, WIDTH, Canvas, Colour, Point, between, measure
from bot.pictures.tokens import PITCH, Token
from rules.system import Json

_ROAD: Colour = (116, 124, 144)
# How far a way is shown, across and down, where other places stand between its ends.
_STUB = (24, 24)


@dataclass(frozen=True)
class Box:
    """A place's card."""

    cell: grid.Cell
    left: float
    top: float
    right: float
    bottom: float

    def distance(self, spot: Point) -> float:
        x, y = spot
        return math.hypot(max(self.left - x, 0, x - self.right), max(self.top - y, 0, y - self.bottom))

    def gate(self, other: "Box") -> Point:
        """Where the way to another card leaves this one."""
        rows, columns = other.cell[0] - self.cell[0], other.cell[1] - self.cell[1]
        if not rows:
            return self.right if columns > 0 else self.left, (self.top + self.bottom) / 2
        lean = math.copysign((self.right - self.left) / 2 - 7, columns) if columns else 0
        return (self.left + self.right) / 2 + lean, self.bottom if rows > 0 else self.top


def paint(canvas: Canvas, field: Json, boxes: Sequence[Box], tokens: dict[str, Token]) -> None:
    drawn = {
        (road["one"], road["other"]): road["label"]
        for road in field["roads"]
        if _joined(boxes, road["one"], road["other"])
    }
    for one, other in drawn:
        canvas.line(_way(boxes, one, other), _ROAD, 3)
    travellers = {name: at for name, at in field["positions"].items() if at["heading"] is not None}
    for one, other in dict.fromkeys((at["place"], at["heading"]) for at in travellers.values()):
        if (one, other) not in drawn and (other, one) not in drawn:
            canvas.dashes(_way(boxes, one, other), _ROAD, 1.5)
    spots: dict[str, Point] = {}
    for name, at in travellers.items():
        spots[name] = _standing_room(_way(boxes, at["place"], at["heading"]), at["share"], [*spots.values()], boxes)
    taken = [*spots.values()]
    # An arrowhead needs room too.
    taken += [_aside(_way(boxes, at["place"], at["heading"]), spots[name], 7, 0) for name, at in travellers.items()]
    ways = [_way(boxes, *link) for link in drawn]
    for way, label in zip(ways, drawn.values(), strict=True):
        # A length on a crossing would belong to either road.
        crossings = [between(*way, 0.5)] if _is_crossed(way, ways) else []
        taken.append(_paint_length(canvas, label, way, taken + crossings, boxes))
    for name, at in travellers.items():
        tokens[name].paint(canvas, spots[name], in_cover=at["in_cover"])
    for name, at in travellers.items():
        if not tokens[name].out:
            _paint_direction(canvas, spots[name], _way(boxes, at["place"], at["heading"]), halted=at["halted"])


def _joined(boxes: Sequence[Box], one: int, other: int) -> bool:
    return grid.can_join(boxes[one].cell, boxes[other].cell, [box.cell for box in boxes])


def _way(boxes: Sequence[Box], one: int, other: int) -> tuple[Point, Point]:
    start, end = boxes[one].gate(boxes[other]), boxes[other].gate(boxes[one])
    if _joined(boxes, one, other):
        return start, end
    # It leaves by a corner, so as not to seem to lead to the place next door.
    box, (row, column), (to_row, to_column) = boxes[one], boxes[one].cell, boxes[other].cell
    right = to_column > column or to_column == column == 0
    down = to_row > row or to_row == row == 0
    x, y = box.right - 2 if right else box.left + 2, box.bottom - 2 if down else box.top + 2
    return (x, y), (x + (_STUB[0] if right else -_STUB[0]), y + (_STUB[1] if down else -_STUB[1]))


def _is_crossed(way: tuple[Point, Point], ways: Sequence[tuple[Point, Point]]) -> bool:
    return any(other != way and math.dist(between(*way, 0.5), between(*other, 0.5)) < 10 for other in ways)


def _aside(way: tuple[Point, Point], spot: Point, forward: float, sideways: float) -> Point:
    """A point so far along a way from the spot, and so far across it."""
    length = math.dist(*way)
    x, y = (way[1][0] - way[0][0]) / length, (way[1][1] - way[0][1]) / length
    return spot[0] + x * forward + y * sideways, spot[1] + y * forward - x * sideways


def _standing_room(way: tuple[Point, Point], share: float, taken: list[Point], boxes: Sequence[Box]) -> Point:
    """The free spot nearest to where a traveller is. Those who have come equally far stand abreast."""
    length = math.dist(*way)
    exact = between(*way, (11 + share * (length - 27)) / length)
    top, bottom = min(box.top for box in boxes), max(box.bottom for box in boxes)
    shifts = [(forward * PITCH / 4, sideways * PITCH / 2) for forward in range(-8, 9) for sideways in range(-10, 11)]
    for forward, sideways in sorted(shifts, key=lambda shift: math.hypot(2.5 * shift[0], shift[1])):
        x, y = spot = _aside(way, exact, forward, sideways)
        inside = MARGIN + 4 <= x <= WIDTH - MARGIN - 4 and top + 4 <= y <= bottom
        clear = all(math.dist(spot, other) >= PITCH - 1 for other in taken)
        if inside and clear and all(box.distance(spot) >= 7 for box in boxes):
            return spot
    return exact


def _paint_length(
    canvas: Canvas, label: str, way: tuple[Point, Point], taken: list[Point], boxes: Sequence[Box]
) -> Point:
    """On the road's middle or, if somebody or another length is there, in the nearest clear spot."""
    half = measure(label, 9.5) / 2 + 2
    # The key starts under the lowest card.
    bottom = max(box.bottom for box in boxes)

    def clearance(spot: Point) -> float:
        ends = [(spot[0] + step * max(half - 6, 0), spot[1]) for step in (-1, 0, 1)]
        gaps = [math.dist(end, other) - 17 for end in ends for other in taken]
        gaps += [box.distance(end) - 5 for end in ends for box in boxes]
        return min(0, spot[0] - half, WIDTH - spot[0] - half, spot[1] - parts.TOP - 4, bottom - spot[1], *gaps)

    asides = (0, 11, -11, 17, -17, 26, -26, 46, -46)
    x, y = max(
        (_aside(way, between(*way, at), 0, by) for by in asides for at in (0.5, 0.3, 0.7, 0.18, 0.82)), key=clearance
    )
    canvas.box((x - half, y - 5.5), 2 * half, 11, PAPER, 4)
    canvas.text((x, y), label, 9.5, FAINT, align="m")
    return x, y


def _paint_direction(canvas: Canvas, spot: Point, way: tuple[Point, Point], *, halted: bool) -> None:
    """An arrowhead before the token: filled on the move, and open for somebody who has stopped."""
    barbs = [_aside(way, spot, *shift) for shift in ((10.5, -4), (16, 0), (10.5, 4))]
    if halted:
        canvas.line(barbs, FAINT, 1.2)
    else:
        canvas.shape(barbs, INK)
