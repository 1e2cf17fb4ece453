from typing import Any

from django import template

from pathloom.web.assessments.api import staff_url, student_url
from pathloom.web.grades.grading import Item
from pathloom.web.hosting.api import game_mark_url

register = template.Library()


@register.filter
def score(share: float | None) -> str:
    """To one decimal, as in the export."""
    return "–" if share is None else f"{round(100 * share, 1):g}%"


@register.filter
def item_url(item: Item, staff: bool) -> str:
    student = item.result.student if item.result else None
    if item.assessment.is_game:
        return game_mark_url(item.assessment, staff=staff, student=student)
    if not staff:
        return student_url(item.assessment)
    return staff_url(item.assessment, student)


@register.filter
def column_url(assessment: Any) -> str:
    return game_mark_url(assessment, staff=True) if assessment.is_game else staff_url(assessment)
