"""Giving a group its theme and path, and redirecting it. Nothing here touches what its students have done."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, replace
from datetime import datetime
from functools import cache
from typing import Any
from uuid import uuid4

from django.db import transaction
from django.utils.translation import gettext as _

from pathloom.engine.themes.theme import Goal, Theme
from pathloom.errors import InputError
from pathloom.web.accounts.api import User
from pathloom.web.groupwork.doing import comment, digest, option_of
from pathloom.web.groupwork.models import Group, Option, PostKind, Project, Stop
from pathloom.web.groupwork.projects import require_open
from pathloom.web.groupwork.ranking import Adviser
from pathloom.web.groupwork.wording import GOALS
from pathloom.web.themes.api import designer_of
from pathloom.web.ui.api import format_date

MAX_STEPS = 100


class StalePath(InputError):
    def __init__(self) -> None:
        super().__init__(_("This group's path has changed since you opened the page. Check it, and try again."))


def assign(group: Group, option: Option, goal: Goal, *, due: datetime, note: str = "", by: User, now: datetime) -> None:
    """Also redirects it. While the theme stays, so do the steps that the teacher put in or skipped."""
    if (group.option_id, group.goal) != (option.pk, goal):
        adviser = Adviser(group.project, [group], now)
        _assign(group, option, _for_goal(option, goal, by), adviser, due=due, note=note, by=by, now=now)
    elif due != group.due:
        day = format_date(due.astimezone(group.project.klass.zone), "l j F")
        _change(group, _("Now due on %(day)s.") % {"day": day}, note, by, now, due=due)
    elif note:
        token = digest(note, str(by.pk), str(group.revision), str(now.date()))  # so that a form sent twice posts once
        comment(group, note, by=by, token=token, now=now)
    else:
        raise InputError(_("The group has this theme, goal and date already."))


def assign_the_rest(project: Project, *, due: datetime, by: User, now: datetime) -> int:
    """Each group with no theme gets the first of its own ranking that supports the way it was formed for."""
    groups = list(project.groups.filter(option=None))
    adviser, for_goal = Adviser(project, groups, now), cache(_for_goal)
    for group in groups:
        goal, ranked = Goal(group.goal), [option for option, _why in adviser.themes(group)]
        option = next((each for each in ranked if each.supports(goal)), ranked[0])
        _assign(group, option, for_goal(option, goal, by), adviser, due=due, note="", by=by, now=now)
    return len(groups)


def insert_step(group: Group, stop: Stop, *, before: str = "", note: str = "", by: User, now: datetime) -> None:
    """Before the step with that key, or last."""
    option_of(group)
    stops = group.stops
    if len(stops) >= MAX_STEPS:
        raise InputError(_("A path has at most %(most)d steps.") % {"most": MAX_STEPS})
    place = next((at for at, each in enumerate(stops) if each.key == before), len(stops))
    stops.insert(place, replace(stop, key=uuid4().hex, added=True))
    _change(group, _("New step: %(step)s.") % {"step": stop.title}, note, by, now, steps=_stored(stops))


def skip_step(group: Group, key: str, *, note: str = "", by: User, now: datetime) -> None:
    """Or bring back one that was skipped."""
    stop = next((each for each in group.stops if each.key == key), None)
    if stop is None:
        raise StalePath
    if group.path == [stop]:
        raise InputError(_("A path needs at least one step."))
    stops = [replace(each, skipped=not each.skipped) if each == stop else each for each in group.stops]
    change = _("Back on the path: %(step)s.") if stop.skipped else _("Skipped: %(step)s.")
    _change(group, change % {"step": stop.title}, note, by, now, steps=_stored(stops))


def _for_goal(option: Option, goal: Goal, teacher: User) -> Theme:
    """For the goal that it was saved with, the path is the one that she edited."""
    if option.theme.brief.goal == goal:
        return option.theme
    return designer_of(option.teacher or teacher).path(option.theme, goal)


def _assign(
    group: Group, option: Option, theme: Theme, adviser: Adviser, *, due: datetime, note: str, by: User, now: datetime
) -> None:
    stops = _stops(theme)
    if not stops:
        raise InputError(_("“%(theme)s” has no path for this goal.") % {"theme": theme.title})
    if group.option_id == option.pk:
        skipped = {each.key for each in group.stops if each.skipped}
        if not skipped.issuperset(each.key for each in stops):
            stops = [replace(each, skipped=each.key in skipped) for each in stops]
        for place, each in enumerate(group.stops):
            if each.added:
                stops.insert(place, each)
    goal = theme.brief.goal
    change = _("Changed to “%(theme)s”: %(goal)s.") if group.option_id else _("Assigned “%(theme)s”: %(goal)s.")
    fields = {
        "option": option,
        "goal": goal,
        "steps": _stored(stops),
        "readings": [each.id for each, _ranked in adviser.readings(group, option)],
        "product": theme.product,
        "assigned": group.assigned or now,
        "due": due,
    }
    _change(group, change % {"theme": theme.title, "goal": GOALS[goal]}, note, by, now, **fields)
    adviser.note_choice(group, option)


def _stops(theme: Theme) -> list[Stop]:
    names, stops = {each.id: each.name for each in theme.concepts}, []
    seen: Counter[str] = Counter()
    for step in theme.path:
        about = step.topic or step.activity
        seen[about] += 1
        title = names.get(step.topic) or _("The final product")
        stops.append(Stop(digest(about, str(seen[about])), step.topic, title, step.minutes, step.activity))
    return stops


def _stored(stops: Sequence[Stop]) -> list[dict[str, Any]]:
    return [asdict(each) for each in stops]


@transaction.atomic
def _change(group: Group, change: str, note: str, by: User, now: datetime, **fields: Any) -> None:
    """On condition that the path is as it was read, so that a form sent twice counts once."""
    require_open(group.project.klass)
    fields["revision"] = group.revision + 1
    if not Group.objects.filter(pk=group.pk, revision=group.revision).update(**fields):
        raise StalePath
    group.posts.create(kind=PostKind.CHANGE, token=uuid4().hex, author=by, change=change, text=note, made=now)
    for name, value in fields.items():
        setattr(group, name, value)
