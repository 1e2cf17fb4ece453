"""The job that reads a course's files, drafts from them, and writes lessons and tasks."""

import logging
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime, timedelta

from django.db.models import F
from django.utils.translation import gettext as _
from django_tasks import task

from pathloom.errors import InputError
from pathloom.web.jobs.api import is_pending
from pathloom.web.outages import retry_if_outage
from pathloom.web.studio.drafting import draft_proposals
from pathloom.web.studio.files import files_of
from pathloom.web.studio.models import HAS_WORK, Studio, folder_of
from pathloom.web.studio.reading import read_files
from pathloom.web.studio.runs import Run, Superseded
from pathloom.web.studio.writing import write_drafts

MAX_TRIES = 2  # material that exhausts the machine's memory would otherwise do so for ever
KEEP_STRAYS = timedelta(days=1)

logger = logging.getLogger(__name__)


@task(queue_name="imports")
def advance_studio(course_id: int) -> None:
    run_studio(course_id)


def run_studio(course_id: int, *, now: datetime | None = None) -> None:
    """Do here and now all that was asked for. A queued job then finds nothing left."""
    with suppress(Superseded):
        run = Run(course_id, now)
        while (studio := run.studio()).is_working:
            if studio.graph_asked > studio.graph_done:
                read_files(run)
                if run.studio().graph_asked == studio.graph_asked:  # else more files came, and are read first
                    _attempt(run, draft_proposals)
                    run.save(graph_done=studio.graph_asked, tries=0)
            else:
                _attempt(run, write_drafts)
                run.save(starters_done=studio.starters_asked, tries=0)
        _delete_strays(run)


def sweep_studios(now: datetime) -> None:
    """Restart the work that has no job."""
    for course_id in Studio.objects.filter(HAS_WORK).values_list("pk", flat=True):
        if not is_pending(advance_studio, course_id):
            advance_studio.enqueue(course_id)


def _attempt(run: Run, work: Callable[[Run], None]) -> None:
    if run.studio().tries >= MAX_TRIES:
        cause = _("The server stopped twice while it worked on these files. Remove the largest, and try again.")
        return run.save(error=cause)
    run.save(tries=F("tries") + 1)
    try:
        work(run)
    except Superseded:
        raise
    except InputError as error:
        run.save(error=str(error))
    except Exception as error:
        retry_if_outage(error)
        run.save()  # a course that was deleted meanwhile is no fault
        logger.exception("The studio's work on course %s failed", run.course.pk)
        run.save(error=_("Something went wrong. The fault is ours, and is in the server's log. Please try again."))
    return None


def _delete_strays(run: Run) -> None:
    """A server that stops between keeping a file and saving its row leaves one."""
    kept = {file.path for file in files_of(run.course)}
    folder_of(run.course.pk).delete_older(run.now - KEEP_STRAYS, but=kept)  # a younger one may be arriving
