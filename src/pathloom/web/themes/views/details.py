"""What a theme's page shows, whether or not it is saved."""

from collections.abc import Iterable
from typing import Any

from django.urls import reverse
from django.utils import timezone

from pathloom.engine.atlas.atlas import Atlas
from pathloom.engine.themes.theme import Reading, Theme
from pathloom.formats.lesson_plan.drawing import tones_of
from pathloom.formats.lesson_plan.plan import plan_of
from pathloom.web.accounts.api import User
from pathloom.web.classes.api import Class
from pathloom.web.courses.api import courses_of
from pathloom.web.themes.edits import out_of_order
from pathloom.web.themes.readiness import readiness_of


def tones_in(atlas: Atlas, themes: Iterable[Theme]) -> dict[str, int]:
    """Each subject has the same colour on all of her pages. Past the last colour, two subjects share one."""
    shown = {member.subject for theme in themes for member in theme.concepts}
    return tones_of(shown) | tones_of(atlas.subjects)


def details(user: User, theme: Theme, atlas: Atlas, klass: Class | None) -> dict[str, Any]:
    plan = plan_of(theme, tones_in(atlas, [theme]))
    topics = {member.id for member in (*theme.assumed, *theme.concepts)}
    counts = readiness_of(klass, atlas, topics, timezone.now()) if klass else {}
    edited = set(map(str, courses_of(user).values_list("pk", flat=True)))

    def page_of(reading: Reading) -> str:
        course = atlas.courses.get(reading.course)
        if reading.course in edited and course and reading.key in course.resource_by_key:
            return reverse("authoring:resource", args=[reading.course, reading.key])
        return ""

    return {
        "title": theme.title,
        "theme": theme,
        "plan": plan,
        "tones": plan.tones,
        "klass": klass,
        "assumed": [(member, counts.get(member.id)) for member in theme.assumed],
        "stages": [(stage, counts.get(stage.step.topic)) for stage in plan.stages],
        "sources": [(source, source.url or page_of(source.reading)) for source in plan.sources],
        "too_early": out_of_order(theme),
    }
