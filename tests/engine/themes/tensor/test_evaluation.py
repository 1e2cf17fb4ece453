import numpy as np
import pytest

from pathloom.engine.themes.tensor.evaluation import score
from pathloom.engine.themes.tensor.models import popular
from pathloom.engine.themes.tensor.penalty import Subjects, broad_lists, subdued
from pathloom.engine.themes.tensor.records import Records


def test_the_figures_of_a_case_worked_by_hand():
    # Uses: p 3, q 2, r 1, s 1, and t only among the held out. Ann is offered q and r, and Bo r and s.
    names = (("ann", "bo", "cy"), tuple("pqrst"), ("x",))
    past = Records(names, np.array([(0, 0, 0), (1, 0, 0), (1, 1, 0), *((2, each, 0) for each in range(4))]))
    held = Records(names, np.array([(0, 1, 0), (0, 4, 0), (1, 3, 0)]))
    result = score("", popular(past, 0, 0), past, held, Subjects.of(["a", "a", "a", "b", "b"]), 5)
    assert result.lists.tolist() == [[1, 2, 3, -1, -1], [2, 3, -1, -1, -1]]
    point = result.at(2)
    found = point.precision.mean, point.recall.mean, point.f1.mean, point.coverage.mean, point.dominance
    assert found == pytest.approx((0.5, 0.75, 0.6, 0.6, 0.75))
    assert result.at(5).recall.mean == 0.75


@pytest.mark.parametrize(
    ("scores", "uses", "subjects", "broad"),
    [
        ([1, 0.9, 0.1], [9, 0, 0], ["", "", ""], [1, 0, 2]),
        ([-0.9, -1, -5], [9, 0, 0], ["", "", ""], [1, 0, 2]),
        ([1, 0.9, 0.8], [0, 0, 0], ["a", "a", "b"], [0, 2, 1]),
        ([1, 0.9, 0.1], [0, 0, 0], ["aaaab", "ab", "a"], [1, 0, 2]),
    ],
    ids=["much used", "below zero", "one subject fills the list", "one subject fills a theme"],
)
def test_the_penalty_reorders_only_when_it_is_on(scores, uses, subjects, broad):
    arguments = np.array([scores]), np.array(uses), Subjects.of(subjects)
    assert broad_lists(*arguments, 0, 3).tolist() == [[0, 1, 2]]
    assert broad_lists(*arguments, 1, 3).tolist() == [broad]


def test_a_resource_that_the_model_offers_to_everyone_loses_to_a_closer_one():
    rows, leaning = np.array([[1.5, 3.0], [1.0, 0.0]]), np.array([1.0, 0.0])
    assert [(subdued(rows, breadth, rows) @ leaning).argmax() for breadth in (0, 1)] == [0, 1]
