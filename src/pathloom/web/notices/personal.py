"""What this app holds about people."""

from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from pathloom.web.notices.models import Mail, Notice, OptOut
from pathloom.web.personal_data import Declaration, Expiry, Hers, Mentions, Person


def _letters(person: Person) -> Q:
    """Never downloaded: anybody can give any address as hers."""
    return Q(notice=None, address__iexact=person.user.email) & ~Q(address="")


TITLE = _("Notices and mail")
DATA: list[Declaration] = [
    Hers(Notice, "user", _("Notices"), withheld="key path"),
    Hers(OptOut, "user", _("The choice to get no mail")),
    Hers(Mail, "notice__user", _("Notices sent by mail"), withheld="token problem"),
    Hers(Mail, _letters, _("Invitations sent to an email address"), withheld="*"),
    Mentions(Notice, "text"),
    Mentions(Mail, "subject text problem"),
    Expiry("notices", _("Notices"), lambda moment: Notice.objects.filter(created__lt=moment)),
]
