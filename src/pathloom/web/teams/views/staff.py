"""Forming the teams, and looking in on one."""

from collections import defaultdict

from django.contrib import messages
from django.db.models import Prefetch
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST

from pathloom.engine.venture.roles import LARGEST, SMALLEST
from pathloom.errors import InputError
from pathloom.web.classes.api import STAFF, ClassRequest, class_view, student_or_404, students_in_view
from pathloom.web.game.api import Game, is_closed
from pathloom.web.teams import chat, forming
from pathloom.web.teams.forms import FormingForm, MoveForm, NameForm
from pathloom.web.teams.models import Member, Paper, Team
from pathloom.web.teams.wording import message_text, seats_text
from pathloom.web.ui.api import bind, form_page, input_errors, paginate

UNPLACED_SHOWN = 60


@class_view(STAFF)
def manage(request: ClassRequest, game_id: int) -> HttpResponse:
    game, students = _game(request, game_id), students_in_view(request)
    form = bind(FormingForm, request, has_sections=bool(request.sections))
    if form.is_valid():
        with input_errors(form):
            forming.require_open(game, timezone.now())
            made = len(forming.form_teams(game, students=students, **form.cleaned_data))
            text = ngettext("Made %d team.", "Made %d teams.", made) % made
            messages.success(request, text if made else _("Everybody has a team."))
            return redirect("teams:manage", request.klass.pk, game.pk)
    teams = forming.with_sizes(game.teams.filter(pk__in=Member.objects.filter(enrolment__in=students).values("team")))
    members = Prefetch("members", Member.objects.enrolled().select_related("enrolment__user"))
    page = paginate(request, teams.select_related("play", "section").prefetch_related(members), 30)
    unplaced = forming.unplaced(game, students)
    context = {
        "title": _("Teams"),
        "game": game,
        "form": form,
        "page": page,
        "teams": [(team, seats_text(list(team.members.all()), timezone.now())) for team in page],
        "unplaced": unplaced[:UNPLACED_SHOWN],
        "unplaced_count": unplaced.count(),
        "short_count": teams.filter(size__lt=SMALLEST, play__finished=None).count(),  # type: ignore[misc]
        "can_disband": game.teams.exclude(play__turns__gt=0).exists(),
        "smallest": SMALLEST,
        "closed": request.klass.archived or is_closed(game, timezone.now()),
    }
    return render(request, "teams/manage.html", context)


@require_POST
@class_view(STAFF)
def disband(request: ClassRequest, game_id: int) -> HttpResponse:
    try:
        count = forming.disband_teams(_game(request, game_id))
        messages.success(request, ngettext("Broke up %d team.", "Broke up %d teams.", count) % count)
    except InputError as error:
        messages.error(request, str(error))
    return redirect("teams:manage", request.klass.pk, game_id)


@class_view(STAFF)
def move(request: ClassRequest, game_id: int, enrolment_id: int) -> HttpResponse:
    game, student = _game(request, game_id), student_or_404(request, enrolment_id)
    others = (
        game.teams.filter(play__finished=None).exclude(members__enrolment=student).select_related("section", "play")
    )
    with_room = forming.with_sizes(others).filter(size__lt=LARGEST).order_by("size", "number")  # type: ignore[misc]
    partners = Member.objects.enrolled().filter(team__in=others).select_related("team", "enrolment__user")
    can_swap, now = game.teams.filter(play__finished=None, members__enrolment=student).exists(), timezone.now()
    swaps = list(partners.order_by("team__number", "seat")) if can_swap else []
    form = bind(MoveForm, request, teams=[(team.number, _label(team)) for team in with_room], others=swaps)
    back = reverse("teams:manage", args=[request.klass.pk, game.pk])
    if form.is_valid():
        with input_errors(form):
            if other := form.partner():
                team = forming.swap_students(game, student, other.enrolment, other.team.number, now=now)
            else:
                team = forming.move_student(game, student, form.cleaned_data["team"], now=now)
            messages.success(request, _("%(name)s is in %(team)s.") % {"name": student.user.name, "team": team.title})
            return redirect(back)
    intro = _("A student who moves takes up the new team's company. She keeps her mastery and her marks so far.")
    return form_page(request, form, _("Move %s") % student.user.name, _("Move"), intro=intro, back=back)


@class_view(STAFF)
def team_page(request: ClassRequest, game_id: int, team_id: int) -> HttpResponse:
    team = get_object_or_404(_game(request, game_id).teams.select_related("play"), pk=team_id)
    form = bind(NameForm, request, initial={"name": team.name})
    if form.is_valid():
        with input_errors(form):
            forming.name_company(team, form.cleaned_data["name"])
            return redirect(request.path)
    turns = defaultdict(set)
    for member, number in Paper.objects.filter(member__team=team, own__isnull=False).values_list("member", "number"):
        turns[member].add(number)
    seats = seats_text(list(team.members.enrolled().select_related("enrolment__user")), timezone.now())
    page = paginate(request, team.messages.select_related("enrolment__user"), 100)
    context = {
        "title": team.title,
        "game": team.game,
        "team": team,
        "closed": request.klass.archived or is_closed(team.game, timezone.now()),
        "form": form,
        "seats": [seat | {"turns": len(turns[seat["member"].pk])} for seat in seats],
        "page": page,
        "said": [(message, message_text(message)) for message in page],
    }
    return render(request, "teams/team.html", context)


@require_POST
@class_view(STAFF)
def remove_message(request: ClassRequest, game_id: int, team_id: int, message_id: int) -> HttpResponse:
    team = get_object_or_404(_game(request, game_id).teams, pk=team_id)
    if message := team.messages.filter(pk=message_id).first():
        chat.remove_message(message)
    return redirect("teams:team", request.klass.pk, game_id, team_id)


def _game(request: ClassRequest, game_id: int) -> Game:
    return get_object_or_404(request.klass.games, pk=game_id, in_teams=True)


def _label(team: Team) -> str:
    size = team.size  # type: ignore[attr-defined]
    details = [ngettext("%d member", "%d members", size) % size, *([team.section.name] if team.section else [])]
    if team.play and team.play.turns:
        details.append(_("in turn %d") % (team.play.turns + 1))
    return f"{team.title} ({', '.join(details)})"
