"""The game's concepts, which are those of the built-in course."""

from functools import cache

from pathloom.content import BUILT_IN_COURSE
from pathloom.formats.courses.reading import read_course
from pathloom.web.courses.api import Content


@cache
def game_course() -> Content:
    course = read_course(BUILT_IN_COURSE).course
    return Content(course.title, units=course.units, concepts=course.concepts)


def concept_title(key: str) -> str:
    concept = game_course().concept_by_key.get(key)
    return concept.title.main if concept else key
