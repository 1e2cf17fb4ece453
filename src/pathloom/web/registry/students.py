"""Students, their advisers, and the groups that audits compare."""

from collections.abc import Iterable
from datetime import datetime
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from pathloom.errors import InputError
from pathloom.web.accounts.api import User, tidy_username
from pathloom.web.registry.models import Assignment, Background, Status, Student

LISTED = 500  # more ids than this are not worth putting into a query
DECADE = 10

Groups = dict[str, str]  # "gender", "age" and "origin", where they are known


def student_of(user: User) -> Student | None:
    return Student.objects.filter(user=user).first()


@transaction.atomic
def add_student(
    number: str,
    name: str = "",
    *,
    user: User | None = None,
    programme: str = "",
    cohort: str = "",
    status: str = Status.CURRENT,
    gender: str = "",
    birth_year: int | None = None,
    origin: str = "",
) -> Student:
    """Adds her, or replaces the details of the one with this number."""
    details = {"name": name, "user": user, "programme": programme, "cohort": cohort, "status": status}
    student = Student.objects.update_or_create(number=tidy_username(number), defaults=details)[0]
    Background(student=student, gender=gender, birth_year=birth_year, origin=origin).save()
    return student


def assign_adviser(adviser: User, student: User, *, now: datetime) -> None:
    if not adviser.is_adviser:
        raise InputError(_("%(name)s is not an adviser. An administrator gives that role.") % {"name": adviser.name})
    Assignment.objects.get_or_create(adviser=adviser, student=student, defaults={"since": now})


def advisees_of(user: User) -> QuerySet[User]:
    """Nobody, once she has lost the role."""
    return User.objects.filter(advised__adviser=user) if user.is_adviser else User.objects.none()


def advisers_of(student: User) -> QuerySet[User]:
    return User.objects.filter(advising__student=student, is_adviser=True, is_active=True)


def audit_groups(users: Iterable[User | int]) -> dict[int, Groups]:
    """By the account's id. For audits of errors alone: never an input to advice."""
    return _groups("student__user", {each if isinstance(each, int) else each.pk for each in users})


def audit_groups_of_students(students: Iterable[Student | int]) -> dict[int, Groups]:
    """As `audit_groups`, by the registry's id, which a past student has too."""
    return _groups("student", {each if isinstance(each, int) else each.pk for each in students})


def _groups(by: str, wanted: set[int]) -> dict[int, Groups]:
    rows = Background.objects.filter(**{f"{by}__in": wanted}) if len(wanted) <= LISTED else Background.objects.all()
    found = {}
    for pk, gender, year, origin in rows.values_list(by, "gender", "birth_year", "origin"):
        if pk in wanted:
            born = _("born in the %(decade)ds") % {"decade": year - year % DECADE} if year else ""
            found[pk] = {
                name: value for name, value in {"gender": gender, "age": born, "origin": origin}.items() if value
            }
    return found


def background_of(student: Student) -> dict[str, Any]:
    """To show to her, and for staff to correct."""
    return dict(Background.objects.filter(student=student).values("gender", "birth_year", "origin").first() or {})
