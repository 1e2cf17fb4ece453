"""What this app holds about people."""

from django.utils.translation import gettext_lazy as _

from pathloom.web.advising.models import Shortlisted
from pathloom.web.personal_data import Declaration, Hers

TITLE = _("Course advice")
DATA: list[Declaration] = [
    Hers(Shortlisted, "user", _("Shortlisted courses")),
]
