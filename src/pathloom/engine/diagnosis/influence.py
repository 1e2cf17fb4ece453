"""How much a prerequisite matters, and what teaching a concept would do."""

from collections.abc import Iterator, Sequence

import numpy as np

from pathloom.engine.diagnosis.arrays import Array, state_bits
from pathloom.engine.diagnosis.exact import ExactInference
from pathloom.engine.diagnosis.filter import Beliefs
from pathloom.engine.diagnosis.mastery import Model, evidence_of, learner_batches, read_beliefs
from pathloom.engine.diagnosis.tables import FullTable, NoisyAnd
from pathloom.engine.graph.structure import descendants

STRONG_BITS = 0.3
SAMPLES = 2**14


def arc_strengths(model: Model) -> dict[tuple[str, str], float]:
    """The mutual information of each (prerequisite, concept) before any answer, in bits, with no shifts."""
    tree, tables = model.network.tree, [model.tables[key] for key in model.course.index]
    pairs = _exact_pairs(model, ExactInference(tree, tables)) if tree else _sampled(model)
    strengths = {}
    for row, joints in pairs:
        concept = model.course.concepts[row]
        for prerequisite, bits in zip(concept.prerequisites, _mutual_information(joints), strict=True):
            strengths[prerequisite, concept.key] = float(bits)
    return strengths


def teaching_effect(model: Model, list_of_beliefs: Sequence[Beliefs], concept: str, now: float) -> dict[str, float]:
    """The learners' mean gain in the posterior of each later concept, were this one made mastered.

    The concept is cut from its prerequisites: teaching it, unlike seeing it mastered, says nothing about them.
    """
    later = sorted(descendants(model.course, concept), key=model.course.index.__getitem__)
    if not later or not list_of_beliefs:
        return dict.fromkeys(later, 0.0)
    prerequisites = model.tables[concept].prerequisites
    certain = NoisyAnd(prerequisites, 1.0, (1.0,) * len(prerequisites))
    taught = Model(model.course, model.settings, model.tables | {concept: certain}, model.network)
    gain = np.zeros(len(model.course.concepts))
    for batch in learner_batches(model, list_of_beliefs):
        evidence = evidence_of(read_beliefs(model, list_of_beliefs[batch], now)[0], model.settings)
        gain -= model.inference.posterior(evidence).sum(axis=1)
        evidence[model.course.index[concept]] = 0  # her answers on it were given before the teaching
        gain += taught.inference.posterior(evidence).sum(axis=1)
    return {key: float(gain[model.course.index[key]]) / len(list_of_beliefs) for key in later}


def _exact_pairs(model: Model, inference: ExactInference) -> Iterator[tuple[int, Array]]:
    """Each concept's row, and its joint with each prerequisite: (prerequisite's state, prerequisites, own state)."""
    nothing = np.zeros((len(model.course.concepts), 1))
    for row, family in enumerate(inference.family_counts(nothing, nothing + 1)):
        mastered = state_bits(len(model.network.parents[row]))
        yield row, np.stack([1 - mastered, mastered]) @ family.T


def _sampled(model: Model) -> Iterator[tuple[int, Array]]:
    """As `_exact_pairs`, from a fixed sample: belief propagation would take prerequisites to be independent."""
    rng = np.random.default_rng(0)
    packed = np.empty((len(model.course.concepts), SAMPLES // 8), dtype=np.uint8)
    for row in model.network.order:
        table = model.tables[model.course.concepts[row].key]
        states = np.unpackbits(packed[list(model.network.parents[row])], axis=1)
        if isinstance(table, FullTable):
            chances = table.in_full()[2 ** np.arange(len(states)) @ states]
        else:
            chances = np.full(SAMPLES, table.ceiling)
            for state, weight in zip(states, table.weights, strict=True):
                chances *= np.array([weight, 1]).take(state)
        packed[row] = np.packbits(rng.random(SAMPLES) < chances)
        own = np.stack([1 - chances, chances]) / SAMPLES
        with_mastered = np.array([own @ state for state in states]).reshape(-1, 2)
        yield row, np.stack([own.sum(axis=1) - with_mastered, with_mastered])


def _mutual_information(joints: Array) -> Array:
    independent = joints.sum(axis=0, keepdims=True) * joints.sum(axis=2, keepdims=True)
    ratio = np.divide(joints, independent, out=np.ones(joints.shape), where=(joints > 0) & (independent > 0))
    return np.maximum((joints * np.log2(ratio)).sum(axis=(0, 2)), 0)
