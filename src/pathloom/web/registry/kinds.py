"""What a table to import is. A higher app may add one."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from typing import Any, TypeVar

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from pathloom.formats.registry.sheets import Column, Row, Sheet
from pathloom.formats.tables.cells import read_id, shorten
from pathloom.web.accounts.api import tidy_username
from pathloom.web.registry.models import Student, Upload

SHOWN = 8  # rows of a preview

STUDENT = Column(
    "student",
    ("id",),
    required=True,
    about=gettext_lazy("Her student number."),
    longest=150,
    first=(
        *("student id", "student number", "student no", "id number", "matriculation number", "registration number"),
        *("学号", "學號", "学生学号", "学生编号"),
    ),
)

Read = TypeVar("Read")


@dataclass
class Plan:
    """What importing a file would do. Making it changes nothing."""

    sheet: Sheet
    upload: Upload
    new: int = 0
    changed: int = 0
    same: int = 0
    ending: int = 0  # things that it takes away
    left_out: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)  # how the file was understood, and what needs a look
    overwritten: list[str] = field(default_factory=list)  # the marks on record that it would change
    header: list[str] = field(default_factory=list)
    shown: list[list[str]] = field(default_factory=list)
    stage: Callable[[], None] = lambda: None  # writes what nobody sees yet, in short transactions of its own
    write: Callable[[datetime], None] = lambda now: None  # runs in the one transaction that ends the import

    def read(self, reader: Callable[[Row], tuple[Hashable, Read]]) -> Iterator[tuple[Row, Read]]:
        """`reader` gives a row's key and meaning, or raises ValueError with the cause of leaving it out.

        Where two rows have one key and differ, neither can be trusted, so both are left out.
        """
        found: dict[Hashable, list[tuple[Row, Read]]] = {}
        for row in self.sheet.rows:
            try:
                key, meaning = reader(row)
            except ValueError as cause:
                self.leave_out(row, cause)
            else:
                found.setdefault(key, []).append((row, meaning))
        for (first, meaning), *others in found.values():
            if rival := next((row for row, other in others if other != meaning), None):
                self.leave_out(first, _("row %(row)d says otherwise") % {"row": rival.number})
                for row, _other in others:
                    self.leave_out(
                        row, _("it is about the same as row %(row)d, and they disagree") % {"row": first.number}
                    )
                continue
            for row, _other in others:
                self.leave_out(row, _("it repeats row %(row)d") % {"row": first.number})
            yield first, meaning

    def leave_out(self, row: Row, cause: object) -> None:
        self.left_out.append(_("Row %(row)d: %(cause)s.") % {"row": row.number, "cause": cause})

    def note(self, row: Row, remark: object) -> None:
        self.notes.append(_("Row %(row)d: %(cause)s.") % {"row": row.number, "cause": remark})

    def show(self, *cells: object) -> None:
        """A row as it was understood, under `header`. The first few are kept."""
        if len(self.shown) < SHOWN:
            self.shown.append(["" if cell is None else shorten(str(cell), 80) for cell in cells])

    def student(self, row: Row) -> Student:
        """The one in the column STUDENT. Raises ValueError with the cause."""
        number = tidy_username(read_id(row[STUDENT.key]))
        if not number:
            raise ValueError(_("it has no student number"))
        if number not in self.students:
            raise ValueError(
                _("no student has the number “%(id)s”; import the students first") % {"id": shorten(number)}
            )
        return self.students[number]

    @cached_property
    def students(self) -> dict[str, Student]:
        return {each.number: each for each in Student.objects.order_by()}


@dataclass(frozen=True)
class RecordKind:
    key: str
    title: Any  # these two are lazy translations
    about: Any
    columns: tuple[Column, ...]
    sample: Sequence[Sequence[str]]  # rows, in the order of the columns
    plan: Callable[[Plan], None]  # fills it in, and sets its `write`
    order: int = 70
    most_rows: int = 20_000
    scales: Sequence[str] = ()  # that its marks may be on; the form asks which
    undoable: bool = False  # all that it writes are Records


kinds: dict[str, RecordKind] = {}


def register_record_kind(kind: RecordKind) -> None:
    kinds[kind.key] = kind
