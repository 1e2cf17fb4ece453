"""Keeping a teacher's themes."""

from datetime import datetime
from uuid import uuid4

from django.db.models import QuerySet

from pathloom.engine.themes.theme import Theme
from pathloom.formats.lesson_plan.stored import theme_to_json
from pathloom.web.accounts.api import User
from pathloom.web.classes.api import Class
from pathloom.web.themes.models import SavedTheme


def themes_of(user: User) -> QuerySet[SavedTheme]:
    """The last changed first."""
    return SavedTheme.objects.filter(owner=user).order_by("-changed", "-pk")


def save_theme(user: User, theme: Theme, *, now: datetime, klass: Class | None = None, token: str = "") -> SavedTheme:
    fields = {"data": theme_to_json(theme), "klass": klass, "changed": now}
    return SavedTheme.objects.get_or_create(owner=user, token=token or uuid4().hex, defaults=fields)[0]
