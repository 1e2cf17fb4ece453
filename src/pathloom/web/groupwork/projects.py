"""Starting a project from saved themes."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Any
from uuid import uuid4

from django.db import transaction
from django.utils.translation import gettext as _

from pathloom.engine.themes.theme import Theme
from pathloom.errors import InputError
from pathloom.formats.lesson_plan.stored import theme_to_json
from pathloom.web.accounts.api import User
from pathloom.web.classes.api import Class, Role
from pathloom.web.groupwork.models import Option, Project
from pathloom.web.linking.api import atlas_of

MAX_THEMES = 20


def require_open(klass: Class) -> None:
    if klass.archived:
        raise InputError(_("This class has ended, so its projects no longer change."))


def start_project(
    klass: Class, themes: Sequence[Theme], *, by: User, now: datetime, title: str = "", token: str = ""
) -> Project:
    require_open(klass)
    options = _options(themes, by)
    with transaction.atomic():
        fields = {"title": (title or themes[0].title)[:150], "started": now}
        project, is_new = klass.projects.get_or_create(token=token or uuid4().hex, defaults=fields)
        if is_new:
            _offer(project, options)
    return project


def add_themes(project: Project, themes: Sequence[Theme], *, by: User) -> None:
    """One that it offers already, unchanged, is passed over."""
    require_open(project.klass)
    options = _options(themes, by)
    with transaction.atomic():
        lock(project)
        _offer(project, options)


def copy_projects(klass: Class, source: Class, shift: timedelta, **_signal: Any) -> None:
    """With their themes and settings, and no groups. They draw on the courses that the new class's teacher may read."""
    teacher = klass.enrolments.filter(role=Role.TEACHER).earliest("pk").user
    for project in Project.objects.filter(klass=source).order_by("pk"):
        options = list(project.options.all())
        kept = {name: getattr(project, name) for name in ("title", "token", "breadth", "size", "mix", "by_section")}
        copy = klass.projects.create(started=project.started + shift, **kept)
        Option.objects.bulk_create(
            Option(project=copy, data=each.data, homes=each.homes, teacher=teacher) for each in options
        )


def lock(project: Project) -> None:
    """Whatever changes its themes or who is in which group holds this until its transaction ends."""
    Project.objects.select_for_update(no_key=True).filter(pk=project.pk).first()


def _offer(project: Project, options: Sequence[Option]) -> None:
    offered = [each.theme for each in project.options.all()]
    for option in options:
        if option.theme not in offered:
            option.project = project
            option.save()
            offered.append(option.theme)
    if len(offered) > MAX_THEMES:
        raise InputError(_("A project offers at most %(most)d themes.") % {"most": MAX_THEMES})


def _options(themes: Sequence[Theme], teacher: User) -> list[Option]:
    topics, options = atlas_of(teacher).topics, []
    for theme in themes:
        found = [topics[each.id] for each in theme.concepts if each.id in topics]
        homes = {topic.id: [[name, topic.key_in(name)] for name in topic.courses] for topic in found}
        options.append(Option(data=theme_to_json(theme), homes=homes, teacher=teacher))
    return options
