"""What this app holds about people."""

from django.utils.translation import gettext_lazy as _

from pathloom.web.demand.models import Census, OpenCourse, Suggestion
from pathloom.web.personal_data import Declaration, Impersonal, Mentions, Signed

TITLE = _("Companies' suggestions")
DATA: list[Declaration] = [
    Signed(
        Suggestion,
        "author",
        _("Suggestions for a course, which belong to the company"),
        shown="course_title title text created reply",
    ),
    Mentions(Suggestion, "title text reply"),
    Impersonal(Census, OpenCourse),
]
