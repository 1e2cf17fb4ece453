"""What people say about suggestions: her interests, the teacher's weights, and the ones that she follows."""

from collections.abc import Iterable
from dataclasses import asdict
from datetime import datetime
from typing import Any

from pathloom.engine.recommend.advice.fuzzy import Weights
from pathloom.engine.recommend.advice.interests import split_interests
from pathloom.web.classes.api import Class, Enrolment
from pathloom.web.rows import select_row
from pathloom.web.suggestions.models import Followed, Interests, Place, Weighting
from pathloom.web.suggestions.shelves import match_interest


def interests_of(student: Enrolment) -> list[str]:
    row = select_row(Interests, enrolment_id=student.pk)
    return row.typed if row else []


def named_concepts(klass: Class, students: Iterable[Enrolment]) -> dict[int, list[str]]:
    """The keys of the concepts that each student's interests match, in one query."""
    rows = Interests.objects.filter(enrolment__in=list(students)).values_list("enrolment", "typed")
    concepts = klass.content.concepts
    return {
        student: [concepts[row].key for each in typed for row in match_interest(klass.version_id, each).concepts]
        for student, typed in rows
    }


def set_interests(student: Enrolment, typed: str) -> None:
    Interests.objects.update_or_create(enrolment=student, defaults={"typed": split_interests(typed)})


def weights_of(klass: Class) -> Weights:
    row = select_row(Weighting, klass_id=klass.pk)
    return Weights(row.interest, row.need, row.readiness, row.fit) if row else Weights()


def set_weights(klass: Class, weights: Weights) -> None:
    if weights == Weights():
        Weighting.objects.filter(klass=klass).delete()
    else:
        Weighting.objects.update_or_create(klass=klass, defaults=asdict(weights))


def copy_weights(source: Class, klass: Class, **_signal: Any) -> None:
    set_weights(klass, weights_of(source))


def record_followed(student: Enrolment, key: str, place: Place, *, now: datetime) -> None:
    if not student.klass.archived:
        row = Followed(enrolment=student, resource=key, place=place, occurred=now)
        Followed.objects.bulk_create([row], ignore_conflicts=True)
