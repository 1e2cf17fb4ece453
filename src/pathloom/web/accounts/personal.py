"""What this app holds about people."""

from axes.models import AccessAttempt, AccessAttemptExpiration, AccessFailureLog, AccessLog
from django.contrib.auth.models import Group, Permission
from django.contrib.contenttypes.models import ContentType
from django.contrib.sessions.models import Session
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from pathloom.web.accounts.models import User, tidy_username
from pathloom.web.accounts.sessions import sessions_of
from pathloom.web.personal_data import Declaration, Hers, Impersonal, Person


def _sessions(person: Person) -> Q:
    return Q(pk__in=sessions_of(person.user))


def _tries(person: Person) -> Q:
    """People type their email address for their username."""
    return Q(username__in={person.user.username, tidy_username(person.user.email)} - {""})


TITLE = _("Account")
DATA: list[Declaration] = [
    Hers(User, "pk", _("Name, username, email, roles, languages and last sign-in"), withheld="password"),
    Hers(Session, _sessions, _("Browsers that are signed in"), withheld="session_key session_data"),
    Hers(
        AccessAttempt,
        _tries,
        _("Failed sign-ins, with network address and browser"),
        withheld="get_data post_data",
        on_request="ip_address user_agent",
    ),
    Impersonal(AccessAttemptExpiration, AccessFailureLog, AccessLog, ContentType, Group, Permission),  # all stay empty
]
