from django import template

from pathloom.web.assessments.api import staff_url, student_url
from pathloom.web.grades.grading import Item

register = template.Library()


@register.filter
def score(share: float | None) -> str:
    """To one decimal, as in the export."""
    return "–" if share is None else f"{round(100 * share, 1):g}%"


@register.filter
def item_url(item: Item, staff: bool) -> str:
    if not staff:
        return student_url(item.assessment)
    return staff_url(item.assessment, item.result.student if item.result else None)
