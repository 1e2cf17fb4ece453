"""Prerequisites as people type them, such as "A and (B or C)", as groups of which one course each is needed."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import product
from math import prod

from pathloom.formats.tables.cells import column_key, read_id, shorten
from pathloom.translation import gettext as _

MOST_GROUPS = 64
MOST_DEPTH = 8
LONGEST_NAME = 9  # in pieces, where a title such as "Money, Banking and Finance" holds joints

Groups = list[tuple[str, ...]]

_JOINTS = re.compile(
    r"(\band/or\b|\band\b|\bor\b|\b(?:any )?one of\b:?|\beither\b|以及|或者|[()\[\],;/|&+、和与及且或])", re.I
)
_OR = {"or", "and/or", "/", "|", "或", "或者"}
_AND = {"and", "&", "+", "和", "与", "及", "以及", "且"}
_COMMAS = {",", "、"}
_NOTHING = {"", "none", "nil", "no", "noprerequisites", "无"}
_GRADE = re.compile(r"\(?\b(with )?(an? )?(minimum )?(grade of )?[A-D][+-]? or (better|higher|above)\b( in)?\)?", re.I)
_CODE = re.compile(r"[A-Z]{0,6}[-_.]?\d{2,}[A-Z0-9.]{0,8}")


def tidy_code(text: str) -> str:
    return "".join(unicodedata.normalize("NFKC", read_id(text)).upper().split())


class Codes:
    """Finds a course by its code, however it is spaced, or by a title that no other has."""

    def __init__(self, courses: Iterable[tuple[str, str]]) -> None:
        self._exact: dict[str, str] = {}
        self._loose: dict[str, set[str]] = {}
        for code, title in courses:
            self._exact[tidy_code(code)] = code
            for name in (code.replace(".", "dot"), title):
                self._loose.setdefault(column_key(name), set()).add(code)
        self._loose.pop("", None)

    def find(self, text: str) -> str | None:
        near = self._loose.get(column_key(text), set())
        return self._exact.get(tidy_code(text)) or (next(iter(near)) if len(near) == 1 else None)

    def spelling(self, text: str) -> str:
        """Of a code, known or not."""
        code, found = tidy_code(text), self.find(text)
        return found if found and column_key(found) == column_key(code) else code


@dataclass
class Needs:
    groups: Groups = field(default_factory=list)
    unknown: list[str] = field(default_factory=list)  # kept, though the catalogue lacks them
    prose: list[str] = field(default_factory=list)  # left out, such as "consent of the instructor"


def read_prerequisites(text: str, codes: Codes) -> Needs:
    """Raises ValueError with the cause."""
    text = _GRADE.sub(" ", unicodedata.normalize("NFKC", text)).strip(" .。")
    if column_key(text) in _NOTHING:
        return Needs()
    parser = _Parser([piece.strip() for piece in _JOINTS.split(text) if piece.strip()], codes)
    groups = list(dict.fromkeys(parser.clauses(0)))
    if parser.pieces:
        raise _brackets()
    parser.needs.groups = [each for each in groups if not any(set(other) < set(each) for other in groups)]
    return parser.needs


def write_prerequisites(groups: Sequence[Sequence[str]]) -> str:
    return " and ".join(
        f"({' or '.join(each)})" if len(each) > 1 < len(groups) else " or ".join(each) for each in groups
    )


class _Parser:
    def __init__(self, pieces: list[str], codes: Codes) -> None:
        self.pieces, self.codes, self.needs = pieces, codes, Needs()
        self.prefix = ""  # of the last code, for "MATH 101 or 102"

    def ahead(self) -> str:
        return self.pieces[0].casefold() if self.pieces else ""

    def clauses(self, depth: int) -> Groups:
        """Semicolons join most loosely."""
        if depth > MOST_DEPTH:
            raise _too_tangled()
        return self.series(lambda: self.series(lambda: self.operand(depth), _COMMAS | _AND | _OR), {";"})

    def series(self, read: Callable[[], Groups], joints: set[str], *, one_of: bool = False) -> Groups:
        operands, words = [read()], set()
        while self.ahead() in joints:
            joint = self.pieces.pop(0).casefold()
            if joint in _COMMAS | {";"} and self.ahead() in _AND | _OR:
                joint = self.pieces.pop(0).casefold()
            words.add("or" if joint in _OR else "and" if joint in _AND else "comma")
            if self.pieces:
                operands.append(read())
            last = joint
        listed = words == {"or", "comma"} and last in _OR - {"/", "|"}  # "A, B or C"
        if "or" in words and len(words) > 1 and not (listed or one_of):
            raise ValueError(_("its prerequisites mix “and” with “or”; add brackets, as in “A and (B or C)”"))
        if "or" not in words and not one_of:
            return [group for each in operands for group in each]
        options = [each for each in operands if each]
        if prod(map(len, options)) > MOST_GROUPS:
            raise _too_tangled()
        return [tuple(dict.fromkeys(sum(choice, ()))) for choice in product(*options)] if options else []

    def operand(self, depth: int) -> Groups:
        for size in range(min(LONGEST_NAME, len(self.pieces)), 0, -1):
            span = self.pieces[:size]
            whole = span.count("(") == span.count(")") and (span[-1] == ")" or not _JOINTS.fullmatch(span[-1]))
            if whole and not _JOINTS.fullmatch(span[0]) and (code := self.codes.find(" ".join(span))):
                del self.pieces[:size]
                return self.course(code)
        piece = self.pieces.pop(0) if self.pieces else ")"
        if piece in ("(", "["):
            groups = self.clauses(depth + 1)
            if self.ahead() not in (")", "]"):
                raise _brackets()
            self.pieces.pop(0)
            return groups
        if re.match(r"(any )?one of|either", piece, re.I):
            return self.series(lambda: self.operand(depth + 1), _COMMAS | _OR, one_of=True)
        if _JOINTS.fullmatch(piece):
            raise _brackets()
        code = self.prefix + tidy_code(piece) if piece[0].isdigit() else tidy_code(piece)
        if known := self.codes.find(code):
            return self.course(known)
        if _CODE.fullmatch(code) and not re.search(r"\d\s+\w\w", piece):
            self.needs.unknown.append(code)
            return self.course(code)
        if re.search(r"[A-Za-z]{2} ?\d{3}", piece):
            raise ValueError(_("in its prerequisites, “%(text)s” is more than one code") % {"text": shorten(piece)})
        self.needs.prose.append(piece)
        return []

    def course(self, code: str) -> Groups:
        self.prefix = re.split(r"\d", code)[0]
        return [(code,)]


def _brackets() -> ValueError:
    return ValueError(_("its prerequisites have a bracket or a joining word out of place"))


def _too_tangled() -> ValueError:
    return ValueError(_("its prerequisites have too many alternatives; simplify them"))
