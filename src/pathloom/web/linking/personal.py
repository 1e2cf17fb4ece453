"""What this app holds about people."""

from django.utils.translation import gettext_lazy as _

from pathloom.web.linking.models import DismissedCrossing, Grounds, Search, Share
from pathloom.web.personal_data import Declaration, Hers, Impersonal

TITLE = _("Links between subjects")
DATA: list[Declaration] = [
    Hers(Search, "user", _("A teacher's search for links"), withheld="stamp"),
    Hers(DismissedCrossing, "user", _("Links that a teacher turned down")),
    Hers(Grounds, "user", _("Reasons for the links suggested to a teacher"), withheld="*"),
    Impersonal(Share),
]
