"""What both layouts of a round draw alike."""

from bot.pictures.canvas import ALARM, CARD, FAINT, MARGIN, PAPER, RULE, WIDTH, Canvas, Colour, Point
from rules.system import Json

_ROUGH_STEPS = 3


def round_canvas(plan: Json, height: float) -> Canvas:
    """A canvas with the title and, if anybody attacked, the key to the arrows."""
    canvas = Canvas(height, plan["title"])
    x: float = WIDTH - MARGIN
    for kind in ("miss", "hit") if plan["blows"] else ():
        x -= canvas.text((x, 17), plan["legend"][kind], 10, FAINT, align="r") + 4
        canvas.arrow([(x - 20, 17), (x, 17)], FAINT, hit=kind == "hit")
        x -= 30
    return canvas


def card(canvas: Canvas, at: Point, width: float, height: float, fighter: Json) -> None:
    """Somebody who is out of the fight leaves an empty frame."""
    canvas.box(at, width, height, PAPER if fighter["out"] else CARD, 4, RULE if fighter["out"] else None)


def gauges_of(fighter: Json) -> list[Json]:
    return [] if fighter["out"] else list(fighter["gauges"])


def mark_colour(fighter: Json) -> Colour:
    return FAINT if fighter["out"] else ALARM


def bar(canvas: Canvas, at: Point, width: float, height: float, gauge: Json, colour: Colour) -> None:
    """An exact gauge is one bar. A rough one is three blocks, so that it is not read as a measure."""
    x, y = at
    if gauge["rough"]:
        step = (width + 2) / _ROUGH_STEPS
        for number in range(_ROUGH_STEPS):
            lit = number < round(gauge["fill"] * _ROUGH_STEPS)
            canvas.box((x + number * step, y), step - 2, height, colour if lit else RULE, 1)
        return
    canvas.box(at, width, height, RULE, 1)
    if gauge["fill"]:
        canvas.box(at, max(width * gauge["fill"], 2), height, colour, 1)
