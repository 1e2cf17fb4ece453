"""Searching and filtering a class's library."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from uuid import UUID

from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from pathloom.engine.course import Resource
from pathloom.engine.library.prose import plain_prose
from pathloom.engine.library.search import MAX_QUERY, SearchIndex, Snippet, snippet
from pathloom.translation import course_words
from pathloom.web.classes.api import Class
from pathloom.web.courses.api import Content, Course, Reader, read_version
from pathloom.web.library.api import texts_of
from pathloom.web.reading.cards import KINDS, LEVELS
from pathloom.web.reading.marks import Marks
from pathloom.web.ui.api import CHINESE, speaking

SHELVES = {
    "": _("All"),
    "bookmarked": _("Bookmarked"),
    "unfinished": _("Not finished"),
    "finished": _("Finished"),
    "opened": _("Recent"),
    "dismissed": _("Dismissed"),
}
LENGTHS = {
    "short": (_("Up to 5 min"), range(1, 6)),
    "medium": (_("6 to 15 min"), range(6, 16)),
    "long": (_("Over 15 min"), range(16, 10**9)),
}
SNIPPET_REACH = 100_000  # characters of a text that are read for a snippet


@dataclass(frozen=True)
class Filters:
    """Each is empty where it is not set."""

    q: str = ""
    kind: str = ""
    about: str = ""  # "unit:KEY" or "concept:KEY"
    level: str = ""
    length: str = ""
    shelf: str = ""

    @property
    def narrowing(self) -> int:
        """How many are set, besides the words and the shelf."""
        return sum(map(bool, (self.kind, self.about, self.level, self.length)))


def read_filters(asked: QueryDict, content: Content) -> Filters:
    """What it does not know it leaves unset, since an old link may name a concept that has gone."""
    choices = {"kind": KINDS, "level": [str(level) for level in LEVELS], "length": LENGTHS, "shelf": SHELVES}
    known = {name: value for name, options in choices.items() if (value := asked.get(name, "")) in options}
    about = asked.get("about", "")
    return Filters(asked.get("q", "").strip()[:MAX_QUERY], about=about if _concepts(content, about) else "", **known)


def sift(resources: list[Resource], filters: Filters, content: Content, marks: Marks) -> list[Resource]:
    """By everything but the words. What she dismissed is on its own shelf, and on those that she filled herself."""
    concepts = _concepts(content, filters.about)
    kept = [
        each
        for each in resources
        if (not filters.kind or each.kind == filters.kind)
        and (not concepts or not concepts.isdisjoint(each.concepts))
        and (not filters.level or str(each.level) == filters.level)
        and (not filters.length or each.minutes in LENGTHS[filters.length][1])
    ]
    if filters.shelf == "opened":
        by_key = {each.key: each for each in kept}
        return [by_key[key] for key in reversed(marks.viewed) if key in by_key]
    if filters.shelf in ("bookmarked", "finished", "dismissed"):
        return [each for each in kept if each.key in getattr(marks, filters.shelf)]
    left_out = marks.dismissed | marks.finished if filters.shelf == "unfinished" else marks.dismissed
    return [each for each in kept if each.key not in left_out]


def search(klass: Class, query: str, among: list[Resource]) -> tuple[list[Resource], frozenset[str], bool]:
    """The resources found, the words that they were found by, and whether those are only near what was asked."""
    resources, wanted = klass.content.resources, {each.key for each in among}
    index = _index(klass.course_id, klass.version_id, sum(map(len, file_texts(klass).values())))
    found = index.search(query, [row for row, each in enumerate(resources) if each.key in wanted])
    return [resources[row] for row in found.rows], found.words, found.loose


def file_texts(klass: Class) -> Mapping[str, str]:
    return texts_of(Course(pk=klass.course_id), klass.content)


def snippet_of(resource: Resource, file_text: str, words: frozenset[str], reader: Reader) -> Snippet:
    """In her language, if the words are found in it."""
    summary, body = resource.summary, resource.body
    others = [summary.main, *summary.translations.values(), body.main, *body.translations.values()]
    texts = dict.fromkeys([reader.plain(summary), reader.plain(body), file_text, *others])
    return snippet((plain_prose(text[:SNIPPET_REACH]) for text in texts if text), words)


@lru_cache(maxsize=4)
def _index(course_id: int, version_id: UUID, _characters: int) -> SearchIndex:
    """A job may read a file's text after the version was published, which changes `_characters`."""
    content = read_version(version_id)
    with speaking(CHINESE):  # a keyword is found by the word that its link shows
        resources = tuple(
            replace(each, keywords=tuple(dict.fromkeys([*each.keywords, *map(course_words, each.keywords)])))
            for each in content.resources
        )
    return SearchIndex(replace(content, resources=resources), texts_of(Course(pk=course_id), content))


def _concepts(content: Content, about: str) -> set[str]:
    part, _colon, key = about.partition(":")
    if part == "unit":
        return {concept.key for concept in content.concepts_by_unit.get(key, [])}
    return {key} if part == "concept" and key in content.index else set()
