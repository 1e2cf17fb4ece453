"""One run of a course's job. A later run, or deleting the course, stops it at its next write."""

import time
import uuid
from datetime import datetime
from typing import Any

from django.utils import timezone

from pathloom.web.studio.models import HAS_WORK, Studio

REPORT_EVERY = 0.5  # seconds


class Superseded(Exception):
    """The course is no longer this run's to work on."""


class Run:
    def __init__(self, course_id: int, now: datetime | None = None) -> None:
        token = uuid.uuid4()
        Studio.objects.filter(HAS_WORK, pk=course_id).update(run=token)
        self._mine = Studio.objects.filter(pk=course_id, run=token)
        self._token, self._now, self._reported = token, now, 0.0
        self.course = self.studio().course

    @property
    def now(self) -> datetime:
        return self._now or timezone.now()

    def studio(self) -> Studio:
        """As it now stands."""
        studio = self._mine.select_related("course").defer("course__draft").first()
        if studio is None:
            raise Superseded
        return studio

    def save(self, **fields: Any) -> None:
        """Inside a transaction, this also holds off changes to the course's files until the transaction ends."""
        if not self._mine.update(run=self._token, **fields):
            raise Superseded

    def report(self, step: str, share: float) -> None:
        if time.monotonic() - self._reported >= REPORT_EVERY:
            self.save(step=step, progress=share)
            self._reported = time.monotonic()
