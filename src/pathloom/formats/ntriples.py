"""RDF's N-Triples as a table. An address loses its brackets, and a literal its language or type."""

import gzip
import re
import zlib
from collections.abc import Generator, Iterator
from contextlib import closing, contextmanager, suppress
from itertools import chain
from pathlib import Path

from pathloom.errors import InputError
from pathloom.formats.tables import limits
from pathloom.formats.tables.reading import Table
from pathloom.translation import gettext as _

_NODE = r"<[^<>\s]*+>|_:[^\s<]*[^\s<.]"
_LITERAL = r'"(?:[^"\\]|\\.)*+"(?:@[\w-]+|\^\^<[^<>\s]*>)?'
_STATEMENT = re.compile(rf"({_NODE})\s*(<[^<>\s]*+>)\s*({_NODE}|{_LITERAL})\s*\.\s*(?:#.*)?")
_ESCAPE = re.compile(r"\\(?:u(?![dD][89a-fA-F])([0-9a-fA-F]{4})|U(00(?:0[1-9a-fA-F]|10)[0-9a-fA-F]{4})|([^uU]))")
_LONGEST_LINE = 1 << 20
_UNREADABLE = (OSError, EOFError, zlib.error, UnicodeError)


@contextmanager
def open_ntriples(path: Path, name: str) -> Iterator[Table | None]:
    """None where the file does not begin with a statement."""
    with closing(_lines(path, name)) as lines:
        first = (0, "")
        with suppress(*_UNREADABLE):  # the table reader names the cause
            first = next(lines, first)
        if _STATEMENT.fullmatch(first[1]):
            yield Table(name, ["head", "relation", "tail"], [], _rows(chain([first], lines), name))
        else:
            yield None


def _lines(path: Path, name: str) -> Generator[tuple[int, str]]:
    limits.check_file_size(path.stat().st_size, name)
    with path.open("rb") as file:
        stream = gzip.GzipFile(fileobj=file) if file.peek(2).startswith(b"\x1f\x8b") else file
        size = 0
        for number, line in enumerate(iter(lambda: stream.readline(_LONGEST_LINE), b""), 1):
            size += len(line)
            limits.check_unpacked_size(size, name)
            limits.check_row_count(number, name)
            if (text := line.decode("utf-8-sig").strip()) and not text.startswith("#"):
                yield number, text


def _rows(lines: Iterator[tuple[int, str]], name: str) -> Iterator[tuple[int, list[str]]]:
    try:
        for number, line in lines:
            if not (statement := _STATEMENT.fullmatch(line)):
                message = _("%(file)s, row %(row)d is not N-Triples: three terms and a full stop.")
                raise InputError(message % {"file": name, "row": number})
            yield number, [_name(term) for term in statement.groups()]
    except _UNREADABLE:
        raise InputError(_("%(file)s is damaged, or is not in UTF-8.") % {"file": name}) from None


def _name(term: str) -> str:
    def character(escape: re.Match[str]) -> str:
        if escape[3]:
            return " " if escape[3] in "tbnrf" else escape[3]
        return chr(int(escape[1] or escape[2], 16))

    if term.startswith("_:"):
        return term
    return _ESCAPE.sub(character, term[1 : term.rindex('"' if term.startswith('"') else ">")])
