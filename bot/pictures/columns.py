"""A round of a small fight: two columns of cards, with arrows between them."""

import math
from dataclasses import dataclass

from bot.pictures import parts
from bot.pictures.canvas import FAINT, INK, MARGIN, PAPER, TOP, WIDTH, Canvas, Colour, Point, measure, side_colour
from rules.system import Json

_CARD = 112
_PAD = 6
_HEADING = 18
_LINE = 13
_GAP = 5
_SHORTEST_BAR = 26
_TALLEST = 440
_MOST_ARROWS = 20
_CURVE_STEPS = 20


@dataclass(frozen=True)
class _Card:
    fighter: Json
    colour: Colour
    column: int
    top: float
    height: float
    # The side's name, over its first card.
    heading: str

    @property
    def left(self) -> float:
        return WIDTH - MARGIN - _CARD if self.column else MARGIN

    @property
    def inner_edge(self) -> float:
        return self.left - 1 if self.column else self.left + _CARD + 1


def fits(plan: Json) -> bool:
    return len(plan["blows"]) <= _MOST_ARROWS and _arrange(plan)[1] <= _TALLEST


def paint(plan: Json) -> Canvas:
    cards, height = _arrange(plan)
    canvas = parts.round_canvas(plan, height)
    for card in cards.values():
        _paint_card(canvas, card)
    _paint_blows(canvas, plan["blows"], cards)
    return canvas


def _height(fighter: Json) -> float:
    return max(24 + _LINE * (len(parts.gauges_of(fighter)) + len(fighter["marks"])), 30)


def _arrange(plan: Json) -> tuple[dict[str, _Card], float]:
    """Each side goes to the shorter column, whose cards then spread out to face the other's."""
    columns: list[list[tuple[int, Json]]] = [[], []]
    heights = [0.0, 0.0]
    for number, side in enumerate(plan["sides"]):
        column = heights.index(min(heights))
        columns[column].append((number, side))
        heights[column] += _HEADING + sum(_height(fighter) + _GAP for fighter in side["fighters"])
    cards = {}
    for column, sides in enumerate(columns):
        count = sum(len(side["fighters"]) for _, side in sides)
        spare = max(heights) - heights[column]
        spread = min(spare / max(count, 1), 30)
        y = TOP + (spare - spread * (count - 1)) / 2
        for number, side in sides:
            y += _HEADING
            for place, fighter in enumerate(side["fighters"]):
                heading = "" if place else side["name"]
                cards[fighter["name"]] = _Card(fighter, side_colour(number), column, y, _height(fighter), heading)
                y += _height(fighter) + _GAP + spread
    return cards, TOP + max(heights) + MARGIN - _GAP


def _paint_card(canvas: Canvas, card: _Card) -> None:
    fighter, x, room = card.fighter, card.left + _PAD, _CARD - 2 * _PAD
    if card.heading:
        canvas.text((card.left + 1, card.top - 9), card.heading, 11, card.colour, bold=True, room=_CARD)
    parts.card(canvas, (card.left, card.top), _CARD, card.height, fighter)
    gauges = parts.gauges_of(fighter)
    y = card.top + (12 if gauges or fighter["marks"] else card.height / 2)
    canvas.name((x, y), fighter["name"], 12.5, FAINT if fighter["out"] else INK, room)
    _paint_gauges(canvas, gauges, (x, y + 2), room, card.colour)
    for number, mark in enumerate(fighter["marks"], len(gauges) + 1):
        canvas.text((x, y + 2 + number * _LINE), mark, 10, parts.mark_colour(fighter), room=room)


def _paint_gauges(canvas: Canvas, gauges: list[Json], above: Point, room: float, colour: Colour) -> None:
    """A bar runs between its label and its figure or, if they leave it no room, under them."""
    x, y = above
    label = max((measure(gauge["label"], 10) + 4 for gauge in gauges), default=0)
    figure = max((measure(gauge["text"], 10, True) + 4 for gauge in gauges if not gauge["rough"]), default=0)
    for gauge in gauges:
        y += _LINE
        if room - label - figure >= _SHORTEST_BAR:
            parts.bar(canvas, (x + label, y - 3), room - label - figure, 6, gauge, colour)
        else:
            parts.bar(canvas, (x, y + 5.3), room, 2, gauge, colour)
        canvas.text((x, y), gauge["label"], 10, FAINT, room=room - figure)
        if not gauge["rough"]:
            canvas.text((x + room, y), gauge["text"], 10, bold=True, align="r")


def _paint_blows(canvas: Canvas, blows: list[Json], cards: dict[str, _Card]) -> None:
    ends = _ends(blows, cards)
    paths = [_curve(ends[number, "who"], ends[number, "target"]) for number in range(len(blows))]
    # Hits go over misses, and counts over both.
    drawn = sorted(zip(blows, paths, strict=True), key=lambda each: each[0]["hits"] > 0)
    for blow, path in drawn:
        canvas.arrow(path, cards[blow["who"]].colour, hit=blow["hits"] > 0)
    taken: list[Point] = []
    for blow, path in reversed(drawn):
        if blow["attempts"] > 1 and blow["hits"]:
            x, y = _clearest(path, taken, [other for other in paths if other is not path])
            taken.append((x, y))
            count = f"{blow['hits']}/{blow['attempts']}"
            width = measure(count, 9, True) + 6
            canvas.box((x - width / 2, y - 6), width, 12, cards[blow["who"]].colour, 5)
            canvas.text((x, y), count, 9, PAPER, bold=True, align="m")


def _ends(blows: list[Json], cards: dict[str, _Card]) -> dict[tuple[int, str], Point]:
    """Where each arrow meets its two cards: spread along the edge, in the order that crosses least."""
    ends = {}
    for name, card in cards.items():
        meeting = sorted(
            (cards[blow[far]].top, number, near)
            for number, blow in enumerate(blows)
            for near, far in (("who", "target"), ("target", "who"))
            if blow[near] == name
        )
        for place, (_, number, near) in enumerate(meeting):
            ends[number, near] = (card.inner_edge, card.top + card.height * (place + 0.5) / len(meeting))
    return ends


def _curve(start: Point, end: Point) -> list[Point]:
    """A path that leaves one card and meets another level, even when both are in one column."""
    inward, outward = (math.copysign(1, WIDTH / 2 - x) for x, _ in (start, end))
    neck = (end[0] + outward * 8, end[1])
    pull = 22 if inward != outward else min(24 + abs(end[1] - start[1]) / 6, 55)
    controls = (start, (start[0] + inward * pull, start[1]), (neck[0] + outward * pull, neck[1]), neck)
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
