"""The teacher's page of a round, and moving one student."""

from collections import Counter

from django.contrib import messages
from django.http import Http404, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from pathloom.engine.matching.causes import Cause, Limit
from pathloom.web.allocation.board import Board, read_board
from pathloom.web.allocation.forms import ANYWHERE, LEFT_OUT, MoveForm
from pathloom.web.allocation.jobs import confirm_round, propose
from pathloom.web.allocation.models import Overflow, Round
from pathloom.web.allocation.moving import leave_out, move_student, set_pins
from pathloom.web.allocation.rounds import delete_round, remind, rounds_of
from pathloom.web.classes.api import Role
from pathloom.web.partners.api import PortalRequest, Side, portal_view
from pathloom.web.ui.api import bind, flashed_errors, form_page, input_errors, table_download


@portal_view(Side.TEACHER)
def round_page(request: PortalRequest, round_id: int) -> HttpResponseBase:
    """`?download` gives it as a table."""
    round_ = get_object_or_404(rounds_of(request.user, Role.TEACHER), pk=round_id)
    if "X-Fragment" in request.headers:
        return (
            render(request, "allocation/busy.html", {"round": round_}) if round_.is_busy else HttpResponse(status=204)
        )
    if request.method == "POST":
        with flashed_errors(request):
            return _act(request, round_)
        return redirect(round_)
    now = timezone.now()
    board = read_board(round_, now)
    if "download" in request.GET:
        return _download(request, board)
    ranks = Counter(each.rank for each in board.placed)
    context = {
        "title": round_.title,
        "round": round_,
        "board": board,
        "ranking": round_.takes_rankings(now),
        "editable": not (round_.is_busy or round_.is_confirmed or round_.klass.archived),
        "has_proposal": bool(round_.proposed or board.placed),
        "ranked": len(board.seats) - len(board.silent),
        "first": ranks[1],
        "later": ranks.total() - ranks[1] - ranks[None],
        "unranked": ranks[None],
        "causes": _causes(board),
    }
    return render(request, "allocation/round.html", context)


def _act(request: PortalRequest, round_: Round) -> HttpResponse:
    post, by, now = request.POST, request.user, timezone.now()
    if "propose" in post:
        propose(round_, by=by, now=now)
    elif "confirm" in post:
        confirm_round(round_, next(iter(_numbers(post["confirm"])), 0), by=by, now=now)
    elif "remind" in post:
        count = remind(round_, by=by, now=now)
        text = ngettext("%(count)d student has been asked today.", "%(count)d students have been asked today.", count)
        messages.success(request, text % {"count": count})
    elif "delete" in post:
        delete_round(round_, by=by, now=now)
        messages.success(request, _("The round is deleted."))
        return redirect("allocation:list")
    elif students := _numbers(post.get("pin") or post.get("unpin", "")):
        set_pins(round_, students, pinned="pin" in post, by=by)
        return _back_to(round_, students[0])
    return redirect(round_)


def _numbers(text: str) -> list[int]:
    return [int(each) for each in text.split() if each.isdecimal() and len(each) < 16]


def _back_to(round_: Round, student_id: int) -> HttpResponse:
    return redirect(f"{round_.get_absolute_url()}#student-{student_id}")


def _causes(board: Board) -> list[tuple[str, str]]:
    """Each with what to do about it."""
    projects = {str(pk): f"“{each.project.approved_title}”" for pk, each in board.groups.items()}
    students = {str(each.student_id): each.student.name for each in board.seats}
    causes = [Cause(**each | {"limit": Limit(each["limit"])}) for each in board.round.causes]
    return [
        (
            each.describe(lambda key: projects.get(key, "–"), lambda key: students.get(key, "–")),
            _remedy(each.limit, board.round),
        )
        for each in causes
    ]


def _remedy(limit: Limit, round_: Round) -> str:
    if limit in (Limit.PINS_OVERFILL, Limit.PINS_CROWD_OUT, Limit.PINS_STARVE):
        return _("Unpin or move some of them.")
    if limit in (Limit.MINIMUMS, Limit.UNWANTED, Limit.NO_TEAM_FITS):
        return _("Lower “At least” in the settings.")
    if round_.overflow == Overflow.NOWHERE:
        return _("Unpin some of them, or lower “At least” in the settings.")
    return _("In the settings, add projects, or choose to leave some students without a place.")


def _download(request: PortalRequest, board: Board) -> HttpResponseBase:
    header = [
        _("Student"),
        _("Username"),
        _("Project"),
        _("Offered by"),
        _("Team"),
        pgettext("rank among her choices", "Choice"),
        _("Note"),
    ]
    rows = [
        [
            seat.student.name,
            seat.student.username,
            each.project.approved_title,
            each.project.owner_name,
            seat.team,
            seat.rank,
            "",
        ]
        for each in board.groups.values()
        for team in each.teams
        for seat in team.seats
    ]
    others = [*((each, _("No place yet")) for each in board.unplaced), *board.absent]
    rows += [[seat.student.name, seat.student.username, "", "", None, None, note] for seat, note in others]
    return table_download(request, board.round.title, header, rows)


@portal_view(Side.TEACHER)
def move(request: PortalRequest, round_id: int, student_id: int) -> HttpResponse:
    round_, now = get_object_or_404(rounds_of(request.user, Role.TEACHER), pk=round_id), timezone.now()
    board = read_board(round_, now)
    if (seat := board.seat_of(student_id)) is None:
        raise Http404
    form = bind(MoveForm, request, board=board, seat=seat)
    if form.is_valid():
        with input_errors(form):
            if (choice := form.cleaned_data["project"]) == LEFT_OUT:
                leave_out(round_, student_id, by=request.user, now=now)
            else:
                project_id, team = None if choice == ANYWHERE else int(choice), form.cleaned_data["team"]
                move_student(round_, student_id, project_id, team=team, by=request.user, now=now)
            return _back_to(round_, student_id)
    title = _("Move %(name)s") % {"name": seat.student.name}
    intro = _("A student whom you put on a project is pinned there.")
    return form_page(request, form, title, _("Move"), intro=intro, back=round_.get_absolute_url())
