"""What a backup, a restore or a move did, and how its failures are told."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from django.db import Error

from pathloom.errors import InputError


@dataclass(frozen=True)
class Copied:
    rows: int
    files: int
    notes: list[str]


@contextmanager
def failures(what: str, then: str) -> Iterator[None]:
    """A full disk, or a database or bucket that does not answer, is for the operator to put right."""
    try:
        yield
    except (OSError, Error, sqlite3.Error) as error:
        raise InputError(f"{what}: {' '.join(str(error).split())}. {then}") from error
