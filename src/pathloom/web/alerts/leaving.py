"""Who may leave without a degree, by the registry's results: the rule, and the model that past students teach."""

from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import datetime
from math import nan
from statistics import fmean

import numpy as np
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from pathloom.engine.advising.catalogue import Listing, Result, Taken
from pathloom.engine.surveys.dataset import Dataset, Measure, Variable
from pathloom.web.alerts.chances import POINTS, with_chances
from pathloom.web.alerts.signs import Risk, Sign, failed_courses
from pathloom.web.outcomes.api import Cases, Outcome, serving_predictor
from pathloom.web.registry.api import Status, Student, audit_groups_of_students, histories

KEY = "leaving"
LEFT = "left"
RECENT_TERMS = 2
SETTLED = 0.8  # of an intake must have gone; before that its leavers are known, and its graduates are not
SIMULATED = "(simulated)"  # ends the name of each of the demo's past students


def record_risks(records: Sequence[Sequence[Taken]], listings: Mapping[str, Listing], now: datetime) -> list[Risk]:
    """One for each student's courses."""
    ended = [_ended(taken) for taken in records]
    risks = [Risk(_signs(hers, listings), is_of_degree=True) for hers in ended]
    places = [place for place, hers in enumerate(ended) if hers]
    if places and (predictor := serving_predictor(KEY, now)):
        table = _table([ended[place] for place in places])
        for place, risk in zip(places, with_chances(predictor, table, [risks[each] for each in places]), strict=True):
            risks[place] = risk
    return risks


def past_cases(_now: datetime) -> Cases:
    """Each past student after each of her terms, with the results that she had by then."""
    students = Student.objects.in_bulk()
    records = {pk: taken for pk, taken in sorted(histories().items()) if taken and pk in students}
    gone = [pk for pk in records if students[pk].status != Status.CURRENT]
    sizes, sizes_gone = (Counter(records[pk][0].term for pk in some) for some in (records, gone))
    ids, rows = [], []
    for pk in gone:
        intake, ended = records[pk][0].term, _ended(records[pk])
        if sizes_gone[intake] < SETTLED * sizes[intake]:
            continue
        # A last term in which she left every course is her leaving itself, and no warning of it.
        last = max((each.term for each in ended if each.result is not Result.WITHDRAWN), default=-1)
        for term in sorted({each.term for each in ended if each.term <= last}):
            ids.append(pk)
            rows.append([each for each in ended if each.term <= term])
    outcomes = [LEFT if students[pk].status == Status.WITHDRAWN else "graduated" for pk in ids]
    groups = audit_groups_of_students(ids)
    traits = {"gender": _("Gender"), "age": _("Age"), "origin": _("Origin")}
    return Cases(
        _table(rows),
        Variable("outcome", Measure.CATEGORY, np.array(outcomes, object)),
        ids,
        {name: [groups.get(pk, {}).get(trait, "") for pk in ids] for trait, name in traits.items()},
        simulated=any(students[pk].name.endswith(SIMULATED) for pk in ids),
    )


def _ended(taken: Sequence[Taken]) -> list[Taken]:
    return [each for each in taken if each.result is not Result.ENROLLED]


def _signs(ended: Sequence[Taken], listings: Mapping[str, Listing]) -> tuple[Sign, ...]:
    latest = sorted({each.term for each in ended})[-RECENT_TERMS:]
    passed = {each.code for each in ended if each.result is Result.PASSED}
    codes = dict.fromkeys(each.code for each in ended if each.term in latest and each.code not in passed)
    sign = failed_courses([listings[code].title if code in listings else code for code in codes])
    return (sign,) if sign else ()


def _table(records: Sequence[Sequence[Taken]]) -> Dataset:
    labels = {
        "terms": _("Terms with results"),
        "share_passed": _("Share of courses passed"),
        "latest_lost": _("Courses failed or left in the latest term"),
        "mean_score": _("Mean grade"),
        "latest_score": _("Mean grade in the latest term"),
        "score_trend": _("Change in grade from earlier terms"),
        POINTS: _("Points by the rules"),
    }
    values = np.array([_features(each) for each in records], float).reshape(-1, len(labels)).round(6)
    return Dataset(
        tuple(Variable(name, Measure.NUMBER, values[:, at], label) for at, (name, label) in enumerate(labels.items()))
    )


def _features(ended: Sequence[Taken]) -> tuple[float, ...]:
    terms = {each.term for each in ended}
    latest = [each for each in ended if each.term == max(terms)]
    return (
        len(terms),
        fmean(each.result is Result.PASSED for each in ended),
        sum(each.result is not Result.PASSED for each in latest),
        _mean_grade(ended),
        _mean_grade(latest),
        _mean_grade(latest) - _mean_grade([each for each in ended if each.term < latest[0].term]),
        Risk(_signs(ended, {})).points,
    )


def _mean_grade(taken: Sequence[Taken]) -> float:
    return fmean([each.grade for each in taken if each.grade is not None] or [nan])


LEAVING = Outcome(
    key=KEY,
    title=gettext_lazy("Leaving without a degree"),
    rows=past_cases,
    size=lambda: Student.objects.exclude(status=Status.CURRENT).count(),
    about=gettext_lazy("For advisers' early warning: who leaves, from the registry's results up to each term."),
    positive=LEFT,
    rules=lambda table: table.by_name[POINTS].values,
)
