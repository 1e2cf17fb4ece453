"""The options of every command that reads a log."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING

from pathloom.errors import InputError

if TYPE_CHECKING:
    from pathloom.engine.course import Course


class DateOrder(StrEnum):
    DAY_FIRST = "day-first"
    MONTH_FIRST = "month-first"


def parse_columns(options: list[str]) -> dict[str, str]:
    columns: dict[str, str] = {}
    for option in options:
        role, _equals, name = option.partition("=")
        role = role.strip().lower()
        if not name.strip():
            raise InputError(f"--column {option}: write ROLE=NAME, such as --column learner=student_no.")
        if columns.setdefault(role, name) != name:
            raise InputError(f"--column names two columns for {role}: {columns[role]} and {name}.")
    return columns


def read_sound_course(path: Path) -> "Course":
    from pathloom.engine.graph.checks import check_course
    from pathloom.formats.courses.reading import read_course

    bundle = read_course(path)
    # Only the graph has to be sound: nobody will practise here.
    for problem in check_course(replace(bundle.course, tasks=(), resources=(), log_only=True), bundle.images):
        if problem.blocking:
            raise InputError(f"{path}: {problem.message}")
    return bundle.course


@contextmanager
def advising_options() -> Iterator[None]:
    """Adds to a reader's complaint the option that settles it."""
    from pathloom.formats.logs.reading import AmbiguousDatesError, MissingColumnError
    from pathloom.formats.tables.roles import UnknownColumnError

    try:
        yield
    except MissingColumnError as error:
        raise InputError(f"{error} Name one with --column {error.missing[0]}=NAME.") from None
    except UnknownColumnError as error:
        raise InputError(f"{error} Name one with --column {error.role}=NAME.") from None
    except AmbiguousDatesError as error:
        raise InputError(f"{error} Add --dates day-first or --dates month-first.") from None
