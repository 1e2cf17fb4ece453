import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pathloom.errors import InputError
from pathloom.formats.adaptive_config import AdaptiveConfig, meanings_of, read_config, write_config

CLEAN = """{
  "thresholds": {"low": 0.3, "high": 0.7},
  "actions": {
    "low": {"diff": 1, "msg": "先复习"},
    "mid": {"diff": 2, "msg": "Keep going"},
    "high": {"diff": 3, "msg": "Très bien"}
  }
}"""
READ = AdaptiveConfig(
    0.3, 0.7, {"low": 1, "mid": 2, "high": 3}, {"low": "先复习", "mid": "Keep going", "high": "Très bien"}
)


@pytest.mark.parametrize(
    "data",
    [
        *(CLEAN.encode(encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16")),
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.replace('"thresholds"', '"Thresholds"').replace('"msg"', '"Msg"').encode(),
        CLEAN.replace("0.3", '"0,3"').replace("0.7", "7E-1").replace(": 2,", ": 2.0,").encode(),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(data):
    assert read_config(data, "a.json") == READ


def test_writing_gives_the_same_document():
    assert json.loads(write_config(READ)) == json.loads(CLEAN)


@pytest.mark.parametrize(
    ("diffs", "meanings"),
    [
        ((1, 1, 3), (1, 1, 3)),
        (("Easy", "MEDIUM", "3"), (1, 2, 3)),
        ((-1, 0, 1), ("easier", "same", "harder")),
        (("-1", "hard", "+1"), ("easier", 3, "harder")),
    ],
)
def test_a_diff_is_a_level_or_a_step(diffs, meanings):
    assert tuple(meanings_of(dict(zip("abc", diffs, strict=True))).values()) == meanings


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("0.7}", "0.7,}", "not JSON at line 2"),
        ('"actions"', '// mine\n"actions"', "not JSON at line 3"),
        ("0.3", "30", "thresholds.low is 30"),
        ("0.3", "NaN", "thresholds.low is nan"),
        ("0.3", "true", "thresholds.low is true"),
        ("0.3", "0.7", r"thresholds.low \(0.7\) must be below"),
        (', "high": 0.7', "", "thresholds.high is missing"),
        ('"high": 0.7', '"high": 0.7, "High": 0.9', "“high” stands twice"),
        ('"diff": 1', '"diff": 0', "actions.low.diff is 0"),  # levels from 0, or steps?
        ('"diff": 1', '"diff": -1', "actions.mid.diff is 2"),
        ('"diff": 1', '"diff": 0.4', "actions.low.diff is 0.4"),
        ('"diff": 1', '"diff": true', "actions.low.diff is true"),
        ('"Keep going"', "5", "actions.mid.msg must be text"),
        ("Keep going", "x" * 301, "at most 300"),
        ('{"diff": 2, "msg": "Keep going"}', "[]", "actions.mid must be"),
        (CLEAN, "[]", "the whole file must be"),
        (CLEAN, "[" * 50_000, "nested too deeply"),
        (CLEAN, " " * 100_001, "over 100 kB"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_file_is_refused_with_its_name_and_the_cause(old, new, words):
    with pytest.raises(InputError, match=f"^a.json: .*{words}"):
        read_config(CLEAN.replace(old, new).encode(), "a.json")


def test_another_encoding_is_named_and_not_guessed():
    with pytest.raises(InputError, match="Save it as UTF-8"):
        read_config(CLEAN.encode("gb18030"), "a.json")


VALUES = st.recursive(
    st.none() | st.booleans() | st.floats() | st.integers(-2, 4) | st.text(st.characters(), max_size=5),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(["diff", "msg"]), inner),
)


@given(st.just(0.2) | VALUES, st.fixed_dictionaries({"diff": st.just(1) | VALUES, "msg": VALUES}) | VALUES)
def test_whatever_is_accepted_survives_a_round_trip(low, action):
    document, config = {"thresholds": {"low": low, "high": 0.9}, "actions": {"low": action}}, None
    with suppress(InputError):
        config = read_config(json.dumps(document).encode(), "a.json")
    assert config is None or read_config(write_config(config), "a.json") == config
