"""One student's answers, as she saw and gave them."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from functools import cached_property

from django.db.models import Avg, Count, DateField, QuerySet
from django.db.models.functions import TruncWeek
from django.utils.safestring import SafeString
from django.utils.translation import gettext_lazy as _

from pathloom.engine.answers import Reason
from pathloom.engine.course import Task
from pathloom.engine.tasks.marking import describe_response
from pathloom.engine.venture.scenario import Area
from pathloom.engine.venture.telling import Teller, area_name
from pathloom.translation import comma_list
from pathloom.web.classes.api import Enrolment
from pathloom.web.courses.api import Content, Reader
from pathloom.web.game.api import Play
from pathloom.web.insights.snapshot import SCORED, on_concept
from pathloom.web.insights.wrong_answers import asked_in
from pathloom.web.learning.api import Kind, LogRow

WEEKS = 8

WHY = {
    Reason.START: _("A new concept"),
    Reason.CONTINUE: _("More practice"),
    Reason.EASIER: _("Easier, as mastery was low"),
    Reason.HARDER: _("Harder, as mastery was high"),
    Reason.PREREQUISITE: _("A weak prerequisite behind a failure"),
    Reason.FADING: _("It was fading"),
    Reason.CONFIRM: _("To confirm what seemed known"),
    Reason.ASSIGNED: _("Assigned review"),
    Reason.CHOSEN: _("The student's own choice"),
    Reason.FIXED_ORDER: _("Next in the fixed order"),
    Reason.PLACEMENT: _("Placement check"),
}


@dataclass(frozen=True)
class Entry:
    row: LogRow
    content: Content
    reader: Reader
    play: Play | None = None  # of the venture game, unless it has been deleted

    @cached_property
    def task(self) -> Task | None:
        """In the version that she saw."""
        return asked_in(self.row.version_id, self.row.task)

    def concepts(self) -> str:
        known = self.content.concept_by_key
        return comma_list(self.reader.plain(known[key].title) if key in known else key for key in self.row.concepts)

    def prompt(self) -> SafeString | None:
        return self.reader.html(self.task.prompt, self.row.variant) if self.task else None

    def answer(self) -> SafeString | None:
        if not self.task or self.row.response is None:
            return None
        line = describe_response(self.task, self.row.variant or {}, self.row.response, self.reader.language)
        return self.reader.markdown(line)

    def decision(self) -> str:
        """What it was about, if it comes from the venture game."""
        if play_id_of(self.row) is None:
            return ""
        kind, _colon, key = self.row.task.removeprefix("game:").partition(":")
        dilemma = self.play.scenario.dilemma_by_key.get(key) if self.play and kind == Area.DILEMMA else None
        if self.play and dilemma:
            key = Teller(self.play.scenario, self.reader.language).say(dilemma.title)
        else:
            key = key.replace("-", " ").replace("_", " ")
        name = area_name(Area(kind)) if kind in set(Area) else _("Forecast")
        about = {"turn": (self.row.variant or {}).get("turn", ""), "about": f"{name}: {key}" if key else name}
        return _("Turn %(turn)s · %(about)s") % about

    def why(self) -> str:
        return str(WHY.get(Reason(self.row.reason), ""))

    def is_void(self) -> bool:
        return hasattr(self.row, "correction") and self.row.correction.void

    def score(self) -> float:
        return self.row.correction.score if hasattr(self.row, "correction") else self.row.marked

    def is_regraded(self) -> bool:
        return not self.is_void() and self.score() != self.row.marked


@dataclass(frozen=True)
class Week:
    monday: date
    answers: int
    score: float | None
    share: float  # of her busiest week


def play_id_of(row: LogRow) -> int | None:
    number = row.context.removeprefix("game:")
    return int(number) if row.task.startswith("game:") and number != row.context and number.isdecimal() else None


def entries_of(rows: Iterable[LogRow], content: Content, reader: Reader) -> list[Entry]:
    played = [(row, play_id_of(row)) for row in rows]
    plays = Play.objects.in_bulk({pk for _row, pk in played if pk})
    return [Entry(row, content, reader, plays.get(pk)) for row, pk in played]


def history_of(student: Enrolment, concept: str = "") -> QuerySet[LogRow]:
    """The latest first, with those that no longer count."""
    rows = LogRow.objects.filter(enrolment=student, kind=Kind.ANSWER).visible()
    if concept:
        rows = rows.filter(on_concept(concept))
    return rows.select_related("correction").order_by("-occurred", "-sequence")


def weeks_of(student: Enrolment, until: datetime) -> list[Week]:
    """Her first tries in each of the last weeks, from her first answer in them."""
    zone = student.klass.zone
    today = until.astimezone(zone).date()
    mondays = [today - timedelta(days=today.weekday(), weeks=back) for back in reversed(range(WEEKS))]
    rows = LogRow.objects.filter(enrolment=student, follow_up=False, occurred__gte=until - timedelta(weeks=WEEKS))
    weeks = rows.answers(with_held=True).values_list(TruncWeek("occurred", output_field=DateField(), tzinfo=zone))
    figures = weeks.annotate(Count("pk"), mean=Avg("score", filter=SCORED))
    found = {monday: (count, score) for monday, count, score in figures}
    most = max((count for count, _score in found.values()), default=1)
    counted = [(monday, *found.get(monday, (0, None))) for monday in mondays if found and monday >= min(found)]
    return [Week(monday, count, score, count / most) for monday, count, score in counted]
