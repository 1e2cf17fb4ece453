"""The commands that are running on a site. One that would not share the others' key or files is refused."""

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
from django.db import Error
from django.utils import timezone
from django.utils.crypto import salted_hmac

from pathloom.errors import InputError
from pathloom.web.jobs.api import BEAT_SECONDS, SILENCE, repeat
from pathloom.web.locks import alone
from pathloom.web.operations.models import Process
from pathloom.web.storage.api import MARK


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


def join(command: str, now: datetime, *, wait: Callable[[float], object] = time.sleep) -> Process:
    with alone("joining"):
        Process.objects.filter(seen__lt=now - SILENCE).delete()
        others = running(now)
        if disagreement(this_process(command, now), others):
            wait(2 * BEAT_SECONDS + 1)  # they may have just been killed, or be the rows of a restored backup
            for other in others:
                Process.objects.filter(pk=other.pk, seen=other.seen).delete()
            if problem := disagreement(this_process(command, now), running(now)):
                raise InputError(problem)
        if not default_storage.exists(MARK):
            default_storage.save(MARK, ContentFile(uuid.uuid4().hex.encode()))
        own = this_process(command, now)
        own.save()
    return own


@contextmanager
def membership(command: str) -> Iterator[None]:
    """Join the site, and show signs of life until the block ends."""
    own = join(command, timezone.now())

    def beat(now: datetime) -> None:
        own.seen = now
        own.save()

    stop = repeat(beat)
    try:
        yield
    finally:
        stop.set()
        with suppress(Error):
            Process.objects.filter(pk=own.pk).delete()
