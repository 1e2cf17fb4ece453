import csv
import zipfile

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pathloom.engine.surveys.dataset import Dataset, Measure, Scoring, Variable
from pathloom.errors import InputError
from pathloom.formats.surveys import read_survey, write_survey


def texts(*values):
    return np.array(values, dtype=object)


LONG = "这门课很有意思，" * 200
DATASET = Dataset(
    (
        Variable("a 1", Measure.RATING, np.array([1, 4, np.nan, 2]), "我喜欢" * 60, {1.0: "从不", 4.0: "=Always"}),
        Variable("A_1", Measure.RATING, np.array([2, 3, np.nan, 2]), "=1+1"),
        Variable("with", Measure.NUMBER, np.array([-0.25, 1 / 3, np.nan, 99])),
        Variable("=2nd", Measure.NUMBER, np.array([1, 2, np.nan, 3])),
        Variable("性别", Measure.CATEGORY, texts("男", "女", "", "N/A"), levels=("男", "女", "其他", "N/A")),
        Variable("year", Measure.CATEGORY, texts("2", "1", "", "2"), levels=("2", "1")),
        Variable("您对这门课程的整体感受和改进建议是什么请详细说明1", Measure.TEXT, texts(LONG, "=SUM(A1)", "", "'=x")),
        Variable("您对这门课程的整体感受和改进建议是什么请详细说明2", Measure.TEXT, texts('a,"b"\nc', LONG, "", "007")),
    )
)
SCORING = Scoring({"fun": ("a 1", "A_1")}, (1, 4), frozenset({"A_1"}), {"A_1": (1, 5)}, {"fun": "乐趣"})


def described(dataset):
    return [
        (v.name, v.measure, [x if x == x else None for x in v.values.tolist()], v.label, v.value_labels, v.levels)
        for v in dataset.variables
    ]


@pytest.mark.parametrize("suffix", [".csv", ".zip", ".xlsx", ".sav"])
def test_an_export_reads_back_as_the_same_dataset_and_scales(tmp_path, suffix):
    imported = read_survey(write_survey(DATASET, SCORING, tmp_path / f"out{suffix}")[0])
    assert described(imported.dataset) == described(DATASET)
    assert (imported.scoring, imported.dataset.notes) == (SCORING, ())


def test_a_sav_file_alone_has_legal_names_labels_measures_and_scales(tmp_path):
    import pyreadstat

    path, book = write_survey(DATASET, SCORING, tmp_path / "out.sav")
    book.unlink()
    _data, about = pyreadstat.read_sav(path, output_format="dict")
    assert about.column_names[:5] == ["a_1_2", "A_1", "vwith", "v2nd", "性别"]
    assert max(len(name.encode()) for name in about.column_names) <= 64
    assert list(about.variable_measure.values())[:5] == ["ordinal", "ordinal", "scale", "scale", "nominal"]
    assert about.variable_value_labels["性别"] == {1: "男", 2: "女", 3: "其他", 4: "N/A"}
    assert about.notes[:2] == ["Scale fun: a_1_2 A_1", "Reversed, but stored as answered: A_1"]
    assert [row[1:3] for row in described(read_survey(path).dataset)] == [row[1:3] for row in described(DATASET)]


def test_no_cell_is_a_formula_and_the_codebook_tells_what_is_reversed(tmp_path):
    for path in write_survey(DATASET, SCORING, tmp_path / "out.csv"):
        rows = list(csv.reader(path.read_text("utf-8-sig").splitlines(keepends=True)))
        assert not [cell for row in rows for cell in row if cell.startswith("=")]
    entry = dict(zip(rows[0], rows[2], strict=True))
    assert [entry[key] for key in ("variable", "scale", "highest", "missing answers")] == ["A_1", "fun", "5", "1"]
    assert entry["reversed"].startswith("yes")
    with zipfile.ZipFile(write_survey(DATASET, SCORING, tmp_path / "out.xlsx")[0]) as workbook:
        assert not any(b"<f>" in workbook.read(name) for name in workbook.namelist())


@settings(max_examples=30, derandomize=True, deadline=None)
@given(st.lists(st.text("a中=+-@',;\"\n\t| 1", max_size=6).map(str.strip), min_size=1, max_size=5))
def test_any_text_survives_csv(tmp_path_factory, answers):
    dataset = Dataset((Variable("open", Measure.TEXT, texts(*answers)),))
    path = write_survey(dataset, None, tmp_path_factory.getbasetemp() / "texts.csv")[0]
    assert described(read_survey(path).dataset) == described(dataset)


def test_what_a_format_cannot_hold_is_refused_and_not_cut(tmp_path):
    dataset = Dataset((Variable("open", Measure.TEXT, texts("长" * 11_000)),))
    with pytest.raises(InputError, match="“open” is too long"):
        write_survey(dataset, None, tmp_path / "out.sav")
    with pytest.raises(InputError, match="must end in"):
        write_survey(dataset, None, tmp_path / "out.pdf")
