"""Starting a class, copying it for the next term, and following its course."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, datetime, timedelta
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.dispatch import Signal
from django.utils.translation import gettext as _

from pathloom.errors import InputError
from pathloom.web.accounts.api import User
from pathloom.web.classes.access import STAFF, enrolments_of, students_of
from pathloom.web.classes.models import Class, Role, Section, new_join_code
from pathloom.web.courses.api import Content, Course, Effect, Version, latest_version

# All are sent inside the transaction that makes the change, with `klass`.
class_created = Signal()  # for a copy too, before class_copied
class_copied = Signal()  # also `source`, and `shift`, a timedelta of whole days to add in the class's time zone
class_archiving = Signal()  # also `now`; the class is still running
class_moved = Signal()  # to a later version; also `old_version`
enrolment_merging = Signal()  # with `source` and `target` alone, one person's two enrolments in a class
section_removing = Signal()  # with `section` alone; a receiver that needs it raises InputError


@transaction.atomic
def create_class(teacher: User, course: Course, *, now: datetime, **fields: Any) -> Class:
    """`fields` are the class's own: a `name` at least."""
    version = latest_version(course)
    if version is None:
        raise InputError(_("Publish the course first."))
    klass = Class.objects.create(course=course, version=version, **{"starts": now.date(), **fields})
    klass.enrolments.create(user=teacher, role=Role.TEACHER, joined=now)
    class_created.send(Class, klass=klass)
    return klass


@transaction.atomic
def copy_class(source: Class, teacher: User, *, name: str, starts: date, now: datetime) -> Class:
    """The same settings and sections, with every date shifted, on the course's latest version, and with no students."""
    shift = starts - source.starts
    kept = {field: getattr(source, field) for field in ("time_zone", "weekly_goal", "placement", "numbers", "messages")}
    days = {unit: [_shifted(day, shift) for day in pair] for unit, pair in source.unit_days.items()}
    klass = create_class(teacher, source.course, now=now, name=name, starts=starts, unit_days=days, **kept)
    Section.objects.bulk_create(Section(klass=klass, name=section.name) for section in source.sections.all())
    class_copied.send(Class, klass=klass, source=source, shift=shift)
    return klass


@contextmanager
def no_twin(teacher: User, name: str, starts: date) -> Iterator[None]:
    """Around making a class, so that a form sent twice makes one."""
    with transaction.atomic():
        list(User.objects.select_for_update(no_key=True).filter(pk=teacher.pk).values_list("pk"))
        if enrolments_of(teacher).filter(klass__name=name, klass__starts=starts).exists():
            raise InputError(_("You have a class with this name and first day already. It is under Classes."))
        yield


def is_unused(klass: Class) -> bool:
    return not klass.enrolments.exclude(role__in=STAFF).exists()


@transaction.atomic
def delete_class(klass: Class) -> None:
    if not is_unused(klass):
        raise InputError(_("A class that has had students can be ended, but not deleted."))
    klass.delete()


def spread_units(content: Content, *, first_day: date, weeks: int) -> dict[str, list[str]]:
    """One unit after another, each due on the day before the next opens."""
    days = {}
    for place, unit in enumerate(content.units):
        opens = first_day + timedelta(weeks=weeks * place)
        days[unit.key] = [opens.isoformat(), (opens + timedelta(weeks=weeks, days=-1)).isoformat()]
    return days


def renew_join_code(klass: Class) -> None:
    klass.join_code = new_join_code()
    klass.save(update_fields=["join_code"])


@transaction.atomic
def set_archived(klass: Class, archived: bool, *, now: datetime) -> None:
    if archived and not klass.archived:
        class_archiving.send(Class, klass=klass, now=now)
    klass.archived = archived
    klass.save(update_fields=["archived"])
    latest = latest_version(klass.course)
    if not archived and latest and latest.pk != klass.version_id:
        _move(klass, latest)


def running_classes(course: Course | int) -> QuerySet[Class]:
    return Class.objects.filter(course=course, archived=False)


def follow_course(version: Version, **_signal: Any) -> None:
    for klass in running_classes(version.course_id):
        _move(klass, version)


def preview_move(course: Course, draft: Content) -> Iterator[Effect]:
    for klass in running_classes(course):
        text = _("Moves to the new version, keeping every answer. Students: %(count)d.")
        yield Effect(klass.name, text % {"count": students_of(klass).count()})
        if klass.unit_days:
            for unit in draft.units:
                if unit.key not in klass.content.unit_by_key:
                    yield Effect(
                        klass.name, _("The unit “%(unit)s” has no dates, so it opens at once.") % {"unit": unit.title}
                    )


def _move(klass: Class, version: Version) -> None:
    old_version, klass.version = klass.version_id, version
    klass.save(update_fields=["version"])
    class_moved.send(Class, klass=klass, old_version=old_version)


def _shifted(day: str, shift: timedelta) -> str:
    return day and (date.fromisoformat(day) + shift).isoformat()
