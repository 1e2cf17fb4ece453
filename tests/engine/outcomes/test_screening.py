import numpy as np
import pytest

from pathloom.engine.outcomes.audit import Checked, audit, calibration_bands
from pathloom.engine.outcomes.protected import trait_of
from pathloom.engine.outcomes.screening import screen
from pathloom.engine.surveys.dataset import Dataset, Measure, Variable

ROWS = 300
RNG = np.random.default_rng(0)
MARK = RNG.normal(60, 15, ROWS).round()
NOISE = RNG.normal(size=ROWS)
PASSED = MARK >= 55


def column(name, values):
    values = np.asarray(values)
    if values.dtype.kind in "UO":
        return Variable(name, Measure.CATEGORY, values.astype(object))
    return Variable(name, Measure.NUMBER, values.astype(float))


RESULT, GRADE = column("result", np.where(PASSED, "pass", "fail")), column("grade", MARK)


def left_out(target, name, values, **options):
    return [each.why for each in screen(Dataset((column(name, values),)), target, **options).left_out]


@pytest.mark.parametrize("target", [RESULT, GRADE, column("passed", PASSED)], ids=lambda each: each.name)
@pytest.mark.parametrize(
    "values",
    [
        MARK,
        np.exp(-MARK / 10),
        np.where(PASSED, "通过", "未通过"),
        np.array(list("FEDCBA"))[np.searchsorted([40, 55, 65, 75, 85], MARK, "right")],
        np.where(PASSED, NOISE, np.nan),
        np.where(PASSED, np.nan, NOISE),
    ],
    ids=["copy", "recoding", "words", "letters", "filled", "empty"],
)
def test_a_column_that_gives_the_outcome_away_is_a_leak(target, values):
    assert left_out(target, "x", values) == ["leak"]


@pytest.mark.parametrize(
    "values",
    [np.where(PASSED, NOISE, 0), PASSED ^ (np.arange(ROWS) < 4), np.where(~PASSED & (NOISE > 0), NOISE, np.nan)],
    ids=["zero for none", "a few slips", "filled for half of one outcome"],
)
def test_an_imperfect_leak_is_one_too(values):
    assert left_out(RESULT, "x", values) == ["leak"]
    assert left_out(RESULT, "x", values, keep=["x"]) == []


@pytest.mark.parametrize("target", [RESULT, GRADE], ids=lambda each: each.name)
@pytest.mark.parametrize(
    "values", [MARK + 4 * NOISE, MARK + 5 * NOISE > 55, np.where(MARK + 8 * NOISE < 45, np.nan, NOISE), NOISE > 1.8]
)
def test_a_strong_or_a_rare_column_is_kept(target, values):
    assert left_out(target, "x", values) == []


def test_a_rare_outcome_does_not_make_every_column_a_leak():
    assert left_out(column("top", np.argsort(np.argsort(MARK)) >= 291), "x", NOISE) == []


@pytest.mark.parametrize(
    ("trait", "names"),
    [
        ("gender", ["Gender", "SEX", "is_female", "studentSex", "gENDER", "性别", "学生性别"]),
        ("age", ["age_band", "Age at enrollment", "AgeGroup", "DOB", "date_of_birth", "年龄", "出生日期"]),
        ("origin", ["Nacionality", "International", "region", "Place of birth", "ethnicity", "民族", "生源地", "籍贯"]),
        (
            None,
            ["average", "Percentage", "language", "stage", "Sussex", "original grade", "trace", "国家奖学金", "年级"],
        ),
    ],
)
def test_gender_age_and_origin_are_known_by_name(trait, names):
    assert [trait_of(name) for name in names] == [trait] * len(names)


def test_gender_is_known_by_its_values_and_others_can_be_named():
    assert left_out(RESULT, "q3", np.where(NOISE > 0, "男", "女")) == ["protected"]
    assert left_out(RESULT, "religion", NOISE > 0, protect=["religion"]) == ["protected"]


@pytest.mark.parametrize(
    ("name", "values", "students"),
    [
        ("学号", np.arange(ROWS) // 3, 100),
        ("anon", [f"S{row // 2:04}" for row in range(ROWS)], 150),
        ("count", np.arange(ROWS), None),
        ("StudentID", RNG.permutation(ROWS), None),
    ],
)
def test_an_identifier_is_no_feature_and_groups_the_rows_if_it_repeats(name, values, students):
    screened = screen(Dataset((column(name, values),)), RESULT)
    assert [each.why for each in screened.left_out] == ["identifier"]
    assert students == (None if screened.students is None else len(set(screened.students)))


def test_a_course_id_is_a_category():
    (feature,) = screen(Dataset((column("course_id", np.arange(ROWS) % 4),)), RESULT).features.variables
    assert set(feature.values) == {"0", "1", "2", "3"}


def test_the_audit_marks_a_group_that_is_misjudged_and_hides_a_small_one():
    truth = np.array([1, 0] * 50 + [1] * 90 + [0] * 10 + [1] * 12)
    students = np.minimum(np.arange(212), 203)  # the last twelve rows are of four students
    checked = Checked.of(truth, np.full((212, 2), 0.5), students)
    found = audit(checked, column("origin", ["a"] * 100 + ["b"] * 100 + ["c"] * 12))
    assert [(each.name, each.observed, each.error, each.is_off) for each in found.groups] == [
        ("a", 0.5, 0.5, False),
        ("b", 0.9, 0.5, True),
    ]
    assert found.hidden == 1


def test_ages_are_audited_in_quarters_and_predictions_in_fifths():
    checked = Checked.of(np.arange(100.0), np.arange(100.0)[:, None] + 1)
    ages = audit(checked, column("age", np.repeat(np.arange(20, 40), 5)))
    assert [each.name for each in ages.groups] == ["20 to 24", "25 to 29", "30 to 34", "35 to 39"]
    assert [each.observed for each in calibration_bands(checked)] == [9.5, 29.5, 49.5, 69.5, 89.5]
