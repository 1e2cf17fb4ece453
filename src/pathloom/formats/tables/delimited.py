"""Rows of a text file whose cells are separated by commas, semicolons, tabs or bars."""

import codecs
import csv
import io
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from typing import IO

from pathloom.errors import InputError
from pathloom.formats.tables import limits
from pathloom.formats.tables.encoding import choose_encoding, telling_words
from pathloom.translation import gettext as _

SEPARATORS = ",\t;|"
_BLOCK_BYTES = 1 << 20
_SAMPLE_BYTES = 1 << 14
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[,;\s]*', re.IGNORECASE)


def delimited_rows(stream: IO[bytes], name: str, count_known: Callable[[list[str]], int]) -> Iterator[list[str]]:
    """Every row from the first, blank ones included, so that a row's place is its number."""
    encoding = choose_encoding(_survey(stream, name), name)
    if encoding is None:
        raise _not_text(name)
    stream.seek(0)
    number = 0
    try:
        with io.TextIOWrapper(stream, encoding, newline="") as text:
            lines = map(_clean_line, text)
            head = list(islice(lines, 2 * limits.HEAD_ROWS))
            if head and (declared := _SEPARATOR_LINE.fullmatch(head[0])) and declared[1] in SEPARATORS:
                separator, head[0] = declared[1], ""
            else:
                separator = max(SEPARATORS, key=lambda separator: _fit(head, separator, count_known))
            for cells in _split(chain(head, lines), separator):
                number += 1
                yield cells
    except UnicodeError:
        raise _not_text(name) from None
    except csv.Error:
        raise InputError(
            _("%(file)s, row %(row)d: a quotation mark is out of place or never closed, or a cell is far too long.")
            % {"file": name, "row": number + 1}
        ) from None


def _survey(stream: IO[bytes], name: str) -> bytes:
    """Check the limits in one quick pass, and return the words that can tell encodings apart."""
    sample = b""
    size = line_feeds = returns = 0
    while block := stream.read(_BLOCK_BYTES) + stream.readline(_BLOCK_BYTES):
        if not size and block.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            sample = block[:2].ljust(_SAMPLE_BYTES, b" ")  # UTF-16 cannot be cut into lines as bytes
        elif not size and block[:1024].count(0) > len(block[:1024]) // 8:
            raise _not_text(name)
        size += len(block)
        line_feeds += block.count(b"\n")
        returns += block.count(b"\r")
        limits.check_unpacked_size(size, name)
        limits.check_row_count(max(line_feeds, returns), name)
        if len(block) > _BLOCK_BYTES and b"\n" not in block and b"\r" not in block:
            raise InputError(_("%(file)s has a line of over 1 MB, so it is not a table.") % {"file": name})
        if len(sample) < _SAMPLE_BYTES and not block.isascii():
            sample += telling_words(block)
    return sample


def _not_text(name: str) -> InputError:
    return InputError(
        _("%(file)s is not a table in an encoding that can be read. Save it as XLSX or as CSV in UTF-8.")
        % {"file": name}
    )


def _clean_line(line: str) -> str:
    line = line.replace("\0", "")
    return line if line.isascii() else unicodedata.normalize("NFC", line.removeprefix("\ufeff"))


def _split(lines: Iterable[str], separator: str) -> Iterator[list[str]]:
    if separator != "\t":
        yield from csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
        return
    # Tab-separated text often has no quoting, so a stray quotation mark is an error only if it eats rows.
    reader = csv.reader(lines, delimiter="\t", skipinitialspace=True)
    last_line = 0
    for cells in reader:
        if reader.line_num > last_line + 1 and any("\t" in cell and len(cell.splitlines()) > 1 for cell in cells):
            raise csv.Error
        last_line = reader.line_num
        yield cells


def _fit(head: list[str], separator: str, count_known: Callable[[list[str]], int]) -> tuple[int, int, int]:
    """How well a separator explains the first lines: known column names, then rows of one width, then that width."""
    try:
        rows = list(csv.reader(head, delimiter=separator, skipinitialspace=True))
    except csv.Error:
        return (0, 0, 0)
    widths = Counter(len(row) for row in rows if len(row) > 1)
    alike, width = max(((count, width) for width, count in widths.items()), default=(0, 0))
    return (max(map(count_known, rows[: limits.HEAD_ROWS]), default=0), alike, width)
