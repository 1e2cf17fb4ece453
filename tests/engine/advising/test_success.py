from dataclasses import replace

import numpy as np
import pytest

from pathloom.engine.advising.catalogue import Listing, Result, Taken
from pathloom.engine.advising.success import Past, Tally, past_attempts

CATALOGUE = {
    "A": Listing("A", "", subject="Maths"),
    "B": Listing("B", "", subject="Art"),
    "C": Listing("C", "", subject="Maths", credits=5, level=2, prerequisites=(("B",),)),
}
EARLIER = {n: [Taken("C", 1, Result.PASSED if n < 7 else Result.WITHDRAWN)] for n in range(10)}
HERS = [Taken("A", 1, Result.FAILED, 0.2), Taken("B", 2, Result.PASSED, 0.8), Taken("C", 3, Result.PASSED, 0.9)]


def rows(histories):
    return np.column_stack([each.values for each in past_attempts(CATALOGUE, histories).table.variables])


def test_a_case_describes_what_was_known_before_its_term():
    expected = [2, 0.5, 0.5, 0.8, 0.6, 0.2, 0.8, 0, 8 / 12, 2, 5]
    assert rows(EARLIER | {"her": HERS}).tolist() == [pytest.approx(expected)]
    assert Past(HERS[:2], CATALOGUE).features(CATALOGUE["C"], Tally(10, 7)) == pytest.approx(expected)


def test_results_of_that_term_and_later_ones_change_no_feature():
    changed = [*HERS[:2], replace(HERS[2], result=Result.FAILED, grade=0), Taken("A", 3, Result.PASSED, 1)]
    others = {"classmate": [Taken("C", 3, Result.FAILED)], "later": [Taken("C", 4, Result.FAILED)]}
    assert (rows(EARLIER | others | {"her": changed}) == rows(EARLIER | {"her": HERS})).all()


def test_there_is_no_case_without_evidence_on_her_and_on_the_course():
    assert len(rows({"her": HERS})) == len(rows(EARLIER | {"her": HERS[1:]})) == 0
