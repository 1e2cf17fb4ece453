import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pathloom.errors import InputError
from pathloom.formats import models
from pathloom.formats.models import pack, unpack

PARTS = {"名": {"weights": np.arange(6, dtype=np.float32).reshape(2, 3).T, "$array": [1, 2]}, "shift": 0.1}
DATA = pack(PARTS)


def test_arrays_and_json_come_back_as_they_were():
    found = unpack(DATA)
    assert found["名"].pop("weights").tolist() == [[0, 3], [1, 4], [2, 5]]
    assert found == {"名": {"$array": [1, 2]}, "shift": 0.1}


@given(st.integers(0, len(DATA) - 1), st.sampled_from([1, 2, 64, 128]), st.booleans())
def test_a_changed_or_cut_file_is_refused(place, bit, cut):
    with pytest.raises(InputError, match="damaged"):
        unpack(DATA[:place] if cut else DATA[:place] + bytes([DATA[place] ^ bit]) + DATA[place + 1 :])


def test_a_file_of_a_later_format_asks_for_an_upgrade(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(models, "FORMAT", 2)
        later = pack({})
    with pytest.raises(InputError, match="newer version"):
        unpack(later)
