"""What templates need to show a theme."""

from typing import Any

from django import template

from pathloom.engine.themes.theme import Theme
from pathloom.formats.lesson_plan import wording
from pathloom.formats.lesson_plan.drawing import Box, draw_theme, links_of

register = template.Library()
LINE_HEIGHT = 15  # pixels

for name in ("duration", "goal_name", "grade_name", "level_name", "origin_name", "place_of"):
    register.filter(name, getattr(wording, name))


@register.simple_tag
def theme_map(theme: Theme, tones: dict[str, int] | None = None) -> dict[str, Any]:
    drawing, links = draw_theme(theme, tones), links_of(theme)
    rows = [
        (box, [wording.link_sentence(theme, link) for link in links if box.member.id in (link.head, link.tail)])
        for box in drawing.boxes
    ]
    return {"drawing": drawing, "rows": rows, "subjects": {box.member.subject: box.tone for box in drawing.boxes}}


@register.filter
def placed_lines(box: Box) -> list[tuple[str, int]]:
    """Each line of its name with its baseline, centred under the subject."""
    first = 45 - LINE_HEIGHT * (len(box.lines) - 1) // 2
    return [(line, first + LINE_HEIGHT * number) for number, line in enumerate(box.lines)]
