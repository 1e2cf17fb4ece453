"""What a graded game earns. It reads her own stored verdicts: no mastery, no model and no classmate."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

from django.db import transaction
from django.db.models import F, Q, QuerySet
from django.utils.translation import gettext as _

from pathloom.engine.venture.judging import Verdict
from pathloom.engine.venture.marking import soundness_of
from pathloom.errors import InputError
from pathloom.web.assessments.api import Extension, Result, Status
from pathloom.web.classes.api import Class, Enrolment, Factor, Spell, spells_without
from pathloom.web.game.api import Desk, Game, Live, Mode, Play, Player, is_closed, start_play, verdicts_from_json
from pathloom.web.hosting.models import GradedGame
from pathloom.web.hosting.setting import choose_seed, delete_game, lock
from pathloom.web.teams.api import Member

LISTED = 500  # more ids than this are not worth putting into a query
FEW_DECISIONS = 5  # with fewer, one of them can move a mark by a fifth or more


@dataclass(frozen=True)
class Mark:
    """One student's figures on one game."""

    play_id: int
    over: bool
    decisions: int  # those that mattered
    soundness: float
    card: float  # 0 to 100
    card_percent: int
    played: int  # turns; in a team, those in which she proposed, voted or agreed
    asked: int
    earlier: list[int]  # the runs of teams that she has left

    @property
    def rests_on_few(self) -> bool:
        return self.played > 0 and self.decisions < FEW_DECISIONS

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
    barred = spells_without(listed[0].klass_id, Factor.GAME) if games and listed else {}
    return [result for graded in games for result in _results(graded, listed, barred, now)]


def marks_of(graded: GradedGame, students: Collection[Enrolment]) -> tuple[dict[int, Mark], dict[int, Play]]:
    """Marks, and the runs of make-ups, by enrolment. A make-up stands in once she has played a turn of it."""
    whose = Q(enrolment__in=[each.pk for each in students]) if len(students) <= LISTED else Q()
    extra = Player.objects.filter(whose, game__make_up__grading=graded).select_related("play__game")
    make_ups = {each.enrolment_id: each.play for each in extra}
    counting = {student: play.pk for student, play in make_ups.items() if play.turns}
    with_class = Q(play__game=graded.game_id) & ~Q(enrolment__in=list(counting))
    players = Player.objects.filter(whose, with_class | Q(play__in=list(counting.values())))
    runs = defaultdict(list)  # her present one last
    fields = "enrolment", "play", "play__turns", "play__score", "play__bankrupt", "game"
    for student, *run in players.order_by(F("game_id").asc(nulls_first=True), "pk").values_list(*fields):
        runs[student].append(run)
    members = Member.objects.filter(whose, game=graded.game_id).exclude(enrolment__in=list(counting))
    skipped = dict(members.values_list("enrolment", "skipped")) if graded.game.in_teams else {}
    judged, turns, marks = verdicts_of(players), graded.game.scenario.turns, {}
    for student, (*earlier, (play, reached, card, bankrupt, present)) in runs.items():
        hers, bankrupt = judged.get(student, {}), bankrupt and bool(present)
        sound = soundness_of(hers, turns)
        marks[student] = Mark(
            play_id=play,
            over=bool(present) and (bankrupt or reached >= turns),
            decisions=sound.decisions,
            soundness=sound.share,
            card=card,
            card_percent=graded.card_percent,
            played=len(hers),
            asked=graded.turns_asked(reached if bankrupt else None, set(skipped.get(student, ())) - set(hers)),
            earlier=[run[0] for run in earlier],
        )
    return marks, make_ups


def verdicts_of(players: QuerySet[Player]) -> dict[int, dict[int, list[Verdict]]]:
    """By enrolment and turn. Of a turn that she played in two teams the first counts, since she then knew the luck."""
    judged: dict[int, dict[int, list[Verdict]]] = defaultdict(dict)
    desks = Desk.objects.filter(player__in=players, verdicts__isnull=False).order_by("pk")
    for student, number, verdicts in desks.values_list("player__enrolment", "number", "verdicts").iterator():
        judged[student].setdefault(number, verdicts_from_json(verdicts))
    return judged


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


def _results(
    graded: GradedGame, students: list[Enrolment], barred: Mapping[int, list[Spell]], now: datetime
) -> Iterator[Result]:
    game, (marks, make_ups) = graded.game, marks_of(graded, students)
    sections = {section.pk for section in graded.sections.all()}
    for student in students:
        mark, make_up = marks.get(student.pk), make_ups.get(student.pk)
        if not (mark or make_up or graded.everyone or student.section_id in sections):
            continue
        own = make_up.game if make_up else None
        closed = is_closed(own or game, now) or bool(make_up and make_up.finished)
        extension = Extension(until=own.closes) if own else None
        played_out = mark and (mark.over or mark.played >= mark.asked)
        if not played_out and _was_barred(barred.get(student.pk, ()), own or game):
            status = Status.EXCUSED
        elif closed:
            status = Status.DONE if mark and mark.played else Status.MISSING
        elif now < game.opens or game.live == Live.WAITING:
            status = Status.UPCOMING
        elif make_up:
            status = Status.SITTING if make_up.turns else Status.OPEN
        else:
            status = Status.OPEN if not mark else Status.HANDED_IN if mark.over else Status.SITTING
        share = mark.share if mark and status in (Status.DONE, Status.HANDED_IN) else None
        yield Result(graded, student, status, extension, share)


def _was_barred(spells: Iterable[Spell], game: Game) -> bool:
    """An experiment kept her from it for some of the time that it was open."""
    return any((not game.closes or start < game.closes) and (not end or end > game.opens) for start, end in spells)
