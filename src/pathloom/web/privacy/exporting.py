"""One person's data as a ZIP file: all of it in JSON, each table as CSV, and her files."""

import json
import re
import shutil
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZipFile

from django.core.files.storage import default_storage
from django.core.serializers.json import DjangoJSONEncoder
from django.db.models import AutoField, BinaryField, FileField, QuerySet
from django.utils.translation import gettext as _

from pathloom.formats.tables.writing import table_bytes
from pathloom.web.accounts.api import User
from pathloom.web.personal_data import Hers, OtherAccounts, Person, Signed
from pathloom.web.privacy.declared import declared, modules, person_of, rows_of

FORMAT = 1
ALL = "*"
LONGEST_FILE_NAME = 80


@dataclass(frozen=True)
class Table:
    name: str
    area: str
    held: Hers | Signed
    columns: list[str]
    rows: QuerySet[Any]


def columns_of(held: Hers | Signed, *, own: bool) -> list[str]:
    """`own` for the copy that she takes herself, as against an administrator's."""
    if isinstance(held, Signed):
        return held.shown.split()
    hidden = [*held.withheld.split(), *(held.on_request if own else held.private).split()]
    fields = [
        each for each in held.model._meta.fields if not (each.is_relation or isinstance(each, BinaryField | AutoField))
    ]
    return [] if ALL in hidden else [*held.also.split(), *(each.name for each in fields if each.name not in hidden)]


def tables_of(person: Person, *, own: bool) -> Iterator[Table]:
    for module in modules():
        for held in module.DATA:
            if not isinstance(held, Hers | Signed):
                continue
            rows, name = rows_of(held, person), f"{module.__name__.split('.')[-2]}-{held.model._meta.model_name}"
            if isinstance(held, Hers):
                rows = rows.filter(held.only(person) if callable(held.only) else held.only)
            if (
                isinstance(held.whose, str)
                and sum(
                    getattr(each, "model", None) is held.model and isinstance(each, Hers | Signed)
                    for each in module.DATA
                )
                > 1
            ):
                name += "-" + held.whose.split("__")[0]
            columns = columns_of(held, own=own)
            if not columns and isinstance(held, Hers) and not (held.withheld or held.on_request):
                columns = ["pk"]  # the row is a choice of hers, and says no more
            if columns:
                yield Table(name, str(module.TITLE), held, columns, rows.order_by("pk"))


def write_archive(user: User, out: IO[bytes], *, own: bool, now: datetime) -> None:
    everything, contents = {}, []
    with ZipFile(out, "w", ZIP_DEFLATED) as archive:
        for table in tables_of(person_of(user, now), own=own):
            if not (rows := list(table.rows.values(*table.columns))):
                continue
            for field in table.held.model._meta.fields:
                if isinstance(field, FileField) and field.name in table.columns:
                    for place, row in enumerate(rows, 1):
                        row[field.name] = _add_file(
                            archive, row[field.name], f"{table.name}-{place}", row.get("file_name", "")
                        )
            header = [each.replace("klass", "class").replace("__", ".") for each in table.columns]
            everything[table.name] = [dict(zip(header, map(row.get, table.columns), strict=True)) for row in rows]
            cells = ([_cell(row[each]) for each in table.columns] for row in rows)
            archive.writestr(f"tables/{table.name}.csv", table_bytes(header, cells, ".csv"))
            contents.append(f"tables/{table.name}.csv\n    {table.area}: {table.held.what}")
        for other in (account for each in declared(OtherAccounts) for account in each.find(user)):
            with archive.open(name := f"merged-account-{other.pk}.zip", "w") as inner:
                write_archive(other, inner, own=own, now=now)
            contents.append(name)
        archive.writestr("data.json", _json({"format": FORMAT, "made": now, "tables": everything}, indent=1))
        archive.writestr("README.txt", "\n\n".join([*_preface(user, own=own), *contents]) + "\n")


def _add_file(archive: ZipFile, stored: str, folder: str, given: str) -> str:
    """Its path in the archive. The name that it was given cannot lead out of its folder."""
    if not stored:
        return ""
    path = f"files/{folder}/" + (re.sub(r"[^\w.() -]", "_", given)[-LONGEST_FILE_NAME:].strip(". ") or "file")
    try:
        with default_storage.open(stored) as source, archive.open(path, "w") as copy:
            shutil.copyfileobj(source, copy)
    except FileNotFoundError:
        return _("The file is missing from the server.")
    return path


def _json(value: Any, indent: int | None = None) -> str:
    return json.dumps(value, cls=DjangoJSONEncoder, ensure_ascii=False, indent=indent)


def _cell(value: Any) -> Any:
    if isinstance(value, list | dict | bool):
        return _json(value)
    return value if value is None or isinstance(value, int | float | str) else str(value)


def _preface(user: User, *, own: bool) -> Iterator[str]:
    yield _("What Pathloom holds about %(name)s") % {"name": user.name}
    yield _("Each table opens in a spreadsheet, and data.json has them all. Times are in UTC.")
    yield _("Other people's data, answer keys, passwords and results that are not out yet are left out.")
    if own:
        yield _("For staff's notes and early warnings about you, ask an administrator.")
    else:
        yield _("An administrator made this copy. Survey answers and interview practice are only in the person's own.")
