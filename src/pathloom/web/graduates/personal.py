"""What this app holds about people."""

from django.utils.translation import gettext_lazy as _

from pathloom.web.graduates.models import Destination, FollowUp, Invitation
from pathloom.web.personal_data import Declaration, Hers, Impersonal

TITLE = _("Graduates")
DATA: list[Declaration] = [
    Hers(Invitation, "student__user", _("Invitations to graduate surveys"), also="follow_up__year", withheld="key"),
    Hers(Destination, "student__user", _("Work or study after graduating"), private="satisfaction progression helped"),
    Impersonal(FollowUp),
]
