"""What a link in an LMS opens. It is looked for in the LMS course's own class, whatever class it was made for."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any
from urllib.parse import quote

from django.urls import reverse
from django.utils.translation import gettext as _

from pathloom.web.classes.api import Class, Enrolment
from pathloom.web.courses.api import Reader
from pathloom.web.game.api import Game, games_for
from pathloom.web.surveys.api import Survey


@dataclass(frozen=True)
class Destination:
    url: str
    note: str = ""  # why it is not what the link names


def targets_of(klass: Class, reader: Reader) -> list[tuple[str, list[tuple[str, str]]]]:
    """As a form's groups of choices."""
    groups = [
        (_("The whole class"), [("class", klass.name)]),
        (_("Units"), [(f"unit:{unit.key}", reader.plain(unit.title)) for unit in klass.content.units]),
        (_("Games"), [(f"game:{game.pk}", game.title) for game in klass.games.order_by("opens", "pk")]),
        (_("Surveys"), [(f"survey:{survey.pk}", survey.title) for survey in klass.surveys.all()]),
    ]
    return [group for group in groups if group[1]]


def destination_of(me: Enrolment, target: str, *, now: datetime) -> Destination:
    klass, (kind, _colon, key) = me.klass, target.partition(":")
    home = reverse("classes:home", args=[klass.pk])
    if kind == "unit" and key in klass.content.unit_by_key:
        return Destination(f"{reverse('learning:map', args=[klass.pk])}#unit-{quote(key)}" if me.is_student else home)
    if kind == "game" and (game := _counterpart(Game, key, klass)):
        if me.is_student and not games_for(me, now).filter(pk=game.pk).exists():
            return Destination(home, _("“%(title)s” is not open to you just now.") % {"title": game.title})
        return Destination(reverse("game:enter" if me.is_student else "hosting:game", args=[klass.pk, game.pk]))
    if kind == "survey" and (survey := _counterpart(Survey, key, klass)):
        if not me.is_student:
            return Destination(reverse("surveys:survey", args=[klass.pk, survey.pk]))
        if waves := [wave for wave in survey.waves.all() if wave.is_open(now)]:
            return Destination(reverse("surveys:answer", args=[klass.pk, waves[-1].pk]))
        return Destination(home, _("“%(title)s” is not open to you just now.") % {"title": survey.title})
    is_lost = kind in ("unit", "game", "survey")
    return Destination(home, _("What this link was made for is not in this class.") if is_lost else "")


def _counterpart(model: Any, key: str, klass: Class) -> Any:
    """The game or survey itself or, in a copy of its class, the one in the same place among those of its title."""
    is_id = key.isascii() and key.isdecimal() and len(key) < 19
    named = model.objects.filter(pk=key, klass__course=klass.course_id).first() if is_id else None
    if named is None or named.klass_id == klass.pk:
        return named
    theirs, ours = (
        [each for each in model.objects.filter(klass=class_id).order_by("pk") if each.title == named.title]
        for class_id in (named.klass_id, klass.pk)
    )
    return dict(zip(theirs, ours, strict=False)).get(named)
