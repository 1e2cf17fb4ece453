"""What other apps use of the library. A `course` is the stored record, of which only the id is read."""

from pathloom.web.library.derived import captions_url, file_url, texts_of, thumbnail_url
from pathloom.web.library.serving import register_file_guard

__all__ = ["captions_url", "file_url", "register_file_guard", "texts_of", "thumbnail_url"]
