"""Taking a seat and leaving one, under the game's lock. Nothing here deletes a verdict, since grades rest on them."""

from django.db.models import F

from pathloom.engine.venture.roles import LARGEST
from pathloom.web.classes.api import Enrolment
from pathloom.web.game.api import Desk, Play, Player
from pathloom.web.teams.models import Member, Team


def seat_student(student: Enrolment, team: Team) -> None:
    """In the first free seat. A dropped member loses hers now, and stays a player of the team's run."""
    old = Member.objects.filter(game=team.game_id, enrolment=student).first()
    if old:
        _leave(old)
    _touch(team)
    team.members.exclude(pk__in=team.members.enrolled()).delete()
    _sit(student, team, min(set(range(LARGEST)) - set(team.members.values_list("seat", flat=True))), old)


def swap_seats(one: Member, other: Member) -> None:
    _leave(one)
    _leave(other)
    _sit(one.enrolment, other.team, other.seat, one)
    _sit(other.enrolment, one.team, one.seat, other)


def join_run(student: Enrolment, play: Play) -> None:
    """Make it her run of its game. She may have been in it before."""
    _leave_runs(student, play.game_id, but=play.pk)
    Player.objects.update_or_create(play=play, enrolment=student, defaults={"game_id": play.game_id})


def _leave(member: Member) -> None:
    _touch(member.team)
    Team.objects.filter(pk=member.team_id, caller=member.enrolment_id).update(deadline=None, caller=None)
    Member.objects.filter(pk=member.pk).delete()


def _sit(student: Enrolment, team: Team, seat: int, old: Member | None) -> None:
    """Whoever has played before is a player of her new team's run at once. Others become one by coming."""
    play = Play.objects.filter(team=team).first()
    reached = play.turns if play else 0
    left_at = old.team.play.turns if old and old.team.play else 0
    skipped = [turn for turn in range(1, reached + 1) if turn > left_at or (old and turn in old.skipped)]
    Member.objects.create(team=team, game_id=team.game_id, enrolment=student, seat=seat, skipped=skipped)
    _leave_runs(student, team.game_id, but=play.pk if play else None)
    if play and Player.objects.filter(play__game=team.game_id, enrolment=student).exists():
        join_run(student, play)


def _leave_runs(student: Enrolment, game_id: int | None, *, but: int | None) -> None:
    """Where she was judged she stays, as a player with no `game`."""
    left = Player.objects.filter(play__game=game_id, enrolment=student).exclude(play=but)
    Desk.objects.filter(player__in=left, verdicts__isnull=True).delete()
    left.filter(desks=None).delete()
    left.update(game=None)


def _touch(team: Team) -> None:
    Team.objects.filter(pk=team.pk).update(revision=F("revision") + 1)
