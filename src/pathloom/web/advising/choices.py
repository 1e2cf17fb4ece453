"""Her shortlist, and what she says of a suggestion."""

from datetime import datetime

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from pathloom.errors import InputError
from pathloom.web.accounts.api import User
from pathloom.web.advising.models import Shortlisted
from pathloom.web.advising.sources import FEEDBACK
from pathloom.web.careers.api import record_feedback, unplan_course
from pathloom.web.registry.api import catalogue
from pathloom.web.rows import select_values

MOST_SHORTLISTED = 30


def shortlist_of(user: User) -> list[str]:
    return [code for (code,) in select_values(_codes, user.pk)]


def add_to_shortlist(user: User, code: str, *, now: datetime) -> None:
    _require_offered(code)
    if len(set(shortlist_of(user)) - {code}) >= MOST_SHORTLISTED:
        raise InputError(_("A shortlist holds at most %d courses. Remove one first.") % MOST_SHORTLISTED)
    Shortlisted.objects.bulk_create([Shortlisted(user=user, code=code, added=now)], ignore_conflicts=True)


def remove_from_shortlist(user: User, code: str) -> None:
    Shortlisted.objects.filter(user=user, code=code).delete()


def rate_course(user: User, code: str, useful: bool | None, *, now: datetime) -> None:
    """False takes it off her list, shortlist and plans. None takes back what she said."""
    if useful is not None:
        _require_offered(code)
    record_feedback(user, FEEDBACK, code, useful, now)
    if useful is False:
        remove_from_shortlist(user, code)
        unplan_course(user, code)


def _codes(user_id: int) -> QuerySet[Shortlisted, tuple[str]]:
    return Shortlisted.objects.filter(user=user_id).values_list("code")


def _require_offered(code: str) -> None:
    if code not in catalogue():
        raise InputError(_("This course is not on offer."))
