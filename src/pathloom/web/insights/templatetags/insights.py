from html import unescape
from typing import Any

from django import template
from django.urls import reverse
from django.utils.html import format_html, format_html_join, strip_tags
from django.utils.safestring import SafeString
from django.utils.text import Truncator
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from pathloom.engine.diagnosis.mastery import State
from pathloom.engine.insights.grid import COMPLETE, Column
from pathloom.web.insights.snapshot import Snapshot
from pathloom.web.insights.views.heat_map import COMPLETE_SIGN, Heading
from pathloom.web.insights.views.tasks import task_address
from pathloom.web.reviews.api import can_review
from pathloom.web.ui.api import STATES

register = template.Library()

JUDGED = (State.WEAK, State.DEVELOPING, State.STRONG)
EXCERPT_LENGTH = 140
MARKS = {  # each with its tone, sign and name
    **{state: (state, sign, name) for state, (sign, name) in STATES.items()},
    COMPLETE: ("good", COMPLETE_SIGN, gettext_lazy("Complete")),
}


@register.simple_tag
def mark_badge(mark: str) -> SafeString:
    return format_html('<span class="badge {}"><span aria-hidden="true">{}</span> {}</span>', *MARKS[mark])


@register.simple_tag(takes_context=True)
def mark_legend(context: template.Context) -> SafeString:
    marks = [mark for mark in MARKS if mark != COMPLETE or not context["snapshot"].is_log]
    badges = format_html_join("", "{}", ([mark_badge(mark)] for mark in marks))
    return format_html('<p class="cluster legend">{}</p>', badges)


@register.simple_tag
def heat_cells(columns: list[tuple[Heading, Column]], place: int | None = None) -> SafeString:
    """One student's cells or, without a place, the class's. A template loop would be slow for thousands."""
    names = {mark: (tone, sign, str(name)) for mark, (tone, sign, name) in MARKS.items()}
    cells = []
    for heading, column in columns:
        mark, mastery = (column.state, column.mean) if place is None else (column.mark_at(place), column.mastery[place])
        tone, sign, name = names[mark]
        number = f"{100 * (mastery or 0):.0f}"
        if place is None and column.rests_on_few:
            tone, sign, number, name = "unseen", "", f"({number})", _("Few students")
        elif mark not in JUDGED:
            number = ""
        cells.append((tone, "" if heading.concept else " roll-up", sign, number, name))
    cell = '<td class="{}{}"><i aria-hidden="true">{}</i>{}<span class="visually-hidden"> {}</span></td>'
    return format_html_join("", cell, cells)


@register.simple_tag
def weak_count(snapshot: Snapshot, place: int) -> int:
    return int(snapshot.grid.weak[:, place].sum())


@register.simple_tag
def state_bar(column: Column) -> SafeString:
    """The class's shares of weak, developing and strong. It is decoration: print the numbers beside it."""
    parts, start = [], 0.0
    for state in JUDGED:
        share = column.counts[state] / max(len(column.answers), 1)
        parts.append((state, f"{start:.2%}", f"{share:.2%}"))
        start += share
    rects = format_html_join("", '<rect class="{}" x="{}" width="{}" height="100%"/>', parts)
    return format_html('<svg class="bar states" aria-hidden="true">{}</svg>', rects)


@register.simple_tag
def sorting(sort: str, name: str) -> dict[str, Any]:
    """A heading's state, and what a click on it sorts by."""
    order = {name: "ascending", f"-{name}": "descending"}.get(sort or "name", "")
    if name == "weak" and order:  # the weakest students have the highest number
        order = "descending" if sort == name else "ascending"
    return {"order": order, "next": f"-{name}" if (sort or "name") == name else name}


@register.filter
def as_concept(title: str) -> str:
    """Logs often number their concepts, and a bare number among figures reads as one more."""
    return _("Concept %(number)s") % {"number": title} if title.isdecimal() else title


@register.filter
def excerpt(html: str) -> str:
    """The start of a task's prompt, as plain text."""
    return Truncator(" ".join(unescape(strip_tags(html)).split())).chars(EXCERPT_LENGTH)


@register.simple_tag(takes_context=True)
def task_url(context: template.Context, key: str) -> str:
    return task_address(context["request"].klass.pk, key)


@register.simple_tag(takes_context=True)
def can_assign(context: template.Context) -> bool:
    return can_review(context["request"].klass)


@register.simple_tag(takes_context=True)
def assign_button(context: template.Context, label: str, style: str, **finding: Any) -> str:
    """Leads from a finding to the form for review, in a class where that can be assigned."""
    if not can_assign(context):
        return ""
    url = reverse("insights:assign", args=[context["request"].klass.pk], query=finding)
    return format_html('<a class="button {}" href="{}">{}</a>', style, url, label)
