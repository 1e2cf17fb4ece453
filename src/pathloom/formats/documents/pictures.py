"""Figures and slides as images that a course can hold."""

import io
import warnings
from hashlib import sha256
from typing import TYPE_CHECKING

from pathloom.errors import InputError
from pathloom.formats.courses.bundle import check_image

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_SIDE = 1280  # pixels
MIN_SIDE = 40  # pixels; anything smaller is an icon, a bullet or a rule
MAX_PIXELS = 60_000_000
_FORMATS = ["PNG", "JPEG", "GIF", "WEBP", "BMP", "TIFF"]


def figure_name(data: bytes) -> str:
    """By its content. Empty for an icon, and for what a browser cannot show, such as a Windows metafile."""
    stem = f"figure-{sha256(data).hexdigest()[:16]}"
    if _is_svg(data):
        return f"{stem}.svg"
    image = _open(data)
    return f"{stem}.webp" if image and min(image.size) >= MIN_SIDE else ""


def slide_name(digest: str, page: int, suffix: str) -> str:
    return f"slide-{digest}-{page}.{suffix}"


def figure_bytes(data: bytes, side: int = MAX_SIDE) -> bytes | None:
    """None for a picture that is damaged."""
    from PIL import ImageOps

    if _is_svg(data):
        return data
    image = _open(data)
    if image is None:
        return None
    try:
        image.draft(None, (side, side))
        return webp(ImageOps.exif_transpose(image), side)
    except (OSError, SyntaxError, ValueError):
        return None


def webp(image: "Image", side: int = MAX_SIDE) -> bytes:
    image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    image.thumbnail((side, side))
    buffer = io.BytesIO()
    image.save(buffer, "WEBP", quality=80, method=2)
    return buffer.getvalue()


def _open(data: bytes) -> "Image | None":
    from PIL import Image

    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=_FORMATS)
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError):
        return None
    return image if image.width * image.height <= MAX_PIXELS else None


def _is_svg(data: bytes) -> bool:
    try:
        return b"<svg" in data[:2000] and bool(check_image("figure.svg", data))
    except InputError:
        return False
