"""The split that a user asks for, checked against her events and put into words."""

import math
from contextlib import suppress
from datetime import UTC, datetime

import numpy as np

from pathloom.engine.recommend.splits import Split
from pathloom.errors import InputError
from pathloom.formats.logs.times import read_date
from pathloom.formats.recommend.usage import Usage
from pathloom.formats.tables.cells import read_number

DEFAULT_CUT = "80%"


def read_share(text: str) -> float | None:
    """From 10% or 0.1. None for anything that is not above nothing and below the whole."""
    with suppress(ValueError):
        share = read_number(text.strip().removesuffix("%").strip()) / (100 if "%" in text else 1)
        return share if 0 < share < 1 else None
    return None


def make_split(usage: Usage, *, cut: str | None, withhold: float | None, seed: int) -> tuple[Split, list[str]]:
    """With no `cut`, leave-last-out. Also gives the method in sentences."""
    split, method = _leave_last_out(usage) if cut is None else _cut_in_time(usage, cut.strip())
    if not withhold:
        return split, [method]
    split = split.withholding(withhold, seed)
    if not len(split.training):
        raise InputError(f"Withholding {withhold:.0%} of the items of {usage.events.name} leaves nothing to fit on.")
    return split, [
        method,
        f"Items that lost their training events and kept their triples: {split.withheld.sum():,} (seed {seed}). "
        "That lowers the figures of the other slices too.",
    ]


def _leave_last_out(usage: Usage) -> tuple[Split, str]:
    split = Split.last(usage.catalogue, usage.events.histories)
    if not len(split.target):
        raise InputError(f"No learner in {usage.events.name} has three different items, so none can be held out.")
    return split, "Each learner with at least three items gives up her last, and the models are fitted on the rest."


def _cut_in_time(usage: Usage, text: str) -> tuple[Split, str]:
    events = usage.events
    if events.moments is None:
        advice = "Name a column whose times differ with --column time=NAME, or use --split last."
        raise InputError(f"{events.name} has no times to cut at. {advice}")
    if np.isnan(events.moments).any():
        raise InputError(f"{events.name} has events without a time, which may lie on either side of the cut.")
    dated = events.histories.time is not None

    def shown(moment: float) -> str:
        return f"{datetime.fromtimestamp(moment, UTC):%Y-%m-%d %H:%M:%S} UTC" if dated else f"{moment:.15g}"

    cut = _read_cut(text, events.moments, dated)
    later = events.moments >= cut
    if later.all() or not later.any():
        raise InputError(
            f"--cut {text} leaves nothing to {'fit on' if later.all() else 'score'}: the events of {events.name} "
            f"run from {shown(events.moments.min())} to {shown(events.moments.max())}."
        )
    return Split.at(usage.catalogue, events.histories, later), (
        f"The models are fitted on the events before {shown(cut)}. Each learner gets one list, from her history up to "
        "then, and every new item that she took later is a target."
    )


def _read_cut(text: str, moments: np.ndarray, dated: bool) -> float:
    if share := read_share(text):
        return float(np.sort(moments)[min(round(share * len(moments)), len(moments) - 1)])
    if dated and len(text) == 4 and text.isdecimal():
        text += "-01-01"
    if dated and len(readings := {each for each in read_date(text, UTC) if not math.isnan(each)}) == 1:
        return readings.pop()
    with suppress(ValueError):
        return read_number(text)
    example = "a date such as 2026-03-31" if dated else "a value of the time column"
    raise InputError(f"--cut {text}: write {example}, or the share of events to fit on, such as 80%.")
