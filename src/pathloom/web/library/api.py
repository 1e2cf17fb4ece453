"""What other apps use of the library. A `course` is the stored record, of which only the id is read."""

from pathloom.web.library.adding import add_from_studio, add_resources
from pathloom.web.library.derived import captions_url, file_url, texts_of, thumbnail_url
from pathloom.web.library.jobs import run_library
from pathloom.web.library.serving import register_file_guard

__all__ = [
    "add_from_studio",
    "add_resources",
    "captions_url",
    "file_url",
    "register_file_guard",
    "run_library",
    "texts_of",
    "thumbnail_url",
]
