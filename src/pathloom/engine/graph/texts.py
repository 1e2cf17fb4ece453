"""The texts in a course's parts, and the images that they show."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import fields, is_dataclass
from functools import cache
from urllib.parse import unquote

from markdown_it import MarkdownIt

from pathloom.engine.course import Text


def texts_of(part: object) -> Iterator[str]:
    """Every text of a task, a concept or any other part of a course, in every language."""
    if isinstance(part, Text):
        yield part.main
        yield from part.translations.values()
    elif isinstance(part, tuple):
        for item in part:
            yield from texts_of(item)
    elif is_dataclass(part):
        for field in fields(part):
            yield from texts_of(getattr(part, field.name))


def images_in(part: object) -> set[str]:
    """The names of the images that a course, or a part of one, shows."""
    return {name for text in texts_of(part) for source in image_sources(text) if (name := image_name(source))}


def image_sources(text: str) -> list[str]:
    """The addresses of the images in Markdown."""
    if "![" not in text:
        return []
    tokens = [child for block in _parser().parse(text) for child in block.children or ()]
    return [str(token.attrs["src"]) for token in tokens if token.type == "image"]


def image_name(source: str) -> str | None:
    """The name under images/, or None for any other address. `../images/` lets an editor preview a lesson file."""
    found = re.fullmatch(r"(?:\.\.?/)?images/(.+)", unicodedata.normalize("NFC", unquote(source)).replace("\\", "/"))
    return found[1] if found and not {"", ".", ".."} & set(found[1].split("/")) else None


@cache
def _parser() -> MarkdownIt:
    return MarkdownIt("commonmark", {"html": False})
