"""How many of a class already know a theme's concepts."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime

from django.db.models import QuerySet

from pathloom.engine.atlas.atlas import Atlas
from pathloom.engine.diagnosis.mastery import State, state_of
from pathloom.web.accounts.api import User
from pathloom.web.classes.api import STAFF, Class, enrolments_of, students_of
from pathloom.web.learning.api import cohort_of, reading_time


@dataclass(frozen=True)
class Readiness:
    """Numbers of students."""

    know: int
    not_yet: int
    unknown: int  # not enough evidence

    @property
    def students(self) -> int:
        return self.know + self.not_yet + self.unknown


def classes_of(user: User) -> QuerySet[Class]:
    """The running classes that she teaches or assists in."""
    hers = enrolments_of(user).filter(role__in=STAFF).values("klass")
    return Class.objects.filter(pk__in=hers).exclude(archived=True).order_by("name", "pk")


def readiness_of(klass: Class, atlas: Atlas, topics: Collection[str], now: datetime) -> dict[str, Readiness]:
    """For those of the topics that the class's course has."""
    rows = {
        topic: row
        for key, row in klass.content.index.items()
        if (topic := atlas.id_of.get((str(klass.course_id), key), "")) in topics
    }
    if not rows or not (students := list(students_of(klass))):
        return dict.fromkeys(rows, Readiness(0, 0, 0))
    diagnosis = cohort_of(klass, students, reading_time(klass, now)).diagnosis
    settings, found = klass.settings, {}
    for topic, row in rows.items():
        pairs = zip(diagnosis.mastery[row].tolist(), diagnosis.answers[row].tolist(), strict=True)
        states = Counter(state_of(mastery, answers, settings) for mastery, answers in pairs)
        found[topic] = Readiness(
            know=states[State.STRONG],
            not_yet=states[State.WEAK] + states[State.DEVELOPING],
            unknown=states[State.UNSEEN] + states[State.STARTING],
        )
    return found
