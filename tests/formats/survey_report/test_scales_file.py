import pytest

from pathloom.engine.surveys.dataset import Scoring
from pathloom.errors import InputError
from pathloom.formats.survey_report.scales_file import read_scales_file


@pytest.fixture
def read(tmp_path):
    def read(text):
        (tmp_path / "s.yaml").write_text(text, "utf-8")
        return read_scales_file(tmp_path / "s.yaml", "s.yaml")

    return read


@pytest.mark.parametrize(
    "text",
    [
        "range: [1, 5]\nscales: {s: [1, no, on, 007]}\nreversed: [no]",
        "\ufeffRange: 1-5\r\nScales:\r\n  s: 1, no, on, 007\r\nReversed: no\r\n",
        "range: 1 to 5\nscales:\n  s:\n  - 1\n  - no\n  - on\n  - '007'\nreversed:\n  - no\ngroups: ~",
        "range: [1，5]\nscales:\n  s: [1，no， on，007]\nreversed: [no]",
    ],
)
def test_yaml_is_read_as_people_type_it(read, text):
    assert read(text).scoring == Scoring({"s": ("1", "no", "on", "007")}, (1, 5), frozenset({"no"}))


def test_optional_keys_reach_the_plan(read):
    asked = read(
        "scales: {s: [a, b], t: [c]}\nranges: {t: [-3, 3]}\nreversed: c\nmissing: {a: [9, N/A]}\nwords: {从不: 1}\n"
        "thresholds: {alpha: .7, item-total: 0.3}\nleast_answered: 0.5\nwaves: {column: time, person: id}"
    )
    assert (asked.scoring.item_bounds, asked.scoring.least_answered) == ({"c": (-3, 3)}, 0.5)
    assert (asked.missing, asked.words) == ({"a": ("9", "N/A")}, {"从不": 1})
    assert (asked.plan.thresholds.alpha, asked.plan.thresholds.item_total, asked.plan.thresholds.kmo) == (0.7, 0.3, 0.7)
    assert asked.plan.columns() == ["time", "id"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "There are no scales"),
        ("scales: {s: []}", "“s” has no items"),
        ("scales: {s: [a, a]}", "“a” is in “s” twice"),
        ("scales: {s: [a]}\nreverse: [a]", "line 2.*Did you mean “reversed”"),
        ("scales: {s: [a]}\nreversed: [a]", "needs the range"),
        ("scales: {s: [item1]}\nrange: [1, 5]\nreversed: [itm1]", "line 3.*Did you mean “item1”"),
        ("scales: {s: [a]}\nrange: [5, 1]", "the lowest and the highest"),
        ("scales: {s: [a]}\nthresholds: {alpha: 80}", "from 0 to 1"),
        ("mediation: {predictor: a, mediators: [a], outcome: b}", "two roles"),
        ("pairs: [[a, b]]", "set of fields"),
    ],
)
def test_a_mistake_is_named_with_its_line(read, text, message):
    with pytest.raises(InputError, match=message):
        read(text)
