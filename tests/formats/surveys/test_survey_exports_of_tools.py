"""The expected values were counted in the raw files."""

from collections import Counter

import numpy as np
import pytest

from pathloom.engine.surveys.dataset import Measure
from pathloom.formats.surveys import Tool, guess_scoring, read_survey


@pytest.fixture
def exports(public_data):
    return public_data / "surveys" / "exports"


def cells(imported, name):
    return [value if value == value else None for value in imported.dataset.by_name[name].values.tolist()]


@pytest.mark.parametrize(
    ("file", "names"),
    [("three_header_rows", ["Q1", "Q2", "Q2 - Topics"]), ("legacy_two_header_rows", ["Q1", "Q2"])],
)
def test_qualtrics(exports, file, names):
    imported = read_survey(exports / f"qualtrics_{file}.csv")
    assert (imported.tool, list(imported.dataset.by_name)) == (Tool.QUALTRICS, names)
    assert (cells(imported, "Q1"), cells(imported, "Q2")) == ([2], ["Hello World!"])
    assert imported.dataset.by_name["Q1"].label == "This is a multiple choice question."
    personal = {variable.values[0] for variable in imported.personal}
    assert {"R_2YPOQ602ER1jkf1", "2017-07-18 08:28:09"} <= personal
    assert not {"192.0.2.1", "0"} & personal


def test_google_forms(exports):
    imported = read_survey(exports / "google_forms.csv")
    assert imported.tool is Tool.GOOGLE_FORMS
    assert Counter(cells(imported, "Q7")) == {2: 6, 3: 16, 4: 27, 5: 11}  # nobody chose Never
    assert Counter(cells(imported, "Q17")) == {"Yes": 30, "Maybe": 21, "": 8, "No": 1}
    assert cells(imported, "Q20") == [None] * 60
    assert imported.personal[0].values[0] == "2021/02/19 12:09:45 AM PST"


def test_limesurvey(exports):
    imported = read_survey(exports / "limesurvey_full_text.csv")
    assert (imported.tool, len(imported.dataset)) == (Tool.LIMESURVEY, 40)
    assert "Unfinished responses without any answer left out: 20." in imported.dataset.notes
    assert Counter(cells(imported, "Q10_2")) == {"Yes": 35, "No": 5}
    assert Counter(cells(imported, "Q12")) == {1: 2, 2: 6, 3: 9, 4: 13, 5: 8, None: 2}
    assert Counter(cells(imported, "Q13_1")) == {1: 12, 2: 12, 3: 5, 4: 3, 5: 5, None: 3}
    assert Counter(cells(imported, "Q14_7")) == {1: 5, 2: 5, 3: 9, 4: 8, 5: 3, None: 10}
    scoring = guess_scoring(imported.dataset)
    assert ({scale: len(items) for scale, items in scoring.scales.items()}) == {"Q13": 5, "Q14": 7}
    assert (scoring.bounds, scoring.reversed) == ((1, 5), frozenset())
    assert len(read_survey(exports / "limesurvey_full_text.csv", unfinished=False).dataset) == 30


def test_wenjuanxing(exports):
    imported = read_survey(exports / "wenjuanxing_coded.xlsx")
    assert (imported.tool, len(imported.dataset.variables)) == (Tool.WENJUANXING, 22)
    assert Counter(cells(imported, "Q1")) == {1: 2, 2: 4, 3: 27, 4: 19, 5: 8}
    assert Counter(cells(imported, "Q2 (2)")) == {1: 31, 2: 13, None: 16}
    assert imported.dataset.by_name["Q4"].label == "4 我总是信守诺言。"
    assert [variable.name for variable in imported.personal] == ["序号", "提交答卷时间", "所用时间", "来源详情"]


@pytest.mark.parametrize(("file", "more"), [("spss_sample", 0), ("spss_sample_missing", 2)])
def test_spss_with_labels_dates_and_declared_missing_values(exports, file, more):
    imported = read_survey(exports / f"{file}.sav")
    assert cells(imported, "mynum") == [1.1, 1.2, -1000.3, -1.4, 1000.3] + [None] * more
    assert cells(imported, "mylabl") == ["Male", "Female", "Male", "Female", "Male"] + [""] * more
    assert cells(imported, "myord") == [1, 2, 3, 1, 1] + [None] * more
    rating = imported.dataset.by_name["myord"]
    assert (rating.measure, rating.value_labels) == (Measure.RATING, {1: "low", 2: "medium", 3: "high"})
    assert [v.values[0] for v in imported.personal] == ["2018-05-06", "2018-05-06T10:10:10", "10:10:10"]


def test_spss_with_a_hebrew_name(exports):
    values = cells(read_survey(exports / "spss_hebrews.sav"), "ותק_ב")
    assert (len(values), values[:7]) == (99, [33, 34, 15, 35, 28, 0, 29])


@pytest.mark.parametrize("name", ["bfi", "holzinger_swineford"])
def test_sav_and_csv_of_the_same_data_give_the_same_dataset(public_data, tmp_path, name):
    import pandas as pd
    import pyreadstat

    path = public_data / "surveys" / name / f"{name}.csv"
    frame = pd.read_csv(path)
    pyreadstat.write_sav(frame, tmp_path / "same.sav")
    one, other = read_survey(path).dataset, read_survey(tmp_path / "same.sav").dataset
    assert list(one.by_name) == list(other.by_name) == list(frame.columns[1:])
    for left, right in zip(one.variables, other.variables, strict=True):
        assert left.measure is right.measure
        np.testing.assert_array_equal(left.values, right.values)
        if left.is_numeric:
            np.testing.assert_array_equal(left.values, frame[left.name])
