"""Filtered ranks of held-out links, and the time and memory of `pathloom graph complete` against PyKEEN's TuckER.

    python -m benchmarks.completion FOLDER [--graphs NAME ...] [--plain] [--pykeen PYTHON]

FOLDER holds graph/ and curriculum/. Our time is the whole command's, from starting Python to printing its figures;
PyKEEN's, in the interpreter given, leaves out its imports and reading. Each has one thread. `--plain` adds TuckER
without the biases for patterns. Metacademy has no standard split: its figures are the mean of five random tenths.
"""

import argparse
import csv
import json
import os
import subprocess
import sys
import tempfile
import time
from dataclasses import asdict
from pathlib import Path
from types import SimpleNamespace

import numpy as np

from pathloom.engine.completion import models, tucker
from pathloom.engine.completion.evaluation import Evaluator, Metrics, evaluate, hold_out
from pathloom.engine.completion.graph import Graph
from pathloom.engine.completion.training import Options, train
from pathloom.formats.split_triples import read_split

GRAPHS = ("umls", "kinships", "codex-s", "metacademy")
ONE_THREAD = {"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1", "MKL_NUM_THREADS": "1"}
RANKS = "MRR {mrr:.3f}, hits at 1, 3 and 10: {hits_at_1:.3f} {hits_at_3:.3f} {hits_at_10:.3f}"
COSTS = "{seconds:.1f} s ({cpu:.1f} s of CPU), peak {peak:.0f} MB"


class Plain(tucker.Tucker):
    _patterns = SimpleNamespace(cells=lambda _given, _relations: [])


def fit(name, graph, valid=None, seed=42):
    options = Options(seed)
    if name == "plain":
        return train(Plain(**vars(tucker.untrained(graph, options=options))), graph, options, valid)
    return models.fit(name, graph, options=options, valid=valid)


def measure(*command, **environment):
    """What the command prints as JSON, over its own time and memory."""
    began = time.perf_counter()
    with tempfile.TemporaryFile() as log:
        process = subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=log, env=os.environ | ONE_THREAD | environment
        )
        printed = process.stdout.read()
        _pid, status, usage = os.wait4(process.pid, 0)
        if status:
            log.seek(0)
            sys.exit(log.read().decode())
    costs = {"seconds": time.perf_counter() - began, "cpu": usage.ru_utime + usage.ru_stime}
    return costs | {"peak": usage.ru_maxrss / 1000} | json.loads(printed)


def files_of(folder):
    return [folder / f"{part}.txt.gz" for part in ("train", "valid", "test")]


def ours(folder, name):
    training, valid, test = files_of(folder)
    options = ["--valid", valid, "--test", test, "--model", name, "--json"]
    figures = measure(sys.executable, "-m", "pathloom", "graph", "complete", training, *options)
    print(f"{folder.name}, {name}:", RANKS.format(**figures) + ";", COSTS.format(**figures), flush=True)
    return figures


def plain(folder):
    split = read_split(*files_of(folder), columns={})
    model = fit("plain", split.graph, split.valid.triples)
    figures = evaluate(model, split.graph, split.test.triples, split.valid.triples)
    print(f"{folder.name}, plain:", RANKS.format(**asdict(figures)), flush=True)


def metacademy(folder, names):
    with (folder / "curriculum/prerequisites/metacademy/edges.csv").open(encoding="utf-8") as lines:
        whole = Graph.of((row["prerequisite"], "comes before", row["concept"]) for row in csv.DictReader(lines))
    splits = {seed: hold_out(whole, len(whole.triples) // 10, np.random.default_rng(seed)) for seed in range(5)}
    for name in names:
        ranks = [Evaluator(rest, held).ranks(fit(name, rest, seed=seed)) for seed, (rest, held) in splits.items()]
        print(f"metacademy, {name}:", RANKS.format(**asdict(Metrics.of(np.concatenate(ranks)))), flush=True)


def race(folder, python):
    own = ours(folder, "tucker")
    with tempfile.TemporaryDirectory() as home:
        peer = measure(python, Path(__file__).parent / "peers" / "pykeen_tucker.py", folder, PYSTOW_HOME=home)
    print(f"{folder.name}, PyKEEN: MRR {peer['mrr']:.3f};", COSTS.format(**peer))
    shares = f"{own['seconds'] / peer['seconds']:.3f} of its time ({own['cpu'] / peer['cpu']:.3f} in CPU)"
    print(f"Ours {'reaches' if own['mrr'] >= peer['mrr'] else 'misses'} its MRR, in {shares}.")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--graphs", nargs="*", choices=GRAPHS, default=GRAPHS)
    parser.add_argument("--plain", action="store_true")
    parser.add_argument("--pykeen", metavar="PYTHON")
    options = parser.parse_args()
    for graph in options.graphs:
        if graph == "metacademy":
            metacademy(options.folder, [*models.NAMES, *["plain"] * options.plain])
            continue
        for name in models.NAMES:
            ours(options.folder / "graph" / graph, name)
        if options.plain:
            plain(options.folder / "graph" / graph)
    if options.pykeen:
        race(options.folder / "graph" / "umls", options.pykeen)


if __name__ == "__main__":
    main()
