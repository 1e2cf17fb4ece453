"""What this app holds about people."""

from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from pathloom.web.assessments.models import (
    Answer,
    Assessment,
    Criterion,
    Extension,
    Mark,
    Sitting,
    Submission,
    TimedTest,
    Work,
)
from pathloom.web.personal_data import Declaration, Hers, Impersonal, Mentions, Signed

TITLE = _("Tests and marked work")
DATA: list[Declaration] = [
    Hers(Extension, "enrolment__user", _("Extra time"), also="assessment__title"),
    Hers(Sitting, "enrolment__user", _("Sittings of tests"), also="test__title", withheld="revision"),
    Hers(Answer, "sitting__enrolment__user", _("Answers given in tests"), also="sitting__test__title", withheld="seed"),
    Hers(
        Submission,
        "enrolment__user",
        _("Work handed in, with its files"),
        also="work__title",
        withheld="comment marked revision",
    ),
    Hers(
        Mark,
        "submission__enrolment__user",
        _("Marks and comments, once the work is returned"),
        also="submission__work__title criterion__title criterion__points submission__comment",
        only=Q(submission__returned__isnull=False),
    ),
    Signed(Submission, "marker", _("Work that a teacher marked"), shown="work__title marked"),
    Mentions(Submission, "text comment", klass="work__klass"),
    Mentions(Assessment, "instructions", klass="klass"),
    Impersonal(TimedTest, Work, Criterion),
]
