import contextlib
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pathloom.engine.course import Mistake, Option, Parameter, Task, TaskKind, Text
from pathloom.engine.tasks.marking import (
    Mark,
    check_response,
    describe_key,
    describe_response,
    mark,
    same_key,
    same_question,
)
from pathloom.errors import InputError


def task(kind, **fields):
    return Task("t", TaskKind(kind), ("c",), 1, Text("?"), feedback=Text("general"), **fields)


def options(correct=""):
    return tuple(
        Option(key, Text(key.upper()), key in correct, Text("not b" if key == "b" else ""), Text(match))
        for key, match in zip("abcd", ["fixed", "variable", "fixed", "neither"], strict=True)
    )


SINGLE = task("single", options=options("a"))
MULTIPLE = task("multiple", options=options("ac"))
ORDERING = task("ordering", options=options())
MATCHING = task("matching", options=options())
NUMERIC = task("numeric", answer="x * 1.1", mistakes=(Mistake("x", Text("add tax")),), unit=Text("€"))
TEXT = task("text", accepted=(Text("Founder's equity", {"zh-hans": "股权"}),), mistakes=(Mistake("debt", Text("no")),))
ALL = [SINGLE, MULTIPLE, ORDERING, MATCHING, NUMERIC, TEXT]
VALUES = {"x": 1000}

keys = st.sampled_from("abcdz")
responses = st.one_of(
    keys,
    st.sampled_from(["1100", "股权", ""]),
    st.text(max_size=5),
    st.lists(keys, max_size=5),
    st.dictionaries(keys, keys),
)


@pytest.mark.parametrize(
    ("asked", "response", "score", "feedback"),
    [
        (SINGLE, "a", 1, []),
        (SINGLE, "b", 0, ["not b"]),
        (SINGLE, "c", 0, ["general"]),
        (MULTIPLE, ["c", "a"], 1, []),
        (MULTIPLE, ["a", "a"], 0.5, ["general"]),
        (MULTIPLE, ["a", "b", "c"], 0.5, ["not b"]),
        (MULTIPLE, ["a", "b", "c", "d"], 0, ["not b"]),
        (MULTIPLE, ["d"], 0, ["general"]),
        (ORDERING, list("abcd"), 1, []),
        (ORDERING, list("bacd"), 2 / 3, ["general"]),
        (ORDERING, list("dcba"), 0, ["general"]),
        (MATCHING, dict(zip("abcd", "abcd", strict=True)), 1, []),
        (MATCHING, dict(zip("abcd", "cbad", strict=True)), 1, []),
        (MATCHING, dict(zip("abcd", "aaaa", strict=True)), 0.5, ["not b"]),
        (NUMERIC, "€1,100", 1, []),
        (NUMERIC, "1100.01", 0, ["general"]),
        (NUMERIC, "1000", 0, ["add tax"]),
        (TEXT, "  FOUNDER’S   equity. ", 1, []),
        (TEXT, "股 权。", 1, []),
        (TEXT, "Debt", 0, ["no"]),
    ],
)
def test_scores_and_feedback_follow_the_documented_rules(asked, response, score, feedback):
    check_response(asked, response)
    assert mark(asked, VALUES, response) == Mark(pytest.approx(score), tuple(map(Text, feedback)))


@pytest.mark.parametrize(
    ("fields", "right", "wrong"),
    [
        ({"answer": "1.1", "tolerance": 0.1}, ["1", "1.2"], ["0.999", "1.201"]),
        ({"answer": "-200", "tolerance": 0.01, "relative": True}, ["-198", "-202"], ["-197.9", "200"]),
        ({"answer": "1.6e-19"}, ["1.6e-19"], ["0"]),
        ({"answer": "2000000000"}, ["2,000,000,000"], ["2000000001"]),
        ({"answer": "0.25"}, ["25%", "1/4"], ["0.25%", "25"]),
        ({"answer": "25"}, ["25%", "25"], ["0.25"]),
        ({"answer": "0.5", "unit": Text("%")}, ["0.5%", "0.5"], ["50%"]),
    ],
)
def test_tolerance_includes_its_ends_and_nothing_more(fields, right, wrong):
    scores = [mark(task("numeric", **fields), {}, typed).score for typed in right + wrong]
    assert scores == [1] * len(right) + [0] * len(wrong)


@pytest.mark.parametrize(
    ("asked", "response", "cause"),
    [
        (SINGLE, "z", "Choose one"),
        (SINGLE, ["a"], "Choose one"),
        (MULTIPLE, [], "at least one"),
        (MULTIPLE, [["a"]], "at least one"),
        (ORDERING, list("aabc"), "place of its own"),
        (MATCHING, {"a": "a"}, "each item"),
        (NUMERIC, "1.100", "could mean"),
        (TEXT, "  ", "Type an answer"),
        (TEXT, "a\0", "cannot be shown"),
        (TEXT, "a" * 501, "500 characters"),
    ],
)
def test_a_response_that_cannot_be_marked_is_sent_back(asked, response, cause):
    with pytest.raises(InputError, match=cause):
        check_response(asked, response)


@pytest.mark.parametrize("asked", ALL, ids=lambda asked: asked.kind)
@given(response=responses, values=st.sampled_from([{}, VALUES]))
def test_a_response_to_any_older_version_can_be_marked_and_described(asked, response, values):
    with contextlib.suppress(InputError):
        check_response(asked, response)
    assert 0 <= mark(asked, values, response).score <= 1
    assert "\n" not in describe_response(asked, values, response)


def test_a_corrected_key_may_use_a_newly_derived_parameter():
    fixed = replace(NUMERIC, parameters=(Parameter("x", (1000,)), Parameter("tax", formula="x / 5")), answer="x + tax")
    assert mark(fixed, VALUES, "1200").score == 1


def test_keys_are_described_in_words():
    assert [describe_key(asked, VALUES) for asked in ALL] == [
        "A",
        "A; C",
        "A → B → C → D",
        "A → fixed; B → variable; C → fixed; D → neither",
        "€1,100",
        "Founder's equity",
    ]
    assert describe_key(task("numeric", answer="8.6", unit=Text("€")), {}) == "€8.60"
    assert describe_key(TEXT, {}, "zh-hans") == "股权"
    assert describe_key(task("numeric", answer="9/19", unit=Text("km")), {}) == "9/19 km"


def test_the_same_picks_are_described_alike_in_any_order():
    assert describe_response(MULTIPLE, {}, ["d", "z", "a"]) == "A; D; (an option that was removed)"


def test_typed_text_is_neither_filled_nor_read_as_markdown():
    assert describe_response(TEXT, VALUES, "*{{x}}* [a](b)") == r"\*{{x}}\* \[a\](b)"


@pytest.mark.parametrize(
    ("old", "change", "key_kept", "question_kept"),
    [
        (SINGLE, {"hints": (Text("h"),), "level": 3, "options": options("a")[::-1]}, True, True),
        (SINGLE, {"prompt": Text("!")}, True, False),
        (SINGLE, {"options": options("b")}, False, True),
        (SINGLE, {"options": options("a")[:3]}, True, False),
        (MULTIPLE, {"options": options("ac")[:3]}, False, False),
        (ORDERING, {"options": options()[::-1]}, False, True),
        (MATCHING, {"options": (replace(options()[0], match=Text("neither")), *options()[1:])}, False, True),
        (NUMERIC, {"answer": "x*1.1", "mistakes": ()}, True, True),
        (NUMERIC, {"tolerance": 1}, False, True),
        (NUMERIC, {"parameters": (Parameter("x", (1,)),)}, False, False),
        (TEXT, {"accepted": (*TEXT.accepted, Text("shares"))}, False, True),
    ],
)
def test_an_edit_is_told_apart_as_a_new_key_or_a_new_question(old, change, key_kept, question_kept):
    new = replace(old, **change)
    assert (same_key(old, new), same_question(old, new)) == (key_kept, question_kept)
