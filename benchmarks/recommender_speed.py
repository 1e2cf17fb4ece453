"""The time and memory of fitting recommenders, and what the fitted ones cost a web worker.

    python -m benchmarks.recommender_speed FOLDER [--implicit PYTHON] [--auto] [--large [MODEL ...]]

FOLDER holds mooccubex/. `--implicit` sets `ease-markov` against ALS, which runs in the interpreter given. `--large`
fits every model, or those named, on 50,000 synthetic items, the networks for one epoch. Each fit has a fresh process.
No time includes reading the events; ours includes loading SciPy or JAX. A peak includes the events and scoring.
"""

import argparse
import json
import resource
import subprocess
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import numpy as np

from benchmarks.viewing import mooccubex
from pathloom.engine.recommend import models
from pathloom.engine.recommend.data import Catalogue, Histories
from pathloom.engine.recommend.recommender import Options
from pathloom.formats.models import pack

LARGE, LISTS = 50_000, 200


def synthetic(items=LARGE, learners=25_000, length=10):
    """Each learner mostly moves on by a few items, and now and then jumps, more often to an early one."""
    rng = np.random.default_rng(0)
    ids = tuple(map(str, range(items)))
    triples = [(item, "about", f"concept {row // 25}") for row, item in enumerate(ids)]
    triples += [(item, "kind", f"kind {row % 4}") for row, item in enumerate(ids)]
    walks = (items * rng.random((learners, length)) ** 2).astype(int)
    for step in range(1, length):
        onward = (walks[:, step - 1] + rng.integers(1, 4, learners)) % items
        walks[:, step] = np.where(rng.random(learners) < 0.8, onward, walks[:, step])
    return Catalogue(ids, tuple(triples)), Histories.of_lists((str(row), walk) for row, walk in enumerate(walks))


def measure(name, catalogue, histories, epochs):
    began, spent = time.perf_counter(), time.process_time()
    model = models.fit(name, catalogue, histories, Options(epochs=epochs))
    figures = {"seconds": time.perf_counter() - began, "cpu": time.process_time() - spent}
    scorer, spent = model.scorer(catalogue), time.process_time()
    for learner in range(LISTS):
        scorer([histories.query(learner)])
    figures["list"] = (time.process_time() - spent) / LISTS * 1000
    figures["file"] = len(pack(models.to_parts(model))) / 1e6
    return figures | {"peak": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000}


def report(name, catalogue, histories, epochs=None):
    with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
        figures = fresh.submit(measure, name, catalogue, histories, epochs).result()
    line = "{seconds:.1f} s ({cpu:.1f} s of CPU), peak {peak:.0f} MB, file {file:.1f} MB, {list:.2f} ms of CPU a list"
    print(f"{name}, {len(catalogue.items):,} items, {len(histories):,} events:", line.format(**figures), flush=True)
    return figures


def run_peer(python, histories):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "events.npz")
        np.savez(path, learner=histories.learner, item=histories.item)
        printed = subprocess.check_output([python, Path(__file__).parent / "peers" / "implicit_als.py", path])
    return json.loads(printed.splitlines()[-1])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--implicit", metavar="PYTHON")
    parser.add_argument("--auto", action="store_true")
    parser.add_argument("--large", nargs="*", choices=models.NAMES, metavar="MODEL")
    options = parser.parse_args()
    if options.implicit or options.auto:
        catalogue, histories = mooccubex(options.folder)
    if options.implicit:
        ours, peer = report("ease-markov", catalogue, histories), run_peer(options.implicit, histories)
        ratios = f"{peer['seconds'] / ours['seconds']:.1f} times ours ({peer['cpu'] / ours['cpu']:.1f} in CPU)"
        print(f"ALS: {peer['seconds']:.1f} s ({peer['cpu']:.1f} s of CPU), {ratios}", flush=True)
    if options.auto:
        report("auto", catalogue, histories)
    if options.large is not None:
        print(f"A dense item-by-item matrix of float32 would take {LARGE**2 * 4 / 1e6:,.0f} MB.")
        catalogue, histories = synthetic()
        for name in options.large or models.NAMES:
            report(name, catalogue, histories, None if name == "auto" else 1)


if __name__ == "__main__":
    main()
