from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pathloom.errors import InputError
from pathloom.formats.logs.reading import AmbiguousDatesError


def utc(*parts):
    return datetime(*parts, tzinfo=UTC).timestamp()


@pytest.fixture(scope="module")
def timed(read):
    def timed(*times, column="time", **options):
        rows = (f'a,t{place},c,1,"{time}"' for place, time in enumerate(times))
        return read(f"learner,task,concept,correct,{column}", *rows, **options)

    return timed


@pytest.mark.parametrize(
    "text",
    [
        *("2026-03-14T15:30:00Z", "2026-03-14 15:30:00.0", "2026-03-14T23:30:00+08:00", "2026-03-14 15:30:00 UTC"),
        *("2026/3/14 15:30", "14/03/2026 15:30", "3/14/26 3:30 PM", "14.03.2026 15:30", "14-Mar-26 15:30"),
        *("14 March 2026  3:30 PM", "Saturday, 14 March 2026, 3:30 PM", "March 14th, 2026 at 3:30pm"),
        *("2026/03/14 11:30:00 PM GMT+8", "2026年03月14日 星期六 15:30", "2026/3/14 下午3:30", "20260314153000"),
        *("1773502200", "1773502200000", "1773502200000000", "1.7735022E+9", "46095.6458333333"),
    ],
)
def test_every_spelling_of_a_time_gives_the_same_instant(timed, text):
    log = timed(text)
    assert (log.timed, log.end) == (True, utc(2026, 3, 14, 15, 30))


@given(
    st.integers(946_684_800, 2_500_000_000),
    st.sampled_from([("%d/%m/%Y %H:%M:%S", True), ("%m/%d/%Y %I:%M:%S %p", False), ("%d %b %Y %H:%M:%S", None)]),
)
def test_what_strftime_writes_is_read_back(timed, seconds, spelling):
    pattern, day_first = spelling
    assert timed(datetime.fromtimestamp(seconds, UTC).strftime(pattern), day_first=day_first).end == seconds


def test_one_telling_date_settles_the_others(timed):
    assert timed("01/02/2026", "13/02/2026").start == utc(2026, 2, 1)
    assert timed("01/02/2026", "02/13/2026").start == utc(2026, 1, 2)


def test_dates_that_read_both_ways_are_never_guessed(timed):
    with pytest.raises(AmbiguousDatesError, match="row 3, column “time”: cannot read “01/02/2026”"):
        timed("01/01/2026", "01/02/2026")
    assert timed("01/02/2026", day_first=False).end == utc(2026, 1, 2)


@pytest.mark.parametrize(
    ("times", "message"),
    [
        (["13/02/2026", "02/13/2026"], "row 3.*row 2 has “13/02/2026”"),
        (["2026-02-01", "5"], "row 3.*row 2 has “2026-02-01”"),
        (["2026-02-30"], "row 2.*not a date"),
        (["10:30"], "row 2.*not a date"),
        (["yesterday"], "row 2.*not a date"),
    ],
)
def test_an_unreadable_or_inconsistent_time_names_its_row(timed, times, message):
    with pytest.raises(InputError, match=message):
        timed(*times)


def test_a_time_without_a_zone_is_in_the_given_one(timed):
    assert timed("2026-07-01 12:00", zone=ZoneInfo("America/New_York")).end == utc(2026, 7, 1, 16)


@pytest.mark.parametrize(("column", "times"), [("time", (10, 9)), ("order_id", (1_773_502_300, 1_773_502_200))])
def test_numbers_that_are_not_times_give_order_alone(timed, fields, column, times):
    log = timed(*times, column=column)
    assert (log.timed, fields(log, "task", "time")) == (False, [("t1", 0), ("t0", 0)])


def test_an_answer_without_a_time_is_left_out_unless_none_has_one(timed):
    assert timed("2026-01-01", "").left_out == ["Answers without a time: 1 (row 3)."]
    assert timed("", "").count == 2
