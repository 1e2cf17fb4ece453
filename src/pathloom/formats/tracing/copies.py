"""Spots copies of answers that nothing but their results gives away. Joining by those would leak, so it only warns."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from pathloom.engine.tracing.timeline import Timeline
from pathloom.translation import gettext as _

_LEAST_PAIRS, _LEAST_OF_A_KIND = 30, 8
_AGREEMENT = 0.85  # after right answers and after wrong ones; learners who truly try again often put a wrong one right
_RUN = 4  # so many agreements running make two concepts suspect

Pairs = tuple[Any, Any]  # the places of earlier answers, and of those that may be their copies


def copy_warnings(name: str, timeline: Timeline) -> list[str]:
    score, right = timeline.answers.score, timeline.answers.right
    for cause, (earlier, later) in _suspects(timeline) if len(score) else ():
        same = score[earlier] == score[later]
        kinds = same[right[earlier]], same[~right[earlier]]
        if len(same) >= _LEAST_PAIRS and all(len(k) >= _LEAST_OF_A_KIND and k.mean() >= _AGREEMENT for k in kinds):
            message = _(
                "%(file)s: %(count)s rows look like copies of earlier answers, which would give their results away "
                "and make every figure too good. %(cause)s Remove the copies, or add columns for the task and its "
                "exact time or order, so that each answer counts once."
            )
            return [message % {"file": name, "count": f"{same.sum():,}", "cause": cause}]
    return []


def _suspects(timeline: Timeline) -> Iterator[tuple[str, Pairs]]:
    """Each way in which answers of one learner and moment may be copies."""
    answers, moment = timeline.answers, timeline.moment[timeline.answered]
    codes: dict[Any, int] = {}
    subject = np.array([codes.setdefault(item.task or item.concepts, len(codes)) for item in answers.items])
    subject, unnamed = subject[answers.item], np.array([not item.task for item in answers.items])[answers.item]
    tied = (np.diff(answers.learner) == 0) & (moment[1:] == moment[:-1])
    sitting = np.concatenate([[0], np.cumsum(~tied)])
    alike = sitting * len(codes) + subject

    repeated = _("They repeat a learner, task (or concept) and result, as when rows or a whole export are there twice.")
    earlier, later = _neighbours(alike)
    yield repeated, (earlier, later)
    yield repeated, _halves(alike)
    adjacent = later - earlier == 1
    yield repeated, (earlier[adjacent], later[adjacent])

    split = _("They name no task and repeat a result under another concept, as when an answer has a row per skill.")
    before = np.flatnonzero(tied & unnamed[1:] & unnamed[:-1] & (np.diff(subject) != 0))
    yield split, (before, before + 1)
    yield split, _habitual((before, before + 1), subject, answers.score)
    earlier, later = _halves(sitting)
    kept = unnamed[earlier] & unnamed[later]
    yield split, (earlier[kept], later[kept])


def _neighbours(group: Any) -> Pairs:
    """Each member of a group with the next."""
    order = np.argsort(group, kind="stable")
    follows = np.diff(group[order]) == 0
    return order[:-1][follows], order[1:][follows]


def _halves(group: Any) -> Pairs:
    """The first half of each group of even size with its second half."""
    order = np.argsort(group, kind="stable")
    _groups, starts, sizes = np.unique(group[order], return_index=True, return_counts=True)
    start, size = np.repeat(starts, sizes), np.repeat(sizes, sizes)
    first = np.flatnonzero((size % 2 == 0) & (np.arange(len(order)) - start < size // 2))
    return order[first], order[first + size[first] // 2]


def _habitual(pairs: Pairs, subject: Any, score: Any) -> Pairs:
    """Those whose two concepts agreed the last few times. A pair's own results have no say, so chance picks none."""
    earlier, later = pairs
    runs: dict[tuple[int, int], int] = {}
    chosen = np.zeros(len(earlier), bool)
    columns = subject[earlier], subject[later], score[earlier] == score[later]
    for place, (one, other, same) in enumerate(zip(*(column.data for column in columns), strict=True)):
        run = runs.get((one, other), 0)
        chosen[place], runs[one, other] = run >= _RUN, run + 1 if same else 0
    return earlier[chosen], later[chosen]
