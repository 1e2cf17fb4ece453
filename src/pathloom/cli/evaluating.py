"""What `recommend evaluate` and `themes evaluate` do alike."""

from collections.abc import Callable, Collection, Iterable
from pathlib import Path
from typing import Any, Protocol

from pathloom.cli.output import print_json, print_lines, warn
from pathloom.errors import InputError


class Findings(Protocol):
    def records(self) -> list[dict[str, Any]]: ...
    def warnings(self) -> list[str]: ...
    def to_dict(self) -> dict[str, Any]: ...


def model_names(typed: Iterable[str], known: Collection[str]) -> list[str]:
    names = list(dict.fromkeys(name.strip().lower().replace("_", "-") for name in typed))
    for name in names:
        if name not in known:
            raise InputError(f"There is no model “{name}”. The models are: {', '.join(known)}.")
    return names


def write_records(found: Findings, out: Path) -> None:
    from pathloom.formats.tables.writing import write_table

    records = found.records()
    write_table(out, list(records[0]), (list(record.values()) for record in records))


def present(found: Findings, print_tables: Callable[[], None], written: Iterable[Path | None], as_json: bool) -> None:
    for message in found.warnings():
        warn(message)
    if as_json:
        document = found.to_dict()
        records = document.pop("results")
        print_json(document, "results", records)
    else:
        print_tables()
        print_lines("Written", [str(path) for path in written if path])
