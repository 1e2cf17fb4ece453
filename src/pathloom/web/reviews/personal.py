"""What this app holds about people."""

from django.utils.translation import gettext_lazy as _

from pathloom.web.personal_data import Declaration, Hers, Mentions, Signed
from pathloom.web.reviews.models import Assignment, Review

TITLE = _("Assigned review")
DATA: list[Declaration] = [
    Hers(
        Assignment,
        "enrolment__user",
        _("Review that was assigned, with mastery at the time"),
        also="enrolment__klass__name review__assigned review__note",
    ),
    Signed(Review, "author", _("Review that a teacher assigned"), shown="klass__name concepts note assigned"),
    Mentions(Review, "note", klass="klass"),
]
