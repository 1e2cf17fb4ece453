"""What this app holds about people."""

from django.utils.translation import gettext_lazy as _

from pathloom.web.personal_data import Declaration, Hers, Impersonal
from pathloom.web.reading.models import Mark, Survey

TITLE = _("Library")
DATA: list[Declaration] = [
    Hers(Mark, "enrolment__user", _("Bookmarks, ratings and places in videos"), also="klass__name"),
    Impersonal(Survey),
]
