"""From a round to the engine's problem, and from its answer to a proposal. This runs in a job, as it loads SciPy."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import asdict, replace
from datetime import datetime

from django.db import transaction

from pathloom.engine.careers.levels import skill_levels
from pathloom.engine.matching.causes import Infeasible
from pathloom.engine.matching.fit import NEEDED
from pathloom.engine.matching.problem import MAX_RANK, Problem, Project, Student
from pathloom.web.allocation.board import Board, read_board
from pathloom.web.allocation.models import Overflow, Round, Seat, Stage
from pathloom.web.placements.api import Place
from pathloom.web.profiles.api import Audience, profile_of, shared_by

SECONDS = 20
NO_PLACE = "none"  # a project that stands for none, and that everybody ranks far below her last choice


def make_proposal(round_: Round, now: datetime) -> None:
    from pathloom.engine.matching.allocating import allocate

    Seat.objects.bulk_create([s for s in read_board(round_, now).seats if s.pk is None], ignore_conflicts=True)
    board = read_board(round_, now)
    seats = [each for each in board.seats if each.pk]
    shared = shared_by([each.student for each in seats], Audience.TEACHERS)
    asked = {skill for each in board.groups.values() for skill in each.project.skills if round_.skill_weight}
    for seat in seats:
        seat.skills = _skills_shown(seat, round_, shared[seat.student_id], asked, now) if asked else []
    waiting = Round.objects.filter(pk=round_.pk, stage=Stage.PROPOSING, revision=round_.revision)
    try:
        found = allocate(_problem(board, seats), seconds=SECONDS, seed=round_.seed)
    except Infeasible as error:
        waiting.update(stage=Stage.OPEN, causes=[asdict(each) for each in error.causes])
        return
    with transaction.atomic():
        if not waiting.update(stage=Stage.OPEN, proposed=now, optimal=found.optimal, edited=False):
            return
        latest = {each.pk: each for each in round_.seats.all()}  # students could answer meanwhile
        seats = [each for each in seats if each.pk in latest and not latest[each.pk].sits_out]
        for seat in seats:
            project = found.placed[str(seat.student_id)]
            seat.team, seat.pinned = found.teams[str(seat.student_id)], _pin(board, seat) is not None
            seat.project_id = None if project == NO_PLACE else int(project)
            if seat.whole_profile and not latest[seat.pk].whole_profile:
                seat.skills = []
        round_.seats.update(project=None, pinned=False, skills=[])
        Seat.objects.bulk_update(seats, ["project", "team", "pinned", "skills"], batch_size=100)


def _skills_shown(
    seat: Seat, round_: Round, shared: Collection[str], asked: Collection[str], now: datetime
) -> list[str]:
    """A team's gaps give her skills away, so they rest on what her teacher may see, unless she allows more."""
    profile = profile_of(seat.student, now)
    if not seat.whole_profile:
        here = tuple(each for each in profile.studies if each.klass.pk == round_.klass_id)
        profile = profile.only(shared)
        profile = replace(profile, studies=profile.studies or here)
    levels = skill_levels(profile.shown)
    return sorted(skill for skill in asked if skill in levels and (levels[skill].shown or 0) >= NEEDED)


def _problem(board: Board, seats: Collection[Seat]) -> Problem:
    projects = {str(pk): each.limits for pk, each in board.groups.items() if each.room}
    elsewhere = board.round.overflow == Overflow.ELSEWHERE
    before = defaultdict(set)
    for student_id, project_id in Place.objects.filter(project__in=board.groups).values_list("student", "project"):
        before[student_id].add(str(project_id))
    students = {}
    for seat in seats:
        ranks = {str(pk): rank for rank, pk in enumerate(seat.ranking, start=1) if str(pk) in projects}
        students[str(seat.student_id)] = Student(
            ranks if elsewhere else ranks | {NO_PLACE: MAX_RANK},
            frozenset(seat.skills),
            _pin(board, seat),
            frozenset(before[seat.student_id]),
        )
    if not elsewhere:
        projects[NO_PLACE] = Project(0, len(seats))
    return Problem(students, projects, allow_unranked=elsewhere, skill_weight=board.round.skill_weight)


def _pin(board: Board, seat: Seat) -> str | None:
    """A pin lapses with its project."""
    group = board.groups.get(seat.project_id or 0)
    return str(seat.project_id) if seat.pinned and group and group.room else None
