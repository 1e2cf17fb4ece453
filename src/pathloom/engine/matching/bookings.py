"""How much of an offer is in use, and when.

A period holds its start and not its end, so one booking may start as another ends. Give times in UTC: Python compares
two times of one zone by their clocks, which repeat an hour each autumn.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from itertools import groupby, pairwise


@dataclass(frozen=True)
class Stretch:
    """An amount that is in use, or that is free, throughout a period."""

    starts: datetime
    ends: datetime
    amount: int


def loads(uses: Iterable[Stretch], starts: datetime, ends: datetime) -> list[Stretch]:
    """The whole period, cut wherever the total in use changes."""
    if ends <= starts:
        return []
    changes: Counter[datetime] = Counter()
    for use in uses:
        if use.starts < ends and starts < use.ends:
            changes[max(use.starts, starts)] += use.amount
            changes[min(use.ends, ends)] -= use.amount
    cuts = sorted({starts, ends, *(moment for moment, change in changes.items() if change)})
    stretches, load = [], 0
    for first, last in pairwise(cuts):
        load += changes[first]
        stretches.append(Stretch(first, last, load))
    return stretches


def peak(uses: Iterable[Stretch], starts: datetime, ends: datetime) -> int:
    """The most in use at any one moment of the period."""
    return max((each.amount for each in loads(uses, starts, ends)), default=0)


def free(uses: Iterable[Stretch], capacity: int, starts: datetime, ends: datetime) -> list[Stretch]:
    """The whole period, cut wherever the amount left changes."""
    return [Stretch(each.starts, each.ends, max(capacity - each.amount, 0)) for each in loads(uses, starts, ends)]


def longest_opening(left: Iterable[Stretch], amount: int) -> Stretch | None:
    """Of what `free` gave, the longest unbroken period with this amount left; the earliest, of equals."""
    runs = [list(run) for enough, run in groupby(left, lambda each: each.amount >= amount) if enough]
    openings = [Stretch(run[0].starts, run[-1].ends, amount) for run in runs]
    return max(openings, key=lambda each: each.ends - each.starts, default=None)
