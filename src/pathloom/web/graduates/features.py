"""A student's record as the model of career direction reads it. Only dated records can be wound back in time."""

import re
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
    try:
        return read_term(when).start
    except ValueError:
        years = re.findall(r"(?<!\d)(?:19|20)\d\d(?!\d)", when)
        return int(max(years)) * 12 if years else None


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
