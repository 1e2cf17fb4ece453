"""The chance of passing a course: the site's past attempts, and what the model that serves makes of hers."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from functools import lru_cache
from typing import Any
from uuid import UUID

import numpy as np
from django.db.models import Count, Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from pathloom.engine.advising.catalogue import Listing, Result, Taken
from pathloom.engine.advising.success import FEATURES, Past, Tally, past_attempts, table_of
from pathloom.engine.surveys.dataset import Dataset, Measure, Variable
from pathloom.web.classes.api import Class
from pathloom.web.outcomes.api import Cases, Outcome, register_outcome, serving_predictor
from pathloom.web.registry.api import Calendar, Kind, Record, audit_groups_of_students, histories, read_calendar

KEY, PASSED, NOT_PASSED = "course-success", "passed", "not passed"
RECOUNT_SECONDS = 300  # a correction changes no token, so counts are also taken again this often
LABELS = dict(
    zip(
        FEATURES,
        (
            *(_("Number of courses finished"), _("Share of courses passed"), _("Mean grade"), _("Latest grades")),
            *(_("Trend of grades"), _("Grades in this subject"), _("Grades in its prerequisites")),
            *(_("Earlier attempts at it"), _("The course's pass rate"), _("The course's year")),
            _("The course's credits"),
        ),
        strict=True,
    )
)


class Outlook:
    """One student's, for the coming term."""

    def __init__(self, taken: Sequence[Taken], calendar: Calendar, now: datetime) -> None:
        self._predictor: Any = serving_predictor(KEY, now)
        self._tallies = tallies(calendar, now) if self._predictor else {}
        self._past = Past(taken if self._predictor else (), calendar.listings)

    def chances(self, listings: Sequence[Listing]) -> np.ndarray:
        found = np.full(len(listings), np.nan)
        known = [at for at, each in enumerate(listings) if self._past.is_enough(self._tallies.get(each.code, Tally()))]
        if known:
            table = self._table([listings[at] for at in known])
            doubted = [bool(each) for each in self._predictor.doubts(table)]
            found[known] = np.where(doubted, np.nan, self._predictor.predict(table))
        return found

    def reasons(self, listing: Listing) -> list[tuple[str, bool]]:
        """For a course that has a chance: what moves it most, and whether upward."""
        found = self._predictor.reasons(self._table([listing]))[0]
        return [(str(LABELS[each.column]), each.effect > 0) for each in found if each.value]

    def _table(self, listings: Sequence[Listing]) -> Dataset:
        return table_of([self._past.features(each, self._tallies[each.code]) for each in listings])


def tallies(calendar: Calendar, now: datetime) -> dict[str, Tally]:
    """By code. Advice is for the term after all on record, so every result counts."""
    return _tallies(calendar.token, int(now.timestamp() // RECOUNT_SECONDS)) if calendar.token else {}


@lru_cache(maxsize=1)
def _tallies(token: UUID, period: int) -> dict[str, Tally]:
    ended = Record.objects.current().filter(kind=Kind.COURSE).exclude(result=Result.ENROLLED)
    rows = ended.values_list("code").annotate(Count("pk"), passes=Count("pk", filter=Q(result=Result.PASSED)))
    return {code: Tally(results, passes) for code, results, passes in rows}


def count_results() -> int:
    return sum(each.results for each in tallies(read_calendar(), timezone.now()).values())


def is_simulated() -> bool:
    """Whether the registry holds the demo's students."""
    return Class.objects.filter(simulated=True, enrolments__user__registration__isnull=False).exists()


def past_cases(now: datetime) -> Cases:
    taken = histories()
    attempts = past_attempts(read_calendar().listings, taken)
    groups = audit_groups_of_students(set(attempts.students))
    traits = sorted({trait for own in groups.values() for trait in own})
    return Cases(
        Dataset(tuple(replace(each, label=str(LABELS[each.name])) for each in attempts.table.variables)),
        Variable("result", Measure.CATEGORY, np.where(attempts.passed, PASSED, NOT_PASSED).astype(object)),
        attempts.students,
        {trait: [groups.get(who, {}).get(trait, "") for who in attempts.students] for trait in traits},
        simulated=is_simulated(),
    )


def register_success() -> None:
    about = _(
        "Whether a student passes a course, from her results in earlier terms and the course's pass rate until then. "
        "Course advice tells it in words."
    )
    register_outcome(Outcome(KEY, _("Passing a course"), past_cases, count_results, about, PASSED))
