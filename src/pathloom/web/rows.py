"""Reads and writes single rows, or a few, with SQL that is built once.

The ORM takes ten times as long to build such a statement as the database takes to run it, and an answer needs a dozen.
Use this on that path, and the ORM everywhere else.
"""

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.utils import CursorWrapper
from django.db.models import Field, Model, QuerySet

Row = TypeVar("Row", bound=Model)
_STAND_IN = 2_000_000_000  # and those after it mark the places of arguments among a query's parameters


def select_row(model: type[Row], *, without: tuple[str, ...] = (), related: str = "", **equal: Any) -> Row | None:
    """The one row whose fields equal these. The fields in `without` are deferred.

    `related` names a foreign key that is never null, whose row the same statement reads.
    """
    sql, names, converters = _select(model, without, related, tuple(equal))
    database = connections[DEFAULT_DB_ALIAS]
    with _cursor(database) as cursor:
        cursor.execute(sql, _prepared(model, equal))
        found = cursor.fetchall()
    if not found:
        return None
    values = list(found[0])
    for place, column, convert in converters:
        values[place] = convert(values[place], column, database)
    row = model.from_db(DEFAULT_DB_ALIAS, names, values[: len(names)])
    if related:
        other = _link(model, related).related_model
        setattr(row, related, other.from_db(DEFAULT_DB_ALIAS, list(_fields(other)), values[len(names) :]))
    return row


def select_values(build: Callable[..., QuerySet[Any, Any]], *numbers: int) -> list[list[Any]]:
    """The rows of `build(*numbers)`, a `values_list` whose SQL does not depend on the numbers."""
    sql, parameters, converters = _compiled(build, len(numbers))
    database, given = connections[DEFAULT_DB_ALIAS], dict(enumerate(numbers, _STAND_IN))
    with database.cursor() as cursor:
        cursor.execute(sql, [given.get(each, each) for each in parameters])
        rows = [list(row) for row in cursor.fetchall()]
    for place, (functions, column) in converters.items():
        for convert in functions:
            for row in rows:
                row[place] = convert(row[place], column, database)
    return rows


def updating(model: type[Model], values: Mapping[str, Any], **equal: Any) -> Callable[[], int]:
    """An update that is ready to run, so that none of the preparing holds a lock. Running it counts the rows."""
    sql = f"UPDATE {_table(model)} SET {_equations(model, tuple(values), ', ')} WHERE {_equations(model, tuple(equal))}"
    return _ready(sql, [*_prepared(model, values), *_prepared(model, equal)])


def inserting(row: Model) -> Callable[[], int]:
    """The same for an insert. The database numbers the row, which is not told its number."""
    sql, names = _insert(type(row))
    return _ready(sql, _prepared(type(row), {name: getattr(row, name) for name in names}))


def _ready(sql: str, parameters: list[Any]) -> Callable[[], int]:
    def run() -> int:
        with _cursor(connections[DEFAULT_DB_ALIAS]) as cursor:
            cursor.execute(sql, parameters)
            return cursor.rowcount

    return run


def _cursor(database: BaseDatabaseWrapper) -> CursorWrapper:
    """Django's own would paste the values into the SQL, which PostgreSQL would then parse and plan every time."""
    cursor = database.cursor()
    if database.vendor == "postgresql":
        cursor.cursor = database.Database.Cursor(database.connection)  # type: ignore[attr-defined]
    return cursor


def _prepared(model: type[Model], values: Mapping[str, Any]) -> list[Any]:
    fields, database = _fields(model), connections[DEFAULT_DB_ALIAS]
    return [fields[name].get_db_prep_save(value, database) for name, value in values.items()]


@cache
def _select(
    model: type[Model], without: tuple[str, ...], related: str, equal: tuple[str, ...]
) -> tuple[str, list[str], list[Any]]:
    names, tables = [name for name in _fields(model) if name not in without], _table(model)
    fields = [_fields(model)[name] for name in names]
    if related:
        link = _link(model, related)
        fields += _fields(link.related_model).values()
        tables += f" JOIN {_table(link.related_model)} ON {_qualified(link)} = {_qualified(link.target_field)}"
    columns = [field.get_col(field.model._meta.db_table) for field in fields]
    converters = [
        (place, column, convert)
        for place, column in enumerate(columns)
        for convert in [*connection.ops.get_db_converters(column), *column.get_db_converters(connection)]
    ]
    conditions = " AND ".join(f"{_qualified(_fields(model)[name])} = %s" for name in equal)
    return f"SELECT {', '.join(map(_qualified, fields))} FROM {tables} WHERE {conditions}", names, converters


@cache
def _compiled(build: Callable[..., QuerySet[Any, Any]], count: int) -> tuple[str, Any, dict[int, Any]]:
    compiler = build(*range(_STAND_IN, _STAND_IN + count)).query.get_compiler(DEFAULT_DB_ALIAS)
    sql, parameters = compiler.as_sql()
    return sql, parameters, compiler.get_converters([column for column, *_rest in compiler.select])


@cache
def _insert(model: type[Model]) -> tuple[str, list[str]]:
    names = [name for name, field in _fields(model).items() if not field.primary_key]
    return f"INSERT INTO {_table(model)} ({_columns(model, names)}) VALUES ({', '.join(['%s'] * len(names))})", names


@cache
def _fields(model: type[Model]) -> dict[str, Field]:
    return {field.attname: field for field in model._meta.concrete_fields}


@cache
def _table(model: type[Model]) -> str:
    return connection.ops.quote_name(model._meta.db_table)


@cache
def _equations(model: type[Model], names: tuple[str, ...], joint: str = " AND ") -> str:
    return joint.join(f"{_columns(model, [name])} = %s" for name in names)


def _columns(model: type[Model], names: Iterable[str]) -> str:
    return ", ".join(connection.ops.quote_name(str(_fields(model)[name].column)) for name in names)


def _link(model: type[Model], name: str) -> Any:
    return model._meta.get_field(name)


def _qualified(field: Field) -> str:
    return f"{_table(field.model)}.{connection.ops.quote_name(str(field.column))}"
