"""What templates need to show a theme."""

from typing import Any

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from pathloom.engine.themes.theme import Theme
from pathloom.formats.lesson_plan import wording
from pathloom.formats.lesson_plan.drawing import Box, draw_theme, links_of
from pathloom.formats.lesson_plan.plan import Plan, Stage
from pathloom.translation import course_words

register = template.Library()
LINE_HEIGHT = 15  # pixels

for name in ("duration", "goal_name", "grade_name", "level_name", "origin_name", "place_of", "scores_of"):
    register.filter(name, getattr(wording, name))
register.simple_tag(wording.map_key)


@register.filter
def tone_of_stage(plan: Plan, stage: Stage) -> str:
    return tone_of(plan, stage.member.subject if stage.member else "")


@register.filter
def tone_of(plan: Plan, subject: str) -> str:
    return f"tone-{plan.tones[subject]}" if subject in plan.tones else "plain"


@register.simple_tag
def subject_badge(plan: Plan, subject: str) -> SafeString:
    return format_html('<span class="badge subject {}">{}</span>', tone_of(plan, subject), course_words(subject))


@register.simple_tag
def theme_map(theme: Theme, tones: dict[str, int] | None = None) -> dict[str, Any]:
    drawing, links = draw_theme(theme, tones), links_of(theme)
    rows = [
        (box, [wording.link_sentence(theme, link) for link in links if box.member.id in (link.head, link.tail)])
        for box in drawing.boxes
    ]
    return {"drawing": drawing, "rows": rows}


@register.filter
def placed_lines(box: Box) -> list[tuple[str, int]]:
    """Each line of its name with its baseline, centred under the subject."""
    first = 45 - LINE_HEIGHT * (len(box.lines) - 1) // 2
    return [(line, first + LINE_HEIGHT * number) for number, line in enumerate(box.lines)]
