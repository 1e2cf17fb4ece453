"""Loopy belief propagation on two real graphs: its error against long Gibbs sampling, and its time against pyAgrum.

python -m benchmarks.dense_graphs DATA/curriculum/prerequisites
"""

import argparse
import csv
import random
import time
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from benchmarks.inference import (  # isort: skip  # first, since it limits NumPy to one thread
    best_times,
    course_of,
    diagnose_each,
    one_by_one,
    peers,
    random_course,
    simulate_learner,
)

import numpy as np

from pathloom.engine.course import MAX_CONCEPTS, Course
from pathloom.engine.diagnosis.arrays import Array
from pathloom.engine.diagnosis.estimation import estimate_tables
from pathloom.engine.diagnosis.mastery import Model, build_model, diagnose_many, evidence_of
from pathloom.engine.diagnosis.network import compile_network
from pathloom.engine.settings import Settings

SHARES = (0.1, 0.5, 1.0)
LEARNERS = 4  # for each share and kind of learner
CHAINS = 16


@dataclass(frozen=True)
class Sample:
    mean: Array  # (concepts, learners)
    error: Array  # its standard error, from the spread of the chains
    r_hat: Array  # Gelman and Rubin's statistic


def read_graphs(folder: Path) -> dict[str, Course]:
    """Every arc as published, the transitive ones included."""

    def rows(name: str) -> list[dict[str, str]]:
        with (folder / name).open(encoding="utf-8", newline="") as file:
            return list(csv.DictReader(file))

    metacademy: dict[str, list[str]] = {row["id"]: [] for row in rows("metacademy/concepts.csv")}
    for row in rows("metacademy/edges.csv"):
        metacademy[row["concept"]].append(row["prerequisite"])
    common_core: dict[str, list[str]] = {}
    for row in rows("ccss-math/edges.csv"):
        if row["relationship"] == "dependency":
            common_core.setdefault(row["source"], [])
            common_core.setdefault(row["target"], []).append(row["source"])
    return {"Metacademy": course_of(metacademy), "Common Core": course_of(common_core)}


def gibbs(model: Model, evidence: Array, sweeps: int, rng: np.random.Generator) -> Sample:
    """Half of the chains start from nothing mastered and half from everything. The first fifth of each is dropped."""
    parents = model.network.parents
    size, learners = evidence.shape
    state = np.tile(np.arange(CHAINS) % 2, (size, learners))
    # Each concept's log table, and each chain's cell in it: the prerequisites' bits, then the concept's own.
    in_full = [table.in_full() for table in model.levelled_tables.values()]
    log_tables = [np.log(np.concatenate([1 - chances, chances])) for chances in in_full]
    cells = [state[row] * (len(table) - 1) for row, table in enumerate(log_tables)]
    families: list[list[tuple[int, int]]] = [[(row, 1 << len(parents[row]))] for row in range(size)]
    for child, rows in enumerate(parents):
        for position, row in enumerate(rows):
            families[row].append((child, 1 << position))
    gains = {}
    for child, bit in {pair for family in families for pair in family}:
        states = np.arange(len(log_tables[child]))
        gains[child, bit] = log_tables[child][states | bit] - log_tables[child][states & ~bit]

    pull = evidence.repeat(CHAINS, axis=1)
    chances, total, dropped = np.empty(state.shape), np.zeros(state.shape), sweeps // 5
    for sweep in range(sweeps):
        draws = rng.random(state.shape)
        for row, family in enumerate(families):
            chances[row] = 1 / (1 + np.exp(-sum((gains[pair].take(cells[pair[0]]) for pair in family), pull[row])))
            change = (draws[row] < chances[row]) - state[row]
            state[row] += change
            for child, bit in family:
                cells[child] += change * bit
        if sweep >= dropped:
            total += chances
    means = (total / (sweeps - dropped)).reshape(size, learners, CHAINS)
    between, within = means.var(axis=2, ddof=1), (means * (1 - means)).mean(axis=2)
    return Sample(means.mean(axis=2), np.sqrt(between / CHAINS), np.sqrt(1 + between / within))


def check_sampler(sweeps: int, seed: int) -> None:
    model = build_model(random_course(seed), Settings())
    rng = random.Random(seed)
    diagnosis = diagnose_many(model, [simulate_learner(model, share, rng) for share in SHARES * 4], 0)
    evidence = evidence_of(diagnosis.own, model.settings)
    error = np.abs(
        gibbs(model, evidence, sweeps, np.random.default_rng(seed)).mean - peers(model)[0].posterior(evidence)
    )
    print(f"The sampler against pyAgrum at 60 concepts: mean error {error.mean():.4f}, largest {error.max():.4f}")


def report_error(model: Model, sweeps: int, seed: int) -> None:
    rng = random.Random(seed)
    cases = [(follows, share) for follows in (True, False) for share in SHARES]
    learners = [simulate_learner(model, share, rng, follows_graph=f) for f, share in cases for _ in range(LEARNERS)]
    diagnosis = diagnose_many(model, learners, 0)
    sample = gibbs(model, evidence_of(diagnosis.own, model.settings), sweeps, np.random.default_rng(seed))
    errors = np.abs(diagnosis.posterior - sample.mean)
    print("  knowledge       evidence   mean error   99th centile   largest   sampler's error   largest R-hat")
    for i, (follows, share) in enumerate(cases):
        group = np.s_[:, i * LEARNERS : (i + 1) * LEARNERS]
        print(
            f"  {'follows graph' if follows else 'coin tosses':15} {share:8.0%} {errors[group].mean():12.4f}"
            f" {np.quantile(errors[group], 0.99):14.3f} {errors[group].max():9.3f}"
            f" {sample.error[group].mean():17.4f} {sample.r_hat[group].max():15.3f}"
        )


def report_time(model: Model, seed: int) -> None:
    rng = random.Random(seed)
    small = build_model(random_course(seed), model.settings)
    own = diagnose_many(small, [simulate_learner(small, 0.5, rng) for _ in range(10)], 0).own
    jobs = [partial(one_by_one, peer.posterior, evidence_of(own, small.settings)) for peer in peers(small)]
    jobs += [
        partial(diagnose_each, model, [simulate_learner(model, share, rng) for _ in range(10)]) for share in SHARES
    ]
    lazy, shafer_shenoy, *ours = (total / 10 for total in best_times(jobs, 7))
    times = ", ".join(f"{each:.2f} ms at {share:.0%}" for each, share in zip(ours, SHARES, strict=True))
    print(f"  one diagnosis: {times}; pyAgrum at 60 concepts: {min(lazy, shafer_shenoy):.2f} ms")


def report_scale(model: Model, seed: int) -> None:
    rng = random.Random(seed)
    learners = [simulate_learner(model, 0.5, rng) for _ in range(100)] * 30
    jobs = [partial(job, model, learners, 0) for job in (diagnose_many, estimate_tables)]
    diagnosing, fitting = (total / 1000 for total in best_times(jobs, 1))
    print(f"3,000 learners: diagnosed in {diagnosing:.1f} s, tables fitted in {fitting:.0f} s")


def report_largest(seed: int) -> None:
    rng = random.Random(seed)
    for arcs in (1, 2, 8):
        graph = {f"c{i}": [f"c{j}" for j in rng.sample(range(i), min(i, arcs))] for i in range(MAX_CONCEPTS)}
        model = build_model(course_of(graph), Settings())
        jobs = [partial(compile_network, model.course), partial(diagnose_each, model, [{}])]
        compiling, diagnosing = best_times(jobs, 3)
        print(
            f"{MAX_CONCEPTS:,} concepts with {arcs} prerequisites each: {'exact' if model.network.exact else 'loopy'},"
            f" compiled in {compiling:.0f} ms, one diagnosis in {diagnosing:.0f} ms"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path, help="holds metacademy/ and ccss-math/")
    parser.add_argument("--sweeps", type=int, default=10_000, help=f"of each of {CHAINS} chains")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    report_largest(arguments.seed)
    check_sampler(arguments.sweeps, arguments.seed)
    for name, course in read_graphs(arguments.folder).items():
        model = build_model(course, Settings())
        rng = random.Random(f"class {arguments.seed}")
        learners = [simulate_learner(model, 0.5, rng) for _ in range(60)]
        start = time.process_time()
        fitted = build_model(course, model.settings, estimate_tables(model, learners, 0), model.network)
        seconds = time.process_time() - start
        arcs = sum(map(len, model.network.parents))
        print(f"\n{name}: {len(course.concepts)} concepts, {arcs} arcs, {'exact' if model.network.exact else 'loopy'}")
        report_scale(model, arguments.seed)
        for title, each in (
            ("The author's tables", model),
            (f"Tables fitted to 60 learners in {seconds:.1f} s", fitted),
        ):
            print(f"{title} (dependence on the start: {each.inference.dependence_on_start():.2f})")
            report_time(each, arguments.seed)
            report_error(each, arguments.sweeps, arguments.seed)


if __name__ == "__main__":
    main()
