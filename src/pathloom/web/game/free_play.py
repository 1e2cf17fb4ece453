"""Runs that a student starts for their own sake."""

from datetime import datetime
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from pathloom.engine.venture.scenario import Kind, Scenario
from pathloom.errors import InputError
from pathloom.web.classes.api import Class, Enrolment, Factor, students_of, students_without
from pathloom.web.game.models import FreePlay, Mode, Move, Play, Player
from pathloom.web.game.plays import is_closed, new_seed, run_of, served_fields, start_play
from pathloom.web.scenarios.api import concept_map, keep_scenario


def free_play_allowed(klass: Class) -> bool:
    """Until the teacher says, it is on wherever the game's concepts are mapped to the course's."""
    said = FreePlay.objects.filter(klass=klass).values_list("allowed", flat=True).first()
    return bool(concept_map(klass)) if said is None else said


def allow_free_play(klass: Class, allowed: bool) -> None:
    FreePlay.objects.update_or_create(klass=klass, defaults={"allowed": allowed})


def copy_free_play(klass: Class, source: Class, **_signal: Any) -> None:
    for setting in FreePlay.objects.filter(klass=source):
        allow_free_play(klass, setting.allowed)


def reserved_cases(klass: Class, now: datetime) -> set[str]:
    """The keys of cases in a ranked game that has yet to close. Every run of a case is much the same, so a free one
    would be a rehearsal."""
    scenarios = [game.scenario for game in klass.games.filter(mode=Mode.RANKED) if not is_closed(game, now)]
    return {each.key for each in scenarios if each.kind is Kind.CASE}


def free_runs(student: Enrolment) -> QuerySet[Play]:
    return Play.objects.filter(players__enrolment=student, game=None)


def start_free_run(student: Enrolment, scenario: Scenario, *, name: str = "", now: datetime) -> Play:
    """On a fresh seed. She has one open run of a scenario at a time, so a second start returns the first."""
    klass, version = student.klass, keep_scenario(scenario)
    if not free_play_allowed(klass):
        raise InputError(_("Your teacher has turned free play off."))
    with transaction.atomic():
        Enrolment.objects.select_for_update().get(pk=student.pk)
        begun = free_runs(student).filter(version=version, replay=False, finished=None).first()
        return begun or start_play(klass, [student], version, seed=new_seed(), mode=Mode.ADAPTIVE, name=name, now=now)


def is_revealed(play: Play, now: datetime) -> bool:
    """Whether its players may see its market's truth: no run on that seed is left for the truth to affect."""
    game = play.game
    if game is None:
        return play.finished is not None
    if is_closed(game, now):
        return True
    if game.mode == Mode.RANKED:
        return False
    barred = students_without(play.klass, Factor.GAME)
    if game.plays.filter(finished=None).exclude(in_team=False, players__enrolment__in=barred).exists():
        return False
    students = students_of(play.klass).exclude(pk__in=barred)
    if not game.everyone:
        students = students.filter(section__in=game.sections.all())
    return not students.exclude(game_players__game=game).exists()


def may_replay(play: Play, now: datetime) -> bool:
    """A game that the teacher set may be replayed even where free play is off."""
    return not play.klass.archived and is_revealed(play, now) and bool(play.game_id or free_play_allowed(play.klass))


def start_replay(student: Enrolment, original: Play, turn: int, *, now: datetime) -> Play:
    """A run of her own on the same seed, from the start of this turn. It replaces an open replay of that seed."""
    if not may_replay(original, now):
        raise InputError(_("This run cannot be replayed yet."))
    run = run_of(original)
    if not 1 <= turn <= len(run.turns):
        raise InputError(_("This run has no turn %d.") % turn)
    mode = Mode.ADAPTIVE if original.mode == Mode.ADAPTIVE else Mode.FIXED
    same = {"version_id": original.version_id, "seed": original.seed, "name": original.name, "rules": original.rules}
    state = {"turns": turn - 1, "score": run.until(turn - 1).card.total, **served_fields(run.turns[turn - 1].served)}
    with transaction.atomic():
        Enrolment.objects.select_for_update().get(pk=student.pk)
        begun = free_runs(student).filter(**same, replay=True, finished=None)
        if untouched := begun.filter(turns=turn - 1).exclude(players__desks__number__isnull=False).first():
            return untouched
        begun.delete()
        play = Play.objects.create(klass=student.klass, mode=mode, replay=True, started=now, moved=now, **same, **state)
        Player.objects.create(play=play, enrolment=student)
        moves = original.moves.filter(number__lt=turn)
        Move.objects.bulk_create(Move(play=play, number=each.number, data=each.data, committed=now) for each in moves)
    return play
