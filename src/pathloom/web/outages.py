"""Failures that are no fault of the work in hand, and that pass: a database or bucket that is away, a full disk."""

import errno
from contextvars import ContextVar

from django.db import InterfaceError, OperationalError

will_retry: ContextVar[bool] = ContextVar("will_retry", default=False)  # in a job that an outage would queue again
is_deadly: ContextVar[bool] = ContextVar("is_deadly", default=False)  # in a job whose last allowed try ended its worker


class StorageOutage(OSError):
    """The bucket cannot be reached, or refuses the site."""


class DeadlyJob(Exception):
    """Its worker died on the last try that it was allowed, as when memory runs out."""


def outage_behind(error: BaseException | None) -> BaseException | None:
    """Libraries wrap a full disk in errors of their own, and cleaning up after one fails in new ways."""
    seen = set()
    while error and id(error) not in seen:
        if isinstance(error, OperationalError | InterfaceError | StorageOutage):
            return error
        if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT, errno.ESTALE):
            return error
        seen.add(id(error))
        error = error.__cause__ or error.__context__
    return None


def retry_if_outage(error: Exception) -> None:
    """A job calls this before it gives its work up. It raises if running the job again is the better course."""
    if will_retry.get() and (outage := outage_behind(error)):
        raise outage


def stop_if_deadly() -> None:
    """A job that a page waits for calls this first, so that it fails in its usual way and tells the page."""
    if is_deadly.get():
        raise DeadlyJob
