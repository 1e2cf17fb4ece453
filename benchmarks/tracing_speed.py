"""Fitting, against pyBKT and a plain PyTorch DKT in the same run, and against a tenth of the rows.

    python -m benchmarks.tracing_speed FOLDER [--pybkt PYTHON] [--torch PYTHON] [--auto]

FOLDER holds preprocessed_data_train.csv. Each peer runs in the interpreter given, which has it installed: pyBKT needs
NumPy 2.2 and scikit-learn 1.7. No time includes reading the log; ours includes loading JAX and compiling.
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

from benchmarks.tracing import read_trails
from pathloom.engine.tracing import models
from pathloom.engine.tracing.tracer import Options, held_out_learners
from pathloom.engine.tracing.trails import folds_of

PEERS = Path(__file__).parent / "peers"


class Reached(Exception):
    pass


def run_peer(python, script, trails):
    """It is given the rows and which of them are held out, and prints one JSON object."""
    concepts = np.unique(["\n".join(item.concepts) for item in trails.items], return_inverse=True)[1][trails.item]
    held = held_out_learners(trails, Options().seed)[trails.learner]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "rows.npz")
        np.savez(path, learner=trails.learner, concept=concepts, right=trails.right, held=held)
        printed = subprocess.run([python, PEERS / script, path], capture_output=True, text=True, check=True).stdout
    return json.loads(printed.splitlines()[-1])


def seconds_to_reach(trails, auc):
    def stop(epoch):
        if epoch.held_out_auc >= auc:
            raise Reached(epoch)

    began = time.perf_counter()
    try:
        models.fit("dkt-fa", trails, Options(on_epoch=stop))
    except Reached as reached:
        return time.perf_counter() - began, reached.args[0]
    return float("inf"), None


def fit_auto(trails):
    began = time.perf_counter()
    models.fit("auto", trails)
    return time.perf_counter() - began, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--pybkt", metavar="PYTHON")
    parser.add_argument("--torch", metavar="PYTHON")
    parser.add_argument("--auto", action="store_true")
    options = parser.parse_args()
    trails = read_trails(options.folder / "preprocessed_data_train.csv")
    if options.auto:
        for part in (trails.of_learners(folds_of(trails, 10, 0) == 0), trails):
            with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
                seconds, megabytes = fresh.submit(fit_auto, part).result()
            print(f"auto on {len(part):,} rows: {seconds:.0f} s, {megabytes:.0f} MB at the peak", flush=True)
    if options.pybkt:
        peer, began = run_peer(options.pybkt, "pybkt_fit.py", trails), time.perf_counter()
        models.fit("bkt", trails)
        ours = time.perf_counter() - began
        print(
            f"bkt {ours:.2f} s, pyBKT {peer['seconds']:.0f} s: {peer['seconds'] / ours:.0f} times as fast", flush=True
        )
    if options.torch:
        peer = run_peer(options.torch, "torch_dkt.py", trails)
        ours, epoch = seconds_to_reach(trails, peer["auc"])
        print(f"PyTorch DKT: its best held-out AUC, {peer['auc']:.4f}, after {peer['seconds']:.0f} s")
        print(f"dkt-fa: {ours:.0f} s, {ours / peer['seconds']:.2f} of that, at {epoch}")


if __name__ == "__main__":
    main()
