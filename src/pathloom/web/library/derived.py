"""What is made from a course's files, thumbnails and text, and the addresses of it all. It needs no query."""

import json
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from uuid import uuid4

from django.urls import reverse

from pathloom.engine.course import Resource, ResourceKind
from pathloom.formats.courses.attached import CAPTIONS, is_file_name
from pathloom.formats.library.decks import DECK
from pathloom.web.courses.api import Content, Course, files_folder
from pathloom.web.storage.api import Entry, Stored

TEXT_BUDGET = 20_000_000  # characters that a web worker holds for a course, shared among its resources
STAMP = "stamp"  # a file that changes with any of a course's texts, so that every process reads them again

Pieces = list[tuple[int, str]]  # a file's text, by the page or second at which each piece starts


def derived_folder(course_id: int) -> Stored:
    return files_folder(course_id) / ".derived"


def text_path(course_id: int, name: str) -> Stored:
    return derived_folder(course_id) / f"{name}.json"


def thumbnail_path(course_id: int, name: str, page: int = 0) -> Stored:
    return derived_folder(course_id) / f"{name}-{max(page, 1)}.webp"


def save_thumbnail(course_id: int, name: str, page: int, data: bytes) -> None:
    """An empty one says that none could be made."""
    thumbnail_path(course_id, name, page).write_bytes(data)


def save_text(course_id: int, name: str, pieces: Pieces) -> None:
    text_path(course_id, name).write_bytes(json.dumps(pieces, ensure_ascii=False).encode())
    (derived_folder(course_id) / STAMP).write_bytes(uuid4().bytes)


def read_text(course_id: int, name: str) -> Pieces:
    """Empty if it has none."""
    with suppress(FileNotFoundError):
        return json.loads(text_path(course_id, name).read_bytes())
    return []


def file_url(course: Course, resource: Resource) -> str:
    """With its `#page=` or `#t=`, so that it opens at the right place. A deck's is a page of its slides."""
    if not is_file_name(resource.file):
        return ""
    if resource.kind is ResourceKind.VIDEO:
        return _address(course, resource) + (f"#t={resource.seconds}" if resource.seconds else "")
    return _address(course, resource) + (f"#page={resource.page}" if resource.page else "")


def thumbnail_url(course: Course, resource: Resource) -> str:
    """Empty if it has none."""
    if not is_file_name(resource.file):
        return ""
    if resource.file.lower().endswith(".svg"):
        return _address(course, resource)
    if resource.file.endswith(DECK):
        return f"{_address(course, resource)}?slide={max(resource.page, 1)}"
    page = max(resource.page, 1) if resource.kind is ResourceKind.DOCUMENT else 1
    made = thumbnail_path(course.pk, resource.file, page).glance()
    return f"{_address(course, resource)}?thumbnail={page}" if made and made.size else ""


def captions_url(course: Course, resource: Resource) -> str:
    """A video's WebVTT, for a `<track>`. Empty if it has none."""
    has = is_file_name(resource.file) and (files_folder(course.pk) / (resource.file + CAPTIONS)).exists()
    return f"{_address(course, resource)}?captions=1" if has else ""


def texts_of(course: Course, content: Content) -> Mapping[str, str]:
    """By resource, the text of its file: from where it opens to where the next resource in that file does."""
    starts = tuple(
        (each.key, each.file, each.seconds if each.kind is ResourceKind.VIDEO else each.page)
        for each in content.resources
        if each.file
    )
    return _texts(course.pk, (derived_folder(course.pk) / STAMP).entry(), starts) if starts else {}


@lru_cache(maxsize=4)
def _texts(course_id: int, _stamp: Entry | None, starts: tuple[tuple[str, str, int], ...]) -> dict[str, str]:
    by_file = defaultdict(list)
    for key, name, start in starts:
        by_file[name].append((key, start))
    texts = {}
    for name, opened in by_file.items():
        if is_file_name(name) and (pieces := read_text(course_id, name)):
            edges = sorted({start for _key, start in opened})
            for key, start in opened:
                after = bisect_right(edges, start)
                end = edges[after] if start and after < len(edges) else float("inf")
                if text := "\n".join(text for at, text in pieces if start <= at < end):
                    texts[key] = text[: TEXT_BUDGET // len(starts)]
    return texts


def _address(course: Course, resource: Resource) -> str:
    return reverse("library:file", args=[course.pk, resource.file])
