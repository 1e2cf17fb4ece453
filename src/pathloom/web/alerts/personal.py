"""What this app holds about people."""

from django.utils.translation import gettext_lazy as _

from pathloom.web.alerts.models import Action, Outlook
from pathloom.web.personal_data import Declaration, Expiry, Hers, Mentions, Signed

TITLE = _("Early warning")
DATA: list[Declaration] = [
    Hers(
        Outlook,
        "enrolment__user",
        _("Risk in a class, which may rest on marks that are not out yet"),
        also="enrolment__klass__name",
        on_request="*",
    ),
    Hers(
        Action,
        "student",
        _("What staff did to help, with their notes"),
        also="klass__name",
        withheld="key",
        on_request="*",
    ),
    Signed(Action, "author", _("Help that a member of staff recorded"), shown="deed made"),
    Mentions(Action, "note"),
    Expiry("help", _("Staff's notes on help given to students"), lambda moment: Action.objects.filter(made__lt=moment)),
]
