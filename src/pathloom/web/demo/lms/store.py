"""What the simulated LMS remembers. It has a file of its own, so that a real site has no tables for it."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any

from django.conf import settings

FILE = "simulated-lms.sqlite3"


def read(kind: str) -> dict[str, Any]:
    """By key, in the order in which they were first written."""
    with _database() as database:
        rows = database.execute("SELECT key, value FROM record WHERE kind = ? ORDER BY rowid", [kind])
        return {key: json.loads(value) for key, value in rows}


def write(kind: str, key: str, value: Any) -> None:
    with _database() as database:
        upsert = "INSERT INTO record VALUES (?, ?, ?) ON CONFLICT (kind, key) DO UPDATE SET value = excluded.value"
        database.execute(upsert, [kind, key, json.dumps(value)])


@contextmanager
def _database() -> Iterator[sqlite3.Connection]:
    with closing(sqlite3.connect(settings.DATA_FOLDER / FILE, timeout=20, isolation_level=None)) as database:
        database.execute("CREATE TABLE IF NOT EXISTS record (kind, key, value, PRIMARY KEY (kind, key))")
        yield database
