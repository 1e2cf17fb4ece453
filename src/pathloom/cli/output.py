"""How commands print: results on standard output, progress on standard error."""

import json
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from rich.cells import cell_len, set_cell_size
from rich.console import Console
from rich.text import Text

from pathloom.errors import InputError

WIDEST_CELL = 48


def printable(text: str) -> str:
    """One line that cannot steer the terminal, in characters that it can show."""
    if not text.isprintable():
        text = "".join(character if character.isprintable() else " " for character in text)
    encoding = sys.stdout.encoding or "utf-8"
    return text.encode(encoding, "backslashreplace").decode(encoding)


def print_lines(heading: str, lines: Sequence[str]) -> None:
    if lines:
        print(f"\n{heading}", *(f"  {printable(line)}" for line in lines), sep="\n")


def print_table(header: Sequence[str], rows: Callable[[], Iterable[Sequence[object]]]) -> None:
    """`rows` is called twice, to measure and to print, so that a long table is never held in memory."""
    widths = [len(title) for title in header]
    numeric = [False] * len(header)
    for row in rows():
        for at, cell in enumerate(row):
            widths[at] = max(widths[at], min(cell_len(_text(cell)), WIDEST_CELL))
            numeric[at] |= isinstance(cell, int | float)

    def print_row(row: Sequence[object]) -> None:
        print("  ".join(map(_fit, map(_text, row), widths, numeric)).rstrip())

    print_row(header)
    for row in rows():
        print_row(row)


def _text(cell: object) -> str:
    return f"{cell:.2f}" if isinstance(cell, float) else printable(str(cell))


def _fit(text: str, width: int, numeric: bool) -> str:
    if cell_len(text) > width:
        return set_cell_size(text, width - 3) + "..."
    return text.rjust(width) if numeric else set_cell_size(text, width)


def print_json(summary: Mapping[str, object], key: str, records: Iterable[object]) -> None:
    """One document: the summary, and under `key` the records, one to a line."""
    print("{", *(f"  {json.dumps(name)}: {json.dumps(value)}," for name, value in summary.items()), sep="\n")
    print(f"  {json.dumps(key)}: [", end="")
    for place, record in enumerate(records):
        sys.stdout.write(f"{',' if place else ''}\n    {json.dumps(record)}")
    print("\n  ]\n}")


@contextmanager
def progress(message: str) -> Iterator[None]:
    """A spinner, where standard error is a terminal."""
    console = Console(stderr=True)
    if not console.is_terminal:
        yield
        return
    with console.status(Text(printable(message))):
        yield


@contextmanager
def fitting(message: str) -> Iterator[Callable[[str], None]]:
    """Gives a way to say what is being fitted: a spinner on a terminal, and elsewhere a line for each step."""
    console = Console(stderr=True)
    if not console.is_terminal:
        yield lambda step: print(printable(f"Fitting: {step}"), file=sys.stderr)
        return
    with console.status(Text(printable(message))) as status:
        yield lambda step: status.update(Text(printable(f"Fitting: {step}")))


def warn(message: str) -> None:
    print(f"pathloom: warning: {printable(message)}", file=sys.stderr)


def check_destination(path: Path, others: Iterable[Path | None]) -> None:
    """Refuse, before the work starts, a file that cannot be written or that would replace another of the command's."""
    if path.is_dir():
        raise InputError(f"{path} is a folder. Give a file's name.")
    if not path.parent.is_dir():
        raise InputError(f"{path} cannot be written: there is no folder {path.parent}.")
    for other in filter(None, others):
        if path.resolve() == other.resolve() or (path.exists() and other.exists() and path.samefile(other)):
            raise InputError(f"Writing {path} would replace {other}. Give another name.")


def check_report_name(path: Path | None) -> None:
    if path and path.suffix.lower() not in (".html", ".htm"):
        raise InputError(f"{path}: the name must end in .html. A browser can save the report as PDF.")


def check_destinations(paths: Iterable[Path | None], inputs: Iterable[Path | None]) -> None:
    taken = list(inputs)
    for path in filter(None, paths):
        check_destination(path, taken)
        taken.append(path)


def write_file(path: Path, content: str | bytes) -> None:
    try:
        path.write_bytes(content.encode(errors="replace") if isinstance(content, str) else content)
    except OSError as error:
        raise InputError(f"{path} cannot be written: {error.strerror}.") from None
