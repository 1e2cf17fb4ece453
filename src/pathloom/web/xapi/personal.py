"""What this app holds about people."""

from collections.abc import Iterator

from django.utils.translation import gettext_lazy as _

from pathloom.web.personal_data import Caution, Declaration, Hers, Mentions, Person
from pathloom.web.xapi.models import Bookmark, Statement, Store
from pathloom.web.xapi.statements import code_of


def _cautions(person: Person) -> Iterator[str]:
    stores = Store.objects.filter(statements__enrolment__user=person.user)
    for address in sorted(set(stores.values_list("endpoint", flat=True))):
        yield _(
            "The record store at %(address)s keeps what it was sent. Erase the person there too, "
            "under the username or the code %(code)s, which cannot be looked up afterwards."
        ) % {"address": address, "code": code_of(person.user)}


TITLE = _("Learning record store")
DATA: list[Declaration] = [
    Hers(
        Statement,
        "enrolment__user",
        _("Statements sent to a record store"),
        also="store__endpoint",
        withheld="body problem score",
    ),
    Hers(Bookmark, "enrolment__user", _("How much of the student's log has been sent"), withheld="*"),
    Mentions(Store, "problem", lists_ids=True),
    Mentions(Statement, "problem", klass="enrolment__klass", lists_ids=True),
    Caution(_cautions),
]
