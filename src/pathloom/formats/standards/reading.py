"""Reads a file of standards, whichever format it has."""

from contextlib import suppress
from dataclasses import replace
from itertools import islice
from pathlib import Path

from pathloom.engine.course import Standard
from pathloom.engine.extraction.material import Document
from pathloom.errors import InputError
from pathloom.formats.standards.case import read_case
from pathloom.formats.standards.common_core import read_common_core
from pathloom.formats.standards.grades import grades_in_title, subject_in_title
from pathloom.formats.standards.numbered import read_numbered, title_of
from pathloom.formats.standards.statements import MAX_STATEMENTS, check_count, finish, framework_of
from pathloom.formats.standards.table import is_known_column, layout_of, link_columns, read_links, read_statements
from pathloom.formats.structured import TABLE_SUFFIXES, file_text, opening, parse_json, parse_xml
from pathloom.formats.tables.reading import open_table
from pathloom.translation import gettext as _


def holds_standards(path: Path, name: str) -> bool:
    """Whether its form says so. A document of numbered statements looks like any other, and does not count."""
    start = opening(path)
    if start.startswith("{"):
        return any(f'"{mark}"' in start for mark in ("CFDocument", "CFItems", "CFAssociations", "CFDefinitions"))
    if start.startswith("<"):
        return "<LearningStandard" in start
    if name.lower().endswith(TABLE_SUFFIXES):
        with suppress(InputError), open_table(path, name=name, known=is_known_column) as table:
            rows = list(islice(table.rows(), 20))
            if table.find("term", "question", "术语", "题目", "题干") is None:
                layout = layout_of(table.header, rows)
                return layout.certain if layout else link_columns(table.header, rows) is not None
    return False


def read_standards(path: Path, name: str) -> tuple[list[Standard], list[str]]:
    """The statements, each after its heading, and notes on what was left out.

    A table of cross-links gives standards without statements. Pass every result through `add_standards`.
    """
    start = opening(path)
    if start.startswith("{") or name.lower().endswith(".json"):
        standards, notes = read_case(parse_json(file_text(path, name), name), name)
    elif start.startswith("<"):
        standards, notes = read_common_core(parse_xml(path, name), name), []
    else:
        standards, notes = _read_table(path, name)
    if not standards:
        raise InputError(_("%(file)s has no statements of standards.") % {"file": name})
    return standards, notes


def standards_in(document: Document) -> list[Standard]:
    """Its numbered statements, its bullets that say what a learner does, and its tables of statements."""
    # Keys come from the file's name, since two files may well share the title "Learning outcomes".
    about = f"{title_of(document)} {framework_of(document.name)}"
    subject, grades = document.subject or subject_in_title(about), grades_in_title(about)
    return [
        replace(each, framework=title_of(document) or each.framework, grades=each.grades or grades)
        for each in finish(read_numbered(document), framework_of(document.name), document.name, subject=subject)
    ]


def _read_table(path: Path, name: str) -> tuple[list[Standard], list[str]]:
    with open_table(path, name=name, known=is_known_column) as table:
        rows = list(islice(table.rows(), MAX_STATEMENTS + 1))
    check_count(len(rows), name)
    layout = layout_of(table.header, rows)
    if layout:
        read, notes = read_statements(table.header, rows, layout)
        standards = finish(read, framework_of(name), name, by_code="parent" not in layout.single)
    elif ends := link_columns(table.header, rows):
        standards, notes = read_links(table.header, rows, *ends)
    else:
        raise InputError(
            _("%(file)s needs a column named “statement”, or two columns of codes to link. It has: %(columns)s.")
            % {"file": name, "columns": table.list_columns()}
        )
    return standards, [*table.left_out, *notes]
