import csv
import json
import sys

import numpy as np
import pytest

from pathloom.cli.main import main

HEADER = ["学号", "性别", "age", "hours", "专业", "salary", "mark", "status"]
QUICK = ("--model", "linear")


def students(count=120, seed=0):
    rng = np.random.default_rng(seed)
    hours = rng.uniform(0, 10, count).round(1)
    placed = hours + rng.normal(0, 2, count) > 5
    marks, status = (5 * hours + rng.normal(0, 6, count)).round(), np.where(placed, "Placed", "Not placed")
    salary = [3000 + row if placed[row] else "" for row in range(count)]
    majors = np.resize(["金融", "法学", "数学"], count)
    rows = enumerate(zip(hours, majors, salary, marks, status, strict=True))
    return [[f"{row:03}", "男女"[row % 2], 18 + row % 3, *rest] for row, rest in rows]


def write(path, header, rows):
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([header, *rows])
    return path


def read(path):
    return list(csv.reader(path.read_text("utf-8-sig").splitlines()))


@pytest.fixture
def run(monkeypatch, capsys):
    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["pathloom", "outcomes", *map(str, arguments)])
        with pytest.raises(SystemExit) as ended:
            main()
        return ended.value.code, *capsys.readouterr()

    return run


@pytest.fixture
def train(tmp_path):
    return write(tmp_path / "train.csv", HEADER, students())


@pytest.fixture
def predict(run, train, tmp_path):
    def predict(header, rows, *options, target="status"):
        new, out = write(tmp_path / "new.csv", header, rows), tmp_path / "out.csv"
        code, _out, errors = run(
            "predict", train, new, "--target", target, "--drop", "age", "--out", out, *QUICK, *options
        )
        assert code == 0, errors
        header, *written = read(out)
        assert header == ["row", "prediction"]
        assert [row for row, _value in written] == [str(row) for row in range(len(rows))]
        return [value for _row, value in written], errors

    return predict


def test_evaluate_gives_every_model_and_names_the_leak(run, train):
    once = ("--folds", 2, "--repeats", 1)
    code, out, errors = run("evaluate", train, "--target", "status", "--positive", "placed", *once, "--json")
    document = json.loads(out)
    areas = {each["name"]: each["auc"] for each in document["models"]}
    assert code == 0
    assert areas.pop("constant") == 0.5
    assert set(areas) == {"linear", "boosted", "bpnn", "auto"}
    assert all(0.8 < area < 0.98 for area in areas.values())
    assert document["leaks"] == ["salary"]
    assert "“salary” is a leak" in errors
    assert document["features"] == ["hours", "专业", "mark"]
    assert [each["column"] for each in document["audit"]] == ["性别", "age"]


def test_a_number_gets_its_rmse_a_table_and_a_report(run, train, tmp_path):
    out, report = tmp_path / "models.csv", tmp_path / "report.html"
    _code, printed, _errors = run("evaluate", train, "--target", "mark", *QUICK, "--out", out, "--report", report)
    assert float(dict(zip(*read(out), strict=True))["rmse"]) == pytest.approx(6, abs=1.2)  # the noise
    assert "RMSE" in printed
    assert "Errors by group" in report.read_text("utf-8")


def test_predictions_are_the_positive_values_probability_in_the_rows_order(predict):
    header, rows = ["Mark", "专业", "HOURS"], [[45, "金融", 9], [5, "法学", 1], ["", "数学", 9], [45, "金融", 9]]
    placed = np.array(predict(header, rows, "--positive", "Placed")[0], float)
    assert placed[1] < 0.2 < 0.8 < placed[0] == placed[3]
    assert np.array(predict(header, rows, "--positive", "Not placed")[0], float) == pytest.approx(1 - placed, abs=0.03)
    assert predict(header, rows[:2])[0] == ["Placed", "Not placed"]


def test_gender_age_ids_and_the_outcome_change_no_prediction(predict, train):
    rows = students(20, seed=1)
    before = predict(HEADER, rows, "--positive", "Placed")[0]
    write(train, HEADER, [[row[0], "女", 50, *row[3:]] for row in students()])
    assert (
        predict(HEADER, [["x", "男", 70, *row[3:5], 1, row[6], "Placed"] for row in rows], "--positive", "Placed")[0]
        == before
    )


def test_an_unknown_category_or_a_word_for_a_number_gets_a_message_and_no_number(predict, tmp_path):
    header, rows = ["hours", "专业", "mark"], [[9, "金融", 45], [9, "考古", 45], ["lots", "金融", 45]]
    values, errors = predict(header, rows, "--positive", "Placed", "--reasons", tmp_path / "why.csv")
    assert float(values[0]) > 0.8
    assert values[1:] == ["", ""]
    assert "Rows left without a prediction: 2 of 3" in errors
    assert read(tmp_path / "why.csv")[2][1:3] == ["", ""]
    assert "Row 1: “考古” is an unknown category" in errors
    assert "Row 2: “lots” for “hours” is not a number" in errors
    assert "hours is 9" in read(tmp_path / "why.csv")[1][2]
    guesses, errors = predict(header, rows, "--positive", "Placed", "--guess")
    assert guesses[0] == values[0]
    assert all(0.5 < float(value) < 1 for value in guesses)
    assert "Doubtful predictions: 2 of 3" in errors


@pytest.mark.parametrize(("name", "codes", "third"), [("debtor", (0, 1), 2), ("campus", (10, 20), 15)])
def test_a_third_value_of_two_codes_is_an_unknown_category(predict, train, name, codes, third):
    write(train, [*HEADER, name], [[*row, codes[at % 2]] for at, row in enumerate(students())])
    values, errors = predict(["hours", "专业", "mark", name], [[9, "金融", 45, code] for code in (*codes, third)])
    assert values == ["Placed", "Placed", ""]
    assert f"Row 2: “{third}” is an unknown category of “{name}”" in errors


def test_a_new_value_among_many_rare_ones_gets_the_message_and_an_estimate(predict, train):
    trades = [f"trade {at}" if at < 4 else ("clerk", "nurse")[at % 2] for at in range(len(students()))]
    write(train, [*HEADER, "parent"], [[*row, trade] for row, trade in zip(students(), trades, strict=True)])
    values, errors = predict(["hours", "专业", "mark", "parent"], [[9, "金融", 45, "pilot"], [9, "考古", 45, "pilot"]])
    assert values == ["Placed", ""]
    assert "Rows 0, 1: “pilot” is an unknown category of “parent”" in errors


@pytest.mark.parametrize("other", ["2025-03-01", "soon"])
def test_a_date_is_shown_as_a_date(predict, train, tmp_path, other):
    write(train, ["began", *HEADER[2:]], [[f"2025-03-{1 + int(row[3]):02}", *row[2:]] for row in students()])
    rows, why = [["2025-03-10"], ["2052-03-10"], [other]], tmp_path / "why.csv"
    _values, errors = predict(["began"], rows, "--drop", "hours", "--drop", "专业", "--drop", "mark", "--reasons", why)
    assert "began is 2025-03-10 (typical: 2025-03-0" in read(why)[1][2]
    assert "Row 1: 2052-03-10 for “began” is far" in errors


def test_a_gap_that_the_past_never_had_and_a_short_past_are_named(predict):
    values, errors = predict(["hours", "专业", "mark"], [[9, "金融", ""], [1, "金融", 5]])
    assert values == ["Placed", "Not placed"]
    assert "“mark” is never empty in train.csv, so a typical value stands in (cells: 1)" in errors
    assert "With only 120 rows to learn from" in errors


@pytest.mark.parametrize(("mark", "message"), [("", "is empty in every row"), (0.45, "is at most 1 in new.csv")])
def test_a_column_not_known_yet_or_on_another_scale_is_refused(run, train, tmp_path, mark, message):
    new, out = write(tmp_path / "new.csv", ["hours", "专业", "mark"], [[9, "金融", mark]] * 5), tmp_path / "out.csv"
    code, _out, errors = run("predict", train, new, "--target", "status", "--out", out)
    assert (code, out.exists()) == (2, False)
    assert f"“mark” {message}" in errors


@pytest.mark.parametrize(
    ("rows", "options", "message"),
    [
        (students(12), [], "Too few rows"),
        ([[*row[:-1], "Placed"] for row in students()], [], "only one class"),
        (students(), ["--positive", "Hired"], "No row has “Hired”"),
        (students(), ["--drop", "wage"], "no column named “wage”"),
        (students(), ["--drop", "status"], "is the target"),
        (students(), ["--keep", "age"], "never features"),
        (students(), ["--drop", "hours", "--drop", "专业", "--drop", "mark"], "no column left"),
        (students(), ["--model", "forest"], "no model “forest”"),
    ],
)
def test_what_cannot_be_learnt_gets_a_plain_message(run, train, rows, options, message):
    code, out, errors = run("evaluate", write(train, HEADER, rows), "--target", "status", "--json", *options)
    assert (code, out) == (2, "")
    assert message in errors


def test_a_missing_column_or_a_clashing_name_writes_nothing(run, train, tmp_path):
    new, out = write(tmp_path / "new.csv", ["hours", "mark"], [[1, 2]]), tmp_path / "out.csv"
    assert "“专业”" in run("predict", train, new, "--target", "status", "--out", out)[2]
    assert "would replace" in run("predict", train, new, "--target", "status", "--out", new)[2]
    assert not out.exists()
