"""What this app holds about people."""

from django.utils.translation import gettext_lazy as _

from pathloom.web.personal_data import Declaration, Hers
from pathloom.web.vetting.models import Step

TITLE = _("Review of drafts")
DATA: list[Declaration] = [
    Hers(Step, "editor", _("Decisions that an editor can undo"), also="course__title", withheld="patch token"),
]
