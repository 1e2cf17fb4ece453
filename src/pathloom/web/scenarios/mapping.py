"""From the game's concepts to a course's."""

from collections.abc import Mapping
from functools import lru_cache
from uuid import UUID

from django.db import transaction

from pathloom.engine.venture.matching import suggest_concepts
from pathloom.engine.venture.scenario import Scenario
from pathloom.formats.scenarios import other_concept_names
from pathloom.web.accounts.api import User
from pathloom.web.classes.api import Class, Role, enrolments_of
from pathloom.web.courses.api import Course, courses_of, read_version
from pathloom.web.scenarios.concepts import game_course
from pathloom.web.scenarios.models import ConceptMap


def concept_map(klass: Class) -> dict[str, str]:
    """What the teacher confirmed, among the concepts that the class has now. The built-in course needs no mapping."""
    built_in, pairs = Course.objects.values_list("built_in", "game_concepts__pairs").get(pk=klass.course_id)
    known = klass.content.index
    pairs = {**({key: key for key in known} if built_in else {}), **(pairs or {})}
    return {ours: hers for ours, hers in pairs.items() if hers in known}


def unmapped_concepts(klass: Class, scenario: Scenario) -> list[str]:
    """The keys of the scenario's concepts that leave no evidence in this class."""
    mapped = concept_map(klass)
    return [key for key in scenario.concepts if key not in mapped]


def confirmed_pairs(klass: Class) -> dict[str, str]:
    """As she confirmed them: "" where she wants none, and with concepts that the course may since have lost."""
    return ConceptMap.objects.filter(course=klass.course_id).values_list("pairs", flat=True).first() or {}


@transaction.atomic
def confirm_mapping(klass: Class, pairs: Mapping[str, str]) -> None:
    """For every class on its course. Concepts that `pairs` leaves out stay as they are."""
    stored, _new = ConceptMap.objects.select_for_update().get_or_create(
        course_id=klass.course_id, defaults={"pairs": {}}
    )
    stored.pairs |= pairs
    stored.save()


def may_map(user: User, klass: Class) -> bool:
    """The mapping is the course's, so it takes an editor of the course, or a teacher of all its running classes."""
    taught = enrolments_of(user).filter(role=Role.TEACHER).values("klass")
    others = Class.objects.filter(course=klass.course_id, archived=False).exclude(pk__in=taught)
    return courses_of(user).filter(pk=klass.course_id).exists() or not others.exists()


@lru_cache(maxsize=8)
def suggestions_for(version_id: UUID) -> dict[str, str]:
    return suggest_concepts(game_course().concepts, read_version(version_id).concepts, other_concept_names())
