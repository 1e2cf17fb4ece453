"""A student's record as the model of career direction reads it. Only dated records can be wound back in time."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from math import nan
from statistics import fmean
from typing import Any

import numpy as np
from django.utils.translation import gettext as _

from pathloom.engine.advising.catalogue import Listing, Result
from pathloom.engine.careers.vocabulary import SKILLS
from pathloom.engine.surveys.dataset import SMALLEST_GROUP, Dataset, Measure, Variable
from pathloom.formats.registry.terms import read_term
from pathloom.web.registry.api import Kind

RECORD = ("kind", "code", "term", "result", "score", "when", "skills")
FEWEST_COURSES = 3
MOST_COLUMNS = 100
PROGRAMME = "programme"
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_NAMED_MONTH = re.compile(rf"(?<![a-z])({'|'.join(_MONTHS)})")
_YEAR_FIRST = re.compile(r"\d{4} ?[-/.年] ?(1[0-2]|0[1-9]|[1-9](?=[-/.月]))(?!\d)")
_YEAR_LAST = re.compile(r"(?:(\d\d?)[-/.])?(\d\d?)[-/.]\d{4}")

Features = dict[str, Any]


def features_of(
    programme: str, records: Iterable[Sequence[Any]], listings: Mapping[str, Listing], before: int
) -> Features | None:
    """From rows of RECORD that began before a month, counted as `Term.start` is. None with too few courses.

    Shares and means, unlike totals, mean the same for a second-year student as for a graduate.
    """
    found: Features = {PROGRAMME: programme}
    subjects, grades = [], defaultdict(list)
    for kind, code, term, result, score, when, skills in records:
        if kind != Kind.COURSE:
            if (month := _month(when)) is not None and month < before:
                found |= {f"did:{kind}": 1.0} | {f"skill:{skill}": 1.0 for skill in skills if skill in SKILLS}
        elif term is not None and term < before and result in (Result.PASSED, Result.FAILED):
            subjects.append(listings[code].subject if code in listings else "")
            for subject in {"", subjects[-1]} if score is not None else ():
                grades[subject].append(score)
    if len(subjects) < FEWEST_COURSES:
        return None
    found |= {f"share:{name}": 100 * count / len(subjects) for name, count in Counter(subjects).items() if name}
    return found | {f"grade:{name}": 100 * fmean(scores) for name, scores in grades.items()}


def _month(when: str) -> int | None:
    """The latest that it can have begun in, so that a vague date never passes for one before graduation."""
    text = unicodedata.normalize("NFKC", when).casefold()
    years = [int(each) for each in re.findall(r"(?<!\d)(?:19|20)\d\d(?!\d)", text)]
    if not years:
        return None
    if named := _NAMED_MONTH.search(text):
        return years[0] * 12 + _MONTHS.index(named[0][:3])
    if dated := _YEAR_FIRST.match(text):
        return years[0] * 12 + int(dated[1]) - 1
    if dated := _YEAR_LAST.match(text):  # the day and the month, in either order
        return years[0] * 12 + max((int(each) for each in dated.groups("99") if int(each) <= 12), default=12) - 1
    try:
        return read_term(when).start
    except ValueError:
        return years[0] * 12 + 11


def common_columns(people: Iterable[Features]) -> list[str]:
    counts = sorted(Counter(name for each in people for name in each).items(), key=lambda pair: (-pair[1], pair[0]))
    return sorted({PROGRAMME, *(name for name, count in counts[:MOST_COLUMNS] if count >= SMALLEST_GROUP)})


def table_of(rows: Sequence[Features], columns: Iterable[str], *, labelled: bool = True) -> Dataset:
    variables = []
    for name in columns:
        label = _label(name) if labelled else ""
        if name == PROGRAMME:
            variables.append(Variable(name, Measure.CATEGORY, np.array([each[name] for each in rows], object), label))
        else:
            absent = nan if name.startswith("grade:") else 0.0
            variables.append(Variable(name, Measure.NUMBER, np.array([each.get(name, absent) for each in rows]), label))
    return Dataset(tuple(variables))


def _label(name: str) -> str:
    kind, _colon, about = name.partition(":")
    if kind == "share":
        return _("Share of courses in %s") % about
    if kind == "grade":
        return _("Mean grade in %s") % about if about else _("Mean grade")
    if kind == "skill":
        return _("Practical experience of %s") % SKILLS[about].label
    if kind == "did":
        return _("An internship") if about == Kind.INTERNSHIP else _("A practical activity")
    return _("Programme")
