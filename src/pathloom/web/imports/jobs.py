"""The job that takes an upload as far as it can go. It has a queue of its own, so that it holds up no other job."""

import hashlib
import logging
from collections import deque
from contextlib import suppress
from datetime import datetime, timedelta

from django.db import IntegrityError, transaction
from django.utils.translation import gettext as _
from django_tasks import task

from pathloom.errors import InputError
from pathloom.formats.logs.reading import AmbiguousDatesError, recognise_columns
from pathloom.web.classes.api import Class
from pathloom.web.imports.matching import Tally, match_learners, new_answers
from pathloom.web.imports.models import OVER, WAITING, WORKING, Status, Upload, upload_folder
from pathloom.web.imports.reading import read_upload, summarise
from pathloom.web.imports.runs import Run, Superseded
from pathloom.web.imports.undoing import delete_undone
from pathloom.web.imports.writing import clear_upload, write_upload
from pathloom.web.jobs.api import MOST_TRIES, is_pending
from pathloom.web.learning.api import warm_states
from pathloom.web.outages import retry_if_outage

MAX_COLUMNS = 1_000  # offered to choose from
KEEP_WAITING = timedelta(days=1)

logger = logging.getLogger(__name__)


@task(queue_name="imports")
def advance_upload(upload_id: str) -> None:
    with suppress(Superseded):
        run = Run(upload_id)
        if run.upload.runs > MOST_TRIES:  # a file that exhausts the memory would otherwise do so for ever
            _fail(run, _("The server stopped several times while it worked on this file. Try it in smaller parts."))
        try:
            _read_and_write(run)
        except Superseded:
            raise
        except InputError as error:
            _fail(run, str(error))
        except Exception as error:
            retry_if_outage(error)
            logger.exception("The import of upload %s failed", upload_id)
            _fail(run, _("Something went wrong. The fault is ours, and is in the server's log. Please try again."))
        _finish(run)


def sweep_uploads(now: datetime) -> None:
    """Restart uploads that have no job, give up those that nobody confirmed, and delete files that none needs."""
    live = list(Upload.objects.exclude(status__in=OVER).only("status", "uploaded"))
    for upload in live:
        if upload.status in WORKING and not is_pending(advance_upload, upload.pk.hex):
            advance_upload.enqueue(upload.pk.hex)
        elif upload.status in WAITING and upload.uploaded < now - KEEP_WAITING:
            Upload.objects.filter(pk=upload.pk, status__in=WAITING).update(status=Status.CANCELLED)
    upload_folder().delete_older(now - KEEP_WAITING, but={each.path for each in live})  # a younger one may be arriving


def _read_and_write(run: Run) -> None:
    upload = run.upload
    if upload.status == Status.READING:
        _preview(run)
    if upload.status == Status.QUEUED:
        try:
            with transaction.atomic():
                run.save(status=Status.WRITING)
        except IntegrityError:  # another import holds the class, and the sweep brings this one back
            run.save(runs=0)
    if upload.status == Status.WRITING:
        write_upload(run)


def _preview(run: Run) -> None:
    upload = run.upload
    if not upload.digest:
        with upload.path.local() as path, path.open("rb") as file:
            header, recognised, is_quiz = recognise_columns(path, name=upload.name)
            digest = hashlib.file_digest(file, "sha256").hexdigest()
        offered = dict.fromkeys([*filter(None, header[:MAX_COLUMNS]), *recognised.values()])
        run.save(header=list(offered), recognised=recognised, digest=digest, is_quiz=is_quiz)
    if upload.unattended and upload.klass:
        return run.save(status=Status.QUEUED)
    try:
        log = read_upload(upload)
    except InputError as error:
        if upload.unattended:
            raise
        ambiguous = upload.ambiguous_dates or isinstance(error, AmbiguousDatesError)
        return run.save(status=Status.UNCLEAR, error=str(error), ambiguous_dates=ambiguous)
    matches, tally = match_learners(upload.klass, log.learners), Tally()
    enrolments = dict.fromkeys(matches.new) | {learner: student.pk for learner, student in matches.students.items()}
    deque(new_answers(log, enrolments, end=upload.uploaded.timestamp(), tally=tally), maxlen=0)
    status = Status.QUEUED if upload.unattended else Status.PREVIEW
    return run.save(status=status, summary=summarise(upload, log, matches, tally))


def _fail(run: Run, error: str) -> None:
    run.reload()
    if run.upload.status == Status.WRITING:
        run.save(status=Status.CLEARING, error=error)
    elif run.upload.status in (Status.READING, Status.QUEUED):
        run.save(status=Status.FAILED, error=error)


def _finish(run: Run) -> None:
    upload = run.upload
    if upload.status == Status.CLEARING:
        clear_upload(run)
        run.save(status=Status.FAILED if upload.error else Status.CANCELLED)
    elif upload.status == Status.UNDOING:
        delete_undone(run)
    elif upload.status == Status.WARMING:
        if upload.runs <= MOST_TRIES:  # the answers count already, and states are only a cache
            warm_states(Class.objects.get(uploads=upload))
        run.save(status=Status.DONE)
