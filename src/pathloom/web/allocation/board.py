"""A round as it stands: the roster, the projects' places and the proposal, read together in a few queries."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from pathloom.engine.matching import problem
from pathloom.web.allocation.models import Quota, Round, Seat
from pathloom.web.classes.api import students_of
from pathloom.web.placements.api import Place, Stage
from pathloom.web.projects.api import Project


@dataclass(frozen=True)
class Team:
    number: int
    seats: list[Seat]
    lacks: list[str]  # the project's skills that none of them has shown


@dataclass
class Group:
    """A project of the round, with the students proposed for it."""

    quota: Quota
    on_offer: bool
    seats: list[Seat] = field(default_factory=list)
    wanted: int = 0  # students who ranked it

    @property
    def project(self) -> Project:
        return self.quota.project

    @property
    def room(self) -> int:
        return min(self.quota.most, self.project.capacity.left) if self.on_offer else 0

    @property
    def least(self) -> int:
        return min(self.quota.least, self.room)

    @property
    def limits(self) -> problem.Project:
        project = self.project
        return problem.Project(
            self.least, self.room, project.smallest_team, project.largest_team, frozenset(project.skills)
        )

    @property
    def teams(self) -> list[Team]:
        members = defaultdict(list)
        for seat in self.seats:
            members[seat.team].append(seat)
        return [
            Team(number, seats, [each for each in self.project.skills if not any(each in s.skills for s in seats)])
            for number, seats in sorted(members.items())
        ]

    @property
    def teams_fit(self) -> bool:
        return all(self.project.smallest_team <= len(each.seats) <= self.project.largest_team for each in self.teams)

    @property
    def flaw(self) -> str:
        """Why it cannot be confirmed as it is."""
        project, count = self.project, len(self.seats)
        if count and not self.on_offer:
            text = _("“%(title)s” is no longer on offer to classes.")
        elif count > self.room:
            text = _("“%(title)s” has room for %(room)d, and is given %(count)d.")
        elif count < self.least:
            text = _("“%(title)s” is to take at least %(least)d, and is given %(count)d.")
        elif not self.teams_fit:
            text = _("A team on “%(title)s” is outside its sizes, %(smallest)d to %(largest)d.")
        else:
            return ""
        sizes = {"smallest": project.smallest_team, "largest": project.largest_team}
        return text % {"title": project.approved_title, "room": self.room, "least": self.least, "count": count, **sizes}


@dataclass(frozen=True)
class Board:
    round: Round
    groups: dict[int, Group]  # by project
    seats: list[Seat]  # of those who take part, by name; unsaved for one who has done nothing yet
    absent: list[tuple[Seat, str]]  # the rest of the class, each with the reason

    @property
    def placed(self) -> list[Seat]:
        return [each for each in self.seats if each.project_id in self.groups]

    @property
    def unplaced(self) -> list[Seat]:
        return [each for each in self.seats if each.project_id not in self.groups]

    @property
    def silent(self) -> list[Seat]:
        return [each for each in self.seats if not each.ranking]

    @property
    def places(self) -> int:
        return sum(each.room for each in self.groups.values())

    @property
    def flaws(self) -> list[str]:
        return [flaw for each in self.groups.values() if (flaw := each.flaw)]

    @property
    def changed_minds(self) -> int:
        since = self.round.proposed
        return sum(bool(since and each.answered and each.answered > since) for each in self.seats)

    def seat_of(self, student_id: int) -> Seat | None:
        everybody = (*self.seats, *(seat for seat, _reason in self.absent))
        return next((each for each in everybody if each.student_id == student_id), None)


def on_offer(now: datetime) -> QuerySet[Project]:
    """To classes. One whose day for applications has passed stays so, since a round can outlast that."""
    projects: QuerySet[Project] = Project.objects.published().select_related("company", "capacity")
    return projects.filter(open_to_classes=True, closed=None, ends__gte=timezone.localdate(now))


def at_work() -> QuerySet[Place]:
    return Place.objects.filter(left=None, placement__stage__in=(Stage.AGREEING, Stage.WORKING))


def read_board(round_: Round, now: datetime) -> Board:
    quotas = round_.quotas.select_related("project__company", "project__capacity").order_by(
        "project__approved_title", "pk"
    )
    offered = set(on_offer(now).filter(pk__in=quotas.values("project")).values_list("pk", flat=True))
    board = Board(round_, {each.project_id: Group(each, each.project_id in offered) for each in quotas}, [], [])
    for seat, reason in _roll(round_):
        if reason:
            board.absent.append((seat, reason))
            continue
        board.seats.append(seat)
        if seat.project_id in board.groups:
            board.groups[seat.project_id].seats.append(seat)
        for project_id in board.groups.keys() & seat.ranking:
            board.groups[project_id].wanted += 1
    return board


def _roll(round_: Round) -> Iterator[tuple[Seat, str]]:
    if round_.is_confirmed:
        seats = round_.seats.select_related("student").order_by("student__name", "pk")
        yield from ((each, "" if each.placement_id else _("Given no place")) for each in seats)
        return
    enrolled = students_of(round_.klass).filter(user__is_active=True)
    saved = {each.student_id: each for each in round_.seats.all()}
    busy = set(at_work().filter(student__in=enrolled.values("user")).values_list("student", flat=True))
    for student in (each.user for each in enrolled if each.user.has_no_office):
        seat = saved.get(student.pk) or Seat(round=round_)
        seat.student = student
        if seat.sits_out:
            yield seat, _("Chose not to take part")
        elif seat.left_out:
            yield seat, _("Left out by a teacher")
        elif round_.skips_placed and student.pk in busy and not seat.pinned:
            yield seat, _("On a project already")
        else:
            yield seat, ""
