"""What is made from a course's files, thumbnails and text, and the addresses of it all. It needs no query."""

import json
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path

from django.urls import reverse

from pathloom.engine.course import Resource, ResourceKind
from pathloom.formats.courses.attached import CAPTIONS, is_file_name
from pathloom.formats.library.decks import DECK
from pathloom.web.courses.api import Content, Course, files_folder, whole_file

TEXT_BUDGET = 20_000_000  # characters that a web worker holds for a course, shared among its resources


def derived_folder(course_id: int) -> Path:
    return files_folder(course_id) / ".derived"


def text_path(course_id: int, name: str) -> Path:
    return derived_folder(course_id) / f"{name}.json"


def thumbnail_path(course_id: int, name: str, page: int = 0) -> Path:
    return derived_folder(course_id) / f"{name}-{max(page, 1)}.webp"


def save_thumbnail(course_id: int, name: str, page: int, data: bytes) -> None:
    """An empty one says that none could be made."""
    with whole_file(thumbnail_path(course_id, name, page)) as part:
        part.write_bytes(data)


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
    path = thumbnail_path(course.pk, resource.file, page)
    return f"{_address(course, resource)}?thumbnail={page}" if path.is_file() and path.stat().st_size else ""


def captions_url(course: Course, resource: Resource) -> str:
    """A video's WebVTT, for a `<track>`. Empty if it has none."""
    has = is_file_name(resource.file) and (files_folder(course.pk) / (resource.file + CAPTIONS)).is_file()
    return f"{_address(course, resource)}?captions=1" if has else ""


def texts_of(course: Course, content: Content) -> Mapping[str, str]:
    """By resource, the text of its file: from where it opens to where the next resource in that file does."""
    folder = derived_folder(course.pk)
    starts = tuple(
        (each.key, each.file, each.seconds if each.kind is ResourceKind.VIDEO else each.page)
        for each in content.resources
        if each.file
    )
    return _texts(folder, folder.stat().st_mtime_ns, starts) if starts and folder.is_dir() else {}


@lru_cache(maxsize=4)
def _texts(folder: Path, _changed: int, starts: tuple[tuple[str, str, int], ...]) -> dict[str, str]:
    by_file = defaultdict(list)
    for key, name, start in starts:
        by_file[name].append((key, start))
    texts = {}
    for name, opened in by_file.items():
        if is_file_name(name) and (path := folder / f"{name}.json").is_file():
            pieces = json.loads(path.read_bytes())
            edges = sorted({start for _key, start in opened})
            for key, start in opened:
                after = bisect_right(edges, start)
                end = edges[after] if start and after < len(edges) else float("inf")
                if text := "\n".join(text for at, text in pieces if start <= at < end):
                    texts[key] = text[: TEXT_BUDGET // len(starts)]
    return texts


def _address(course: Course, resource: Resource) -> str:
    return reverse("library:file", args=[course.pk, resource.file])
