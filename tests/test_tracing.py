import re
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from pathloom import tracing
from pathloom.engine.tracing import models
from pathloom.errors import InputError
from tests.simulated_logs import simulated_rows, write_rows

TRAIN, TEST = pd.DataFrame(simulated_rows(30)), pd.DataFrame(simulated_rows(6, seed=1, prefix="new"))


@pytest.fixture
def cheap_networks(monkeypatch):
    """A logistic model stands in for those that take long to compile."""
    fit = models.fit
    monkeypatch.setattr(models, "fit", lambda _name, trails, options, _done: fit("logistic", trails, options))


def test_the_manuals_examples_run(tmp_path, monkeypatch, capsys, cheap_networks):
    manual = (Path(__file__).parents[1] / "docs" / "tracing.md").read_text("utf-8")
    five_lines, *others = re.findall(r"```python\n(.*?)```", manual, re.DOTALL)
    monkeypatch.chdir(tmp_path)
    TRAIN.to_csv("train.csv", index=False)
    TEST.to_csv("test.csv", index=False)
    names = {}
    exec("\n".join([five_lines, *others]), names)
    assert len([line for line in five_lines.splitlines() if line]) == 5
    assert names["test"].groupby("correct")["probability"].mean().diff().iloc[1] > 0.1
    assert "calibration error" in capsys.readouterr().out


def test_a_frame_is_read_as_its_file_is_whatever_its_types_and_index(tmp_path):
    paths = [write_rows(tmp_path / f"{n}.csv", frame.to_dict("records")) for n, frame in enumerate((TRAIN, TEST))]
    typed = TEST.assign(
        time=pd.to_datetime(TEST["time"], utc=True),
        correct=TEST["correct"].astype("boolean"),
        concept=TEST["concept"].str.split("~~"),
        task=TEST["task"].astype("category"),
        attempts=TEST["attempts"].astype("float32"),
    ).set_axis(range(len(TEST), 0, -1))
    assert tracing.predict(TRAIN, typed, "boosted") == pytest.approx(tracing.predict(*paths, "boosted"))


def test_every_row_of_a_frame_is_predicted_even_an_empty_one():
    model, gappy = tracing.fit(TRAIN, "bkt"), TEST.reindex([0, -1, *range(1, len(TEST))])
    found = model.predict(gappy)
    assert np.isfinite(found).all()
    assert np.delete(found, 1) == pytest.approx(model.predict(TEST))


def test_a_bad_cell_of_a_frame_is_named_by_its_position():
    with pytest.raises(InputError, match="The data frame, row 3, column “correct”"):
        tracing.fit(TRAIN.assign(correct=[1, 0, 1, 5] + [1] * (len(TRAIN) - 4)), "bkt")


@pytest.mark.parametrize("name", ["task-mean", "bkt", "logistic", "boosted"])
def test_a_saved_model_predicts_the_same_and_names_no_learner(tmp_path, name):
    train, test = (frame.assign(who="pupil-" + frame["learner"]).drop(columns="learner") for frame in (TRAIN, TEST))
    model = tracing.fit(train, name, columns={"learner": "who"})
    model.save(tmp_path / "model")
    assert (tracing.load(tmp_path / "model").predict(test) == model.predict(test)).all()
    assert b"pupil-" not in (tmp_path / "model").read_bytes()


def test_a_damaged_model_is_refused_by_name(tmp_path):
    tracing.fit(TRAIN, "bkt").save(path := tmp_path / "model")
    path.write_bytes(path.read_bytes()[:-9])
    with pytest.raises(InputError, match=r"model: .* damaged"):
        tracing.load(path)


def test_history_without_times_is_a_warning():
    train = TRAIN.drop(columns="time")
    with pytest.warns(UserWarning, match="history is not used"):
        tracing.fit(train, "bkt").predict(train, history=train)


def test_an_ablation_names_what_the_log_cannot_exercise(cheap_networks):
    result = tracing.evaluate(TRAIN, models="bkt", ablate=True, seeds=[1])
    assert "absent from this log or never vary: help, traits." in str(result)
    assert [each["without"] for each in result.to_dict()["results"][:4]] == [[], [], ["attempts"], ["hints"]]


def test_a_model_is_called_worse_only_beyond_noise():
    result = tracing.evaluate(pd.DataFrame(simulated_rows(60)), models=["logistic", "task-mean"], folds=3, seeds=[1, 2])
    assert re.search(r"task-mean .* worse", str(result))
    result = tracing.evaluate(TRAIN, TEST[TEST["learner"] == "new0"], models=["logistic", "task-mean"])
    assert "cannot tell" in str(result)
