"""A surface measured in a phone's pixels, with the palette and the type that every picture shares."""

import io
import itertools
import math
import re
import unicodedata
from collections.abc import Sequence
from functools import cache, lru_cache

import pymupdf_fonts
from PIL import Image, ImageDraw, ImageFont, ImageOps

Point = tuple[float, float]
Colour = tuple[int, int, int]

WIDTH = 320
MARGIN = 8
# Where the picture proper starts, under the title.
TOP = 32
_SCALE = 3
# Where a word that is longer than a line may be broken: before a consonant with a vowel after it.
_SYLLABLE = re.compile(r"[^\W\daeiouyаеёиоуыэюяьъй][aeiouyаеёиоуыэюя]", re.IGNORECASE)

PAPER: Colour = (30, 33, 41)
CARD: Colour = (46, 50, 62)
RULE: Colour = (78, 84, 100)
INK: Colour = (242, 243, 246)
FAINT: Colour = (168, 174, 188)
ALARM: Colour = (255, 143, 133)
# After Okabe and Ito's palette, which colour-blind readers can tell apart.
_SIDES: Sequence[Colour] = (
    (96, 184, 240),
    (245, 170, 50),
    (60, 200, 155),
    (222, 145, 200),
    (236, 226, 100),
    (176, 166, 255),
)


def side_colour(number: int) -> Colour:
    return _SIDES[number % len(_SIDES)]


def tint(colour: Colour, share: float, ground: Colour = CARD) -> Colour:
    red, green, blue = (round(under + (over - under) * share) for over, under in zip(colour, ground, strict=True))
    return red, green, blue


@cache
def _typeface(bold: bool) -> bytes:
    return bytes(pymupdf_fonts.myfont("figbo" if bold else "figo"))


@cache
def _font(size: float, bold: bool) -> ImageFont.FreeTypeFont:
    # The other layout engine needs a system library, and a picture should not depend on the host.
    return ImageFont.truetype(io.BytesIO(_typeface(bold)), size * _SCALE, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=4096)
def _has_glyph(letter: str) -> bool:
    if unicodedata.category(letter).startswith("C"):
        return False
    drawn, missing = (_font(10, False).getmask(each) for each in (letter, "\uffff"))
    return bytes(drawn) != bytes(missing)


def legible(text: str) -> str:
    """The text in glyphs that the font has. An emoji is left out, and an unknown letter is a question mark."""
    kept = (
        letter if _has_glyph(letter) else "?" * letter.isalnum()
        for letter in unicodedata.normalize("NFC", " ".join(text.split()))
    )
    return " ".join("".join(kept).split()) or "?" * bool(text)


def measure(text: str, size: float, bold: bool = False) -> float:
    return _font(size, bold).getlength(legible(text)) / _SCALE


def shortened(text: str, room: float, size: float, bold: bool = False) -> str:
    """The text cut to a width. A number at its end stays: it is all that tells a squad's members apart."""
    text = legible(text)
    if (width := measure(text, size, bold)) <= room:
        return text
    stem = text.rstrip("0123456789")
    number = text[len(stem) :][-3:]
    keep = min(int(len(text) * room / width) + 1, len(stem))
    while keep > 1 and measure(f"{stem[:keep].rstrip()}…{number}", size, bold) > room:
        keep -= 1
    return f"{stem[:keep].rstrip()}…{number}"


def wrapped(text: str, room: float, size: float, most: int, bold: bool = False) -> list[str]:
    """The text in lines, broken between words where it can be. The last line holds all that is left."""
    lines: list[str] = []
    rest = legible(text)
    while len(lines) < most - 1 and measure(rest, size, bold) > room:
        ends = [end for end in range(1, len(rest)) if measure(rest[:end], size, bold) <= room] or [1]
        spaces = [end for end in ends if rest[end] == " "]
        syllables = [end for end in ends[1:-1] if _SYLLABLE.match(rest, end)]
        end = (spaces or syllables or ends[:-1] or ends)[-1]
        lines.append(rest[:end] if spaces else rest[:end].removesuffix("-") + "-")
        rest = rest[end:].lstrip(" -")
    return [*lines, rest]


def _scaled(*lengths: float) -> list[int]:
    return [round(length * _SCALE) for length in lengths]


class Canvas:
    def __init__(self, height: float, title: str = "") -> None:
        self._image = Image.new("RGB", (WIDTH * _SCALE, round(height * _SCALE)), PAPER)
        self._pen = ImageDraw.Draw(self._image)
        self._has_faces = False
        self.text((MARGIN, 17), title, 15, bold=True)

    def text(
        self,
        at: Point,
        text: str,
        size: float,
        colour: Colour = INK,
        *,
        bold: bool = False,
        room: float = WIDTH,
        align: str = "l",
    ) -> float:
        """Write a line centred on a height, aligned "l", "m" or "r", and give its width."""
        text = shortened(text, room, size, bold)
        self._pen.text((at[0] * _SCALE, at[1] * _SCALE), text, colour, _font(size, bold), anchor=f"{align}m")
        return measure(text, size, bold)

    def name(self, at: Point, text: str, size: float, colour: Colour, room: float) -> None:
        """A long name gives up some size before it gives up letters."""
        self.text(at, text, size if measure(text, size, True) <= room else size - 1.5, colour, bold=True, room=room)

    def face(self, outline: Sequence[Point], portrait: bytes, *, faded: bool) -> None:
        """A portrait, cropped to fill an outline."""
        points = [(x * _SCALE, y * _SCALE) for x, y in outline]
        left, top = (math.floor(min(axis)) for axis in zip(*points, strict=True))
        right, bottom = (math.ceil(max(axis)) for axis in zip(*points, strict=True))
        size = (right - left, bottom - top)
        with Image.open(io.BytesIO(portrait), formats=["WEBP"]) as stored:
            # The head of a tall portrait is near its top.
            fitted = ImageOps.fit(stored.convert("RGBA"), size, Image.Resampling.LANCZOS, centering=(0.5, 0.2))
        face = Image.alpha_composite(Image.new("RGBA", size, CARD), fitted).convert("RGB")
        if faded:
            face = Image.blend(face.convert("L").convert("RGB"), Image.new("RGB", size, PAPER), 0.35)
        mask = Image.new("L", size)
        ImageDraw.Draw(mask).polygon([(x - left, y - top) for x, y in points], 255)
        self._image.paste(face, (left, top), mask)
        self._has_faces = True

    def box(
        self, at: Point, width: float, height: float, fill: Colour, radius: float = 0, edge: Colour | None = None
    ) -> None:
        corners = _scaled(*at, at[0] + width, at[1] + height)
        self._pen.rounded_rectangle(corners, round(radius * _SCALE), fill, edge, _SCALE)

    def dot(self, at: Point, radius: float, colour: Colour) -> None:
        self._pen.ellipse(_scaled(at[0] - radius, at[1] - radius, at[0] + radius, at[1] + radius), colour)

    def shape(self, points: Sequence[Point], colour: Colour) -> None:
        self._pen.polygon(_scaled(*itertools.chain(*points)), colour)

    def line(self, points: Sequence[Point], colour: Colour, width: float) -> None:
        self._pen.line(_scaled(*itertools.chain(*points)), colour, round(width * _SCALE), joint="curve")

    def dashes(self, points: Sequence[Point], colour: Colour, width: float, dash: float = 3) -> None:
        walked = 0.0
        for start, end in itertools.pairwise(points):
            length = math.dist(start, end)
            for number in range(int(walked / dash / 2), int((walked + length) / dash / 2) + 1):
                first, last = max(2 * number * dash - walked, 0), min((2 * number + 1) * dash - walked, length)
                if first < last:
                    self.line([between(start, end, each / length) for each in (first, last)], colour, width)
            walked += length

    def arrow(self, points: Sequence[Point], colour: Colour, *, hit: bool, head: float = 7) -> None:
        """A hit is solid with a filled head, a miss dashed with an open one."""
        tip = points[-1]
        x, y = back = between(tip, points[-2], head / math.dist(tip, points[-2]))
        across, down = (tip[1] - y) / 2, (x - tip[0]) / 2
        barbs = [(x + across, y + down), tip, (x - across, y - down)]
        if hit:
            self.line([*points[:-1], back], colour, head * 0.3)
            self.shape(barbs, colour)
        else:
            self.dashes(points, colour, 1, head * 0.4)
            self.line(barbs, colour, 1)

    def cross(self, at: Point, colour: Colour, arm: float = 3.5) -> None:
        x, y = at
        for slope in (arm, -arm):
            self.line([(x - arm, y - slope), (x + arm, y + slope)], colour, 2)

    def warning(self, at: Point, arm: float = 4) -> None:
        x, y = at
        self.shape([(x - arm, y + arm * 0.8), (x, y - arm), (x + arm, y + arm * 0.8)], ALARM)

    def png(self) -> bytes:
        file = io.BytesIO()
        # A short palette makes a much smaller file, but blotches a face.
        image = self._image if self._has_faces else self._image.quantize(128, Image.Quantize.FASTOCTREE)
        image.save(file, "PNG", compress_level=4)
        return file.getvalue()


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
