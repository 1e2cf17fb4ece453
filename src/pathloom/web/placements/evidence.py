"""What a completed placement adds to a student's profile and career plan."""

from collections.abc import Iterator
from datetime import datetime
from typing import Any

from django.db.models import QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from pathloom.engine.careers.occupation import Evidence
from pathloom.engine.careers.weighing import assessment_evidence
from pathloom.web.accounts.api import User
from pathloom.web.partners.api import Company
from pathloom.web.placements.models import Feedback, Place, Stage
from pathloom.web.rows import select_values

PROFILE_PART = "placements"
SEEN_BY = gettext_lazy("Staff, and each project's company and supervisor, see its assessment.")


def completed_places(student: User) -> QuerySet[Place]:
    return Place.objects.filter(student=student, left=None, placement__stage=Stage.COMPLETED)


def finished_projects(student: User, _now: datetime) -> list[tuple[str, str]]:
    return [("project", str(pk)) for pk in completed_places(student).values_list("project", flat=True)]


def evidence_of(student: User) -> Iterator[Evidence]:
    for marks, stand_in, title, company, fictional in select_values(_assessments, student.pk):
        if stand_in:
            source = _("%(title)s, assessed by the university") % {"title": title}
        else:
            source = f"{title}, {Company(name=company, fictional=fictional)}" if company else title
        yield from assessment_evidence(source, marks, stand_in=stand_in)


def _assessments(student_id: int) -> QuerySet[Any, Any]:
    """Not a sealed one, which her levels would give away."""
    hers = Feedback.objects.filter(place__student=student_id, place__placement__stage=Stage.COMPLETED)
    about = ("place__placement__title", "place__project__company__name", "place__project__company__fictional")
    return hers.filter(by_company=True, set_aside=False).order_by("pk").values_list("skills", "stand_in", *about)
