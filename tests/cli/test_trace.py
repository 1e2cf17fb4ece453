import csv
import json
import random
import sys

import pytest

from pathloom.cli.main import main
from tests.simulated_logs import simulated_rows, write_rows

TRAIN, TEST = simulated_rows(20), simulated_rows(2, 6, seed=1, prefix="new")
COURSE = """format: 1
title: Money
units:
  - key: u
    title: U
    concepts: [{key: cash, title: Cash}, {key: tax, title: Tax, prerequisites: [cash]}]
"""


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(*arguments, train=TRAIN, test=TEST):
        write_rows(tmp_path / "train.csv", train)
        write_rows(tmp_path / "test.csv", test)
        monkeypatch.setattr(sys, "argv", ["pathloom", "trace", *arguments])
        with pytest.raises(SystemExit) as stop:
            main()
        return stop.value.code, *capsys.readouterr()

    return run


@pytest.fixture
def predict(run, tmp_path):
    def predict(test, *options, train=TRAIN, model="logistic"):
        arguments = "predict", "train.csv", "test.csv", "--model", model, "--out", "p.csv", *options
        code, _printed, predict.warned = run(*arguments, train=train, test=test)
        assert code == 0, predict.warned
        header, *rows = csv.reader((tmp_path / "p.csv").read_text().splitlines())
        assert (header, [row for row, _ in rows]) == (["row", "probability"], [str(n) for n in range(len(test))])
        return [float(chance) for _, chance in rows]

    return predict


@pytest.fixture
def evaluate(run):
    def evaluate(*options, **logs):
        code, printed, warned = run("evaluate", "train.csv", "--json", *options, **logs)
        assert code == 0, warned
        return json.loads(printed)

    return evaluate


def a_row_a_skill(rows):
    return [row | {"concept": concept} for row in rows for concept in row["concept"].split("~~")]


def without(rows, *columns):
    return [{name: cell for name, cell in row.items() if name not in columns} for row in rows]


def shuffled(rows):
    return random.Random(0).sample(rows, len(rows))


LAYOUTS = {
    "a row an answer": list,
    "a row a skill, with duplicates, out of order": lambda rows: shuffled(a_row_a_skill(rows) + rows[::4]),
    "a row a skill, no times": lambda rows: without(a_row_a_skill(rows), "time"),
    "a row a skill, bare dates": lambda rows: [row | {"time": row["time"][:10]} for row in a_row_a_skill(rows)],
    "tied times": lambda rows: [row | {"time": "2026-03-01 10:00"} for row in a_row_a_skill(rows)],
    "difficulty from the result": lambda rows: [row | {"level": 3 - 2 * row["correct"]} for row in rows],
}


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("blank", [False, True])
def test_changing_a_rows_outcome_moves_no_prediction_up_to_and_including_it(predict, layout, blank):
    train, test = LAYOUTS[layout](TRAIN), LAYOUTS[layout](TEST)
    before, moved = predict(test, train=train), 0
    for place, row in enumerate(test):
        changed = row | {"correct": "" if blank else 1 - row["correct"], "attempts": 9, "hints": 5}
        changed |= {"level": 4 - row["level"]} if "level" in row else {}
        after = predict([*test[:place], changed, *test[place + 1 :]], train=train)
        for other, each in enumerate(test):
            if each["learner"] != row["learner"] or (each.get("time", ""), other) <= (row.get("time", ""), place):
                assert after[other] == pytest.approx(before[other], abs=1e-7), (place, other)
        moved += after != before
    assert moved >= 5


def test_attempts_hints_and_difficulty_that_give_results_away_do_not_lift_the_auc(evaluate):
    train = a_row_a_skill(LAYOUTS["difficulty from the result"](simulated_rows(60, 20)))
    (found,) = evaluate("--model", "boosted", "--seed", "1", train=train)["results"]
    assert 0.6 < found["auc"]["mean"] < 0.85


def test_each_row_of_an_answer_gets_its_prediction_whatever_the_order(predict):
    expected = {(row["learner"], row["time"]): chance for row, chance in zip(TEST, predict(TEST), strict=True)}
    messy = shuffled([row | {"concept": row["concept"].upper()} for row in a_row_a_skill(TEST) * 2])
    assert predict(messy) == pytest.approx([expected[row["learner"], row["time"]] for row in messy])


def test_a_row_without_a_result_is_predicted_and_is_no_history(predict):
    expected, rest = predict(TEST), predict(TEST[:4] + TEST[5:])
    found = predict([*TEST[:4], TEST[4] | {"correct": ""}, *TEST[5:]])
    assert found == pytest.approx([*rest[:4], expected[4], *rest[4:]])


def test_training_answers_are_history_where_their_times_are_earlier(predict):
    history = [row | {"learner": "s0"} for row in TRAIN if row["learner"] == "s0"]
    as_stranger = predict([row | {"learner": "stranger"} for row in history])
    assert predict(history[-1:]) == pytest.approx(as_stranger[-1:])
    assert "Learners in both logs: 1. Their training answers count" in predict.warned
    assert predict(history) == pytest.approx(as_stranger)
    assert predict(without(history, "correct", "attempts", "hints")) == pytest.approx(as_stranger)


def test_a_test_log_of_one_moment_still_follows_the_training_log(predict):
    train = [row | {"time": place + 1} for place, row in enumerate(TRAIN)]
    history = [row | {"learner": "stranger"} for row in train if row["learner"] == "s0"]
    assert predict([history[-1] | {"learner": "s0"}], train=train) == pytest.approx(predict(history, train=train)[-1:])


def test_without_times_training_answers_are_no_history(predict):
    train = without(TRAIN, "time")
    assert predict(train[:1], train=train) == predict([train[0] | {"learner": "stranger"}], train=train)


def test_a_course_gives_the_network_its_prerequisites(predict, tmp_path):
    (tmp_path / "course").mkdir()
    (tmp_path / "course" / "course.yaml").write_text(COURSE)
    right = [{"learner": "a", "task": "", "concept": concept, "correct": 1} for concept in ("Tax", "Tax", "Cash")]
    wrong = [row | {"correct": 0} for row in right]
    assert predict(right, model="network")[2] == predict(wrong, model="network")[2]
    assert (
        predict(right, "--course", "course", model="network")[2]
        > predict(wrong, "--course", "course", model="network")[2]
    )


def test_evaluate_scores_what_predict_writes(predict, evaluate):
    pairs = list(zip(predict(TEST), (row["correct"] for row in TEST), strict=True))
    wins = [(good > bad) + (good == bad) / 2 for good, right in pairs if right for bad, other in pairs if not other]
    document = evaluate("--test", "test.csv", "--model", "logistic", test=a_row_a_skill(TEST))
    (found,) = document["results"]
    assert found["auc"] == {"mean": pytest.approx(sum(wins) / len(wins)), "low": None, "high": None}
    assert found["rmse"]["mean"] == pytest.approx((sum((p - y) ** 2 for p, y in pairs) / len(pairs)) ** 0.5)
    assert [each["answers"] for each in found["runs"]] == [len(TEST)]


def test_a_fixed_test_log_says_what_its_interval_covers_and_warns_of_shared_learners(run):
    code, printed, warned = run("evaluate", "train.csv", "--test", "test.csv", "--model", "boosted", test=TRAIN[:50])
    assert code == 0
    assert "covers only the seed, not the sample of learners" in printed
    assert "no honest run of ours met" in printed
    assert "warning: Learners in both logs: 20." in warned


def test_thresholds_have_defaults_and_can_be_changed(evaluate):
    assert evaluate("--model", "bkt")["thresholds"] == {"auc": 0.85, "f1": 0.85, "rmse": 0.2}
    changes = "--threshold", "AUC=0.5", "--threshold", "f1=none", "--threshold", "log-loss=2"
    assert evaluate("--model", "logistic", *changes)["results"][0]["meets"] == {
        "auc": True,
        "rmse": False,
        "log_loss": True,
    }


def test_a_group_scores_as_it_would_as_a_test_log(evaluate, tmp_path):
    (found,) = evaluate("--by", "School", "--model", "logistic", "--out", "all.csv")["results"]
    train, test = ([row for row in TRAIN if (row["school"] == "B") == held] for held in (False, True))
    (alone,) = evaluate("--test", "test.csv", "--model", "logistic", train=train, test=test)["results"]
    assert list(found["groups"]) == ["A", "B", "C"]
    assert found["groups"]["B"]["log_loss"]["mean"] == pytest.approx(alone["log_loss"]["mean"], abs=1e-3)
    assert len((tmp_path / "all.csv").read_text().splitlines()) == 1 + 4 * 6


def test_a_test_log_with_only_right_answers_has_no_auc_and_still_a_report(run, tmp_path):
    options = "--test", "test.csv", "--model", "bkt", "--model", "task-mean", "--report", "r.html"
    code, printed, _warned = run("evaluate", "train.csv", *options, test=[row | {"correct": 1} for row in TEST])
    assert (code, "there is no AUC" in printed, "nan" in printed) == (0, True, False)
    assert "there is no curve" in (tmp_path / "r.html").read_text("utf-8")


@pytest.mark.parametrize(
    "arguments, logs, cause",
    [
        ("evaluate train.csv --model gpt", {}, "There is no model “gpt”. Choose from: auto"),
        ("evaluate train.csv --by class", {}, "train.csv has no column named “class”"),
        ("evaluate train.csv --by school", {"train": [r | {"school": "A"} for r in TRAIN]}, "There are 1."),
        ("evaluate train.csv --by school --folds 3", {}, "Choose one"),
        ("evaluate train.csv --folds 1", {}, "from 2 to 20"),
        ("evaluate train.csv --threshold auc=85", {}, "from 0 to 1"),
        ("evaluate train.csv --threshold auc", {}, "METRIC=VALUE"),
        ("evaluate train.csv --seed -1", {}, "“seed” is a whole number"),
        ("evaluate train.csv --report train.csv", {}, "would replace"),
        ("evaluate test.csv", {}, "test.csv: Fitting takes at least"),
        ("evaluate train.csv", {"train": simulated_rows(5)}, "With a fifth of the learners held out"),
        ("evaluate train.csv", {"train": without(TRAIN, "correct")}, "--column correct=NAME"),
        ("predict train.csv test.csv --out test.csv", {}, "would replace"),
        ("predict train.csv test.csv --out p.csv", {"test": [TEST[0] | {"correct": 7}]}, "test.csv, row 2, column"),
        ("predict train.csv test.csv --out p.csv", {"test": without(TEST, "concept")}, "no column for the concept"),
        ("predict train.csv test.csv --out p.csv", {"test": [{"Username": "a", "Q. 1 /1.00": 1}]}, "a whole quiz"),
    ],
)
def test_bad_input_exits_with_its_cause_before_any_fit(run, tmp_path, arguments, logs, cause):
    code, printed, warned = run(*arguments.split(), **logs)
    assert (code, printed, "Fitting: " in warned, (tmp_path / "p.csv").exists()) == (2, "", False, False)
    assert cause in warned
