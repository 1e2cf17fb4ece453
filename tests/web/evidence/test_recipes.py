import numpy as np
import pytest

from pathloom.engine.surveys.dataset import Dataset, Measure, Variable
from pathloom.errors import InputError
from pathloom.web.evidence.recipes import Recipe, Use, apply_recipe


def test_a_code_for_every_column_never_takes_a_mark_that_it_could_be():
    marks = Dataset((Variable("exam", Measure.NUMBER, np.array([60.0, 95, 99, -99])),))
    read, _scoring = apply_recipe(marks, Recipe([Use("exam", "number")], ["-99"]))
    assert np.isnan(read.by_name["exam"].values).tolist() == [False, False, False, True]
    with pytest.raises(InputError, match="99 could be a real value of “exam”"):
        apply_recipe(marks, Recipe([Use("exam", "number")], ["99"]))
