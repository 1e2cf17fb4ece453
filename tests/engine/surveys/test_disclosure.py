from collections import Counter
from itertools import combinations

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from pathloom.engine.surveys.dataset import Dataset, Measure, Variable
from pathloom.engine.surveys.disclosure import hide_small_groups

DESCRIBING = ["gender", "discipline", "year"]
PEOPLE = st.lists(
    st.tuples(
        st.sampled_from([*"FFFMMM", "x", ""]), st.sampled_from([*"工工工文", ""]), st.sampled_from([1, 1, 2, None])
    ),
    min_size=5,
    max_size=60,
)


def dataset_of(people, order=None):
    gender, discipline, year = zip(*people, strict=True)
    order = list(range(len(people))) if order is None else order
    return Dataset(
        (
            Variable("gender", Measure.CATEGORY, np.array(gender, dtype=object)[order], levels=("F", "M", "x")),
            Variable("discipline", Measure.CATEGORY, np.array(discipline, dtype=object)[order]),
            Variable("year", Measure.NUMBER, np.array(year, dtype=float)[order]),
            Variable("score", Measure.NUMBER, np.array(order, dtype=float)),
        ),
        ("Row 7 said x.",),
    )


def rows_of(dataset, names):
    columns = [[value if value == value else "" for value in dataset.by_name[name].values] for name in names]
    return list(zip(*columns, strict=True))


@settings(max_examples=40, derandomize=True, deadline=None)
@given(PEOPLE, st.sampled_from(["", "secret"]))
def test_no_selection_or_difference_has_under_five_and_nothing_is_falsified_or_ordered_by_arrival(people, secret):
    before = dataset_of(people)
    after = hide_small_groups(before, DESCRIBING, secret=secret)
    # Blanks are counted as a value, so a total less its shown parts is covered too.
    for size in (1, 2, 3):
        for names in combinations(DESCRIBING, size):
            assert min(Counter(rows_of(after, names)).values()) >= 5
    truth, released = rows_of(before, DESCRIBING), rows_of(after, [*DESCRIBING, "score"])
    assert sorted(row[-1] for row in released) == list(range(len(people)))
    for *shown, score in released:
        assert all(value in ("", real) for value, real in zip(shown, truth[int(score)], strict=True))
    shuffled = dataset_of(people, np.random.default_rng(0).permutation(len(people)))
    shuffled = Dataset(shuffled.variables[::-1])
    assert rows_of(hide_small_groups(shuffled, DESCRIBING, secret=secret), [*DESCRIBING, "score"]) == released


def test_one_rare_answer_costs_four_rows_with_a_secret_and_a_whole_group_without():
    dataset = dataset_of([(gender, "工", 1) for gender in "F" * 20 + "M" * 12 + "x"])
    assert Counter(hide_small_groups(dataset, secret="s").by_name["gender"].values) == {"F": 16, "M": 12, "": 5}
    hidden = hide_small_groups(dataset)
    assert Counter(hidden.by_name["gender"].values) == {"F": 20, "": 13}
    assert hidden.by_name["gender"].levels == ("F",)
    assert len(hidden.notes) == 1
    assert hidden.notes[0].startswith("gender is left blank")


def test_large_groups_are_left_alone_and_under_five_responses_give_no_rows():
    people = [("F", "工", 1)] * 5 + [("M", "文", 2)] * 5
    hidden = hide_small_groups(dataset_of(people), DESCRIBING)
    assert Counter(rows_of(hidden, DESCRIBING)) == Counter(people)
    assert hidden.notes == ()
    assert len(hide_small_groups(dataset_of(people[:4]))) == 0
