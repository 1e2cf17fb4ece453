"""What this app holds about people."""

from django.utils.translation import gettext_lazy as _

from pathloom.web.merging.merges import closed_accounts_of
from pathloom.web.merging.models import Remainder
from pathloom.web.personal_data import Caution, Declaration, Hers, OtherAccounts, Person, Step
from pathloom.web.privacy.api import erase_person


def _erase_closed_accounts(person: Person) -> None:
    for closed in closed_accounts_of(person.user):
        erase_person(closed, by=None, now=person.now, heir=person.heir)


def _cautions(person: Person) -> list[str]:
    text = _("The account “%(username)s” was merged into this one, and is erased with it.")
    return [text % {"username": each.username} for each in closed_accounts_of(person.user)]


TITLE = _("Merged accounts")
DATA: list[Declaration] = [
    Hers(Remainder, "kept", _("Closed accounts that still hold some of the person's work"), also="closed__username"),
    Hers(Remainder, "closed", _("The account into which this one was merged"), also="kept__username"),
    OtherAccounts(closed_accounts_of),
    Step(_erase_closed_accounts),
    Caution(_cautions),
]
