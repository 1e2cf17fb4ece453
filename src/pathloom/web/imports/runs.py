"""One run of an upload's job. Cancelling the upload, or a later run, stops it at its next write."""

import uuid
from typing import Any

from django.db.models import F

from pathloom.web.imports.models import OVER, WORKING, Upload


class Superseded(Exception):
    """The upload is no longer this run's to work on."""


class Run:
    def __init__(self, upload_id: uuid.UUID | str) -> None:
        token = uuid.uuid4()
        Upload.objects.filter(pk=upload_id, status__in=WORKING).update(run=token, runs=F("runs") + 1)
        self._mine = Upload.objects.filter(pk=upload_id, run=token)
        upload = self._mine.select_related("klass").first()
        if upload is None:
            raise Superseded
        self.upload = upload

    def save(self, **fields: Any) -> None:
        """Inside a transaction, this also holds off a cancellation until the transaction ends."""
        if not self._mine.filter(status=self.upload.status).update(**fields):
            raise Superseded
        for name, value in fields.items():
            setattr(self.upload, name, value)
        if self.upload.status in OVER:
            self.upload.path.forget()

    def check(self) -> None:
        self.save(progress=self.upload.progress)

    def reload(self) -> None:
        """After a transaction that was rolled back."""
        self.upload.refresh_from_db()
