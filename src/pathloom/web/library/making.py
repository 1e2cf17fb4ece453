"""Making thumbnails and text from a course's files, in a job."""

import json
import logging
from collections import defaultdict
from collections.abc import Iterable

from pathloom.engine.course import Resource, ResourceKind
from pathloom.errors import InputError
from pathloom.formats.courses.attached import is_file_name
from pathloom.formats.library.previews import Pieces, make_thumbnails, read_pieces
from pathloom.web.courses.api import files_folder, whole_file
from pathloom.web.library.derived import save_thumbnail, text_path, thumbnail_path

logger = logging.getLogger(__name__)


def save_text(course_id: int, name: str, pieces: Pieces) -> None:
    with whole_file(text_path(course_id, name)) as part:
        part.write_text(json.dumps(pieces, ensure_ascii=False), "utf-8")


def make_previews(course_id: int, resources: Iterable[Resource]) -> None:
    """Whichever are lacking. An empty one is written first, so a file that brings the process down does so once."""
    pages = defaultdict(set)
    for each in resources:
        if is_file_name(each.file) and (files_folder(course_id) / each.file).is_file():
            pages[each.file].add(max(each.page, 1) if each.kind is ResourceKind.DOCUMENT else 1)
    for name, wanted in pages.items():
        try:
            _make(course_id, name, [page for page in wanted if not thumbnail_path(course_id, name, page).exists()])
        except InputError:
            continue  # a picture, a scan or a video without captions has no text
        except Exception:
            logger.exception("Making the previews of %s in course %s failed", name, course_id)


def _make(course_id: int, name: str, pages: list[int]) -> None:
    path = files_folder(course_id) / name
    for page in pages:
        save_thumbnail(course_id, name, page, b"")
    for page, data in make_thumbnails(path, pages).items() if pages else ():
        save_thumbnail(course_id, name, page, data or b"")
    if not text_path(course_id, name).exists():
        save_text(course_id, name, [])
        save_text(course_id, name, read_pieces(path))
