"""Files in an S3-compatible bucket. Only a site that names one imports this."""

import io
import posixpath
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, Any

from boto3.exceptions import Boto3Error
from boto3.s3.transfer import TransferConfig
from botocore.config import Config
from botocore.exceptions import BotoCoreError, ClientError, HTTPClientError
from botocore.exceptions import ConnectionError as NoConnection
from django.core.files import File
from django.core.signals import request_finished, request_started
from django.dispatch import receiver
from django.utils import timezone
from storages.backends.s3 import S3Storage

from pathloom.web.outages import StorageOutage
from pathloom.web.storage.backend import Backend, Entry

BLOCK = 1024**2  # the least that a reader fetches
SLOWEST_UPLOAD = timedelta(minutes=30)  # a file is dated by when its upload began
PROBE_SECONDS = 1
SILENT = (NoConnection, HTTPClientError)  # no reply, as against a refusal

_request = threading.local()  # `listings` holds the folders that this thread's request has listed


@receiver(request_started)
def _begin_request(**_signal: Any) -> None:
    _request.listings = {}


@receiver(request_finished)
def _end_request(**_signal: Any) -> None:
    vars(_request).clear()


class Bucket(Backend, S3Storage):
    def __init__(self, **options: Any) -> None:
        config = Config(
            connect_timeout=5,
            read_timeout=30,
            retries={"mode": "standard", "total_max_attempts": 4},
            max_pool_connections=16,
            # Many servers other than Amazon's lack the checksums that boto3 would add.
            request_checksum_calculation="when_required",
            response_checksum_validation="when_required",
        )
        # With no type given, a name that ends in .gz would be stored with a Content-Encoding.
        plain = {"ContentType": "application/octet-stream"}
        transfer = TransferConfig(use_threads=False)
        super().__init__(**options, client_config=config, transfer_config=transfer, object_parameters=plain)
        # A page that waits holds one of the few threads that all pages share.
        haste = Config(connect_timeout=3, read_timeout=5, retries={"mode": "standard", "total_max_attempts": 2})
        self.hasty = S3Storage(**options, client_config=config.merge(haste))
        self._away = threading.Lock()  # held from a call that got no reply until the bucket answers again
        self._oldest: dict[str, datetime] = {}

    @property
    def address(self) -> str:
        return f"s3://{self.bucket_name}/{self.location}".rstrip("/")

    def entry(self, name: str) -> Entry | None:
        try:
            with self._client() as client:
                found = client.head_object(**self._key(name))
        except FileNotFoundError:
            return None
        return Entry(found["ContentLength"], found["LastModified"], found["ETag"].strip('"'))

    def entries(self, folder: str, *, deep: bool = False) -> dict[str, Entry]:
        prefix = f"{self._normalize_name(folder).rstrip('/')}/".lstrip("/")
        asked = {"Bucket": self.bucket_name, "Prefix": prefix} | ({} if deep else {"Delimiter": "/"})
        with self._client() as client:
            return {
                each["Key"].removeprefix(prefix): Entry(each["Size"], each["LastModified"], each["ETag"].strip('"'))
                for page in client.get_paginator("list_objects_v2").paginate(**asked)
                for each in page.get("Contents", ())
                if not each["Key"].endswith("/")  # a console's way of making a folder
            }

    def glance(self, name: str) -> Entry | None:
        if not hasattr(_request, "listings"):
            return self.entry(name)
        folder, own = posixpath.split(name)
        if folder not in _request.listings:
            _request.listings[folder] = self.entries(folder)
        return _request.listings[folder].get(own)

    def older(self, folder: str, than: datetime) -> list[str]:
        """Sweeps ask every few seconds, but nothing can be due before the oldest file of the last listing is."""
        if than <= self._oldest.get(folder, than - SLOWEST_UPLOAD):
            return []
        newcomers, found = timezone.now() - SLOWEST_UPLOAD, self.entries(folder, deep=True)
        self._oldest[folder] = min([newcomers, *(each.modified for each in found.values())])
        return [name for name, entry in found.items() if entry.modified < than]

    def read(self, name: str, **asked: str) -> bytes:
        with self._client() as client:
            return client.get_object(**self._key(name), **asked)["Body"].read()

    def reader(self, name: str) -> IO[bytes]:
        if (entry := self.entry(name)) is None:
            raise FileNotFoundError(f"{self.address}/{name}")
        return io.BufferedReader(_Ranges(self, name, entry), BLOCK)

    @contextmanager
    def local(self, name: str) -> Iterator[Path]:
        with TemporaryDirectory() as folder:
            path = Path(folder, posixpath.basename(name))
            with suppress(FileNotFoundError), self._client() as client:
                client.download_file(**self._key(name), Filename=str(path), Config=self.transfer_config)
            yield path

    def copy(self, source: str, target: str) -> None:
        with self._changing() as client:
            client.copy_object(**self._key(target), CopySource=self._key(source))

    def discard(self, name: str) -> None:
        with suppress(FileNotFoundError), self._changing() as client:
            client.delete_object(**self._key(name))

    def exists(self, name: str) -> bool:
        return self.entry(name) is not None

    def _open(self, name: str, mode: str = "rb") -> File:
        return File(self.reader(name), name)

    def _save(self, name: str, content: File) -> str:
        with self._changing():
            return super()._save(name, content)

    def _key(self, name: str) -> dict[str, str]:
        return {"Bucket": self.bucket_name, "Key": self._normalize_name(name)}

    def _changing(self) -> Any:
        getattr(_request, "listings", {}).clear()
        return self._client(patient=True)

    @contextmanager
    def _client(self, *, patient: bool = False) -> Iterator[Any]:
        """One for all threads: django-storages would give each a session of its own, of many megabytes."""
        if self._away.locked():
            raise StorageOutage("The bucket has stopped answering.")
        try:
            yield (self.hasty if hasattr(_request, "listings") and not patient else self).bucket.meta.client
        except (ClientError, BotoCoreError, Boto3Error) as error:
            if isinstance(error, SILENT) and self._away.acquire(blocking=False):
                threading.Thread(target=self._await_return, daemon=True).start()
            code = error.response["Error"].get("Code") if isinstance(error, ClientError) else ""
            raise (FileNotFoundError if code in ("404", "NoSuchKey") else StorageOutage)(str(error)) from error

    def _await_return(self) -> None:
        """Meanwhile every call fails at once, so that work that needs no file goes on."""
        try:
            while self._is_silent():
                time.sleep(PROBE_SECONDS)
        finally:
            self._away.release()

    def _is_silent(self) -> bool:
        try:
            self.hasty.bucket.meta.client.head_bucket(Bucket=self.bucket_name)
        except (ClientError, BotoCoreError) as error:
            return isinstance(error, SILENT)
        return False


class _Ranges(io.RawIOBase):
    """django-storages would download a whole video before it gave one byte."""

    def __init__(self, bucket: Bucket, name: str, entry: Entry) -> None:
        self._bucket, self._name, self._entry, self._position = bucket, name, entry, 0

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        position = offset + (0, self._position, self._entry.size)[whence]
        if position < 0:
            raise OSError("Cannot seek before the start of a file.")
        self._position = position
        return position

    def readall(self) -> bytes:
        return self._fetch(self._entry.size)

    def readinto(self, buffer: Any) -> int:
        data = self._fetch(len(buffer))
        buffer[: len(data)] = data
        return len(data)

    def _fetch(self, most: int) -> bytes:
        end = min(self._position + most, self._entry.size)
        if end <= self._position:
            return b""
        data = self._bucket.read(self._name, Range=f"bytes={self._position}-{end - 1}", IfMatch=f'"{self._entry.tag}"')
        self._position += len(data)
        return data
