"""Copying every table between SQLite and PostgreSQL, a row at a time, with ids and their counters as they are."""

import math
import re
import sqlite3
from collections.abc import Callable, Collection, Iterator
from contextlib import closing, contextmanager
from datetime import UTC, timedelta
from pathlib import Path
from typing import Any
from uuid import uuid4

from django.apps import apps
from django.db import connection, connections, transaction
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Model
from django.db.utils import ConnectionHandler

from pathloom.errors import InputError
from pathloom.web.backups.identity import Migration, known_migrations, read_identity

BATCH = 200  # rows in memory; one may be a whole course

# By PostgreSQL's type, a value as Django keeps it in SQLite. PostgreSQL reads all but intervals back as they stand.
_AS_SQLITE: dict[str, Callable[[Any], Any]] = {
    "timestamp with time zone": lambda value: str(value.astimezone(UTC).replace(tzinfo=None)),
    "date": str,
    "time": str,
    "numeric": str,
    "inet": str,
    "uuid": lambda value: value.hex,
    "interval": lambda value: value // timedelta(microseconds=1),
    "double precision": lambda value: "NaN" if math.isnan(value) else value,  # SQLite would make it NULL
}
_ESCAPE = re.compile(r"\\(?:ud[89ab]..\\ud[c-f]..|(u0000|ud[89a-f]..)|.)", re.IGNORECASE)  # in JSON


@contextmanager
def open_sqlite(path: Path) -> Iterator[BaseDatabaseWrapper]:
    """Django's connection to a database other than the site's."""
    database = ConnectionHandler({"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": path}})["default"]
    database.alias = uuid4().hex
    connections[database.alias] = database
    try:
        yield database
    finally:
        database.close()
        del connections[database.alias]


def count_rows(database: BaseDatabaseWrapper) -> int:
    with database.cursor() as cursor:
        tables = database.introspection.table_names()
        return sum(cursor.execute(f'SELECT count(*) FROM "{table}"').fetchone()[0] for table in tables)


def take_snapshot(target: Path) -> list[str]:
    """The site's database as of one moment, as a SQLite file. It holds no writer up. Returns what was left out."""
    if connection.vendor == "sqlite":
        with connection.cursor() as cursor:
            cursor.execute("VACUUM INTO %s", [str(target)])
        return []
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
        cursor.execute("SET LOCAL statement_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0")
        models = _models(read_identity(connection).migrations)
        with open_sqlite(target) as database:
            database.cursor().execute("PRAGMA synchronous = OFF")
            with database.schema_editor() as editor:
                _create(editor, models)
            with database.constraint_checks_disabled(), transaction.atomic(database.alias):
                for model in models:
                    _read_table(model, database.connection)
        return _strangers(connection, models)


def load_postgres(source: BaseDatabaseWrapper) -> list[str]:
    """Fill the site's empty database from a SQLite one, in one transaction. Returns what was changed or left out."""
    models = _models(read_identity(source).migrations)
    notes = _strangers(source, models)
    with connection.schema_editor() as editor:
        editor.execute("SET LOCAL statement_timeout = 0")
        _create(editor, models)  # indexes and foreign keys follow when the block ends, which checks every reference
        for model in models:
            notes += _write_table(model, source.connection)
    with connection.cursor() as cursor:
        for model in models:  # or queries would be planned for empty tables
            cursor.execute(f'ANALYZE "{model._meta.db_table}"')
    return notes


def _models(applied: Collection[Migration]) -> list[type[Model]]:
    """As they were when those migrations were the last."""
    then = apps if set(applied) == known_migrations() else MigrationLoader(None).project_state(sorted(applied)).apps
    labels = {app for app, _name in applied}
    found = [model for model in then.get_models(include_auto_created=True) if model._meta.app_label in labels]
    return [*(model for model in found if model._meta.managed and not model._meta.proxy), MigrationRecorder.Migration]


def _create(editor: BaseDatabaseSchemaEditor, models: list[type[Model]]) -> None:
    for model in models:
        if not model._meta.auto_created:  # those come with the model that has the relation
            editor.create_model(model)


def _strangers(database: BaseDatabaseWrapper, models: list[type[Model]]) -> list[str]:
    others = set(database.introspection.table_names()) - {model._meta.db_table for model in models}
    return [f"The table {name} is not Pathloom's, and was left out." for name in sorted(others)]


def _columns(model: type[Model]) -> dict[str, str]:
    """PostgreSQL's type for each, with no size."""
    return {
        str(each.column): str(each.db_type(connection)).partition("(")[0] for each in model._meta.local_concrete_fields
    }


def _listed(columns: Collection[str], form: str = '"{}"') -> str:
    return ", ".join(map(form.format, columns))


def _counter(model: type[Model]) -> str | None:
    """The sequence that gives its ids. A deleted row's id must not come again: files and caches go by it."""
    if not model._meta.auto_field:
        return None
    names = f'"{model._meta.db_table}"', model._meta.auto_field.column
    return connection.connection.execute("SELECT pg_get_serial_sequence(%s, %s)", names).fetchone()[0]


def _read_table(model: type[Model], target: sqlite3.Connection) -> None:
    table, columns = model._meta.db_table, _columns(model)
    changes = [(place, _AS_SQLITE[kind]) for place, kind in enumerate(columns.values()) if kind in _AS_SQLITE]

    def changed(row: tuple[Any, ...]) -> list[Any]:
        values = list(row)
        for place, change in changes:
            if values[place] is not None:
                values[place] = change(values[place])
        return values

    with closing(connection.chunked_cursor()) as cursor:
        cursor.execute(f'SELECT {_listed(columns)} FROM "{table}"')
        insert = f'INSERT INTO "{table}" ({_listed(columns)}) VALUES ({_listed(columns, "?")})'
        while rows := cursor.fetchmany(BATCH):
            target.executemany(insert, map(changed, rows))
    if counter := _counter(model):
        for (last,) in connection.connection.execute(f"SELECT last_value FROM {counter} WHERE is_called").fetchall():
            target.execute("DELETE FROM sqlite_sequence WHERE name = ?", [table])
            target.execute("INSERT INTO sqlite_sequence VALUES (?, ?)", [table, last])


def _write_table(model: type[Model], source: sqlite3.Connection) -> list[str]:
    import psycopg

    table, columns, mended = model._meta.db_table, _columns(model), 0
    looks = [(at, kind) for at, kind in enumerate(columns.values()) if kind in ("varchar", "text", "jsonb", "interval")]
    # A column's bare name would have Django's converters parse it, only for it to be written out again.
    rows = source.execute(f"""SELECT {_listed(columns, '+"{}"')} FROM "{table}" ORDER BY rowid""")
    try:
        with connection.connection.cursor() as cursor:
            with cursor.copy(f'COPY "{table}" ({_listed(columns)}) FROM STDIN') as copy:
                for row in map(list, rows):
                    for place, kind in looks:
                        if (value := row[place]) is not None:
                            row[place] = _for_postgres(value, kind)
                            mended += isinstance(value, str) and row[place] != value
                    copy.write_row(row)
            if cursor.rowcount != source.execute(f'SELECT count(*) FROM "{table}"').fetchone()[0]:
                raise InputError(f"Not every row of {table} arrived. The new database was left empty.")
    except psycopg.Error as error:
        where = (error.diag.context or table).splitlines()[-1][:200].removeprefix("COPY ")
        cause = error.diag.message_primary or error
        raise InputError(f"PostgreSQL refused the table {where} ({cause}). It was left empty.") from error
    if counter := _counter(model):
        for (last,) in source.execute("SELECT seq FROM sqlite_sequence WHERE name = ? AND seq > 0", [table]):
            connection.connection.execute("SELECT setval(%s, %s)", [counter, last])
    note = f"{table}: {mended} of its values had a character that PostgreSQL cannot hold, which is now U+FFFD."
    return [note] if mended else []


def _for_postgres(value: Any, kind: str) -> Any:
    """It holds neither a null character nor half a surrogate pair."""
    if kind == "interval":
        return timedelta(microseconds=value)
    if kind == "jsonb":
        return _ESCAPE.sub(lambda found: r"\ufffd" if found[1] else found[0], value) if "\\u" in value else value
    return value.replace("\x00", "\ufffd")
