"""Keeping a teacher's themes."""

from dataclasses import replace
from datetime import datetime
from uuid import uuid4

from django.db.models import QuerySet
from django.utils.translation import gettext as _
from pydantic import TypeAdapter

from pathloom.engine.themes.theme import Theme
from pathloom.formats.lesson_plan.stored import theme_to_json
from pathloom.web.accounts.api import User
from pathloom.web.classes.api import Class
from pathloom.web.themes.edits import Edits
from pathloom.web.themes.models import SavedTheme

_EDITS = TypeAdapter(Edits)


def themes_of(user: User) -> QuerySet[SavedTheme]:
    """The last changed first."""
    return SavedTheme.objects.filter(owner=user).order_by("-changed", "-pk")


def save_theme(user: User, theme: Theme, *, now: datetime, klass: Class | None = None, token: str = "") -> SavedTheme:
    fields = {"data": theme_to_json(theme), "klass": klass, "changed": now}
    return SavedTheme.objects.get_or_create(owner=user, token=token or uuid4().hex, defaults=fields)[0]


def copy_theme(saved: SavedTheme, *, now: datetime, token: str = "") -> SavedTheme:
    theme = replace(saved.theme, title=_("Copy of %(title)s") % {"title": saved.theme.title})
    fields = {"data": theme_to_json(theme), "edits": saved.edits, "klass_id": saved.klass_id, "changed": now}
    return SavedTheme.objects.get_or_create(owner=saved.owner, token=token or uuid4().hex, defaults=fields)[0]


def edits_of(saved: SavedTheme) -> Edits:
    return _EDITS.validate_python(saved.edits)


def change_theme(saved: SavedTheme, theme: Theme, edits: Edits, *, now: datetime) -> bool:
    """False, and nothing is written, where the theme has changed since `saved` was read."""
    unchanged = SavedTheme.objects.filter(pk=saved.pk, revision=saved.revision)
    data = {"data": theme_to_json(theme), "edits": _EDITS.dump_python(edits, mode="json")}
    return bool(unchanged.update(**data, revision=saved.revision + 1, changed=now))
