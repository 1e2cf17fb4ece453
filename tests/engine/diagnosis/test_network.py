import random
import tracemalloc

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pathloom.engine.diagnosis.mastery import build_model, diagnose, diagnose_many
from pathloom.engine.diagnosis.network import compile_network
from pathloom.engine.settings import Settings
from pathloom.errors import InputError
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

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")


def assert_equals_peer(model, beliefs, tolerance):
    expected = peer_posteriors(peer_network(model.course, model.settings.prior), beliefs, model.settings.prior)
    posterior = diagnose(model, beliefs, 0).posterior
    assert posterior == pytest.approx([expected[key] for key in model.course.index], abs=tolerance)


@settings(max_examples=150)
@given(courses(), st.floats(0.01, 0.99), st.data())
def test_posteriors_equal_pyagrums(course, prior, data):
    model = build_model(course, Settings(prior=prior))
    assert model.network.exact
    assert_equals_peer(model, data.draw(beliefs_for(course)), 1e-9)


@pytest.mark.parametrize("seed", range(3))
def test_posteriors_equal_pyagrums_with_large_cliques(seed):
    rng = random.Random(seed)
    model = build_model(dense_course(45, rng, arcs=2), Settings())
    assert max(len(clique.separator) for clique in model.network.tree.cliques) >= 7
    assert_equals_peer(model, beliefs_of(**{key: rng.uniform(0.01, 0.99) for key in model.tables}), 1e-9)


def test_impossible_states_equal_pyagrums():
    tables = {"a": [1], "c": [0, 1], "d": [0, 0, 0, 1], "e": [0, 0], "f": [0, 1, 1, 0], "z": [0]}
    course = course_of({"a": "", "b": "a", "c": "b", "d": "bc", "e": "d", "f": "ce", "g": "df", "z": ""}, tables)
    assert_equals_peer(build_model(course, Settings()), beliefs_of(a=0.01, c=0.9, e=0.99, g=0.2, z=0.99), 1e-9)


def test_thousands_of_opposed_answers_cancel_without_underflow():
    leaves = [f"leaf{i}" for i in range(4001)]
    course = course_of({"hub": []} | {key: ["hub"] for key in leaves}, dict.fromkeys(leaves, (0.1, 0.9)))
    model = build_model(course, Settings(prior=0.5))
    beliefs = beliefs_of(**{key: 0.99 if i <= 2000 else 0.01 for i, key in enumerate(leaves)})
    assert model.network.exact
    assert diagnose(model, beliefs, 0).posterior[0] == pytest.approx(0.9 * 0.99 + 0.1 * 0.01, abs=1e-9)


def test_the_middle_of_a_long_chain_is_like_that_of_a_short_one():
    def chain(size):
        return course_of({f"c{i}": [f"c{i - 1}"] * (i > 0) for i in range(size)})

    def beliefs(size):
        return beliefs_of(**{f"c{i}": 0.99 if i % 2 else 0.01 for i in range(size)})

    expected = peer_posteriors(peer_network(chain(40), 0.3), beliefs(40), 0.3)["c20"]
    posterior = diagnose(build_model(chain(5000), Settings()), beliefs(5000), 0).posterior
    assert posterior[2500] == pytest.approx(expected, abs=1e-9)


def test_belief_propagation_converges_to_pyagrum_on_a_graph_without_loops():
    graph = {"a": "", "b": "", "c": "ab", "d": "", "e": "dc", "f": "c", "g": "", "h": "fg", "z": ""}
    course = course_of(graph, {"a": [0.6], "e": [0.1, 0.5, 0.3, 0.95], "f": [0.2, 0.7]})
    model = as_loopy(build_model(course, Settings()))
    assert_equals_peer(model, beliefs_of(a=0.9, c=0.05, e=0.97, h=0.8, z=0.6), 1e-4)


def test_belief_propagation_is_close_on_a_graph_with_loops():
    rng = random.Random(0)
    model = build_model(dense_course(45, rng, arcs=2), Settings())
    learners = [beliefs_of(**{key: rng.random() for key in rng.sample(list(model.tables), 20)}) for _ in range(20)]
    errors = diagnose_many(as_loopy(model), learners, 0).posterior - diagnose_many(model, learners, 0).posterior
    assert 0 < np.abs(errors).mean() < 0.01


def test_mastering_a_concept_speaks_for_each_of_its_forty_prerequisites():
    roots = {f"r{i}": [] for i in range(40)}
    model = build_model(course_of(roots | {"top": list(roots)}), Settings())
    posterior = diagnose(model, beliefs_of(top=0.99), 0).posterior
    if_top_mastered = 0.3 / (0.3 / 0.8) ** (1 / 40)
    if_not = (0.3 - 0.3 * if_top_mastered) / 0.7
    assert posterior == pytest.approx([0.99 * if_top_mastered + 0.01 * if_not] * 40 + [0.99], abs=1e-5)


def test_the_largest_dense_course_is_diagnosed_approximately():
    model = build_model(dense_course(5000, random.Random(0)), Settings())
    posterior = diagnose(model, beliefs_of(c4999=0.9), 0).posterior
    assert not model.network.exact
    assert logit(posterior[-1]) == pytest.approx(logit(0.9), abs=0.01)
    assert (posterior[list(model.network.parents[-1])] > 0.33).all()


@given(courses(), st.data())
def test_belief_propagation_gives_chances_under_any_tables(course, data):
    posterior = diagnose(as_loopy(build_model(course, Settings())), data.draw(beliefs_for(course)), 0).posterior
    assert ((posterior >= 0) & (posterior <= 1)).all()


@pytest.mark.parametrize("arcs", [2, 6])
def test_a_class_of_3000_takes_little_memory_and_each_gets_her_own_diagnosis(arcs):
    rng = random.Random(0)
    model = build_model(dense_course(45, rng, arcs), Settings())
    learners = [beliefs_of(**{f"c{rng.randrange(45)}": rng.uniform(0.01, 0.99)}) for _ in range(3000)]
    tracemalloc.start()
    together = diagnose_many(model, learners, 0)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert model.network.exact == (arcs == 2)
    assert peak < 50e6
    for i in (0, 1234, 2999):
        assert together.posterior[:, i] == pytest.approx(diagnose(model, learners[i], 0).posterior, abs=1e-12)


@pytest.mark.parametrize(
    ("graph", "cause"), [({"a": "b", "b": "a"}, "A → B → A"), ({"a": "a"}, "A → A"), ({"a": "x"}, "“x”")]
)
def test_a_cycle_or_an_unknown_prerequisite_is_named(graph, cause):
    with pytest.raises(InputError, match=cause):
        compile_network(course_of(graph))
