"""What this app holds about people."""

from django.db.models import F
from django.utils.translation import gettext_lazy as _

from pathloom.errors import InputError
from pathloom.web.allocation.models import Quota, Round, Seat, Stage
from pathloom.web.personal_data import Declaration, Hers, Impersonal, Mentions, Person, Signed, Step


def _unseat(person: Person) -> None:
    rounds = Round.objects.select_for_update(no_key=True).filter(klass__in=person.classes).order_by("pk")
    if any(each.is_busy for each in rounds):
        raise InputError(str(_("A class of this person's is being allocated to projects. Try again in a minute.")))
    hers = rounds.filter(pk__in=Seat.objects.filter(student=person.user).values("round"), stage=Stage.OPEN)
    hers.update(revision=F("revision") + 1, edited=True)
    rounds.update(causes=[])  # they list students by number


TITLE = _("Allocation to projects")
DATA: list[Declaration] = [
    Hers(Seat, "student", _("Rankings of projects"), also="round__title", on_request="left_out pinned team"),
    Signed(Round, "teacher", _("Allocations that a teacher confirmed"), shown="title"),
    Mentions(Round, "error", klass="klass"),
    Impersonal(Quota),
    Step(_unseat),
]
