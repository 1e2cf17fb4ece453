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
from pathloom.web.game.api import Desk, Game, Live, Mode, Play, Player, is_closed, start_play
from pathloom.web.hosting.models import GradedGame
from pathloom.web.hosting.setting import choose_seed, delete_game, lock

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


def marks_of(graded: GradedGame, students: Collection[Enrolment]) -> tuple[dict[int, Mark], dict[int, Play]]:
    """Marks, and the runs of make-ups, by enrolment. A make-up stands in once she has played a turn of it."""
    whose = Q(enrolment__in=[each.pk for each in students]) if len(students) <= LISTED else Q()
    extra = Player.objects.filter(whose, game__make_up__grading=graded).select_related("play__game")
    make_ups = {each.enrolment_id: each.play for each in extra}
    counting = [play.pk for play in make_ups.values() if play.turns]
    players = Player.objects.filter(whose, Q(game=graded.game_id) | Q(play__in=counting))
    # The runs are read first, so that a turn committed in between is in neither. Later runs replace earlier ones.
    fields = "pk", "enrolment", "play", "play__turns", "play__score", "play__bankrupt"
    runs = list(players.order_by("game_id").values_list(*fields))
    judged = defaultdict(list)
    desks = Desk.objects.filter(player__in=players, verdicts__isnull=False)
    for player, number, verdicts in desks.values_list("player", "number", "verdicts").iterator():
        judged[player].append((number, [each["score"] for each in verdicts or () if each["counts"]]))
    marks = {}
    for player, student, play, reached, card, bankrupt in runs:
        turns = [scores for number, scores in judged[player] if number <= reached]
        scores, over = [score for some in turns for score in some], bankrupt or reached >= graded.game.scenario.turns
        asked = graded.turns_asked(reached if bankrupt else None)
        marks[student] = Mark(
            play, over, len(scores), fmean(scores or [1]), card, graded.card_percent, len(turns), asked
        )
    return marks, make_ups


def grant_make_up(graded: GradedGame, student: Enrolment, *, until: datetime, now: datetime) -> Play:
    """Starts her run. If she has one already, only its close changes."""
    game, seed = graded.game, choose_seed(graded.game.scenario)
    if until <= now:
        raise InputError(_("Give a time that is yet to come."))
    if not is_closed(game, now):
        raise InputError(_("The game has not closed, so this student can still play it with the class."))
    hers = Game.objects.filter(make_up__grading=graded, make_up__enrolment=student)
    with transaction.atomic():
        lock(game)
        if not hers.update(closes=until):
            title = _("Make-up: %(title)s") % {"title": game.title[:100]}
            same = {"version_id": game.version_id, "seed": seed, "mode": Mode.RANKED}
            own = game.klass.games.create(title=title, everyone=False, opens=now, closes=until, **same)
            graded.make_ups.create(enrolment=student, game=own)
            start_play(game.klass, [student], game.version_id, seed=seed, mode=own.mode, game=own, now=now)
    return hers.get().plays.get()


def withdraw_make_up(graded: GradedGame, student: Enrolment) -> None:
    for make_up in graded.make_ups.filter(enrolment=student):
        delete_game(make_up.game)


def _results(graded: GradedGame, students: list[Enrolment], now: datetime) -> Iterator[Result]:
    game, (marks, make_ups) = graded.game, marks_of(graded, students)
    sections = {section.pk for section in graded.sections.all()}
    for student in students:
        mark, make_up = marks.get(student.pk), make_ups.get(student.pk)
        if not (mark or make_up or graded.everyone or student.section_id in sections):
            continue
        own = make_up.game if make_up else None
        closed = is_closed(own or game, now) or bool(make_up and make_up.finished)
        extension = Extension(until=own.closes) if own else None
        if closed:
            status = Status.DONE if mark and mark.played else Status.MISSING
        elif now < game.opens or game.live == Live.WAITING:
            status = Status.UPCOMING
        elif make_up:
            status = Status.SITTING if make_up.turns else Status.OPEN
        else:
            status = Status.OPEN if not mark else Status.HANDED_IN if mark.over else Status.SITTING
        share = mark.share if mark and status in (Status.DONE, Status.HANDED_IN) else None
        yield Result(graded, student, status, extension, share)
