"""A user's picture as a small portrait. It is drawn afresh, so nothing of a photo's metadata is kept."""

import io

from PIL import Image, ImageOps

from rules.notes import Refusal

MAX_PIXELS = 80_000_000
# A JPEG is read at a fraction of its size. Any other has to be unpacked whole.
MAX_UNPACKED_PIXELS = 25_000_000
MAX_SIDE = 384
MAX_STORED_BYTES = 256 * 1024
_THUMBNAIL_SIDE = 160
_FORMATS = ("JPEG", "PNG", "WEBP", "GIF")


def shrunk(data: bytes) -> bytes:
    """As WebP, upright and with its transparency. A portrait that was made here comes back unchanged."""
    try:
        with Image.open(io.BytesIO(data), formats=_FORMATS) as image:
            _check_size(image, MAX_PIXELS)
            image.draft("RGB", (2 * MAX_SIDE, 2 * MAX_SIDE))
            _check_size(image, MAX_UNPACKED_PIXELS)
            image.load()
            return data if _is_portrait(image, data) else _redrawn(image)
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise Refusal("portrait-too-many-pixels", limit=MAX_PIXELS // 1_000_000) from None
    except (OSError, ValueError, SyntaxError):
        raise Refusal("portrait-unreadable") from None


def _check_size(image: Image.Image, limit: int) -> None:
    if image.width * image.height > limit:
        raise Refusal("portrait-too-many-pixels", limit=limit // 1_000_000)


def _is_portrait(image: Image.Image, data: bytes) -> bool:
    is_bare = not ({"exif", "xmp"} & image.info.keys() or getattr(image, "is_animated", False))
    return image.format == "WEBP" and is_bare and max(image.size) <= MAX_SIDE and len(data) <= MAX_STORED_BYTES


def _redrawn(image: Image.Image, side: int = MAX_SIDE) -> bytes:
    coloured = image.convert("RGBA" if image.has_transparency_data else "RGB")
    coloured.thumbnail((side, side), Image.Resampling.LANCZOS)
    written = io.BytesIO()
    ImageOps.exif_transpose(coloured).save(written, "WEBP", quality=85)
    return written.getvalue()


def thumbnail(portrait: bytes) -> bytes:
    """A stored portrait for under a sheet. At its full size it would take half a phone's screen."""
    with Image.open(io.BytesIO(portrait), formats=("WEBP",)) as image:
        return _redrawn(image, _THUMBNAIL_SIDE)
