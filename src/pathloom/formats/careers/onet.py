"""The O*NET database as downloaded: the text or the Excel release, as a zip, a folder or some of its files."""

import re
import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from statistics import StatisticsError, linear_regression
from typing import Any

from pathloom.engine.careers.occupation import RIASEC, Need, Occupation
from pathloom.engine.careers.vocabulary import SKILLS
from pathloom.errors import InputError
from pathloom.formats.careers.directions import direction_of
from pathloom.formats.careers.release import Part, find_parts
from pathloom.formats.structured import opening
from pathloom.formats.tables.cells import clean_text, column_key, is_missing, read_number
from pathloom.formats.tables.reading import open_table
from pathloom.formats.tables.roles import require
from pathloom.formats.unpacking import Member
from pathloom.translation import comma_list
from pathloom.translation import gettext as _

MAX_OCCUPATIONS = 5_000
MAX_ROWS = 500_000  # of one file
CREDIT = (
    "Includes information from the %s by the U.S. Department of Labor, Employment and Training Administration "
    "(USDOL/ETA). Used under the CC BY 4.0 license. O*NET® is a trademark of USDOL/ETA. Pathloom has rescaled its "
    "ratings. USDOL/ETA has not approved, endorsed, or tested these modifications."
)
_SCALES = {"IM": (1, 5), "LV": (0, 7), "OI": (1, 7)}  # IH holds the codes of high points, which are not scores
_CODE = "O*NET-SOC Code"
_RATED = (Part.SKILLS, Part.ESSENTIAL, Part.TRANSFERABLE, Part.KNOWLEDGE, Part.INTERESTS)
_NAMED = {(skill.kind, column_key(skill.name)): skill.id for skill in SKILLS.values()}


@dataclass(frozen=True)
class Onet:
    occupations: tuple[Occupation, ...]  # keyed by code, in the order of their codes
    release: str  # such as "29.3"; empty without the release's Read Me
    credit: str
    files: tuple[str, ...]  # that were read
    notes: tuple[str, ...]  # on what is missing or was left out


def read_onet(source: str | Path | Iterable[str | Path | tuple[Path, str]], name: str = "") -> Onet:
    """One zip, folder or file, or several. `name`, or the second of a pair, is what an upload was called."""
    given = [(Path(source), name or Path(source).name)] if isinstance(source, str | Path) else source
    members = [Member(*each) if isinstance(each, tuple) else Member(Path(each), Path(each).name) for each in given]
    with tempfile.TemporaryDirectory() as scratch:
        parts = find_parts(members, Path(scratch))
        if not parts.keys() - {Part.READ_ME}:
            message = _("%(file)s: no file of the O*NET database was found. Add its text or Excel zip, or: %(parts)s.")
            names = comma_list(member.name for member in members[:5])
            raise InputError(message % {"file": names, "parts": "Occupation Data, Skills, Knowledge, Interests"})
        return _Reader(parts).read()


class _Reader:
    def __init__(self, parts: dict[Part, list[Member]]) -> None:
        self.parts = parts
        self.files: list[str] = []
        self.notes: list[str] = []
        self.titles: dict[str, tuple[str, str]] = {}
        self.ratings: dict[str, dict[tuple[str, str], float | None]] = defaultdict(dict)  # None where suppressed
        self.strange: set[str] = set()
        self._place = ("", 0)  # the file and row being read

    def read(self) -> Onet:
        for code, title, description in self._rows(Part.OCCUPATIONS, {"Title": _title, "Description": clean_text}, 1):
            self.titles[code] = (title, description)
        for part in _RATED:
            self._read_ratings(part)
        zones = dict(self._rows(Part.ZONES, {"Job Zone": _zone}))
        related = defaultdict(list)
        for code, other, index in self._rows(Part.RELATED, {f"Related {_CODE}": _code, "Index": read_number}):
            related[code].append((index, other))
        if not self.titles:
            raise InputError(_("The file Occupation Data is missing or has no rows. It names the occupations: add it."))
        if len(self.titles) > MAX_OCCUPATIONS:
            raise InputError(_("There are more than the limit of %d occupations.") % MAX_OCCUPATIONS)
        versions = (re.search(r"O\*NET (\d+\.\d+)", opening(each.path)) for each in self.parts.get(Part.READ_ME, ()))
        release = next((version[1] for version in versions if version), "")
        credit = CREDIT % " ".join(filter(None, ("O*NET", release, "Database")))
        needs = self._needs()
        occupations = tuple(
            Occupation(
                key=code,
                title=title,
                description=description,
                needs=needs.get(code, {}),
                interests=self._interests(code),
                zone=zones.get(code, 0),
                related=tuple(other for _index, other in sorted(set(related.get(code, ()))) if other in self.titles),
                code=code,
                direction=direction_of(code),
                credit=credit,
            )
            for code, (title, description) in sorted(self.titles.items())
        )
        self._note_losses(occupations, {*self.ratings, *zones, *related} - self.titles.keys())
        return Onet(occupations, release, credit, tuple(self.files), tuple(self.notes))

    def _rows(
        self, part: Part, columns: dict[str, Callable[[str], Any]], optional: int = 0
    ) -> Iterator[tuple[Any, ...]]:
        """Each row's code and cells, as read by `columns`, whose last `optional` may be absent."""
        if part not in self.parts:
            return
        member, *others = self.parts[part]
        if others:
            message = _("%(first)s and %(second)s hold the same table. Add one release, in one format.")
            raise InputError(message % {"first": member.name, "second": others[0].name})
        columns = {_CODE: _code, **columns}
        keys = set(map(column_key, columns))
        readers = [lru_cache(2048)(reader) for reader in columns.values()]  # most cells repeat
        self.files.append(member.name)
        with open_table(member.path, name=member.name, known=lambda cell: column_key(cell) in keys) as table:
            positions = [table.find(column) for column in columns]
            found = {column: at for column, at in zip(columns, positions, strict=True) if at is not None}
            require(table, list(columns)[: len(columns) - optional], found)
            number = 0
            for number, cells in table.rows(positions):
                if number > MAX_ROWS:
                    message = _("%(file)s has more than the limit of %(limit)s rows.")
                    raise InputError(message % {"file": member.name, "limit": f"{MAX_ROWS:,}"})
                row: list[Any] = []
                try:
                    for reader, cell in zip(readers, cells, strict=True):
                        row.append(reader(cell))
                except ValueError as cause:
                    raise table.cell_error(number, positions[len(row)] or 0, cells[len(row)], cause) from None
                self._place = (member.name, number)
                yield tuple(row)
            self.notes += table.left_out
        if not number:
            raise InputError(_("%(file)s has a header and no rows.") % {"file": member.name})

    def _read_ratings(self, part: Part) -> None:
        columns: dict[str, Callable[[str], Any]] = {
            "Element ID": clean_text,
            "Element Name": clean_text,
            "Scale ID": lambda text: clean_text(text).upper(),
            "Data Value": lambda text: None if is_missing(text) else read_number(text),
            "Recommend Suppress": _flag,
            "Not Relevant": _flag,
            "Title": clean_text,
        }
        elements: dict[tuple[str, str], str | None] = {}
        for code, key, name, scale, value, suppressed, irrelevant, title in self._rows(part, columns, 3):
            if title and Part.OCCUPATIONS not in self.parts:
                self.titles[code] = (title, "")  # the Excel release repeats the title in every row
            if scale not in _SCALES:
                continue
            if (key, name) not in elements:
                elements[key, name] = _element(part, key, name)
            if (element := elements[key, name]) is None:
                self.strange.add(name)
                continue
            low, high = _SCALES[scale]
            if value is not None and not low <= value <= high:
                raise self._fault(_("%(value)g is outside the scale %(scale)s") % {"value": value, "scale": scale})
            rating = None if suppressed or value is None else round((value - low) / (high - low), 4)
            rating = 0.0 if irrelevant else rating
            if self.ratings[code].setdefault((element, scale), rating) != rating:
                raise self._fault(_("%(code)s already has another rating of %(name)s") % {"code": code, "name": name})

    def _fault(self, cause: str) -> InputError:
        file, row = self._place
        return InputError(_("%(file)s, row %(row)d: %(cause)s.") % {"file": file, "row": row, "cause": cause})

    def _needs(self) -> dict[str, dict[str, Need]]:
        """A suppressed importance leaves its need out. A suppressed level is read off the skill's importance."""
        needs: dict[str, dict[str, Need]] = defaultdict(dict)
        dropped = estimated = 0
        for skill in SKILLS:
            pairs = {
                code: (ratings[skill, "IM"], ratings.get((skill, "LV")))
                for code, ratings in sorted(self.ratings.items())
                if (skill, "IM") in ratings
            }
            slope, intercept = _line([(x, y) for x, y in pairs.values() if x is not None and y])
            for code, (importance, level) in pairs.items():
                if importance is None:
                    dropped += 1
                    continue
                if level is None:
                    estimated += 1
                    level = round(min(max(intercept + slope * importance, 0), 1), 4)
                needs[code][skill] = Need(importance, level)
        if dropped:
            self.notes.append(_("Needs left out because their importance is suppressed or empty: %d.") % dropped)
        if estimated:
            self.notes.append(
                _("Levels that are suppressed or empty, and were estimated from importance: %d.") % estimated
            )
        return needs

    def _interests(self, code: str) -> tuple[float, ...]:
        scores = (self.ratings.get(code, {}).get((kind, "OI")) for kind in RIASEC)
        known = tuple(score for score in scores if score is not None)
        return known if len(known) == len(RIASEC) else ()

    def _note_losses(self, occupations: Sequence[Occupation], unlisted: set[str]) -> None:
        halves = (Part.ESSENTIAL, Part.TRANSFERABLE)
        skills = () if Part.SKILLS in self.parts else halves if self.parts.keys() & halves else (Part.SKILLS,)
        losses = {
            Part.OCCUPATIONS: _("occupations have no descriptions"),
            **dict.fromkeys(skills, _("profiles lack those skills")),
            Part.KNOWLEDGE: _("profiles lack the knowledge areas"),
            Part.INTERESTS: _("these careers cannot be ranked by interests"),
            Part.ZONES: _("the preparation that they need is not known"),
        }
        for part, loss in losses.items():
            if part not in self.parts:
                self.notes.append(_("The file %(part)s is missing, so %(loss)s.") % {"part": part, "loss": loss})
        if bare := sum(not occupation.needs for occupation in occupations):
            self.notes.append(_("Occupations with no skill profile: %d.") % bare)
        if unlisted:
            self.notes.append(_("Left out, since Occupation Data does not list them: %s.") % _some(unlisted))
        if self.strange:
            self.notes.append(_("Left out, since they are not known skills or interests: %s.") % _some(self.strange))


def _element(part: Part, key: str, name: str) -> str | None:
    """By name first, in case a release numbers its elements anew."""
    if part == Part.INTERESTS:
        return column_key(name) if column_key(name) in RIASEC else None
    kind = "knowledge" if part == Part.KNOWLEDGE else "skill"
    return _NAMED.get((kind, column_key(name))) or (key if key in SKILLS else None)


def _line(points: list[tuple[float, float]]) -> tuple[float, float]:
    try:
        slope, intercept = linear_regression([x for x, _y in points], [y for _x, y in points])
    except StatisticsError:
        return 1, 0
    return slope, intercept


def _some(names: Iterable[str]) -> str:
    names = sorted(names)
    return comma_list(name[:60] for name in names[:5]) + (f", … ({len(names)})" if names[5:] else "")


def _code(text: str) -> str:
    code = re.sub("[‐‑–−]", "-", clean_text(text))
    if not re.fullmatch(r"\d\d-\d{4}\.\d\d", code, re.ASCII):
        raise ValueError(_("a code looks like 11-1011.00"))
    return code


def _title(text: str) -> str:
    if not (title := clean_text(text)):
        raise ValueError(_("an occupation needs a title"))
    return title


def _zone(text: str) -> int:
    zone = 0 if is_missing(text) else read_number(text)
    if zone not in range(6):
        raise ValueError(_("a job zone is a whole number from 1 to 5"))
    return int(zone)


def _flag(text: str) -> bool:
    if not is_missing(text) and text.upper() not in ("Y", "N", "YES", "NO", "TRUE", "FALSE"):
        raise ValueError(_("it must be Y, N or empty"))
    return text.upper() in ("Y", "YES", "TRUE")
