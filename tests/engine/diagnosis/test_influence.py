import math

import pyagrum as gum
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pathloom.engine.diagnosis.influence import STRONG_BITS, arc_strengths, teaching_effect
from pathloom.engine.diagnosis.mastery import build_model
from pathloom.engine.settings import Settings
from tests.engine.diagnosis.graphs import (
    as_loopy,
    beliefs_for,
    beliefs_of,
    course_of,
    courses,
    peer_network,
    peer_posteriors,
)


def entropy(*chances):
    return -sum(chance * math.log2(chance) for chance in chances if chance)


@given(courses(largest=8))
def test_arc_strengths_are_the_mutual_information_of_pyagrums_joints(course):
    network = peer_network(course, 0.3)
    expected = {}
    for concept in course.concepts:
        for key in concept.prerequisites:
            engine = gum.LazyPropagation(network)
            engine.setNumberOfThreads(1)
            engine.addJointTarget({key, concept.key})
            joint = engine.jointPosterior({key, concept.key}).toarray()
            expected[key, concept.key] = entropy(*joint.sum(0)) + entropy(*joint.sum(1)) - entropy(*joint.ravel())
    model = build_model(course, Settings())
    assert arc_strengths(model) == pytest.approx(expected, abs=1e-9)
    assert arc_strengths(as_loopy(model)) == pytest.approx(expected, abs=0.02)


def test_by_default_a_sole_prerequisite_is_strong_and_one_of_forty_is_not():
    roots = {f"r{i}": [] for i in range(40)}
    strengths = arc_strengths(build_model(course_of(roots | {"top": list(roots), "next": ["top"]}), Settings()))
    assert strengths["top", "next"] > STRONG_BITS > 0.01 > strengths["r0", "top"]


@given(courses(largest=8), st.data())
def test_teaching_equals_pyagrum_on_the_mutilated_network(course, data):
    learners = data.draw(st.lists(beliefs_for(course), min_size=1, max_size=3))
    model = build_model(course, Settings())
    for taught in course.index:
        network, mutilated = peer_network(course, 0.3), peer_network(course, 0.3)
        for key in course.concept_by_key[taught].prerequisites:
            mutilated.eraseArc(key, taught)
        mutilated.cpt(taught).fillWith([0, 1])
        before, after = ([peer_posteriors(each, one, 0.3) for one in learners] for each in (network, mutilated))
        later = [network.variable(node).name() for node in network.descendants(taught)]
        expected = {
            key: sum(a[key] - b[key] for a, b in zip(after, before, strict=True)) / len(learners) for key in later
        }
        assert teaching_effect(model, learners, taught, 0) == pytest.approx(expected, abs=1e-9)


@pytest.mark.parametrize("loopy", [False, True])
def test_teaching_gains_nothing_through_a_shared_prerequisite(loopy):
    """c follows a alone and b follows a, so seeing b mastered would raise c. d does depend on b."""
    tables = {"c": [0.1, 0.9, 0.1, 0.9], "d": [0.2, 0.7]}
    model = build_model(course_of({"a": "", "b": "a", "c": "ab", "d": "b"}, tables), Settings())
    effect = teaching_effect(as_loopy(model) if loopy else model, [{}], "b", 0)
    assert effect == pytest.approx({"c": 0, "d": (1 - 0.3) * (0.7 - 0.2)}, abs=1e-3)


def test_teaching_has_no_effect_without_later_concepts_or_learners():
    model = build_model(course_of({"a": "", "b": "a"}), Settings())
    assert teaching_effect(model, [beliefs_of(a=0.1)], "b", 0) == {}
    assert teaching_effect(model, [], "a", 0) == {"b": 0}
    assert arc_strengths(build_model(course_of({}), Settings())) == {}
