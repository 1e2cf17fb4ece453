import random

import numpy as np
import pytest

from pathloom.engine.diagnosis.arrays import log_odds
from pathloom.engine.diagnosis.echoes import EchoFree
from pathloom.engine.diagnosis.estimation import estimate_tables
from pathloom.engine.diagnosis.mastery import build_model, diagnose_many
from pathloom.engine.settings import Settings
from tests.engine.diagnosis.graphs import as_loopy, beliefs_of, course_of, dense_course


def fitted_to_an_all_or_nothing_class(course, rng):
    learners = [beliefs_of(**dict.fromkeys(course.index, q)) for q in (0.03, 0.99)] * 100
    return build_model(course, Settings(), estimate_tables(build_model(course, Settings()), learners, 0))


def with_all_or_nothing_tables(course, rng):
    graph = {concept.key: concept.prerequisites for concept in course.concepts}
    tables = {key: [rng.randint(0, 1) for _ in range(2 ** len(before))] for key, before in graph.items()}
    return build_model(course_of(graph, tables), Settings())


@pytest.mark.parametrize("sharp_model", [fitted_to_an_all_or_nothing_class, with_all_or_nothing_tables])
def test_under_sharp_tables_better_evidence_never_lowers_mastery(sharp_model):
    rng = random.Random(0)
    model = sharp_model(dense_course(60, rng), rng)
    keys = list(model.tables)
    assert not model.network.exact
    for seen in (6, 30, 60) * 4:
        own = dict.fromkeys(keys, 0.3) | {key: rng.uniform(0.03, 0.9) for key in rng.sample(keys, seen)}
        learners = [beliefs_of(**own), *(beliefs_of(**own | {key: own[key] + 0.05}) for key in keys)]
        diagnosis = diagnose_many(model, learners, 0)
        assert (diagnosis.mastery[:, 1:].diagonal() > diagnosis.mastery[:, 0]).all()
        assert (diagnosis.posterior[:, 1:].diagonal() >= diagnosis.posterior[:, 0]).all()


def test_leaving_evidence_out_costs_little_accuracy():
    model = build_model(dense_course(45, random.Random(0), arcs=2), Settings())
    evidence = log_odds(np.random.default_rng(0).uniform(0.05, 0.95, (45, 20)))
    approximate = EchoFree(as_loopy(model).inference, model.network.parents).posterior(evidence)
    assert np.abs(approximate - model.inference.posterior(evidence)).mean() < 0.02


def test_ordinary_tables_need_one_run():
    model = build_model(dense_course(60, random.Random(0)), Settings())
    assert not model.network.exact
    assert model.steady_inference is model.inference
