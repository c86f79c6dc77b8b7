"""Variants as dots on two of their figures, over the rectangle of the aim."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from lab.report.charts import tag
from lab.tune.aim import Range

_LEFT, _RIGHT, _TOP, _BOTTOM = 52, 346, 10, 250


class Axis(NamedTuple):
    title: str
    # Values with their texts, drawn at equal distances. A value past the last is drawn at the edge.
    ticks: Sequence[tuple[float, str]]
    aim: Range

    def at(self, value: float, start: int, end: int) -> float:
        places = np.linspace(start, end, len(self.ticks))
        return round(float(np.interp(value, [tick for tick, _ in self.ticks], places)), 1)


class Dot(NamedTuple):
    x: float
    y: float
    # What a pointer over the dot shows.
    title: str
    # A class of the style sheet.
    colour: str
    mark: str = ""


def scatter(dots: Sequence[Dot], across: Axis, up: Axis) -> str:
    """Later dots are drawn over earlier ones."""

    def x(value: float) -> float:
        return across.at(value, _LEFT, _RIGHT)

    def y(value: float) -> float:
        return up.at(value, _BOTTOM, _TOP)

    left, top = x(across.aim.low), y(up.aim.high)
    width, height = max(2, round(x(across.aim.high) - left, 1)), max(2, round(y(up.aim.low) - top, 1))
    parts = [
        tag("rect", x=left, y=top, width=width, height=height, class_="aim"),
        tag("text", across.title, x=(_LEFT + _RIGHT) // 2, y=_BOTTOM + 36),
        tag("text", up.title, transform=f"translate(7 {(_TOP + _BOTTOM) // 2}) rotate(-90)"),
    ]
    for value, text in across.ticks:
        parts += [tag("line", x1=x(value), x2=x(value), y1=_TOP, y2=_BOTTOM)]
        parts += [tag("text", text, x=x(value), y=_BOTTOM + 16)]
    for value, text in up.ticks:
        parts += [tag("line", x1=_LEFT, x2=_RIGHT, y1=y(value), y2=y(value))]
        parts += [tag("text", text, x=_LEFT - 20, y=y(value))]
    for dot in dots:
        circle = tag("circle", cx=x(dot.x), cy=y(dot.y), r=7.5 if dot.mark else 3.5, class_=dot.colour)
        mark = tag("text", dot.mark, x=x(dot.x), y=y(dot.y), class_="mark") if dot.mark else ""
        parts.append(tag("g", tag("title", dot.title), circle, mark))
    label = f"{up.title} / {across.title}"
    return tag("svg", *parts, viewBox=f"0 0 {_RIGHT + 16} {_BOTTOM + 46}", class_="map", role="img", aria_label=label)
