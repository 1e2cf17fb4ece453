"""Making thumbnails and text from a course's files, in a job."""

import logging
from collections import defaultdict
from collections.abc import Collection

from pathloom.engine.course import VIDEO_SUFFIXES, Resource, ResourceKind
from pathloom.errors import InputError
from pathloom.formats.courses.attached import CAPTIONS, is_file_name
from pathloom.formats.library.previews import make_thumbnails, read_pieces
from pathloom.web.courses.api import files_folder
from pathloom.web.library.derived import derived_folder, save_text, save_thumbnail, text_path, thumbnail_path
from pathloom.web.outages import retry_if_outage
from pathloom.web.storage.api import Stored

logger = logging.getLogger(__name__)


def make_previews(course_id: int, resources: Collection[Resource]) -> None:
    """Whichever are lacking. An empty one is written first, so a file that brings the process down does so once."""
    pages = defaultdict(set)
    for each in resources:
        if is_file_name(each.file):
            pages[each.file].add(max(each.page, 1) if each.kind is ResourceKind.DOCUMENT else 1)
    made = derived_folder(course_id).entries() if len(pages) > 1 else None  # one file's are quicker asked for by name

    def lacks(file: Stored) -> bool:
        return not file.exists() if made is None else file.name not in made

    for name, wanted in pages.items():
        lacking = [page for page in wanted if lacks(thumbnail_path(course_id, name, page))]
        try:
            if (lacks_text := lacks(text_path(course_id, name))) or lacking:
                _make(course_id, name, lacking, lacks_text)
        except InputError:
            continue  # a picture, a scan or a video without captions has no text
        except Exception as error:
            retry_if_outage(error)
            logger.exception("Making the previews of a file in course %s failed", course_id)


def save_captions_text(course_id: int, video: str) -> None:
    with (files_folder(course_id) / (video + CAPTIONS)).local() as captions:
        save_text(course_id, video, read_pieces(captions) if captions.exists() else [])


def _make(course_id: int, name: str, pages: list[int], lacks_text: bool) -> None:
    with (files_folder(course_id) / name).local() as path:
        if not path.is_file():
            return
        for page in pages:
            save_thumbnail(course_id, name, page, b"")
        for page, data in make_thumbnails(path, pages).items() if pages else ():
            save_thumbnail(course_id, name, page, data or b"")
        if lacks_text:
            save_text(course_id, name, [])
            if path.suffix.lower() in VIDEO_SUFFIXES:
                save_captions_text(course_id, name)
            else:
                save_text(course_id, name, read_pieces(path))
