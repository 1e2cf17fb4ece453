"""What this app holds about people."""

from django.utils.translation import gettext_lazy as _

from pathloom.web.audit.models import Entry
from pathloom.web.personal_data import Declaration, Expiry, Mentions, Signed

TITLE = _("Audit log")
DATA: list[Declaration] = [
    Signed(
        Entry,
        "person",
        _("Decisions about the person, and openings of the person's data by staff"),
        shown="at action subject",
        wiped="reason",
    ),
    Signed(Entry, "actor", _("Decisions that the person took, and data that the person opened"), shown="at action"),
    Mentions(Entry, "subject reason"),
    Expiry("audit", _("Entries of the audit log"), lambda moment: Entry.objects.filter(at__lt=moment), least_days=180),
]
