from collections import Counter

from hypothesis import given, settings
from hypothesis import strategies as st

from pathloom.engine.themes.tensor.records import Records

ROWS = st.lists(st.tuples(st.sampled_from("ab甲"), st.sampled_from("pqrstuvw"), st.sampled_from("xyz")), max_size=40)


def named(records):
    return {tuple(own[at] for own, at in zip(records.names, cell, strict=True)) for cell in records.cells}


@settings(max_examples=20, derandomize=True, deadline=None)
@given(ROWS, st.integers(1, 4))
def test_the_core_is_what_is_left_by_dropping_rare_records_one_at_a_time(rows, least):
    left = set(rows)
    while rare := [row for row in left if any(sum(it[at] == row[at] for it in left) < least for at in range(3))]:
        left.remove(rare[0])
    assert named(Records.of(rows).core(least)) == left


@settings(max_examples=20, derandomize=True, deadline=None)
@given(ROWS, st.integers(0, 9))
def test_no_held_out_pair_shows_through_another_tag_and_everyone_keeps_a_history(rows, seed):
    past, held = map(named, Records.of(rows).split(seed))
    assert past | held == set(rows)
    assert not {row[:2] for row in past} & {row[:2] for row in held}
    assert {row[0] for row in past} == {row[0] for row in rows}
    assert named(Records.of(rows[::-1] * 2).split(seed)[1]) == held


def test_each_learner_gives_up_fifteen_in_a_hundred_of_her_resources():
    records = Records.of((who, str(what), tag) for who in "ab" for what in range(20) for tag in "xy")
    assert Counter(row[0] for row in named(records.split(0)[1])) == {"a": 3 * 2, "b": 3 * 2}
    assert named(records.split(0)[1]) != named(records.split(1)[1])
