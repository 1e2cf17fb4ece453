"""What this app holds about people."""

from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from pathloom.web.grades.models import GradedConcept, Override, Rule
from pathloom.web.personal_data import Declaration, Hers, Impersonal, Mentions, Person, Signed


def _released(person: Person) -> Q:
    returned = person.user.enrolments.filter(submissions__returned__isnull=False).values("submissions__work")
    tests = Q(assessment__timedtest__released__isnull=False)
    return (
        Q(assessment=None) | tests | Q(assessment__in=returned) | Q(assessment__gradedgame__game__closes__lt=person.now)
    )


TITLE = _("Gradebook")
DATA: list[Declaration] = [
    Hers(
        Override,
        "enrolment__user",
        _("Grades that a teacher changed, once the results are out"),
        also="enrolment__klass__name assessment__title",
        only=_released,
    ),
    Signed(Override, "by", _("Grades that the person changed as a teacher"), shown="made"),
    Mentions(Override, "reason", klass="enrolment__klass"),
    Impersonal(Rule, GradedConcept),
]
