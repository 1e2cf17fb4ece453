"""A picture as the library keeps it: upright, and without the camera's data, which may say where it was taken."""

import io
import re
import warnings
from pathlib import Path

from pathloom.errors import InputError
from pathloom.formats.courses.bundle import IMAGE_SUFFIXES, check_image
from pathloom.formats.documents import kinds
from pathloom.formats.documents.pictures import MAX_PIXELS
from pathloom.translation import gettext as _

MAX_BYTES = 50_000_000
MAX_AREA = 12_000_000  # pixels; a larger picture is scaled down, which keeps a long infographic legible

_SIGNATURE = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|II\*\0|MM\0\*|BM....\0\0\0\0", re.DOTALL)


def read_picture(path: Path, name: str) -> tuple[bytes, str] | None:
    """Its bytes and the suffix that suits them. None if it is something else."""
    bitmap = _SIGNATURE.match(kinds.read_head(path, name))
    if not bitmap and kinds.suffix_of(name) not in IMAGE_SUFFIXES:
        return None
    if path.stat().st_size > MAX_BYTES:
        raise kinds.too_large(name, MAX_BYTES)
    data = path.read_bytes()
    if not bitmap and kinds.suffix_of(name) == ".svg":
        try:
            check_image("picture.svg", data)
        except InputError as error:
            raise InputError(str(error).replace("picture.svg", name, 1)) from None
        return data, ".svg"
    with warnings.catch_warnings(action="ignore"):
        return _saved_again(data, name)


def _saved_again(data: bytes, name: str) -> tuple[bytes, str]:
    from PIL import Image, ImageOps

    saved = io.BytesIO()
    try:
        opened = Image.open(io.BytesIO(data), formats=["PNG", "JPEG", "GIF", "WEBP", "BMP", "TIFF"])
        if opened.width * opened.height > MAX_PIXELS:
            raise Image.DecompressionBombError
        if opened.format == "GIF":  # it has no camera data, and may move
            opened.load()
            return data, ".gif"
        image = ImageOps.exif_transpose(opened)
        profile = image.info.get("icc_profile") if image.mode.startswith("RGB") else None
        image = image.convert("RGBA" if image.has_transparency_data else "RGB")
        scale = (MAX_AREA / (image.width * image.height)) ** 0.5
        image.thumbnail((round(image.width * scale), round(image.height * scale)))
        image.info.clear()
        is_photo = opened.format in ("JPEG", "MPO", "WEBP") and image.mode == "RGB"
        image.save(saved, "JPEG" if is_photo else "PNG", quality=90, icc_profile=profile)
    except Image.DecompressionBombError:
        raise InputError(_("%(file)s has too many pixels. Make it smaller.") % {"file": name}) from None
    except (OSError, SyntaxError, ValueError):
        raise kinds.damaged(name) from None
    return saved.getvalue(), ".jpg" if is_photo else ".png"
