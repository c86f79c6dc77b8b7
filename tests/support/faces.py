"""Simple drawn faces, to stand for players' portraits."""

import io

from PIL import Image, ImageDraw

# The background, the hair and the coat.
_COLOURS = (
    ("#a9cbe0", "#a5482a", "#2f4a63"),
    ("#d9cfae", "#3a2c24", "#4d5a39"),
    ("#c3b4d8", "#e0bd62", "#5b3550"),
    ("#a8ccb5", "#8a8d92", "#3b3f4a"),
)
_SKIN, _EYES = "#f1c9a5", "#30282a"


def face(number):
    """As PNG. Even numbers have long hair."""
    background, hair, coat = _COLOURS[number % len(_COLOURS)]
    image = Image.new("RGB", (200, 200), background)
    pen = ImageDraw.Draw(image)
    pen.rounded_rectangle((46, 24, 154, 110 if number % 2 else 175), 50, hair)
    pen.ellipse((20, 152, 180, 270), coat)
    pen.ellipse((58, 44, 142, 152), _SKIN)
    pen.chord((52, 28, 148, 112), 180, 360, hair)
    for x in (82, 118):
        pen.ellipse((x - 6, 88, x + 6, 100), _EYES)
    pen.arc((84, 108, 116, 130), 20, 160, _EYES, 4)
    file = io.BytesIO()
    image.save(file, "PNG")
    return file.getvalue()
