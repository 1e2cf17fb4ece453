from datetime import UTC, datetime, timedelta
from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from pathloom.engine.matching.bookings import Stretch, free, loads, longest_opening, peak


def at(hour):
    return datetime(2030, 1, 1, tzinfo=UTC) + timedelta(hours=hour)


periods = st.tuples(st.integers(0, 12), st.integers(1, 8)).map(lambda each: (each[0], sum(each)))
bookings = st.lists(st.tuples(periods, st.integers(1, 4)), max_size=8)


def uses_of(booked):
    return [Stretch(at(first), at(last), amount) for (first, last), amount in booked]


def hourly(booked, period):
    return [sum(amount for (first, last), amount in booked if first <= hour < last) for hour in range(*period)]


@given(bookings, periods)
def test_loads_and_their_peak_equal_a_count_of_every_hour(booked, period):
    found = loads(uses_of(booked), *map(at, period))
    by_hour = [each.amount for hour in range(*period) for each in found if each.starts <= at(hour) < each.ends]
    assert by_hour == hourly(booked, period)
    assert all(first.amount != second.amount for first, second in pairwise(found))
    assert peak(uses_of(booked), *map(at, period)) == max(hourly(booked, period))


@given(bookings, periods, st.integers(1, 8), st.integers(1, 4))
def test_the_longest_opening_is_the_best_of_all_periods(booked, period, capacity, amount):
    fitting = [
        (first, last)
        for first in range(*period)
        for last in range(first + 1, period[1] + 1)
        if max(hourly(booked, (first, last))) + amount <= capacity
    ]
    best = max(fitting, key=lambda each: each[1] - each[0], default=None)
    found = longest_opening(free(uses_of(booked), capacity, *map(at, period)), amount)
    assert found == (best and Stretch(at(best[0]), at(best[1]), amount))


def test_bookings_back_to_back_do_not_add_up():
    assert peak(uses_of([((0, 2), 3), ((2, 4), 2)]), at(0), at(4)) == 3
    assert peak(uses_of([((0, 2), 3)]), at(2), at(4)) == 0
