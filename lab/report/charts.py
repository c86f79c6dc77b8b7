"""Charts as inline SVG. Bars are sized in percent and labelled in HTML, so that their text never shrinks."""

from collections.abc import Sequence
from html import escape
from typing import NamedTuple

from lab.report.fights import Estimate

_CELL, _MARGIN = 34, 50


class Bar(NamedTuple):
    value: float
    text: str
    # A class of the style sheet.
    colour: str = "first"


class Cell(NamedTuple):
    text: str
    # From -1 to 1.
    shade: float


def tag(name: str, *children: str, **attributes: object) -> str:
    """`children` are markup already. An underscore in an attribute's name is a hyphen, or dropped at the end."""
    listed = "".join(f' {key.rstrip("_").replace("_", "-")}="{escape(str(each))}"' for key, each in attributes.items())
    return f"<{name}{listed}>{''.join(children)}</{name}>"


def bars(rows: Sequence[tuple[str, Sequence[Bar]]], ticks: Sequence[tuple[float, str]]) -> str:
    """Horizontal bars on a scale from the first tick to the last."""
    low, high = ticks[0][0], ticks[-1][0]

    def at(value: float) -> str:
        return f"{100 * min(1, max(0, (value - low) / (high - low))):.1f}%"

    grid = "".join(tag("line", x1=at(tick), x2=at(tick), y1=0, y2="100%") for tick, _ in ticks)
    parts = []
    for label, group in rows:
        drawn = (
            tag(
                "svg",
                grid,
                tag("rect", y=2, height=14, rx=2, width=at(bar.value), class_=bar.colour),
                aria_hidden="true",
            )
            + tag("b", bar.text)
            for bar in group
        )
        parts += [tag("div", label, class_="label"), tag("div", *drawn, class_="tracks")]
    scale = (tag("text", text, x=at(tick), y=14, text_anchor="middle") for tick, text in ticks)
    return tag("div", *parts, tag("div"), tag("div", tag("svg", *scale), class_="tracks"), class_="bars")


def heat_map(cells: Sequence[Sequence[Cell]], names: Sequence[str], down: str, across: str, title: str) -> str:
    """A square grid, whose rows and columns have the same names."""
    step = max(_CELL, 9 * _CELL // max(1, len(names)))
    size = _MARGIN + step * len(names)
    middle = (_MARGIN + size) // 2
    parts = [
        tag("title", title),
        tag("text", across, x=middle, y=12),
        tag("text", down, transform=f"translate(7 {middle}) rotate(-90)"),
    ]
    for place, name in enumerate(names):
        centre = _MARGIN + step * place + step // 2
        parts += [tag("text", name, x=centre, y=_MARGIN - 11), tag("text", name, x=_MARGIN - 14, y=centre)]
    for row, line in enumerate(cells):
        for column, cell in enumerate(line):
            x, y = _MARGIN + step * column, _MARGIN + step * row
            colour, opacity = "first" if cell.shade >= 0 else "second", f"{0.06 + 0.6 * min(1, abs(cell.shade)):.2f}"
            parts += [
                tag("rect", x=x + 1, y=y + 1, width=step - 2, height=step - 2, rx=3, class_=colour, opacity=opacity),
                tag("text", cell.text, x=x + step // 2, y=y + step // 2, class_="value"),
            ]
    return tag("svg", *parts, viewBox=f"0 0 {size} {size}", class_="map", role="img")


def histogram(shares: Sequence[Estimate], names: Sequence[str], texts: Sequence[str], top: float, title: str) -> str:
    """Columns with their intervals as whiskers."""
    floor, parts = 130, [tag("title", title)]

    def height(share: float) -> float:
        return round(floor - (floor - 20) * share / top, 1)

    for place, (share, name, text) in enumerate(zip(shares, names, texts, strict=True)):
        left, centre = (f"{100 * (place + offset) / len(shares):.1f}%" for offset in (0.12, 0.5))
        y, width = height(share.value), f"{76 / len(shares):.1f}%"
        parts += [
            tag("rect", x=left, y=y, width=width, height=round(floor - y, 1), rx=2, class_="first"),
            tag("line", x1=centre, x2=centre, y1=height(share.low), y2=height(share.high), class_="whisker"),
            tag("text", text, x=centre, y=height(share.high) - 5, class_="value"),
            tag("text", name, x=centre, y=floor + 16),
        ]
    axis = tag("line", x1=0, x2="100%", y1=floor, y2=floor)
    return tag("svg", *parts, axis, height=floor + 22, class_="histogram", role="img")
