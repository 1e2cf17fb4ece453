"""One contest, for any prediction job: fit the entrants, score them beside the incumbent, and crown a winner."""

import logging
import math
from collections.abc import Callable
from dataclasses import asdict, dataclass, field, replace
from datetime import datetime
from typing import Any
from uuid import UUID

import numpy as np
from django.db import transaction
from django.db.models import Max

from pathloom.engine.contest import compare, winner
from pathloom.web.learning.api import Batch
from pathloom.web.outages import outage_behind
from pathloom.web.training.jobs import JOBS, Score, Trial
from pathloom.web.training.models import Cause, Contest, Edition, Status
from pathloom.web.training.store import course_model, crown, lock_seat, read_model, retire, write_model

DEFAULT = "default"  # in place of an edition's id

logger = logging.getLogger(__name__)


@dataclass
class Entry:
    """A row of the contest's table."""

    name: str
    failed: bool = False
    loss: float | None = None
    metrics: dict[str, float] = field(default_factory=dict)
    gain: float | None = None  # over the incumbent, as in `engine.contest.Lead`
    margin: float | None = None
    wins: bool = False
    details: dict[str, Any] = field(default_factory=dict)


@dataclass
class Result:
    entries: dict[str, Entry]  # by edition
    incumbent: str
    winner: str | None
    facts: dict[str, Any]


def result_of(contest: Contest) -> Result:
    """Entries stand by name, since PostgreSQL does not keep the order of a JSON object's keys."""
    stored = sorted(contest.result["entries"].items(), key=lambda pair: (pair[1]["name"], pair[0]))
    return Result(**contest.result | {"entries": {key: Entry(**entry) for key, entry in stored}})


def hold_contest(contest: Contest, clock: Callable[[], datetime]) -> None:
    """Nothing that serves changes before the last transaction, so it may be killed at any point."""
    seat, job = contest.seat, JOBS[contest.seat.job]
    trial = job.prepare(seat.course_id, clock())
    entries, scores = {DEFAULT: Entry(job.default)}, {DEFAULT: _checked(trial.score(None))}
    number = seat.editions.aggregate(last=Max("number", default=0))["last"] + 1
    for name in trial.entrants:
        edition = contest.editions.create(seat=seat, name=name, number=number, fitted=clock(), imports=trial.imports)
        entries[str(edition.pk)] = entry = Entry(name)
        try:
            write_model(edition, trial.fit(name))
            scores[str(edition.pk)] = _checked(trial.score(read_model(job.key, edition.pk)))  # as it would serve
        except Exception as error:  # whatever stops one entrant, the others go on
            if outage_behind(error):  # the result would stand for months, without this entrant
                raise
            logger.exception("The model %s could not be fitted", name)
            retire(edition.pk, Cause.OUTDATED, clock())
            entry.failed = True
    while True:  # again whenever the champion is retired under it
        seat.refresh_from_db()
        incumbent = DEFAULT
        if loaded := course_model(seat, clock(), afresh=True):
            incumbent = str(loaded.edition)
        table, scored = {key: replace(entry) for key, entry in entries.items()}, dict(scores)
        if loaded:
            table[incumbent] = Entry(seat.editions.get(pk=loaded.edition).name)
            try:
                scored[incumbent] = _checked(trial.score(loaded.model))
            except (ArithmeticError, LookupError, ValueError):
                logger.exception("The model that serves cannot predict")
                retire(loaded.edition, Cause.DAMAGED, clock())
                entries[incumbent] = replace(table[incumbent], failed=True)
                continue
        if _conclude(contest, trial, _judged(table, scored, incumbent, trial), seat.champion_id, clock()):
            return


def _judged(entries: dict[str, Entry], scores: dict[str, Score], incumbent: str, trial: Trial) -> Result:
    if not trial.entrants:  # it had nothing to score them on
        return Result({}, incumbent, None, trial.facts)
    leads = compare(scores[incumbent].losses, {key: each.losses for key, each in scores.items() if key != incumbent})
    for key, score in scores.items():
        entries[key].loss, entries[key].details = float(score.losses.mean()), score.details
        entries[key].metrics = {name: value for name, value in score.metrics.items() if math.isfinite(value)}
    for key, lead in leads.items():
        entries[key].gain, entries[key].margin, entries[key].wins = lead.gain, lead.margin, lead.wins
    return Result(entries, incumbent, winner(leads), trial.facts)


@transaction.atomic
def fail_contest(contest_id: int, now: datetime) -> None:
    """Unless it has ended."""
    if Contest.objects.filter(pk=contest_id, status=Status.RUNNING).update(status=Status.FAILED, seen=now):
        Edition.objects.filter(contest=contest_id).delete()


def _checked(score: Score) -> Score:
    if not np.isfinite(score.losses).all():
        raise ArithmeticError("The model's predictions are not finite.")
    return score


@transaction.atomic
def _conclude(contest: Contest, trial: Trial, result: Result, champion: UUID | None, now: datetime) -> bool:
    """False, with nothing changed, if the seat has changed hands since the result was worked out."""
    seat = lock_seat(contest.seat_id)
    undone = Batch.objects.filter(pk__in=trial.imports, visible=False).exists()
    if undone or (trial.entrants and not contest.editions.filter(retired="").exists()):
        fail_contest(contest.pk, now)
        return True
    if seat.champion_id != champion:
        return False
    running = Contest.objects.filter(pk=contest.pk, status=Status.RUNNING)
    if not running.update(status=Status.DONE, seen=now, result=asdict(result)):
        contest.editions.all().delete()
        return True
    if result.winner:
        crown(seat, None if result.winner == DEFAULT else contest.editions.get(pk=result.winner), now)
    if not trial.entrants:
        return True
    for unused in seat.editions.filter(retired="", changes=None).exclude(contest=contest):
        retire(unused.pk, Cause.OUTDATED, now)
    return True
