"""The teacher's weights, and her overrides."""

from datetime import datetime
from typing import Any

from django.utils.translation import gettext as _

from pathloom.errors import InputError
from pathloom.web.accounts.api import User
from pathloom.web.assessments.api import Assessment
from pathloom.web.classes.api import Class, Enrolment
from pathloom.web.grades.models import Override, Rule


def rule_of(klass: Class) -> Rule:
    return Rule.objects.filter(klass=klass).first() or Rule(klass=klass)


def set_rule(klass: Class, *, practice: int, tests: int, work: int) -> None:
    if practice + tests + work != 100:
        raise InputError(_("The three weights add up to %(sum)d. Make it 100.") % {"sum": practice + tests + work})
    Rule.objects.update_or_create(klass=klass, defaults={"practice": practice, "tests": tests, "work": work})


def copy_rule(klass: Class, source: Class, **_signal: Any) -> None:
    rule = rule_of(source)
    set_rule(klass, practice=rule.practice, tests=rule.tests, work=rule.work)


def override_grade(
    student: Enrolment, item: Assessment | str, share: float | None, *, reason: str, by: User, now: datetime
) -> Override:
    """`item` is a test, a piece of work, "practice" or "total". A `share` of None excuses her from it."""
    if item == Override.TOTAL and share is None:
        raise InputError(_("Give the grade."))
    if not reason.strip():
        raise InputError(_("Give a reason."))
    assessment_id = item.pk if isinstance(item, Assessment) else None
    fields = {"assessment_id": assessment_id, "share": share, "reason": reason, "by": by, "made": now}
    return student.overrides.update_or_create(item=_key(item), defaults=fields)[0]


def remove_override(student: Enrolment, item: Assessment | str) -> None:
    student.overrides.filter(item=_key(item)).delete()


def find_excuses(class_id: int) -> list[tuple[int, int]]:
    excuses = Override.objects.filter(assessment__klass=class_id, share=None)
    return list(excuses.values_list("assessment", "enrolment"))


def _key(item: Assessment | str) -> str:
    return str(item.pk) if isinstance(item, Assessment) else item
