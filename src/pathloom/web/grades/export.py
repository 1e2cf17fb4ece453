"""The gradebook as rows of a spreadsheet, with scores as numbers from 0 to 100."""

from collections.abc import Iterator, Sequence
from typing import Any

from django.utils import timezone
from django.utils.translation import gettext as _

from pathloom.web.assessments.api import Status
from pathloom.web.grades.grading import Grade, Item
from pathloom.web.grades.models import Override


def export_header(assessments: Sequence[Any]) -> list[str]:
    people = [_("Name"), _("Username"), _("Email"), _("Section")]
    sums = [_("Grade (%)"), _("Practice (%)"), _("Tests (%)"), _("Marked work (%)")]
    items = [_heading(each) % vars(each) for each in assessments]
    return [*people, *sums, _("Concepts complete"), _("Concepts counted"), *items, _("Notes")]


def export_row(grade: Grade, assessments: Sequence[Any]) -> list[Any]:
    student, practice = grade.student, grade.practice.items[0]
    return [
        student.user.name,
        student.user.username,
        student.user.email,
        student.section.name if student.section else "",
        _number(grade.share),
        *(_number(part.share) for part in grade.parts),
        practice.done,
        practice.due,
        *(_cell(grade.items.get(str(each.pk))) for each in assessments),
        " ".join(_notes(grade)),
    ]


def _heading(assessment: Any) -> str:
    if assessment.is_game:
        return _("Game: %(title)s")
    return _("Test: %(title)s") if assessment.is_test else _("Work: %(title)s")


def _number(share: float | None) -> float | None:
    return None if share is None else round(100 * share, 1)


def _cell(item: Item | None) -> float | str | None:
    if item is None:
        return None
    if item.override and item.override.share is None:
        return _("Excused")
    return _number(item.unreleased if item.share is None else item.share)


def _notes(grade: Grade) -> Iterator[str]:
    for name, override in ((_("Grade"), grade.override), (_("Practice"), grade.practice.items[0].override)):
        if override:
            yield _override_note(name, override)
    for item in grade.items.values():
        title = {"title": item.assessment.title}
        if item.override:
            yield _override_note(item.assessment.title, item.override)
        elif item.result and item.result.status is Status.MISSING:
            yield _("%(title)s: missing.") % title
        if item.result and item.result.late:
            yield _("%(title)s: late.") % title
        if item.unreleased is not None:
            waiting = _("%(title)s: not in the grade until it is released or returned.")
            yield (_("%(title)s: not in the grade until it closes.") if item.assessment.is_game else waiting) % title


def _override_note(title: str, override: Override) -> str:
    excused, changed = (
        _("%(title)s: excused by %(name)s on %(day)s (%(reason)s)."),
        _("%(title)s: set by %(name)s on %(day)s (%(reason)s)."),
    )
    name, day = override.by.name if override.by else "?", timezone.localdate(override.made).isoformat()
    text = excused if override.share is None else changed
    return text % {"title": title, "name": name, "day": day, "reason": override.reason}
