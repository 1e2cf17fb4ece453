"""Which skills a course's concepts show."""

from collections.abc import Mapping
from functools import lru_cache
from uuid import UUID

from django.db import transaction

from pathloom.engine.careers.vocabulary import suggest_skills
from pathloom.engine.course import Concept
from pathloom.formats.careers.labelled import labelled_skills
from pathloom.web.classes.api import Class
from pathloom.web.courses.api import Course, latest_version, read_version
from pathloom.web.profiles.models import SkillMap
from pathloom.web.rows import select_row

SUGGESTED = 0.5  # of the weight that the words would give a whole course: a concept is a small part of one
LESSON_START = 300  # characters; further on, a lesson's examples name other fields

ConceptSkills = Mapping[str, Mapping[str, float]]  # a concept's key -> skill -> as `Evidence.weight`


def concept_skills(course: Course | Class) -> ConceptSkills:
    """Of a class's version, or of a course's latest."""
    if isinstance(course, Class):
        return skills_in(course.course_id, course.version_id)
    version = latest_version(course)
    return skills_in(course.pk, version.pk) if version else {}


def skills_in(course_id: int, version_id: UUID) -> ConceptSkills:
    suggested, corrected = suggested_skills(version_id), corrections_of(course_id)
    return {key: corrected.get(key, skills) for key, skills in suggested.items()} if corrected else suggested


def corrections_of(course_id: int) -> dict[str, dict[str, float]]:
    saved = select_row(SkillMap, course_id=course_id)
    return saved.concepts if saved else {}


@transaction.atomic
def set_concept_skills(course_id: int, key: str, skills: Mapping[str, float] | None) -> None:
    """None goes back to the suggestion."""
    saved = SkillMap.objects.select_for_update().get_or_create(course_id=course_id)[0]
    saved.concepts.pop(key, None)
    if skills is not None:
        saved.concepts[key] = dict(skills)
    saved.save()


@lru_cache(maxsize=64)
def suggested_skills(version_id: UUID) -> ConceptSkills:
    content = read_version(version_id)
    units = {unit.key: unit.title.main for unit in content.units}
    around = content.title.main
    labelled = labelled_skills([each.key for each in content.concepts])
    return {
        each.key: labelled.get(each.key) or _suggest(each, units.get(each.unit, ""), around)
        for each in content.concepts
    }


def _suggest(concept: Concept, unit: str, course: str) -> Mapping[str, float]:
    """From its own words or, where they name no skill, its unit's title and then its course's."""
    own = " . ".join([*concept.names, concept.definition, concept.lesson.main[:LESSON_START]])
    found = suggest_skills(own, 3) or suggest_skills(unit, 2) or suggest_skills(course, 2)
    return {skill: round(weight * SUGGESTED, 2) for skill, weight in found.items()}
