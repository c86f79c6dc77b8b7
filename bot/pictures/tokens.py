"""A fighter's token on a map. Sides differ in shape as well as in colour."""

import math
from dataclasses import dataclass

from bot.pictures.canvas import FAINT, INK, PAPER, Canvas, Colour, Point, legible, measure, side_colour
from rules.system import Json

# From one token's middle to the next one's.
PITCH = 21
_RADIUS = 8.5
# A regular polygon's corners, the first one's angle in degrees, and its size against the circle's.
_SHAPES = ((24, 0, 1.0), (4, 45, 1.3), (4, 0, 1.25), (5, 90, 1.12), (6, 0, 1.1))


@dataclass(frozen=True)
class Token:
    letters: str
    side: int
    out: bool

    @property
    def colour(self) -> Colour:
        return side_colour(self.side)

    def paint(self, canvas: Canvas, at: Point, *, in_cover: bool = False) -> None:
        """The fallen are hollow and struck out, and somebody in cover is behind a low wall."""
        x, y = at
        outline = self._outline(at)
        canvas.shape(outline, PAPER if self.out else self.colour)
        if self.out:
            canvas.line([*outline, *outline[:2]], self.colour, 0.8)
        size = 9.5 if measure(self.letters, 9.5, True) <= 15 else 7.5
        canvas.text(at, self.letters, size, FAINT if self.out else PAPER, bold=True, align="m")
        if self.out:
            canvas.line([(x - 8, y + 8), (x + 8, y - 8)], FAINT, 1)
        elif in_cover:
            canvas.line([(x - 9.5, y + 2), (x - 9.5, y + 10), (x + 9.5, y + 10), (x + 9.5, y + 2)], INK, 1.7)

    def _outline(self, at: Point) -> list[Point]:
        corners, first, size = _SHAPES[self.side % len(_SHAPES)]
        angles = (math.radians(first + 360 * number / corners) for number in range(corners))
        return [(at[0] + _RADIUS * size * math.cos(each), at[1] + _RADIUS * size * math.sin(each)) for each in angles]


def tokens_of(plan: Json) -> dict[str, Token]:
    tokens: dict[str, Token] = {}
    for number, side in enumerate(plan["sides"]):
        for fighter in side["fighters"]:
            taken = {token.letters for token in tokens.values()}
            tokens[fighter["name"]] = Token(_letters(fighter["name"], taken), number, fighter["out"])
    return tokens


def _letters(name: str, taken: set[str]) -> str:
    """An initial with the number that ends the name, or else with the first later letter that tells it apart."""
    name = "".join(filter(str.isalnum, legible(name))) or "?"
    initial = name[0].upper()
    number = name[max(len(name.rstrip("0123456789")), 1) :][-2:]
    endings = [number] if number else []
    endings += name[1:].lower() or [""]
    endings += map(str, range(1, len(taken) + 2))
    return next(initial + ending for ending in endings if initial + ending not in taken)
