"""Locks that hold across every process of a site, on any machine, and that a dead process cannot keep."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, nullcontext
from typing import Any
from zlib import crc32

from django.conf import settings
from django.core.files import locks
from django.db import DEFAULT_DB_ALIAS, connection, connections, transaction

# 30 s in all. That is longer than our own end waits (`read_database`), so a holder knows first that a lock is lost.
KEEPALIVE = (
    "SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 5; SET tcp_keepalives_count = 4; "
    "SET tcp_user_timeout = 30000"  # no keepalive is sent while a reply is unacknowledged
)
PATIENCE = "SET statement_timeout = 0; SET lock_timeout = 0; SET idle_session_timeout = 0"


def limit_silence(connection: Any, **_signal: Any) -> None:
    """For each new connection. PostgreSQL would otherwise keep a vanished machine's transaction and locks for hours."""
    if connection.vendor == "postgresql":
        connection.connection.execute(KEEPALIVE)  # not among the connection's options, which a pool would refuse


@contextmanager
def in_turn(name: str) -> Iterator[None]:
    """A short transaction that waits for any other of this name. SQLite's transactions all take turns already."""
    with transaction.atomic():
        if connection.vendor == "postgresql":
            with connection.cursor() as cursor:
                cursor.execute("SELECT pg_advisory_xact_lock(%s)", [_number(name)])
        yield


@contextmanager
def in_line() -> Iterator[None]:
    """A short transaction of which there are many at once. SQLite's own waiters poll, with ever longer sleeps."""
    waits = connection.vendor == "sqlite" and not connection.in_atomic_block  # in one, it has the write lock already
    with alone("writing") if waits else nullcontext(), transaction.atomic():
        yield


@contextmanager
def alone(name: str) -> Iterator[Callable[[], object]]:
    """Wait until nobody else holds this name, and hold it, outside any transaction.

    Gives a function that raises a database error if the lock has been lost, as when PostgreSQL restarts.
    """
    if connection.vendor == "postgresql":
        with closing(connections.create_connection(DEFAULT_DB_ALIAS)) as own, own.cursor() as cursor:
            cursor.execute(PATIENCE)
            cursor.execute("SELECT pg_advisory_lock(%s)", [_number(name)])
            yield lambda: cursor.execute("SELECT 1")
    else:
        with (settings.DATA_FOLDER / f"{name}.lock").open("ab") as file:
            locks.lock(file, locks.LOCK_EX)
            yield lambda: None


def _number(name: str) -> int:
    return crc32(f"pathloom {name}".encode())
