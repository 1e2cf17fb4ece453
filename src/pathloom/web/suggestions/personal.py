"""What this app holds about people."""

from django.utils.translation import gettext_lazy as _

from pathloom.web.personal_data import Declaration, Hers, Impersonal
from pathloom.web.suggestions.models import Followed, Interests, Weighting

TITLE = _("Suggestions")
DATA: list[Declaration] = [
    Hers(Interests, "enrolment__user", _("Interests"), also="enrolment__klass__name"),
    Hers(Followed, "enrolment__user", _("Suggestions that were followed"), also="enrolment__klass__name"),
    Impersonal(Weighting),
]
