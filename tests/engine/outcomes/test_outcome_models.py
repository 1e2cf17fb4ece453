import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest

from pathloom.engine.outcomes import Loss, Options, Predictor, boosted, bpnn, cross_validate, fit, linear, network
from pathloom.engine.outcomes.calibration import blend, calibrate
from pathloom.engine.outcomes.cases import gather
from pathloom.engine.outcomes.columns import take
from pathloom.engine.outcomes.evaluation import measure
from pathloom.engine.outcomes.folds import deal
from pathloom.engine.outcomes.scorers import Lesson, softmax
from pathloom.engine.surveys.dataset import Dataset, Measure, Variable
from pathloom.errors import InputError, NotEstimable
from pathloom.formats.models import pack, unpack


def column(name, values):
    values = np.asarray(values)
    if values.dtype.kind in "UO":
        return Variable(name, Measure.CATEGORY, values.astype(object))
    return Variable(name, Measure.NUMBER, values.astype(float))


def table(**columns):
    return Dataset(tuple(column(name, values) for name, values in columns.items()))


def pupils(count=120, seed=0):
    """A grade of 60, plus 2 for each hour and 6 for law, with noise of 1."""
    rng = np.random.default_rng(seed)
    hours, major = rng.uniform(0, 10, count), rng.choice(["艺术", "法学", "Maths"], count, p=[0.5, 0.25, 0.25])
    grade = 60 + 2 * hours + 6 * (major == "法学") + rng.normal(size=count)
    return table(hours=hours, 专业=major, shoes=rng.normal(size=count)), grade


PAST, GRADES = pupils()
NEW, NEW_GRADES = pupils(seed=1)


def bands(grades):
    return np.array(["low", "middle", "high"])[np.digitize(grades, [68, 75])]


@pytest.fixture(scope="module")
def grader():
    return fit("linear", PAST, column("grade", GRADES))


@pytest.mark.parametrize("name", ["linear", "boosted", "bpnn"])
def test_a_stored_model_predicts_numbers_and_several_classes(name):
    numbers, classes = (
        Predictor.from_parts(unpack(pack(fit(name, PAST, column("y", target)).to_parts())))
        for target in (GRADES, bands(GRADES))
    )
    assert np.sqrt(np.mean((numbers.predict(NEW) - NEW_GRADES) ** 2)) < 2  # the mean alone gives 6.4
    assert np.mean(classes.likeliest(NEW) == bands(NEW_GRADES)) > 0.8
    assert classes.chances(NEW).sum(1) == pytest.approx(1)


def test_the_constant_gives_the_share_of_the_positive_value():
    target = column("y", ["Left", "left ", "Stayed", "Moved"] * 25 + ["Stayed"] * 20)
    predictor = fit("constant", PAST, target, Options(positive="LEFT"))
    assert predictor.predict(NEW) == pytest.approx(50 / 120, abs=0.002)


def test_the_network_has_the_stated_layers_and_learns_what_no_line_can_under_either_loss():
    x, z = np.random.default_rng(0).normal(size=(2, 300))
    said = []
    for loss in Loss:
        predictor = fit("bpnn", table(x=x[:200], z=z[:200]), column("y", (x * z > 0)[:200]), Options(loss=loss))
        said.append(predictor.predict(table(x=x[200:], z=z[200:])))
        assert np.mean((said[-1] > 0.5) == (x * z > 0)[200:]) > 0.85
    shapes = {name: values.shape[1:] for name, values in predictor.members["bpnn"].weights.items() if values.ndim == 3}
    assert shapes == {"w1": (2, 128), "w2": (128, 64), "w3": (64, 2), "direct": (2, 2)}
    assert not np.allclose(*said)


@pytest.mark.parametrize(("outputs", "loss"), [(1, Loss.SQUARED_ERROR), *((3, loss) for loss in Loss)])
def test_gradients_agree_with_finite_differences(outputs, loss):
    rng = np.random.default_rng(0)
    layers = {name: rng.normal(0, 0.2, each.shape) for name, each in network.initialise(4, outputs, rng).items()}
    inputs, wanted = rng.normal(size=(6, 4)), np.eye(outputs)[rng.integers(outputs, size=6)]
    scores, hidden = network.forward(layers, inputs)
    gradients = network.backward(layers, inputs, hidden, bpnn.errors_of(scores, wanted, loss))
    for name, values in layers.items():
        nudge = 1e-7 * rng.normal(size=values.shape)
        up, down = (network.forward(layers | {name: values + way}, inputs)[0] for way in (nudge, -nudge))
        change = (bpnn.loss_of(up, wanted, loss) - bpnn.loss_of(down, wanted, loss)) / 2
        assert np.vdot(gradients[name], nudge) == pytest.approx(change, rel=1e-4, abs=1e-15)


def test_adam_moves_each_weight_by_the_rate_under_a_steady_gradient():
    adam = network.Adam({"w": np.zeros(2)}, rate=0.1)
    for _ in range(3):
        adam.step({"w": np.array([50.0, -0.1])})
    assert adam.layers["w"] == pytest.approx([-0.3, 0.3], abs=1e-4)


def test_softmax_regression_recovers_the_odds_of_a_two_by_two_table():
    inputs = np.repeat([[0], [1]], 100, axis=0).astype(np.float32)
    wanted = np.eye(2, dtype=np.float32)[np.repeat([0, 1, 0, 1], [80, 20, 40, 60])]
    slopes, bias = linear.solve(inputs, wanted, np.array([1e-3], np.float32))
    assert softmax(inputs[[0, -1]] @ slopes[0] + bias[0])[:, 1] == pytest.approx([0.2, 0.6], abs=0.005)


@pytest.mark.parametrize("classes", [2, 3])
def test_numpy_walks_the_trees_as_lightgbm_does(classes, monkeypatch):
    grown, convert = [], boosted.from_lightgbm
    monkeypatch.setattr(boosted, "from_lightgbm", lambda booster, bias: grown.append(booster) or convert(booster, bias))
    monkeypatch.setattr(boosted, "MOST_TREES", 10)
    inputs = np.random.default_rng(0).normal(size=(200, 3)).astype(np.float32)
    wanted = np.eye(classes, dtype=np.float32)[np.digitize(inputs.sum(1), [0, 1][: classes - 1])]
    weights = boosted.learn(Lesson(inputs, wanted, (np.arange(200) < 40,), Options())).weights
    theirs = grown[0].predict(inputs, raw_score=True).reshape(200, -1)
    assert (boosted.score(weights, inputs) - weights["bias"])[:, -theirs.shape[1] :] == pytest.approx(theirs)


def test_the_contest_serves_the_simplest_model_that_does_the_job():
    x, z, noise = np.random.default_rng(0).normal(size=(3, 100))
    nothing, line, step = (
        fit("auto", table(x=x, z=z), column("y", y)) for y in (noise, x + noise / 2, 5 * (np.abs(x) > 0.7) + noise / 2)
    )
    assert (nothing.name, line.name) == ("constant", "linear")
    assert "No model did better" in nothing.notes[0]
    assert step.name in ("boosted", "blend")
    assert step.predict(table(x=[-1.5, 0, 1.5], z=[0, 0, 0])) == pytest.approx([5, 0, 5], abs=1)
    assert [each.name for each in step.standings] == ["constant", "linear", "boosted", "bpnn", "blend"]


def test_overconfident_scores_are_calibrated_and_a_blend_favours_the_true_ones():
    rng = np.random.default_rng(0)
    true = np.stack([np.zeros(4000), rng.normal(0, 2, 4000)], 1)
    wanted = np.eye(2)[(rng.random(4000) < softmax(true)[:, 1]).astype(int)]
    scale, shift = calibrate(4 * true + [0, 2], wanted)
    assert (scale, shift[1] - shift[0]) == pytest.approx((0.25, -0.5), abs=0.08)
    assert blend(np.array([true, true[::-1]]), wanted) == pytest.approx([1, 0], abs=0.01)


def test_the_order_of_rows_and_columns_changes_nothing():
    order, target = np.random.default_rng(0).permutation(60), column("y", GRADES[:60] + 20 * (np.arange(60) % 2) > 80)
    past = take(PAST, np.arange(60))
    shuffled, moved = Dataset(take(past, order).variables[::-1]), replace(target, values=target.values[order])
    assert pack(fit("bpnn", past, target).to_parts()) == pack(fit("bpnn", shuffled, moved).to_parts())
    one, other = (
        cross_validate(*each, names=["linear", "boosted"], folds=2, repeats=1).results
        for each in ((past, target), (shuffled, moved))
    )
    for before, after in zip(one, other, strict=True):
        assert (before.chances[order] == after.chances).all()


def test_a_held_out_row_shapes_nothing_in_its_own_fold():
    """Rows are ordered by the last column first, so spoiling `hours` leaves the deal as it was."""
    past, target = table(hours=PAST.by_name["hours"].values, z=np.arange(120) / 7), column("y", GRADES > 71)
    before = cross_validate(past, target, names=["linear"], repeats=1)
    held = before.folds == 0
    spoilt, spared = np.flatnonzero(held)[:12], np.flatnonzero(held)[12:]
    hours = past.variables[0].values.copy()
    hours[spoilt] = [np.nan, 1e6] * 6
    after = cross_validate(Dataset((column("hours", hours), past.variables[1])), target, names=["linear"], repeats=1)
    assert (after.folds == before.folds).all()
    assert (after.results[0].chances[spared] == before.results[0].chances[spared]).all()
    assert not np.allclose(after.results[0].chances[~held], before.results[0].chances[~held])


def test_folds_are_stratified_and_keep_a_students_rows_together():
    target = column("y", np.arange(120) < 20)
    cases = gather(PAST, target, Options(), np.arange(120) // 2)
    folds = deal(cases, 5, 0)
    assert np.bincount(folds, cases.truth).tolist() == [4] * 5
    assert len(set(zip(cases.rows // 2, folds, strict=True))) == 60


def test_a_small_table_is_dealt_several_times_and_rows_without_an_outcome_are_left_out():
    steps, target = [], column("y", np.where(np.arange(120) < 3, np.nan, GRADES))
    evaluation = cross_validate(PAST, target, names=["linear"], progress=lambda *step: steps.append(step))
    assert (steps[-1], evaluation.rows.tolist()) == ((25, 25), list(range(3, 120)))
    assert evaluation.results[0].metrics["rmse"] == pytest.approx(1, abs=0.2)
    assert np.abs(evaluation.results[0].predictions - GRADES[3:]).max() < 4


def test_metrics_match_a_worked_example():
    chance = np.array([0.15, 0.45, 0.35, 0.85])
    metrics = measure(np.array([0, 0, 1, 1]), np.stack([1 - chance, chance], 1), np.zeros(4))
    wanted = {"auc": 0.75, "accuracy": 0.75, "brier": 0.1675, "calibration_error": 0.35}
    assert {name: metrics[name] for name in wanted} == pytest.approx(wanted)


def test_reasons_name_the_original_columns_with_their_effects(grader):
    first, second = grader.reasons(table(hours=[0.5], 专业=["法学"], shoes=[0.1]), 2)[0]
    typical = np.median(PAST.by_name["hours"].values)
    assert (first.column, first.value, second.column, second.value) == ("hours", "0.5", "专业", "法学")
    assert (first.effect, second.effect) == pytest.approx((2 * (0.5 - typical), 6), abs=0.6)
    assert second.typical == "艺术"


def test_an_unknown_category_a_wild_number_and_an_empty_row_are_doubted(grader):
    new = table(hours=["5", "5", "900", "five", ""], 专业=[" MATHS", "医学", "艺术", "艺术", ""], shoes=[0] * 5)
    doubts = grader.doubts(new)
    assert [[doubt.column for doubt in row] for row in doubts] == [[], ["专业"], ["hours"], ["hours"], [""]]
    assert "“医学” is an unknown category" in doubts[1][0].message
    assert np.isfinite(grader.predict(new)).all()


def test_a_missing_column_is_named(grader):
    with pytest.raises(InputError, match="lacks: “hours”"):
        grader.predict(Dataset(NEW.variables[1:]))


def test_slips_of_the_pen_and_gaps_do_not_spoil_a_line():
    hours, grades = PAST.by_name["hours"].values.copy(), GRADES.copy()
    hours[:4], grades[4] = [9999, np.nan, np.inf, 1e300], 999
    predictor = fit("linear", Dataset((column("hours", hours), *PAST.variables[1:])), column("y", grades))
    assert np.sqrt(np.mean((predictor.predict(NEW) - NEW_GRADES) ** 2)) < 1.5


@pytest.mark.parametrize(("codes", "doubted"), [([33, 171, 9003, 9254], True), ([1, 2, 3, 4], False)])
def test_whole_numbers_that_stand_for_categories_are_read_as_such(codes, doubted):
    predictor = fit("linear", table(x=codes * 30), column("y", [0, 10, 1, 7] * 30))
    assert predictor.predict(table(x=codes)) == pytest.approx([0, 10, 1, 7], abs=0.3)
    assert bool(predictor.doubts(table(x=[5]))[0]) == doubted


def test_a_share_of_two_counts_is_derived_and_serial_numbers_are_left_out():
    rng = np.random.default_rng(0)
    taken = rng.integers(1, 30, 120)
    passed = np.minimum(rng.integers(0, 30, 120), taken)
    past = table(passed=passed, taken=taken, number=np.arange(120), name=[f"n{each}" for each in range(120)])
    predictor = fit("linear", past, column("y", passed / taken))
    assert predictor.columns == ("passed", "taken")
    assert predictor.predict(table(passed=[2, 2, 20], taken=[2, 20, 25])) == pytest.approx([1, 0.1, 0.8], abs=0.03)


def test_the_change_between_numbered_columns_is_derived():
    first, second = np.random.default_rng(0).normal(size=(2, 120))
    preparation = fit("constant", table(第二学期=second, 第一学期=first), column("y", GRADES)).preparation
    assert [each.columns for each in preparation.amounts if each.operation == "change"] == [("第一学期", "第二学期")]


@pytest.mark.parametrize(
    ("values", "positive", "message"),
    [
        (["a", "b"] * 10 + [""] * 100, None, "Too few rows: “y” is known for 20"),
        (["a"] * 120, "a", "only one class"),
        ([3.5] * 120, None, "only one class"),
        (["a"] * 117 + ["b"] * 3, None, "Too few rows have “b”"),
        (["a", "b"] * 60, "c", "No row has “c”"),
        ([f"v{each}" for each in range(120)], None, "120 different values"),
    ],
)
def test_an_outcome_that_cannot_be_learnt_gets_a_plain_message(values, positive, message):
    with pytest.raises(NotEstimable, match=message):
        fit("auto", PAST, column("y", values), Options(positive=positive))


def test_columns_that_never_differ_leave_the_constant():
    assert fit("bpnn", table(x=[1] * 120), column("y", GRADES)).predict(table(x=[2])) == pytest.approx(GRADES.mean())


def test_scoring_needs_numpy_alone():
    script = "import sys, pathloom.engine.outcomes; assert not {'scipy', 'lightgbm', 'pandas'} & set(sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
