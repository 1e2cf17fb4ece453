"""Dates that look mistyped. Mastery fades up to a log's last date, so one of them would lower everybody's."""

from datetime import datetime, tzinfo

import numpy as np

from pathloom.errors import InputError
from pathloom.formats.logs.times import DAY
from pathloom.translation import gettext as _

LONG_GAP = 180 * DAY  # a year mistyped in a term's log leaves at least this
STRAY_SHARE = 0.01  # of a log's rows


def refuse_future(file: str, rows: np.ndarray, seconds: np.ndarray, latest: datetime, zone: tzinfo) -> None:
    future = np.flatnonzero(seconds > latest.timestamp())
    if not len(future):
        return
    message = _(
        "%(file)s, row %(row)d: %(time)s (%(zone)s) is in the future. Rows with such a date: %(count)s. "
        "Correct the dates, or leave out the time column."
    )
    time = f"{datetime.fromtimestamp(seconds[future[0]], zone):%Y-%m-%d %H:%M}"
    count = f"{len(np.unique(rows[future])):,}"
    raise InputError(message % {"file": file, "row": rows[future[0]], "time": time, "zone": zone, "count": count})


def late_dates_note(rows: np.ndarray, seconds: np.ndarray, zone: tzinfo) -> str:
    """A few rows long after all the others may be true, so they are only pointed out."""
    moments = np.unique(seconds)
    gaps = np.flatnonzero(np.diff(moments) > LONG_GAP)
    if not len(gaps):
        return ""
    before = moments[gaps[-1]]
    if len(np.unique(rows[seconds > before])) > max(1, STRAY_SHARE * len(rows)):
        return ""
    last = seconds.argmax()
    message = _(
        "Row %(row)d is dated %(date)s, but nearly all others end by %(end)s. Check its year, since everybody’s "
        "mastery fades up to that date."
    )
    date, end = (datetime.fromtimestamp(each, zone).date() for each in (seconds[last], before))
    return message % {"row": rows[last], "date": date, "end": end}
