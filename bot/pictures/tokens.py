"""A fighter's token: their portrait, or their initials. Sides differ in shape as well as in colour."""

import base64
import math
from collections.abc import Mapping
from dataclasses import dataclass

from bot.pictures.canvas import FAINT, INK, PAPER, Canvas, Colour, Point, legible, measure, side_colour
from rules.system import Json

# From one token's middle to the next one's, on a map.
PITCH = 21
_RADIUS = 8.5
# A regular polygon's corners, the first one's angle in degrees, and its size against the circle's.
_SHAPES = ((24, 0, 1.0), (4, 45, 1.3), (4, 0, 1.25), (5, 90, 1.12), (6, 0, 1.1))


@dataclass(frozen=True)
class Token:
    # The short name, for a fighter who has one.
    name: str
    letters: str
    side: int
    out: bool
    is_hurt: bool
    portrait: bytes | None

    @property
    def colour(self) -> Colour:
        return side_colour(self.side)

    def paint(self, canvas: Canvas, at: Point, *, radius: float = _RADIUS, in_cover: bool = False) -> None:
        """The fallen are hollow and struck out, and somebody in cover is behind a low wall."""
        x, y = at
        outline = self._outline(at, radius)
        if self.portrait:
            canvas.face(outline, self.portrait, faded=self.out)
        else:
            canvas.shape(outline, PAPER if self.out else self.colour)
            size = 9.5 if len(self.letters) <= 2 and measure(self.letters, 9.5, True) <= 15 else 7.5
            size = round(size * (radius / _RADIUS) ** 0.6)
            canvas.text(at, self.letters, size, FAINT if self.out else PAPER, bold=True, align="m")
        if self.out or self.portrait:
            canvas.line([*outline, *outline[:2]], self.colour, radius / (14 if self.out else 8))
        if self.out:
            canvas.line([(x - radius, y + radius), (x + radius, y - radius)], FAINT, radius / 9)
        elif in_cover:
            canvas.line([(x - 9.5, y + 2), (x - 9.5, y + 10), (x + 9.5, y + 10), (x + 9.5, y + 2)], INK, 1.7)

    def paint_large(self, canvas: Canvas, at: Point, radius: float) -> None:
        """There is room to mark a wound."""
        self.paint(canvas, at, radius=radius)
        if self.is_hurt and not self.out:
            corner = (at[0] + radius * 0.8, at[1] - radius * 0.7)
            canvas.dot(corner, 6, PAPER)
            canvas.warning(corner)

    def _outline(self, at: Point, radius: float) -> list[Point]:
        corners, first, size = _SHAPES[self.side % len(_SHAPES)]
        angles = (math.radians(first + 360 * number / corners) for number in range(corners))
        return [(at[0] + radius * size * math.cos(each), at[1] + radius * size * math.sin(each)) for each in angles]


def tokens_of(plan: Json) -> dict[str, Token]:
    fighters = (fighter for side in plan["sides"] for fighter in side["fighters"])
    called = {each["name"]: each.get("short_name") or each["name"] for each in fighters}
    letters = initials(called)
    tokens = {}
    for place, side in enumerate(plan["sides"]):
        for fighter in side["fighters"]:
            name = fighter["name"]
            portrait = plan.get("portraits", {}).get(name)
            tokens[name] = Token(
                name=called[name],
                letters=letters[name],
                side=side.get("number", place),
                out=fighter["out"],
                is_hurt=bool(fighter.get("harms")),
                portrait=base64.b64decode(portrait) if portrait else None,
            )
    return tokens


def initials(called: Mapping[str, str]) -> dict[str, str]:
    """Letters that tell fighters apart. Both tables go by name, and the first gives what each is called."""
    # What each name is shortened to, without its number. Goblin 1 and Goblin 2 share theirs.
    stems: dict[tuple[str, str], str] = {}
    letters = {}
    for name, short in called.items():
        word, number = _word_and_number(short)
        family = (word, "numbered") if number else (name, "alone")
        if family not in stems:
            stems[family] = _stem(word, set(stems.values()), numbered=bool(number))
        letters[name] = stems[family] + number
    return letters


def _word_and_number(name: str) -> tuple[str, str]:
    plain = "".join(filter(str.isalnum, legible(name))) or "?"
    word = plain[0] + plain[1:].rstrip("0123456789")
    return word, plain[len(word) :][-2:]


def _stem(word: str, taken: set[str], *, numbered: bool) -> str:
    """The initial, with the first later letter that tells it apart. Before a number, the initial alone may do."""
    endings: list[str] = list(word[1:].lower()) or [""]
    if numbered:
        # Names that share an initial often share their second letter too.
        endings = ["", *endings[1:]]
    endings += (f"{number}." if numbered else f".{number}" for number in range(1, len(taken) + 2))
    return next(stem for ending in endings if (stem := word[0].upper() + ending) not in taken)
