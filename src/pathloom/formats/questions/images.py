"""The images that a question shows, from inside its text or beside it."""

import base64
import re
from collections.abc import Callable
from hashlib import sha256
from pathlib import PurePosixPath
from urllib.parse import unquote

from pathloom.engine.extraction.keys import slug
from pathloom.errors import InputError
from pathloom.formats.courses.bundle import IMAGE_SUFFIXES, check_image
from pathloom.translation import gettext as _

FindFile = Callable[[str], bytes | None]  # by the address that a text gives

EMBEDDED = re.compile(r"data:image/(png|jpe?g|gif|webp|svg)[\w+]*;base64,([A-Za-z0-9+/=\s]*)")


def load_image(source: str, find_file: FindFile) -> tuple[str, bytes]:
    """A name that only this picture has, and its content. Raises InputError if it is missing or not allowed."""
    embedded = EMBEDDED.fullmatch(source)
    data = decode_base64(embedded[2]) if embedded else find_file(source)
    if not data:
        raise InputError(_("The image “%(name)s” is not in the file.") % {"name": file_name(source)})
    path = PurePosixPath(f"image.{embedded[1]}" if embedded else file_name(source))
    # Blackboard's names have no suffix, and a bitmap is judged by its content.
    suffix = path.suffix.lower() if path.suffix.lower() in IMAGE_SUFFIXES else ".png"
    media_type = check_image(slug(path.stem) + suffix, data)
    suffix = media_type.removeprefix("image/").removesuffix("+xml")
    return f"{slug(path.stem)}-{sha256(data).hexdigest()[:8]}.{suffix}", data


def decode_base64(text: str) -> bytes:
    """Nothing, if it is damaged."""
    try:
        return base64.b64decode(text)
    except ValueError:
        return b""


def file_name(address: str) -> str:
    return _("Image") if address.startswith("data:") else unquote(address.partition("?")[0]).rpartition("/")[2][:100]
