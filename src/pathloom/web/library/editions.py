"""The resources that came from a file of the same name, and which of them a new file is an edition of."""

import posixpath
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping

from pathloom.engine.course import Resource
from pathloom.engine.extraction.resemblance import is_new_edition, phrases_in
from pathloom.web.courses.api import Course
from pathloom.web.library.derived import read_text
from pathloom.web.library.models import Arrival, Status


class Namesakes:
    """Files that come together are never editions of each other."""

    def __init__(self, course: Course, rows: Iterable[Arrival]) -> None:
        self._course_id = course.pk
        beside = course.arrivals.filter(added__in={row.added for row in rows})
        self._beside = set(beside.values_list("resource", flat=True))
        fresh = set(beside.filter(status=Status.ADDED).values_list("resource", flat=True))
        self._by_name: dict[str, dict[str, str]] = defaultdict(dict)
        for key, name in course.filings.exclude(file_name="").order_by("pk").values_list("resource", "file_name"):
            if key not in fresh:
                self._by_name[base_name(name)][key] = name

    def of(self, name: str, resources: Mapping[str, Resource]) -> list[Resource]:
        return [resources[key] for key in self._by_name[base_name(name)] if key in resources]

    def outdated_by(self, new: Resource, name: str, resources: Mapping[str, Resource], taken: Collection[str]) -> str:
        """The key of the one that shares most text with it, if that is enough. Two folders hold two files."""
        folder, names = posixpath.dirname(name), self._by_name[base_name(name)]
        rivals = [
            old
            for old in self.of(name, resources)
            if old.key not in taken
            and old.key not in self._beside
            and old.kind is new.kind
            and (not folder or posixpath.dirname(names[old.key]) in ("", folder))
        ]
        ours = self._phrases(new) if rivals else set()
        shared = {old.key: len(own & ours) for old in rivals if is_new_edition(own := self._phrases(old), ours)}
        return max(shared, key=lambda key: shared[key], default="")

    def _phrases(self, resource: Resource) -> set[int]:
        if not resource.file:
            return phrases_in([resource.body.main])
        return phrases_in(text for _at, text in read_text(self._course_id, resource.file))


def base_name(name: str) -> str:
    return posixpath.basename(name).casefold()
