"""Pictures and portraits, made small enough to travel by the dozen in one file."""

import io

from PIL import Image, ImageOps

from bot.pictures.draw import draw
from bot.replay.pages import Picture
from rules.system import Json

# Widths with their qualities, from twice the width of a phone's text down to the least that is legible.
_GRADES = ((720, 75), (720, 50), (600, 35), (480, 30))
_MOST_BYTES = 24 * 1024
_FACE_SIDE, _FACE_QUALITY = 96, 75


def picture(plan: Json, room: int = _MOST_BYTES) -> Picture:
    """In the best grade that takes at most `room` bytes, or else in the last."""
    png, alt = draw(plan)
    with Image.open(io.BytesIO(png)) as stored:
        drawn = stored.convert("RGB")
    for width, quality in _GRADES:
        image = drawn.resize((width, drawn.height * width // drawn.width), Image.Resampling.BICUBIC)
        if len(webp := _webp(image, quality)) <= min(room, _MOST_BYTES):
            break
    return Picture(webp, *image.size, alt)


def thumbnail(portrait: bytes) -> bytes:
    with Image.open(io.BytesIO(portrait), formats=["WEBP"]) as stored:
        # The head of a tall portrait is near its top.
        return _webp(ImageOps.fit(stored, (_FACE_SIDE, _FACE_SIDE), centering=(0.5, 0.2)), _FACE_QUALITY)


def _webp(image: Image.Image, quality: int) -> bytes:
    written = io.BytesIO()
    image.save(written, "WEBP", quality=quality, method=2)
    return written.getvalue()
