"""What every model promises. Each is fitted once, small."""

import subprocess
import sys
from dataclasses import replace
from functools import cache

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pathloom.engine.diagnosis.mastery import build_model
from pathloom.engine.settings import Settings
from pathloom.engine.tracing import bayesian, models, task_mean
from pathloom.engine.tracing.metrics import auc
from pathloom.engine.tracing.tracer import Fitted, Options
from pathloom.engine.tracing.trails import Event, Item, gather
from pathloom.errors import InputError
from pathloom.formats.models import pack, unpack
from tests.engine.tracing.simulating import learners_by_ability, trails_by_ability
from tests.engine.tutoring.courses import make_course

TRAINING, DONE = trails_by_ability(120), {}
NEW = [Event(Item("new", ("c1",), 3, "Never seen"), 1), Event(Item("", ("unheard",)), 0), Event(Item("t1", ()), 1)]


@cache
def tracer_of(name):
    network = build_model(make_course({"c0": [], "c1": ["c0"], "c2": ["c1"]}), Settings())
    return models.fit(name, TRAINING, Options(hidden=16, epochs=4, network=network), DONE).tracer


def strangers(seed=1):
    """One runs over several windows, and one meets tasks and concepts that no model has."""
    (first, long), (second, short) = learners_by_ability(1, 130, seed)[0], learners_by_ability(2, 10, seed)[1]
    return gather([(first, long), (second, NEW + short + NEW)], {first: (4, float("nan"), 1)})


@pytest.mark.parametrize("name", models.NAMES)
def test_every_model_keeps_its_promises(name):
    """One test for each model, so that a parallel run fits each network once."""
    tracer = tracer_of(name)
    check_that_nothing_up_to_an_answer_depends_on_its_outcome(tracer=tracer)
    check_that_serving_equals_batch_prediction(tracer, name != "network")
    unseen = trails_by_ability(40, seed=2)
    assert auc(unseen.right, tracer.predict(unseen)) > (0.55 if name in ("bkt", "network") else 0.66)


@settings(max_examples=8, deadline=None)
@given(
    place=st.floats(0, 1, exclude_max=True),
    outcome=st.tuples(st.integers(1, 600), st.integers(0, 30), st.booleans()),
    seed=st.integers(1, 5),
)
def check_that_nothing_up_to_an_answer_depends_on_its_outcome(tracer, place, outcome, seed):
    trails = strangers(seed)
    row = int(place * len(trails))
    changed = {name: getattr(trails, name).copy() for name in ("score", "attempts", "hints", "help")}
    for column, value in zip(changed.values(), (not trails.right[row], *outcome), strict=True):
        column[row] = value
    before, after = tracer.predict(trails), tracer.predict(replace(trails, **changed))
    others = (np.arange(len(trails)) <= row) | (trails.learner != trails.learner[row])
    assert np.array_equal(before[others], after[others])
    slower = trails.time + 1500 * (np.arange(len(trails)) >= row)  # as if this answer had taken 25 minutes longer
    fading = 2e-4 if isinstance(tracer, bayesian.Network) else 0  # its mastery fades over months
    assert tracer.predict(replace(trails, time=slower))[: row + 1] == pytest.approx(
        before[: row + 1], abs=fading, rel=0
    )
    if (~others).sum() > 20 and not isinstance(tracer, task_mean.TaskMean):
        assert not np.array_equal(before, after)


def check_that_serving_equals_batch_prediction(tracer, stored):
    """With the model read back from its file, and her memory from its own after every tenth answer."""
    trails, served = strangers(), []
    server = models.from_parts(unpack(pack(models.to_parts(tracer)))) if stored else tracer
    for learner, traits in enumerate(trails.traits.tolist()):
        memory = server.start(tuple(traits))
        for step, event in enumerate(trails.events(learner)):
            served.append(server.chances(memory, [NEW[0].item, event.item], event.time)[1])
            server.observe(memory, event)
            memory = memory if step % 10 else unpack(pack(memory))
    assert served == pytest.approx(tracer.predict(trails), abs=1e-9)
    assert 0 < min(served) <= max(served) < 1


def test_memory_does_not_grow_with_her_answers():
    tracer, events, sizes = tracer_of("boosted"), learners_by_ability(1, 4000, seed=4)[0][1], []
    memory = tracer.start()
    for step, event in enumerate(events[:2000]):
        tracer.observe(memory, event)
        sizes += [len(pack(memory))] * (step in (199, 1999))
    assert sizes[1] < 1.1 * sizes[0]


def test_a_stored_model_is_served_without_the_libraries_that_fit_it(tmp_path):
    (tmp_path / "model").write_bytes(pack(models.to_parts(tracer_of("boosted"))))
    script = (
        "import sys, pathlib; from pathloom.engine.tracing import models, trails;"
        "from pathloom.formats.models import unpack;"
        "tracer = models.from_parts(unpack(pathlib.Path(sys.argv[1]).read_bytes()));"
        "tracer.chances(tracer.start(), [trails.Item('t1', ('c1',))], 0);"
        "sys.exit(len({'jax', 'lightgbm', 'scipy'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", script, tmp_path / "model"], check=False).returncode == 0


@pytest.mark.parametrize(
    ("trails", "cause"),
    [
        (trails_by_ability(4), "at least 5 learners"),
        (replace(TRAINING, score=np.ones(len(TRAINING))), "right and wrong"),
    ],
)
def test_too_little_to_learn_from_is_said_plainly(trails, cause):
    with pytest.raises(InputError, match=cause):
        models.fit("auto", trails)


def test_a_fit_that_gives_nan_is_an_error(monkeypatch):
    monkeypatch.setattr(task_mean, "fit", lambda *_: Fitted(task_mean.TaskMean({"overall": float("nan")})))
    with pytest.raises(models.FitFailed):
        models.fit("task-mean", TRAINING)
