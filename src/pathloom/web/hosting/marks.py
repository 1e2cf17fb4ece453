"""What a graded game earns. It reads her own stored verdicts: no mastery, no model and no classmate."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from statistics import fmean

from django.db import transaction
from django.db.models import Q
from django.utils.translation import gettext as _

from pathloom.errors import InputError
from pathloom.web.assessments.api import Extension, Result, Status
from pathloom.web.classes.api import Class, Enrolment
from pathloom.web.game.api import Desk, Live, Mode, Move, Play, Player, is_closed, run_of, start_play
from pathloom.web.hosting.models import GradedGame, MakeUp
from pathloom.web.hosting.setting import choose_seed, lock

LISTED = 500  # more ids than this are not worth putting into a query


@dataclass(frozen=True)
class Mark:
    """One student's figures on one run."""

    play_id: int
    over: bool
    decisions: int  # those that mattered
    soundness: float
    card: float  # 0 to 100
    card_percent: int
    played: int  # turns; in a team, those in which she proposed
    asked: int

    @property
    def share(self) -> float:
        mix = ((100 - self.card_percent) * self.soundness + self.card_percent * self.card / 100) / 100
        return mix * self.credited / self.asked

    @property
    def credited(self) -> int:
        return min(self.played, self.asked)

    @property
    def percent(self) -> float:
        return round(100 * self.share, 1)


def graded_games_of(klass: Class) -> list[GradedGame]:
    return list(GradedGame.objects.filter(klass=klass).select_related("game").prefetch_related("sections"))


def game_results(games: Sequence[GradedGame], students: Iterable[Enrolment], now: datetime) -> list[Result]:
    """For those that are set for each student, in the same few queries for any number of students."""
    listed = list(students)
    return [result for graded in games for result in _results(graded, listed, now)]


def marks_of(graded: GradedGame, students: Collection[Enrolment]) -> tuple[dict[int, Mark], dict[int, MakeUp]]:
    """Both by enrolment. A make-up stands in for the class's run once she has played a turn of it."""
    whose = Q(enrolment__in=[each.pk for each in students]) if len(students) <= LISTED else Q()
    make_ups = {each.enrolment_id: each for each in graded.make_ups.filter(whose).select_related("play")}
    marks = _marks(graded, Q(whose, game=graded.game_id))
    for student, make_up in make_ups.items():
        if make_up.play.turns and (mark := _made_up(graded, make_up)):
            marks[student] = mark
    return marks, make_ups


def grant_make_up(graded: GradedGame, student: Enrolment, *, until: datetime, now: datetime) -> MakeUp:
    """Starts her run. If she has one already, only its date changes."""
    game, seed = graded.game, choose_seed(graded.game.scenario)
    if until <= now:
        raise InputError(_("Give a time that is yet to come."))
    if not is_closed(game, now):
        raise InputError(_("The game has not closed, so this student can still play it with the class."))
    with transaction.atomic():
        lock(game)
        if not graded.make_ups.filter(enrolment=student).update(until=until):
            play = start_play(student.klass, [student], game.version_id, seed=seed, mode=Mode.RANKED, now=now)
            graded.make_ups.create(enrolment=student, play=play, until=until)
    return graded.make_ups.get(enrolment=student)


def _results(graded: GradedGame, students: list[Enrolment], now: datetime) -> Iterator[Result]:
    game, (marks, make_ups) = graded.game, marks_of(graded, students)
    sections = {section.pk for section in graded.sections.all()}
    for student in students:
        mark, make_up = marks.get(student.pk), make_ups.get(student.pk)
        if not (mark or make_up or graded.everyone or student.section_id in sections):
            continue
        closed = bool(make_up.play.finished or make_up.until < now) if make_up else is_closed(game, now)
        extension = Extension(until=make_up.until) if make_up else None
        if closed:
            status = Status.DONE if mark and mark.played else Status.MISSING
        elif now < game.opens or game.live == Live.WAITING:
            status = Status.UPCOMING
        elif make_up:
            status = Status.SITTING if make_up.play.turns else Status.OPEN
        else:
            status = Status.OPEN if not mark else Status.HANDED_IN if mark.over else Status.SITTING
        share = mark.share if mark and status in (Status.DONE, Status.HANDED_IN) else None
        yield Result(graded, student, status, extension, share)


def _marks(graded: GradedGame, whose: Q) -> dict[int, Mark]:
    players = Player.objects.filter(whose)
    # The runs are read first, so that a turn committed in between is in neither.
    rows = list(players.values_list("pk", "enrolment", "play", "play__turns", "play__score", "play__bankrupt"))
    turns: dict[int, dict[int, list[dict]]] = defaultdict(dict)
    desks = Desk.objects.filter(player__in=players, verdicts__isnull=False)
    for player, number, verdicts in desks.values_list("player", "number", "verdicts"):
        turns[player][number] = verdicts
    return {
        student: _mark(graded, play, turns[player], reached, card, bankrupt)
        for player, student, play, reached, card, bankrupt in rows
    }


def _made_up(graded: GradedGame, make_up: MakeUp) -> Mark | None:
    """She may play on after its date, but only the turns until then count."""
    play: Play = make_up.play
    in_time = Move.objects.filter(play=play, number__lte=play.turns, committed__lte=make_up.until).count()
    if not in_time:
        return None
    run, desks = run_of(play).until(in_time), Desk.objects.filter(player__play=play, verdicts__isnull=False)
    turns = dict(desks.values_list("number", "verdicts"))
    return _mark(graded, play.pk, turns, in_time, run.card.total, run.bankrupt)


def _mark(graded: GradedGame, play: int, turns: dict[int, list[dict]], reached: int, card: float, bust: bool) -> Mark:
    hers = [verdicts for number, verdicts in turns.items() if number <= reached]
    scores = [each["score"] for verdicts in hers for each in verdicts if each["counts"]]
    asked = min(graded.turns_asked, reached) if bust else graded.turns_asked
    over = bust or reached >= graded.game.scenario.turns
    return Mark(play, over, len(scores), fmean(scores or [1]), card, graded.card_percent, len(hers), asked)
