"""Logs of coin flips, in which any AUC well above 0.5 is a leak."""

import numpy as np
import pandas as pd
import pytest

from pathloom import tracing


def coin_flips(learners=40, each=30):
    rng, turn = np.random.default_rng(0), np.tile(np.arange(each), learners)
    task = np.concatenate([rng.choice(200, each, replace=False) for _learner in range(learners)])
    time = pd.Timestamp("2026-01-05 09:00:07.123456") + pd.to_timedelta(3 * turn + 1440 * (turn // 10), unit="m")
    learner, correct = np.repeat(np.arange(learners), each), rng.integers(2, size=len(turn))
    concept = [f"c{each % 6}" for each in task]
    return pd.DataFrame({"learner": learner, "task": task, "concept": concept, "correct": correct, "time": time})


EXACT = coin_flips()
DATED = EXACT.assign(time=EXACT["time"].dt.date)
STACKED = pd.concat([DATED, DATED.assign(concept="x" + DATED["concept"])])
RETRIES = DATED.sample(frac=0.04, random_state=2).assign(correct=lambda rows: np.arange(len(rows)) % 2)
RETRIED = pd.concat([DATED, DATED.sample(frac=0.5, random_state=3).assign(correct=1)]).sort_index(kind="stable")
ADJACENT = STACKED.sort_index(kind="stable").drop(columns=["task", "time"])
COPIED = {
    "appended twice": pd.concat([DATED, DATED]),
    "appended twice with retries": pd.concat([RETRIED, RETRIED]),
    "a row per skill and no task": ADJACENT,
    "a second skill for some and no task": ADJACENT[~ADJACENT["concept"].isin(["xc1", "xc2", "xc3"])],
    "stacked and no task": STACKED.drop(columns="task"),
    "among retries": pd.concat([DATED, DATED.sample(frac=0.4, random_state=1), RETRIES]).sort_index(kind="stable"),
}


@pytest.mark.parametrize("frame", [STACKED, STACKED.drop(columns="time").sort_values("concept", kind="stable")])
def test_a_row_per_skill_is_one_answer_wherever_it_stands(frame):
    result = tracing.evaluate(frame, models="logistic", folds=2, seeds=[1])
    assert (len(result.design.scored), result.warnings) == (len(DATED), [])
    assert result["logistic"].estimate("auc").mean == pytest.approx(0.5, abs=0.06)


@pytest.mark.parametrize("name", COPIED)
def test_copies_are_named_beside_the_figures_and_no_threshold_is_met(name):
    with pytest.warns(UserWarning, match="look like copies"):
        result = tracing.evaluate(COPIED[name], models="task-mean", seeds=[1], thresholds={"auc": 0.1})
    scores, _comparison, marks = result.sections()
    assert ("a row per skill" if "no task" in name else "there twice") in scores.remarks[0]
    assert marks.rows[0][1] == "cannot tell"
    assert result.to_dict()["results"][0]["meets"]["auc"] is None


@pytest.mark.parametrize("lacking", [[], ["time"], ["task"], ["task", "time"]])
def test_true_retries_are_not_taken_for_copies(lacking):
    assert not tracing.read(RETRIED.drop(columns=lacking)).warnings


def test_a_high_auc_alone_brings_the_hint_of_a_leak():
    result = tracing.evaluate(EXACT.assign(correct=EXACT["task"] % 2), models="task-mean", seeds=[1])
    assert "often means a leak: task-mean" in str(result)


@pytest.mark.parametrize("unit", ["ms", "s", "min", "h", "D"])
def test_an_answer_in_both_logs_counts_once_however_coarse_either_time(unit):
    model, fine = tracing.fit(EXACT, "logistic"), EXACT.head(30)
    coarse = fine.assign(time=fine["time"].dt.floor(unit))
    assert model.predict(fine, history=coarse) == pytest.approx(model.predict(fine))
    assert model.predict(coarse, history=fine) == pytest.approx(model.predict(coarse))


def test_a_bare_date_is_history_only_from_the_next_day():
    model, asked = tracing.fit(EXACT, "logistic"), EXACT.head(20).drop(columns="correct")
    one, other = (model.predict(asked, history=DATED.head(10).assign(correct=result)) for result in (0, 1))
    assert (one != other).tolist() == [False] * 10 + [True] * 10


def test_with_too_few_learners_for_an_interval_there_is_no_verdict():
    text = str(tracing.evaluate(coin_flips(7), models=["logistic", "task-mean"], folds=7, seeds=[1, 2]))
    assert "cannot tell" in text
    assert "within noise" not in text


def test_partial_credit_alone_is_refused_with_what_right_means():
    with pytest.raises(tracing.InputError, match="Right means full marks"):
        tracing.fit(EXACT.assign(correct=EXACT["correct"] / 2), "task-mean")
