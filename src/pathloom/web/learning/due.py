"""What a student has to do, and by when."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta

from django.urls import reverse
from django.utils.translation import gettext as _

from pathloom.web.classes.api import ClassRequest, Enrolment
from pathloom.web.learning.mastery import Standing
from pathloom.web.learning.models import LogRow


@dataclass(frozen=True)
class Due:
    title: str
    url: str
    when: datetime | None
    detail: str = ""
    icon: str = "calendar"


Finder = Callable[[ClassRequest, datetime], Iterable[Due]]
_finders: list[Finder] = []


def register_due(finder: Finder) -> None:
    """`finder` gives what the student who is asking has still to do."""
    _finders.append(finder)


def what_is_due(request: ClassRequest, standing: Standing, now: datetime) -> list[Due]:
    found = [*_units_due(request, standing, now), *(due for finder in _finders for due in finder(request, now))]
    return sorted(found, key=lambda due: due.when or datetime.max.replace(tzinfo=UTC))


def tasks_this_week(student: Enrolment, now: datetime) -> int:
    """Tasks that she has tried in practice since Monday began in the class's time zone."""
    today = now.astimezone(student.klass.zone).date()
    monday = datetime.combine(today - timedelta(days=today.weekday()), time.min, student.klass.zone)
    return LogRow.objects.filter(enrolment=student, occurred__gte=monday, follow_up=False).exclude(reason="").count()


def _units_due(request: ClassRequest, standing: Standing, now: datetime) -> Iterator[Due]:
    content = request.klass.content
    for unit in content.units:
        dates = request.klass.dates(unit.key)
        keys = [concept.key for concept in content.concepts_by_unit[unit.key] if content.practice_tasks[concept.key]]
        done = sum(map(standing.learner.has_completed, keys))
        if dates.due and dates.is_open(now) and done < len(keys):
            url = f"{reverse('learning:map', args=[request.klass.pk])}#unit-{unit.key}"
            detail = _("%(done)d of %(total)d concepts complete") % {"done": done, "total": len(keys)}
            yield Due(request.reader.plain(unit.title), url, dates.due, detail, "book")
