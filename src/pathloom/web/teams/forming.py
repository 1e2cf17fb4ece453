"""Who is in which team. Whatever seats a student holds the game's lock, so that no team gets a sixth member."""

from collections import defaultdict
from datetime import datetime
from math import ceil
from random import Random

from django.db import transaction
from django.db.models import Count, F, Max, Q, QuerySet
from django.utils.translation import gettext as _

from pathloom.engine.venture.roles import LARGEST, SMALLEST
from pathloom.errors import InputError
from pathloom.web.classes.api import (
    Condition,
    Enrolment,
    Factor,
    Role,
    conditions_in,
    require_running,
    students_of,
    students_without,
)
from pathloom.web.game.api import Game, Mode, Play, Player, is_closed, require_game, start_play
from pathloom.web.teams.models import Member, Paper, Team
from pathloom.web.teams.seating import join_run, seat_student, swap_seats

USUAL_SIZE = 4
LATEST_ENTRY = 0.25  # of a ranked game's turns; a newcomer to a team beyond it would be marked on too little


def team_sizes(students: int, size: int) -> list[int]:
    """As even as they can be, as near this size as they can be, and from three to five unless there are fewer."""
    count = max(min(round(students / size), students // SMALLEST), ceil(students / LARGEST))
    return [students // count + (place < students % count) for place in range(count)]


def unplaced(game: Game, students: QuerySet[Enrolment]) -> QuerySet[Enrolment]:
    """Those of these students whom the game is set for, and who have no team."""
    students = students if game.everyone else students.filter(section__in=game.sections.all())
    return students.exclude(team_members__game=game).exclude(pk__in=students_without(game.klass, Factor.GAME))


def with_sizes(teams: QuerySet[Team]) -> QuerySet[Team]:
    enrolled = Q(members__enrolment__dropped=None, members__enrolment__role=Role.STUDENT)
    return teams.annotate(size=Count("members", filter=enrolled)).order_by("number")


def form_teams(
    game: Game,
    *,
    size: int = USUAL_SIZE,
    by_section: bool = False,
    students: QuerySet[Enrolment] | None = None,
    rng: Random | None = None,
) -> list[Team]:
    """New teams, at random, for the students who have none. One or two left over join teams that have room."""
    require_running(game.klass)
    with transaction.atomic():
        _lock(game)
        pools, returning = defaultdict(list), set(game.players.values_list("enrolment", flat=True))
        arms = conditions_in(game.klass, Factor.GAME)
        for student in unplaced(game, students_of(game.klass) if students is None else students):
            if student.pk in returning and (team := _former_team(game, student)):
                seat_student(student, team)
            else:
                pools[student.section_id if by_section else None, arms.get(student.pk)].append(student)
        groups = []
        for (section, _arm), pool in pools.items():
            (rng or Random()).shuffle(pool)
            while 0 < len(pool) < SMALLEST and (
                team := _with_room(game, pool[-1], section, any_section=not by_section)
            ):
                seat_student(pool.pop(), team)
            groups += [(section, [pool.pop() for _place in range(count)]) for count in team_sizes(len(pool), size)]
        first = _next_number(game)
        teams = Team.objects.bulk_create(
            Team(game=game, number=first + place, section_id=section, arranged=True)
            for place, (section, _group) in enumerate(groups)
        )
        Member.objects.bulk_create(
            Member(team=team, game=game, enrolment=student, seat=seat)
            for team, (_section, group) in zip(teams, groups, strict=True)
            for seat, student in enumerate(group)
        )
    return teams


def disband_teams(game: Game) -> int:
    """Those that have played no turn. Returns how many."""
    require_running(game.klass)
    with transaction.atomic():
        _lock(game)
        return _delete(game.teams.exclude(play__turns__gt=0))


def require_open(game: Game, now: datetime) -> None:
    require_running(game.klass)
    if is_closed(game, now):
        raise InputError(_("This game has closed, so its teams stay as they are."))


def move_student(game: Game, student: Enrolment, number: int | None, *, now: datetime) -> Team:
    """To the team with this number, or to a new one. Her verdicts stay with the run in which she earned them."""
    require_open(game, now)
    with transaction.atomic():
        _lock(game)
        _require_enrolled(game, student)
        old = game.teams.filter(members__enrolment=student).first()
        team = game.teams.filter(number=number).first() if number is not None else _new_team(game, None)
        if team is None:
            raise InputError(_("There is no team %d.") % number)
        if team == old:
            return team
        _require_playing(team)
        if team.pk in _of_other_arms(game, student):
            raise InputError(_("%s has members from another arm of the experiment.") % team.title)
        if team.members.enrolled().count() >= LARGEST:
            raise InputError(_("%s is full. Swap with one of its members instead.") % team.title)
        seat_student(student, team)
        Team.objects.filter(pk__in=[each.pk for each in (old, team) if each]).update(arranged=True)
        if old:
            _delete(game.teams.filter(pk=old.pk, members=None).exclude(play__turns__gt=0))
    return team


def swap_students(game: Game, student: Enrolment, other: Enrolment, number: int, *, now: datetime) -> Team:
    """She takes the other's seat in the team with this number, and the other takes hers. Sent twice, it swaps once."""
    require_open(game, now)
    with transaction.atomic():
        _lock(game)
        for each in (student, other):
            _require_enrolled(game, each)
        hers, theirs = (game.team_members.filter(enrolment=each).first() for each in (student, other))
        if hers and hers.team.number == number:
            return hers.team
        if not (hers and theirs and theirs.team.number == number):
            raise InputError(_("The teams have changed meanwhile. Choose again."))
        for member in (hers, theirs):
            _require_playing(member.team)
        arms = conditions_in(game.klass, Factor.GAME)
        if arms.get(student.pk) != arms.get(other.pk):
            raise InputError(_("These two are in different arms of the experiment."))
        swap_seats(hers, theirs)
        Team.objects.filter(pk__in=[hers.team_id, theirs.team_id]).update(arranged=True)
    return theirs.team


def enter_team(game: Game, student: Enrolment, *, now: datetime) -> Member:
    """Her place, found for her if she has none, with the team's run begun and herself one of its players."""
    found = Member.objects.filter(game=game, enrolment=student).select_related("team__play")
    member = found.first()
    if member and Player.objects.filter(game=game, play=member.team.play_id, enrolment=student).exists():
        return member
    require_running(game.klass)
    if is_closed(game, now):
        raise InputError(_("This game has closed."))
    with transaction.atomic():
        _lock(game)
        if not found.exists():
            place = _former_team(game, student) or _with_room(game, student, student.section_id)
            seat_student(student, place or _split_or_new(game, student))
        team = found.get().team
        if team.play and team.play.finished and not team.play.players.filter(enrolment=student).exists():
            raise InputError(_("Your team finished without you. Ask your teacher to move you to another."))
        if team.play is None:
            team.play = _start(game, team, now)
        join_run(student, team.play)
        Team.objects.filter(pk=team.pk).update(play=team.play, revision=F("revision") + 1)
    return found.get()


def name_company(team: Team, name: str) -> None:
    require_running(team.game.klass)
    name = " ".join(name.split())
    if len(name) > 40 or not name.isprintable():
        raise InputError(_("A company's name has at most 40 characters, all of them visible."))
    with transaction.atomic():
        Play.objects.filter(team=team).update(name=name)
        Team.objects.filter(pk=team.pk).update(name=name, revision=F("revision") + 1)
    team.name = name


def _lock(game: Game) -> None:
    if not Game.objects.filter(pk=game.pk, in_teams=True).update(in_teams=True):
        raise InputError(_("This game is not played in teams."))


def _require_enrolled(game: Game, student: Enrolment) -> None:
    if not students_of(game.klass).filter(pk=student.pk).exists():
        raise InputError(_("%s is no longer in the class.") % student.user.name)
    require_game(game.klass, [student])


def _of_other_arms(game: Game, student: Enrolment) -> set[int]:
    """The teams with a member whom an experiment gives another kind of game than hers."""
    if not (arms := conditions_in(game.klass, Factor.GAME)):
        return set()
    hers, members = arms.get(student.pk), game.team_members.values_list("team", "enrolment")
    return {team for team, other in members if arms.get(other, hers) not in (hers, Condition.OFF)}


def _require_playing(team: Team) -> None:
    if team.play and team.play.finished:
        raise InputError(_("%s has finished, so nobody can join it.") % team.title)


def _start(game: Game, team: Team, now: datetime) -> Play:
    """Its first dilemma is dealt for all its members, but each becomes a player only by coming."""
    members = team.members.enrolled().exclude(enrolment__in=students_without(game.klass, Factor.GAME))
    students = [each.enrolment for each in members.select_related("enrolment__klass")]
    play = start_play(
        game.klass, students, game.version_id, seed=game.seed, mode=game.mode, now=now, name=team.name, in_team=True
    )
    play.players.all().delete()
    play.game = game
    play.save(update_fields=["game"])
    return play


def _former_team(game: Game, student: Enrolment) -> Team | None:
    """The one in which she lost her seat while she was out of the class, if it has room."""
    hers = game.teams.filter(play__in=game.players.filter(enrolment=student).values("play"))
    return with_sizes(hers).filter(size__lt=LARGEST).first()  # type: ignore[misc]


def _with_room(game: Game, student: Enrolment, section: int | None, *, any_section: bool = False) -> Team | None:
    """The smallest that is still playing, and of those the one that has got least far."""
    teams = game.teams.filter(play__finished=None).exclude(pk__in=_of_other_arms(game, student))
    if game.mode == Mode.RANKED:
        teams = teams.exclude(play__turns__gt=int(game.scenario.turns * LATEST_ENTRY))
    teams = teams if any_section else teams.filter(Q(section=None) | Q(section=section))
    teams = with_sizes(teams).filter(size__lt=LARGEST).exclude(size=0, play__turns__gt=0)  # type: ignore[misc]
    return teams.order_by("size", F("play__turns").asc(nulls_first=True), "number").first()  # type: ignore[misc]


def _split_or_new(game: Game, student: Enrolment) -> Team:
    """No team can take her. If one formed itself and has not begun, five and one become three and three."""
    begun = Paper.objects.filter(member__game=game).values("member__team")
    idle = game.teams.filter(arranged=False).exclude(play__turns__gt=0).exclude(pk__in=begun)
    idle = idle.exclude(pk__in=_of_other_arms(game, student))
    kept_apart = game.teams.exclude(section=None).exists()
    team = _new_team(game, student.section_id if kept_apart else None)
    if full := with_sizes(idle.filter(section=team.section_id)).filter(size=LARGEST).last():  # type: ignore[misc]
        for member in list(full.members.select_related("enrolment"))[SMALLEST:]:
            seat_student(member.enrolment, team)
    return team


def _new_team(game: Game, section: int | None) -> Team:
    return Team.objects.create(game=game, number=_next_number(game), section_id=section)


def _next_number(game: Game) -> int:
    return (game.teams.aggregate(last=Max("number"))["last"] or 0) + 1


def _delete(teams: QuerySet[Team]) -> int:
    found = list(teams.values_list("pk", "play"))
    Team.objects.filter(pk__in=[team for team, _play in found]).delete()
    Play.objects.filter(pk__in=[play for _team, play in found if play]).delete()
    return len(found)
