"""What this app holds about people."""

from django.utils.translation import gettext_lazy as _

from pathloom.web.authoring.models import Origin, Upload
from pathloom.web.personal_data import Declaration, Hers, Impersonal

TITLE = _("Course editor")
DATA: list[Declaration] = [
    Hers(Upload, "user", _("Course archives that wait to be imported"), withheld="file"),
    Impersonal(Origin),
]
