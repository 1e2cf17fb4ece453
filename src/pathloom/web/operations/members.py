"""The commands that are running on a site. One that would not share the others' key or files is refused.

So is an upgrade while any runs, and one that an upgrade has overlooked stops itself.
"""

import logging
import os
import signal
import socket
import time
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from importlib.metadata import version

from django.conf import settings
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.db import Error, connection
from django.db.migrations.recorder import MigrationRecorder
from django.utils import timezone
from django.utils.crypto import salted_hmac

from pathloom.errors import InputError
from pathloom.web.backups.api import refuse_newer
from pathloom.web.jobs.api import BEAT_SECONDS, SILENCE, repeat
from pathloom.web.locks import alone
from pathloom.web.operations.models import Process
from pathloom.web.storage.api import MARK

TWO_BEATS = 2 * BEAT_SECONDS + 1  # a row that stays as it is for so long is a killed command's, or a restored backup's

logger = logging.getLogger(__name__)


def running(now: datetime) -> list[Process]:
    return list(Process.objects.filter(seen__gte=now - SILENCE).order_by("machine", "command"))


def this_process(command: str, now: datetime) -> Process:
    mark = ""
    if default_storage.exists(MARK):
        with default_storage.open(MARK) as file:
            mark = file.read(64).decode(errors="replace")
    return Process(
        command=command,
        machine=socket.gethostname(),
        version=version("pathloom"),
        url=settings.SITE_URL,
        key_digest=salted_hmac(__name__, "", algorithm="sha256").hexdigest(),
        files_mark=mark,
        seen=now,
    )


def disagreement(own: Process, others: list[Process]) -> str:
    for other in others:
        which = f"`pathloom {other.command}` on {other.machine} uses this database"
        if other.key_digest != own.key_digest:
            return (
                f"{which} with another secret key, so people would be signed out at random. Give every machine the "
                "same PATHLOOM_SECRET_KEY. To change the key, stop them all first."
            )
        if other.files_mark != own.files_mark:
            return (
                f"{which} but keeps its files elsewhere, so uploads and models would go missing. Give every machine "
                "the same shared folder or the same bucket."
            )
    return ""


def require_stopped(*, wait: Callable[[float], object] = time.sleep) -> None:
    """Before migrations. A command applies all that it knows as it starts, so none that is running knows these."""
    if not (before := _signs_of_life()):
        return
    wait(TWO_BEATS)
    if alive := sorted(name for name, *_sign in _signs_of_life() - before):
        raise InputError(
            f"This version must change the database's tables, but an older one still uses them: {', '.join(alive)}. "
            "Nothing was changed. Stop every server and worker, and then start this version."
        )


def _signs_of_life() -> set[tuple[str, str, str]]:
    """In plain SQL, since the tables are another version's."""
    if Process._meta.db_table not in connection.introspection.table_names():
        return set()
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT command, version, machine, id, seen FROM {Process._meta.db_table}")
        return {
            (f"`pathloom {command}` {number} on {machine}", str(pk), str(seen))
            for command, number, machine, pk, seen in cursor.fetchall()
        }


def _refuse_newer_tables() -> None:
    refuse_newer(MigrationRecorder(connection).applied_migrations(), "", "The database")


def join(command: str, now: datetime, *, wait: Callable[[float], object] = time.sleep) -> Process:
    with alone("migrating"):  # so an upgrade either sees this command's row, or is seen by it
        _refuse_newer_tables()
        Process.objects.filter(seen__lt=now - SILENCE).delete()
        others = running(now)
        if disagreement(this_process(command, now), others):
            wait(TWO_BEATS)
            for other in others:
                Process.objects.filter(pk=other.pk, seen=other.seen).delete()
            if problem := disagreement(this_process(command, now), running(now)):
                raise InputError(problem)
        if not default_storage.exists(MARK):
            default_storage.save(MARK, ContentFile(uuid.uuid4().hex.encode()))
        own = this_process(command, now)
        own.save()
    return own


def show_life(own: Process, now: datetime) -> None:
    """A command that was cut off from the database passes for a killed one, and may come back to newer tables."""
    try:
        _refuse_newer_tables()
    except InputError as error:
        logger.error("This command stops. %s", str(error))
        os.kill(os.getpid(), signal.SIGTERM)
    else:
        own.seen = now
        own.save()


@contextmanager
def membership(command: str) -> Iterator[None]:
    """Join the site, and show signs of life until the block ends."""
    own = join(command, timezone.now())

    def beat(now: datetime) -> None:
        show_life(own, now)

    stop = repeat(beat)
    try:
        yield
    finally:
        stop.set()
        with suppress(Error):
            Process.objects.filter(pk=own.pk).delete()
