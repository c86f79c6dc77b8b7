"""What every layout of a round draws alike."""

from bot.pictures.canvas import FAINT, MARGIN, WIDTH, Canvas, side_colour
from rules.system import Json

# Where a round's picture starts, under its legend.
TOP = 20
_LEGEND = 10
# With more sides than this, their names would be cut to stumps.
_MOST_SIDES_NAMED = 3


def round_canvas(plan: Json, height: float) -> Canvas:
    """A canvas with the sides' colours and, if anybody attacked, the key to the arrows."""
    canvas = Canvas(height)
    right: float = WIDTH - MARGIN
    for kind in ("miss", "hit") if plan["blows"] else ():
        right -= canvas.text((right, _LEGEND), plan["legend"][kind], 10, FAINT, align="r") + 3
        canvas.arrow([(right - 15, _LEGEND), (right, _LEGEND)], FAINT, hit=kind == "hit", head=6)
        right -= 22
    left: float = MARGIN
    sides = plan["sides"] if len(plan["sides"]) <= _MOST_SIDES_NAMED else []
    for place, side in enumerate(sides):
        room, colour = (right - left) / (len(sides) - place), side_colour(side.get("number", place))
        left += canvas.text((left, _LEGEND), side["name"], 10.5, colour, bold=True, room=room - 4) + 8
    return canvas
