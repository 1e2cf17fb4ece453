import json
import random
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pathloom.engine.diagnosis.estimation import estimate_tables
from pathloom.engine.diagnosis.filter import replay_beliefs
from pathloom.engine.diagnosis.influence import arc_strengths, teaching_effect
from pathloom.engine.diagnosis.mastery import build_model, diagnose, diagnose_many
from pathloom.engine.diagnosis.tables import tables_from_json, tables_to_json
from pathloom.engine.settings import Settings
from pathloom.formats.logs.mastery import diagnose_log
from pathloom.formats.logs.reading import read_log
from tests.engine.diagnosis.graphs import (
    as_loopy,
    beliefs_for,
    beliefs_of,
    course_of,
    courses,
    dense_course,
    logit,
    peer_network,
    peer_posteriors,
)

PAIR = build_model(course_of({"a": "", "b": "a"}), Settings())
STRONG_CLASS = [beliefs_of(a=0.99, b=0.99)] * 90 + [beliefs_of(a=0.01, b=0.01)] * 10


def refitted(model, learners):
    """As the site does it, by way of the stored form."""
    stored = json.loads(json.dumps(tables_to_json(estimate_tables(model, learners, 0))))
    tables = tables_from_json(stored, model.course, model.settings)
    return build_model(model.course, model.settings, tables, model.network)


@given(courses(chances=st.floats(0.01, 0.99)), st.sampled_from([0.05, 0.3, 0.9]), st.data())
def test_a_newcomer_starts_where_the_author_put_her_whatever_the_class_did(course, prior, data):
    learners = data.draw(st.lists(beliefs_for(course), min_size=1, max_size=4)) * 30
    model = refitted(build_model(course, Settings(prior=prior)), learners)
    expected = peer_posteriors(peer_network(course, prior), {}, prior)
    assert diagnose(model, {}, 0).posterior == pytest.approx([expected[key] for key in course.index], abs=1e-5)


@pytest.mark.parametrize("arcs", [2, 4, 8])
@pytest.mark.parametrize("levels", [[0.99], [0.01], [0.01, 0.99]])
def test_so_she_does_on_a_dense_graph(arcs, levels):
    course = dense_course(60, random.Random(0), arcs)
    learners = [beliefs_of(**dict.fromkeys(course.index, q)) for q in levels] * 30
    model = refitted(as_loopy(build_model(course, Settings())), learners)
    assert diagnose(model, {}, 0).posterior == pytest.approx([0.3] * 60, abs=0.01)


@pytest.mark.parametrize("levels", [[0.99], [0.01], [0.01, 0.99]])
def test_and_at_the_far_end_of_a_long_course(levels):
    course = course_of({f"c{i}": [f"c{j}" for j in range(max(i - 2, 0), i)] for i in range(200)})
    learners = [beliefs_of(**dict.fromkeys(course.index, q)) for q in levels] * 30
    model = refitted(build_model(course, Settings()), learners)
    expected = peer_posteriors(peer_network(course, 0.3), {}, 0.3)
    assert diagnose(model, {}, 0).posterior == pytest.approx([expected[key] for key in course.index], abs=1e-3)


@pytest.mark.parametrize("level", [0.01, 0.99])
def test_an_isolated_concept_owes_nothing_to_classmates(level):
    model = refitted(build_model(course_of({"a": ""}), Settings()), [beliefs_of(a=level)] * 3000)
    assert model.tables["a"].ceiling == pytest.approx(level, abs=0.02)
    mastery = diagnose_many(model, [beliefs_of(a=q) for q in (0.05, 0.4, 0.9)], 0).mastery
    assert mastery[0] == pytest.approx([0.05, 0.4, 0.9], abs=1e-9)


def test_the_class_still_teaches_how_concepts_hang_together():
    apart = [beliefs_of(a=a, b=b) for a in (0.01, 0.99) for b in (0.01, 0.99)] * 100
    loose, plain, tight = (
        diagnose(model, beliefs_of(a=0.99), 0).posterior[1]
        for model in (refitted(PAIR, apart), PAIR, refitted(PAIR, STRONG_CLASS))
    )
    assert loose == pytest.approx(0.3, abs=0.05)
    assert tight > plain + 0.1


def test_a_shift_keeps_the_fitted_odds_ratio():
    model = refitted(PAIR, STRONG_CLASS)
    fitted, used = (np.diff([logit(p) for p in each["b"].in_full()]) for each in (model.tables, model.levelled_tables))
    assert model.tables["b"].shift < -0.1
    assert used == pytest.approx(fitted)


@given(courses(largest=8), st.data())
def test_posteriors_under_fitted_tables_equal_pyagrums(course, data):
    model = refitted(build_model(course, Settings()), data.draw(st.lists(beliefs_for(course), max_size=3)) * 30)
    graph = {concept.key: concept.prerequisites for concept in course.concepts}
    written_out = course_of(graph, {key: table.in_full().tolist() for key, table in model.levelled_tables.items()})
    beliefs = data.draw(beliefs_for(course))
    expected = peer_posteriors(peer_network(written_out, 0.3), beliefs, 0.3)
    assert diagnose(model, beliefs, 0).posterior == pytest.approx([expected[key] for key in course.index], abs=1e-9)


def test_arc_strengths_describe_the_class_and_teaching_starts_from_the_students_own_standing():
    model = refitted(PAIR, STRONG_CLASS)
    as_estimated = {key: replace(table, shift=0) for key, table in model.tables.items()}
    assert arc_strengths(model) == arc_strengths(build_model(PAIR.course, Settings(), as_estimated))
    if_taught = model.levelled_tables["b"].in_full()[1]
    assert teaching_effect(model, [{}], "a", 0) == pytest.approx({"b": if_taught - 0.3}, abs=1e-5)


def test_refitting_to_a_real_log_without_prerequisites_changes_no_mastery(public_data):
    log = read_log(public_data / "tracing" / "forget_se" / "forget_se.csv.gz")
    plain = diagnose_log(log)
    learners = [replay_beliefs(answers, Settings()) for _, answers in log.answers()]
    model = refitted(build_model(course_of(dict.fromkeys(plain.concepts, "")), Settings()), learners)
    assert max(table.ceiling for table in model.tables.values()) > 0.8
    assert diagnose_many(model, learners, log.end).mastery == pytest.approx(plain.mastery, abs=1e-6)
