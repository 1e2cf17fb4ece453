"""The files that a course's resources name. They may be large, so they are only ever streamed."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass, field
from typing import IO

from pathloom.engine.course import Course, ResourceKind
from pathloom.translation import gettext as _

FOLDER = "files/"
CAPTIONS = ".vtt"  # after a video's whole name
MAX_NAME_BYTES = 200

Streams = Iterator[tuple[str, IO[bytes]]]
_NAME = re.compile(r'(?!\.)[^/\x00-\x1f\x7f\\:*?"<>|\ud800-\udfff]+')


@dataclass(frozen=True)
class Attached:
    sizes: Mapping[str, int] = field(default_factory=dict)  # bytes, by name
    source: Callable[[Collection[str]], Streams] | None = field(default=None, compare=False)

    def read(self, names: Collection[str]) -> Streams:
        """In the source's own order. Each stream is open until the next is asked for."""
        return self.source(names) if self.source and names else iter(())

    def renamed(self, names: Mapping[str, str]) -> "Attached":
        def source(wanted: Collection[str]) -> Streams:
            for name, stream in self.read({name for name in self.sizes if names.get(name, name) in wanted}):
                yield names.get(name, name), stream

        return Attached({names.get(name, name): size for name, size in self.sizes.items()}, source)


def is_file_name(name: str) -> bool:
    """Whether every system allows it, and it stays within its folder."""
    return bool(_NAME.fullmatch(name)) and len(name.encode()) <= MAX_NAME_BYTES


def wanted_files(course: Course) -> set[str]:
    """With the captions that its videos may have."""
    names = {each.file for each in course.resources}
    names |= {each.file + CAPTIONS for each in course.resources if each.kind is ResourceKind.VIDEO}
    return set(filter(is_file_name, names))


def missing_files(course: Course, there: Collection[str]) -> list[str]:
    """A sentence for each."""
    message = _("files/%(file)s, which the resource “%(title)s” needs, is not there.")
    lacking = {each.file: each.title for each in reversed(course.resources) if each.file and each.file not in there}
    return [message % {"file": name, "title": title} for name, title in sorted(lacking.items())]
