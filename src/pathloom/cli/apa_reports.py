"""Printing and writing the reports of surveys and experiments."""

from pathlib import Path
from typing import TYPE_CHECKING

from pathloom.cli.output import check_destination, print_table, printable, write_file
from pathloom.errors import InputError

if TYPE_CHECKING:
    from pathloom.formats.reports.document import Report


def check_report(path: Path, inputs: list[Path]) -> None:
    if path.suffix.lower() not in (".html", ".htm", ".docx"):
        raise InputError(f"{path}: a report's name must end in .html or .docx.")
    check_destination(path, inputs)


def write_report(report: "Report", path: Path) -> None:
    if path.suffix.lower() == ".docx":
        from pathloom.formats.reports.word import report_docx

        content = report_docx(report)
    else:
        from pathloom.formats.reports.html import report_page

        content = report_page(report).encode(errors="replace")
    write_file(path, content)


def print_report(report: "Report") -> None:
    """All but its figures."""
    from pathloom.formats.reports.apa import plain
    from pathloom.formats.reports.document import Bullets, Heading, Paragraph, Table

    print(printable(report.subtitle))
    for place, block in report.numbered():
        match block:
            case Heading():
                print("\n" + printable(block.text.upper() if block.level == 1 and block.text.isascii() else block.text))
            case Paragraph():
                print(printable(("! " if block.warning else "") + plain(block.text)))
            case Bullets():
                print(*(printable(f"- {plain(item)}") for item in block.items), sep="\n")
            case Table():
                print("\n" + printable(f"Table {place}. {plain(block.title)}"))
                rows = [[*map(plain, row), *[""] * (len(block.header) - len(row))] for row in block.rows]
                print_table([printable(plain(heading)) for heading in block.header], rows.__iter__)
                print(printable(f"Note. {plain(block.note)}"), end="\n\n")
