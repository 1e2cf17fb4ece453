"""Django's database sessions and users, read the quick way, because every answer reads both."""

from typing import Any

from django.contrib.auth import SESSION_KEY
from django.contrib.auth.backends import ModelBackend
from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone

from pathloom.web.accounts.models import User
from pathloom.web.rows import select_row


class SessionStore(db.SessionStore):
    def load(self) -> dict[str, Any]:
        key = self.session_key or ""
        found = select_row(Session, session_key=key) if key.isalnum() else None
        if found and found.expire_date > timezone.now():
            return self.decode(found.session_data)
        self._session_key = None
        return {}


class Backend(ModelBackend):
    def get_user(self, user_id: int) -> User | None:
        user = select_row(User, id=user_id)
        return user if user and user.is_active else None


def sessions_of(user: User) -> QuerySet[Session]:
    """Reads every session, since nothing indexes whose it is."""
    keys = [each.pk for each in Session.objects.iterator() if each.get_decoded().get(SESSION_KEY) == str(user.pk)]
    return Session.objects.filter(pk__in=keys)


def sign_out_elsewhere(request: HttpRequest, user: User) -> None:
    """In every browser but the one that asks."""
    sessions_of(user).exclude(pk=request.session.session_key).delete()
