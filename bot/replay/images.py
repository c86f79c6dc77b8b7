"""Pictures and portraits, made small enough to travel by the dozen in one file."""

import io

from PIL import Image, ImageOps

from bot.pictures.draw import draw
from bot.replay.pages import Picture
from rules.system import Json

# Twice the width of a phone's text.
_WIDTH = 720
_FACE_SIDE = 96
# Thirty of these, as base64, take half of the 2 MB that a fight of thirty rounds may.
_PICTURE_BYTES = 24 * 1024
_QUALITIES = (75, 50, 25)


def picture(plan: Json) -> Picture:
    png, alt = draw(plan)
    with Image.open(io.BytesIO(png)) as drawn:
        image = drawn.convert("RGB").resize((_WIDTH, drawn.height * _WIDTH // drawn.width), Image.Resampling.BICUBIC)
    for quality in _QUALITIES:
        if len(webp := _webp(image, quality)) <= _PICTURE_BYTES:
            break
    return Picture(webp, *image.size, alt)


def thumbnail(portrait: bytes) -> bytes:
    with Image.open(io.BytesIO(portrait), formats=["WEBP"]) as stored:
        # The head of a tall portrait is near its top.
        return _webp(ImageOps.fit(stored, (_FACE_SIDE, _FACE_SIDE), centering=(0.5, 0.2)), _QUALITIES[0])


def _webp(image: Image.Image, quality: int) -> bytes:
    written = io.BytesIO()
    image.save(written, "WEBP", quality=quality, method=2)
    return written.getvalue()
