"""What this app holds about people."""

from django.utils.translation import gettext_lazy as _

from pathloom.web.personal_data import Declaration, Hers
from pathloom.web.rest.models import Token

TITLE = _("API")
DATA: list[Declaration] = [
    Hers(Token, "enrolment__user", _("API tokens"), also="enrolment__klass__name", withheld="digest"),
]
