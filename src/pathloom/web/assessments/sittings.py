"""Sitting a test: beginning, saving answers against the clock, and handing in."""

import secrets
from contextlib import suppress
from datetime import datetime
from random import Random

from django.db import transaction
from django.db.models import F, QuerySet
from django.utils.translation import gettext as _

from pathloom.engine.tasks.marking import Response
from pathloom.errors import InputError
from pathloom.web.assessments.models import GRACE, Answer, Sitting, TimedTest
from pathloom.web.assessments.questions import question_of, versions_of
from pathloom.web.assessments.terms import end_of, extension_of, is_set_for, lock, may_resume
from pathloom.web.classes.api import Enrolment, require_running
from pathloom.web.courses.api import Reader
from pathloom.web.learning.api import AlreadyLogged, LogRow, Source, answer_row, append, new_batch

HANDED_IN_AT_ONCE = 200  # by one sweep, so that the other sweeps get their turn


class _Changed(Exception):
    """The sitting changed while it was being handed in."""


@transaction.atomic
def start_sitting(test: TimedTest, student: Enrolment, *, now: datetime, rng: Random | None = None) -> Sitting:
    """Her one sitting: new, as she left it, or going on after the teacher reopened it."""
    require_running(student.klass)
    lock(test)
    extension = extension_of(test, student)
    if sitting := test.sittings.filter(enrolment=student).first():
        if may_resume(test, sitting, extension, now):
            sitting.resumed, sitting.handed_in, sitting.reopened = now, None, False
            sitting.ends, sitting.revision = end_of(test, sitting, extension), sitting.revision + 1
            sitting.save()
        return sitting
    if not (is_set_for(test, student, extension) and test.opens <= now < test.due_with(extension)):
        raise InputError(_("This test is not open."))
    sitting = Sitting(test=test, enrolment=student, batch=new_batch(held=not test.released), started=now, resumed=now)
    sitting.ends = end_of(test, sitting, extension)
    sitting.save()
    rng = rng or secrets.SystemRandom()
    versions = versions_of(test.klass, test.tasks)
    Answer.objects.bulk_create(
        Answer(sitting=sitting, place=place, task=key, version_id=versions[key], seed=rng.getrandbits(31))
        for place, key in enumerate(rng.sample(test.tasks, len(test.tasks)), start=1)
    )
    return sitting


def save_answer(answer: Answer, response: Response | None, *, now: datetime, stamp: int | None = None) -> None:
    """Keep it, unless she has given a newer one. `stamp` is when she gave it, in ms. None clears the answer."""
    require_running(answer.sitting.enrolment.klass)
    stamp = max(milliseconds(now), answer.stamp + 1) if stamp is None else stamp
    with transaction.atomic():
        running = Sitting.objects.filter(pk=answer.sitting_id, handed_in=None, ends__gte=now - GRACE)
        if not running.update(revision=F("revision") + 1):
            raise InputError(_("The test is over, so this answer was not saved."))
        Answer.objects.filter(pk=answer.pk, stamp__lt=stamp).update(response=response, stamp=stamp)


def hand_in(sitting: Sitting, *, now: datetime, if_overdue: bool = False) -> None:
    """End the sitting and log what is saved. Doing it again changes nothing."""
    while True:
        sitting.refresh_from_db()
        if sitting.handed_in or (if_overdue and now <= sitting.ends + GRACE):
            return
        with suppress(_Changed, AlreadyLogged):
            _log(sitting, now)


def hand_in_overdue(now: datetime, student: Enrolment | None = None) -> None:
    """Hand in the sittings whose time has run out: hers, or anybody's."""
    sittings = student.sittings if student else Sitting.objects
    for sitting in sittings.filter(handed_in=None, ends__lt=now - GRACE).order_by("ends")[:HANDED_IN_AT_ONCE]:
        hand_in(sitting, now=now, if_overdue=True)


def reset_clocks(test: TimedTest, sittings: QuerySet[Sitting], now: datetime) -> None:
    """After the time allowed has changed. Time that she has had already is not taken back."""
    extensions = {extension.enrolment_id: extension for extension in test.extensions.all()}
    running = list(sittings.select_for_update().filter(handed_in=None, ends__gte=now - GRACE))
    for sitting in running:
        sitting.ends = max(end_of(test, sitting, extensions.get(sitting.enrolment_id)), min(sitting.ends, now))
        sitting.revision += 1
    Sitting.objects.bulk_update(running, ["ends", "revision"], batch_size=200)


def milliseconds(moment: datetime) -> int:
    return int(moment.timestamp() * 1000)


def _log(sitting: Sitting, now: datetime) -> None:
    """A blank is no evidence, so it is not logged. In a reopened sitting, only a changed answer is logged anew."""
    student, context, moment = sitting.enrolment, sitting.test.context, min(now, sitting.ends)
    reader = Reader(student.klass.course_id)
    hers = LogRow.objects.filter(enrolment=student, context=context)
    logged = {row.task: row for row in hers.answers(with_held=True)}
    shared = {"source": Source.TEST, "context": context, "batch_id": sitting.batch_id, "occurred": moment}
    rows, replaced = [], []
    for answer in sitting.answers.all():
        earlier = logged.get(answer.task)
        if earlier and earlier.response == answer.response:
            continue
        if earlier:
            replaced.append(earlier.pk)
        if answer.response is not None:
            key, question = f"{context}:{sitting.revision}:{answer.place}", question_of(answer, reader)
            rows.append(answer_row(question, answer.response, version_id=answer.version_id, key=key, **shared))

    def end() -> None:
        unchanged = Sitting.objects.filter(pk=sitting.pk, revision=sitting.revision)
        spent = sitting.spent + (moment - sitting.resumed)
        if not unchanged.update(revision=sitting.revision + 1, handed_in=moment, spent=spent):
            raise _Changed

    if rows or replaced:
        append(student, rows, now=now, replacing=replaced, along=end)
    else:
        end()
