"""A set game's runs, read in bulk and under numbers in place of names."""

from collections import defaultdict
from collections.abc import Sequence

from django.db.models import QuerySet

from pathloom.engine.venture.classroom import Call, Entrant
from pathloom.engine.venture.runs import Run, Turn
from pathloom.formats.scenarios import turn_from_json
from pathloom.web.classes.api import Enrolment
from pathloom.web.game.api import Desk, Game, Move, Play, verdicts_from_json
from pathloom.web.hosting.board import numbers_of

Numbered = tuple[int, Play]


def plays_in_view(game: Game, students: QuerySet[Enrolment]) -> list[Numbered]:
    """Those with a turn played, and with one of these students in them."""
    theirs = game.players.filter(enrolment__in=students.values("pk")).values("play")
    plays = list(game.plays.filter(pk__in=theirs, turns__gt=0).order_by("pk"))
    numbers = numbers_of(game)
    return [(numbers[play.pk], play) for play in plays]


def read_entrants(plays: Sequence[Numbered]) -> list[Entrant]:
    """In two queries. Give it a few hundred at a time."""
    reached = {play.pk: play.turns for _number, play in plays}
    turns: dict[int, list[Turn]] = defaultdict(list)
    calls: dict[int, list[Call]] = defaultdict(list)
    moves = Move.objects.filter(play__in=list(reached)).order_by("play", "number")
    for play_id, number, data in moves.values_list("play", "number", "data").iterator():
        if number <= reached[play_id]:
            turns[play_id].append(turn_from_json(data))
    desks = Desk.objects.filter(player__play__in=list(reached), verdicts__isnull=False).order_by("player", "number")
    fields = "player__play", "player__enrolment", "number", "plan", "verdicts"
    for play_id, student, number, plan, verdicts in desks.values_list(*fields).iterator():
        if number <= reached[play_id]:
            counted = verdicts_from_json([each for each in verdicts or () if each["counts"]])
            calls[play_id] += [Call(student, number, each, plan) for each in counted]
    return [
        Entrant(number, Run(play.scenario, play.seed, tuple(turns[play.pk]), play.rules), calls[play.pk])
        for number, play in plays
    ]


def students_who_erred(game: Game, concept: str, students: QuerySet[Enrolment]) -> list[Enrolment]:
    """On one of the scenario's concepts."""
    erred = erring_in(game.pk).get(concept, set())
    return [student for student in students if student.pk in erred]


def erring_in(game_id: int) -> dict[str, set[int]]:
    """Enrolments, by the scenario's concepts."""
    erred = defaultdict(set)
    desks = Desk.objects.filter(player__play__game=game_id, verdicts__isnull=False)
    for student, verdicts in desks.values_list("player__enrolment", "verdicts").iterator():
        for verdict in verdicts_from_json([each for each in verdicts or () if each["counts"]]):
            for concept in () if verdict.sound else verdict.concepts:
                erred[concept].add(student)
    return dict(erred)
