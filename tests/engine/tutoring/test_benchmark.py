import numpy as np
import pytest

from benchmarks.tutor import right_in_a_row, tasks_for


def test_a_rule_is_credited_with_its_best_order_between_neighbouring_counts():
    curves = {
        "slow": np.array([[(0, 0.0)], [(100, 0.5)], [(200, 0.7)]]),
        "quick": np.array([[(0, 0.0)], [(100, 0.4)], [(200, 0.9)]]),
    }
    needed = [tasks_for(knowledge, curves, np.array([0])) for knowledge in (0.25, 0.65, 0.95)]
    assert needed == pytest.approx([50, 150, np.inf])


def test_a_miss_restarts_the_count_of_right_in_a_row():
    class Scripted:
        attempt = staticmethod(bool)

    assert right_in_a_row(Scripted(), iter([1, 1, 0, 1, 1, 1, 0]), 3) == 6
