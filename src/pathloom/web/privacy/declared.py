"""Every app's declarations, loaded on first use."""

from collections.abc import Iterator
from datetime import datetime
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import Any, TypeVar

from django.conf import settings
from django.db.models import QuerySet

from pathloom.web.accounts.api import User
from pathloom.web.personal_data import Hers, Person, Signed

Kind = TypeVar("Kind")


@cache
def modules() -> list[ModuleType]:
    """The lowest app's first."""
    return [import_module(f"{app}.personal") for app in settings.PATHLOOM_APPS if find_spec(f"{app}.personal")]


def declared(kind: type[Kind]) -> Iterator[Kind]:
    return (each for module in modules() for each in module.DATA if isinstance(each, kind))


def person_of(user: User, now: datetime, heir: User | None = None) -> Person:
    return Person(user, now, tuple(user.enrolments.values_list("klass", flat=True)), heir)


def rows_of(held: Hers | Signed, person: Person) -> QuerySet[Any]:
    rows = held.model._base_manager
    return rows.filter(held.whose(person)) if callable(held.whose) else rows.filter(**{held.whose: person.user.pk})
