"""Exact inference against pyAgrum, on random courses of 60 concepts.

    python -m benchmarks.inference

Both sides get one thread and a compiled network. Times are CPU time: the best of several interleaved rounds.
"""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import argparse
import random
import statistics
import time
from collections.abc import Callable, Mapping, Sequence
from functools import partial

import numpy as np
import pyagrum as gum

from pathloom.engine.answers import Answer
from pathloom.engine.course import Concept, Course, Text
from pathloom.engine.diagnosis.arrays import Array
from pathloom.engine.diagnosis.filter import Beliefs, replay_beliefs
from pathloom.engine.diagnosis.mastery import Model, build_model, diagnose_many, evidence_of
from pathloom.engine.settings import Settings

CLASS_SIZE = 300


def course_of(prerequisites: Mapping[str, Sequence[str]]) -> Course:
    concepts = (Concept(key, Text(key), "unit", prerequisites=tuple(keys)) for key, keys in prerequisites.items())
    return Course(Text("Benchmark"), concepts=tuple(concepts))


def random_course(seed: int) -> Course:
    """Sixty concepts, each with one to three prerequisites among the twelve before it."""
    rng = random.Random(seed)
    earlier = [[f"c{j}" for j in range(max(i - 12, 0), i)] for i in range(60)]
    return course_of({f"c{i}": rng.sample(keys, min(len(keys), rng.randint(1, 3))) for i, keys in enumerate(earlier)})


def simulate_learner(model: Model, share: float, rng: random.Random, *, follows_graph: bool = True) -> Beliefs:
    """One to six answers on each of `share` of the concepts. What she knows follows the tables, or a coin."""
    concepts, settings = model.course.concepts, model.settings
    knows: dict[str, bool] = {}
    for row in model.network.order:
        table = model.levelled_tables[concepts[row].key]
        chance = table.in_full()[sum(knows[key] << bit for bit, key in enumerate(table.prerequisites))]
        knows[concepts[row].key] = rng.random() < (float(chance) if follows_graph else 0.5)
    answers = [
        Answer(f"{key}-{i}", (key,), rng.random() < (1 - settings.slip if knows[key] else settings.guess), 0)
        for key in rng.sample(list(knows), round(share * len(knows)))
        for i in range(rng.randint(1, 6))
    ]
    return replay_beliefs(answers, settings)


class Peer:
    """One pyAgrum engine, kept between learners so that its junction tree is built once."""

    def __init__(self, model: Model, engine: type) -> None:
        self.network = gum.BayesNet()
        self.nodes = [self.network.add(gum.LabelizedVariable(key, key, 2)) for key in model.tables]
        for key, table in model.levelled_tables.items():
            for prerequisite in table.prerequisites:
                self.network.addArc(prerequisite, key)
            self.network.cpt(key).fillWith(np.stack([1 - table.in_full(), table.in_full()], axis=1).ravel().tolist())
        self.engine = engine(self.network)
        self.engine.setNumberOfThreads(1)
        for node in self.nodes:
            self.engine.addEvidence(node, [0.5, 0.5])
        # Reading a cell by a prepared position is much cheaper than indexing or `tolist`.
        self.mastered = {node: gum.Instantiation() for node in self.nodes}
        for node, position in self.mastered.items():
            position.add(self.network.variable(node))
            position.setLast()

    def posterior(self, evidence: Array) -> Array:
        result = []
        for ratios in np.exp(evidence).T.tolist():
            for node, ratio in zip(self.nodes, ratios, strict=True):
                self.engine.chgEvidence(node, [1.0, ratio])
            self.engine.makeInference()
            result.append([self.engine.posterior(node).get(position) for node, position in self.mastered.items()])
        return np.array(result).T


def peers(model: Model) -> list[Peer]:
    return [Peer(model, engine) for engine in (gum.LazyPropagation, gum.ShaferShenoyInference)]


def best_times(jobs: Sequence[Callable[[], object]], rounds: int) -> list[float]:
    """Milliseconds of CPU time for each job."""
    best = [float("inf")] * len(jobs)
    for _ in range(rounds):
        for i, job in enumerate(jobs):
            start = time.process_time()
            job()
            best[i] = min(best[i], 1000 * (time.process_time() - start))
    return best


def one_by_one(infer: Callable[[Array], Array], evidence: Array) -> None:
    for learner in range(evidence.shape[1]):
        infer(evidence[:, learner : learner + 1])


def diagnose_each(model: Model, learners: Sequence[Beliefs]) -> None:
    for beliefs in learners:
        diagnose_many(model, [beliefs], 0)


def measure(seed: int) -> list[float]:
    """Prints a course's line, and returns its four ratios."""
    model = build_model(random_course(seed), Settings())
    rng = random.Random(seed)
    learners = [simulate_learner(model, 0.5, rng) for _ in range(CLASS_SIZE)]
    diagnosis = diagnose_many(model, learners, 0)
    evidence = evidence_of(diagnosis.own, model.settings)
    engines = peers(model)
    error = max(np.abs(peer.posterior(evidence[:, :5]) - diagnosis.posterior[:, :5]).max() for peer in engines)

    few = 20
    jobs = [partial(one_by_one, side.posterior, evidence[:, :few]) for side in (*engines, model.inference)]
    *theirs, ours, whole = (
        total / few for total in best_times([*jobs, partial(diagnose_each, model, learners[:few])], 7)
    )
    fastest = engines[int(np.argmin(theirs))]
    jobs = [partial(side.posterior, evidence) for side in (fastest, model.inference)]
    theirs_all, ours_all, whole_all = best_times([*jobs, partial(diagnose_many, model, learners, 0)], 5)

    assert model.network.tree
    largest = max(len(clique.separator) + len(clique.own) for clique in model.network.tree.cliques)
    print(
        f"{seed:4} {largest:6} {error:8.0e}   {min(theirs):7.2f} {ours:9.2f} {whole:8.2f}"
        f"   {theirs_all:7.0f} {ours_all:9.2f} {whole_all:8.2f}   {type(fastest.engine).__name__}"
    )
    return [min(theirs) / ours, min(theirs) / whole, theirs_all / ours_all, theirs_all / whole_all]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--seeds", type=int, nargs="+", default=[1, 2, 3, 4, 5], help="one course for each")
    seeds = parser.parse_args().seeds
    print(
        f"pyAgrum {gum.__version__}. 'diagnose' adds reading the beliefs, decay and holding, which pyAgrum is spared."
    )
    print(f"{'':23}{'one learner, ms':29}{CLASS_SIZE} learners, ms")
    print("seed clique    error   pyAgrum inference diagnose   pyAgrum inference diagnose   faster engine")
    ratios = zip(*map(measure, seeds), strict=True)
    names = [
        f"{who}, {what}" for who in ("one learner", f"{CLASS_SIZE} learners") for what in ("inference", "diagnose")
    ]
    for name, values in zip(names, ratios, strict=True):
        print(f"{name}: {statistics.median(values):.1f} times as fast ({min(values):.1f} to {max(values):.1f})")


if __name__ == "__main__":
    main()
