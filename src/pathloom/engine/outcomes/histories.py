"""Habits and grade trends from dated records, as they were known on a given day.

A row's figures come from her own records up to her cut-off alone, so they are the same in every fold.
Times are days from any origin, such as the start of her course.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np

from pathloom.engine.surveys.dataset import Measure, Variable
from pathloom.translation import gettext as _

RECENT_DAYS = 14
LOW_SCORE = 0.5


@dataclass(frozen=True, eq=False)
class Work:
    """Each piece of work that was set for each row, handed in or not. All arrays are (pieces,)."""

    row: np.ndarray  # whose it is
    due: np.ndarray  # NaN for no deadline
    handed_in: np.ndarray  # NaN for never
    score: np.ndarray  # from 0 to 1; NaN for none
    weight: np.ndarray | None = None  # in the final grade; by default all count alike
    marked: np.ndarray | None = None  # when the score became known; by default on handing in


@dataclass(frozen=True, eq=False)
class Activity:
    """Each thing that a row did, such as answering a question. All arrays are (events,)."""

    row: np.ndarray
    time: np.ndarray
    score: np.ndarray | None = None  # from 0 to 1; NaN for none


def describe_work(work: Work, cut_offs: np.ndarray) -> tuple[Variable, ...]:
    """`cut_offs` has a time for each row. What cannot be known, such as the trend of one score, is NaN."""
    rows, now = _Rows(work.row, len(cut_offs)), cut_offs[work.row]
    weight = np.ones(len(now)) if work.weight is None else work.weight
    handed, due = work.handed_in <= now, work.due <= now
    marked = handed & ~np.isnan(work.score) & (True if work.marked is None else work.marked <= now)
    missed, dated = due & ~handed, handed & ~np.isnan(work.due)
    counted, earned, early = marked | missed, np.where(marked, work.score, 0), work.due - work.handed_in
    last_score = rows.latest(work.score, work.handed_in, marked)
    return _variables(
        ("work_due", _("Pieces of work due"), rows.total(1, due)),
        ("work_handed_in", _("Pieces of work handed in"), rows.total(1, handed)),
        ("work_missed", _("Pieces of work missed"), rows.total(1, missed)),
        ("share_missed", _("Share of due work missed"), rows.mean(missed, due)),
        ("latest_missed", _("Missed the latest piece of work"), rows.latest(missed, work.due, due)),
        ("weight_missed", _("Weight of the work missed"), rows.total(weight, missed)),
        ("share_late", _("Share of work handed in late"), rows.mean(early < 0, dated)),
        ("days_early", _("Days ahead of deadlines, on average"), rows.mean(early, dated)),
        ("latest_days_early", _("Days ahead of the latest deadline"), rows.latest(early, work.handed_in, dated)),
        ("days_since_work", _("Days since handing in work"), rows.least(now - work.handed_in, handed)),
        ("mean_score", _("Average score"), rows.mean(work.score, marked)),
        ("weighted_score", _("Weighted score, with missed work as zero"), rows.mean(earned, counted, weight)),
        ("lowest_score", _("Lowest score"), rows.least(work.score, marked)),
        ("highest_score", _("Highest score"), -rows.least(-work.score, marked)),
        ("latest_score", _("Latest score"), last_score),
        ("low_scores", _("Scores under half marks"), rows.total(work.score < LOW_SCORE, marked)),
        ("score_trend", _("Trend of scores"), rows.trend(work.score, work.handed_in, marked)),
    )


def describe_activity(activity: Activity, cut_offs: np.ndarray) -> tuple[Variable, ...]:
    """Days are counted back from each row's cut-off."""
    rows, ago = _Rows(activity.row, len(cut_offs)), cut_offs[activity.row] - activity.time
    past = ago >= 0
    recent, earlier = past & (ago < RECENT_DAYS), (ago >= RECENT_DAYS) & (ago < 2 * RECENT_DAYS)
    first_of_day = np.zeros(len(ago), bool)
    first_of_day[np.unique(activity.row + 1j * np.floor(ago), return_index=True)[1]] = True
    lately = rows.total(first_of_day, recent)
    figures = [
        ("activity", _("Things done"), rows.total(1, past)),
        ("active_days", _("Days with activity"), rows.total(first_of_day, past)),
        ("recent_active_days", _("Days with activity in the last two weeks"), lately),
        (
            "activity_trend",
            _("Change in active days from the two weeks before"),
            lately - rows.total(first_of_day, earlier),
        ),
        ("days_idle", _("Days since the last activity"), np.floor(rows.least(ago, past))),
    ]
    if activity.score is not None:
        scored = past & ~np.isnan(activity.score)
        figures += [
            ("practice_score", _("Average score in practice"), rows.mean(activity.score, scored)),
            ("recent_practice_score", _("Score in the last two weeks"), rows.mean(activity.score, scored & recent)),
            ("practice_trend", _("Trend of scores in practice"), rows.trend(activity.score, activity.time, scored)),
        ]
    return _variables(*figures)


def _variables(*figures: tuple[str, str, np.ndarray]) -> tuple[Variable, ...]:
    """Rounding keeps the order of the records, which moves a sum's last digits, from mattering."""
    return tuple(Variable(name, Measure.NUMBER, values.round(6) + 0.0, label) for name, label, values in figures)


@dataclass(frozen=True, eq=False)
class _Rows:
    """Sums up each row's chosen records."""

    owner: np.ndarray
    count: int

    def total(self, values: Any, chosen: np.ndarray) -> np.ndarray:
        return np.bincount(self.owner, np.where(chosen, values, 0), self.count).astype(float)

    def mean(self, values: np.ndarray, chosen: np.ndarray, weights: Any = 1) -> np.ndarray:
        whole = self.total(weights, chosen)
        return self.total(values * weights, chosen) / np.where(whole > 0, whole, np.nan)

    def least(self, values: np.ndarray, chosen: np.ndarray) -> np.ndarray:
        least = np.full(self.count, np.nan)
        np.fmin.at(least, self.owner[chosen], values[chosen])
        return least

    def latest(self, values: np.ndarray, times: np.ndarray, chosen: np.ndarray) -> np.ndarray:
        """Records that tie for the latest are averaged."""
        return self.mean(values, chosen & (times == -self.least(-times, chosen)[self.owner]))

    def trend(self, values: np.ndarray, times: np.ndarray, chosen: np.ndarray) -> np.ndarray:
        """How far the least-squares line rises from her first record to her last."""
        span = -self.least(-times, chosen) - self.least(times, chosen)
        apart = times - self.mean(times, chosen)[self.owner]
        return span * self.total(apart * values, chosen) / np.where(span > 0, self.total(apart**2, chosen), np.nan)
