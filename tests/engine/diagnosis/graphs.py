"""Courses, beliefs and pyAgrum's answers, for the tests of this folder."""

import dataclasses
import math

import pyagrum as gum
from hypothesis import strategies as st

from pathloom.engine.course import Concept, Course, Text
from pathloom.engine.diagnosis.filter import Belief
from pathloom.engine.diagnosis.mastery import build_model
from pathloom.engine.settings import Settings


def course_of(prerequisites, tables=None):
    """From {key: prerequisites}. With one-letter keys, a string will do for the prerequisites."""
    concepts = (
        Concept(key, Text(key.upper()), "unit", prerequisites=tuple(before), table=tuple((tables or {}).get(key, ())))
        for key, before in prerequisites.items()
    )
    return Course(Text("Course"), concepts=tuple(concepts))


def dense_course(size, rng, arcs=4):
    return course_of({f"c{i}": [f"c{j}" for j in rng.sample(range(i), min(i, arcs))] for i in range(size)})


def beliefs_of(**chances):
    return {key: Belief(q, 3, 0) for key, q in chances.items()}


def as_loopy(model):
    return build_model(model.course, model.settings, model.tables, dataclasses.replace(model.network, tree=None))


@st.composite
def courses(draw, largest=12, chances=st.floats(0, 1)):  # noqa: B008
    """Any acyclic graph, in any order, with isolated concepts and some tables given in full."""
    keys = [f"c{i}" for i in range(draw(st.integers(1, largest)))]
    graph = {
        key: draw(st.lists(st.sampled_from(keys[:i]), unique=True, max_size=5)) if i else []
        for i, key in enumerate(keys)
    }
    tables = {
        key: draw(st.lists(chances, min_size=2 ** len(before), max_size=2 ** len(before)))
        for key, before in graph.items()
        if draw(st.integers(0, 2)) == 2
    }
    return course_of({key: graph[key] for key in draw(st.permutations(keys))}, tables)


def beliefs_for(course):
    return st.dictionaries(
        st.sampled_from(list(course.index)), st.builds(Belief, st.floats(0.01, 0.99), st.just(3), st.just(0))
    )


@st.composite
def valid_settings(draw):
    slip = draw(st.floats(1e-6, 0.999))
    return Settings(
        prior=draw(st.floats(0.01, 0.99)),
        slip=slip,
        guess=(1 - slip) * draw(st.floats(1e-6, 0.999)),
        learn=draw(st.floats(0, 0.999)),
        half_life_days=draw(st.floats(0.001, 10_000)),
    )


def peer_network(course, prior):
    """The course in pyAgrum, with tables written out from the documented formula."""
    network = gum.BayesNet()
    for concept in course.concepts:
        network.add(gum.LabelizedVariable(concept.key, "", 2))
    for concept in course.concepts:
        count = len(concept.prerequisites)
        for key in concept.prerequisites:
            network.addArc(key, concept.key)
        for state in range(2**count):
            given = {key: state >> bit & 1 for bit, key in enumerate(concept.prerequisites)}
            if concept.table:
                chance = concept.table[state]
            elif count:
                ceiling = max(0.8, (1 + prior) / 2)
                chance = ceiling * (((prior / ceiling) ** (1 / count) - prior) / (1 - prior)) ** (
                    count - sum(given.values())
                )
            else:
                chance = prior
            network.cpt(concept.key)[given] = [1 - chance, chance]
    return network


def peer_posteriors(network, beliefs, prior):
    engine = gum.LazyPropagation(network)
    engine.setNumberOfThreads(1)
    for key, belief in beliefs.items():
        engine.addEvidence(key, [(1 - belief.q) / (1 - prior), belief.q / prior])
    return {key: engine.posterior(key)[1] for key in network.names()}


def logit(chance):
    return math.log(chance / (1 - chance))
