"""`hosvd-oi` on Last.FM's tags: the memory of the whole tensor, the error beside TensorLy's, accuracy and breadth.

    python -m benchmarks.themes_tensor FILE [--tensorly PYTHON] [--seed N]...

FILE is user_taggedartists.dat, gzipped or not. TensorLy runs in the interpreter given. Accuracy and breadth come from
`pathloom themes evaluate` with its defaults. The exit status is 1 if a target is missed.
"""

import argparse
import json
import resource
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from unittest.mock import patch

import numpy as np

from pathloom.engine.themes.tensor import decomposition
from pathloom.engine.themes.tensor.decomposition import decompose
from pathloom.engine.themes.tensor.models import default_rank, hosvd_oi, weights
from pathloom.engine.themes.tensor.records import Records
from pathloom.formats.tagging.reading import read_tagging

MOST_MB, ERROR_GAP, LEAST_F1, LEAST_WIDENING = 500, 1e-6, 0.11, 1.25
CUT, CUT_RANKS = (60, 80, 40), (8, 8, 8)  # the busiest learners, resources and tags


def factorise(path):
    records, start = read_tagging(path).records, time.process_time()
    rank = default_rank(records)
    errors = hosvd_oi(records, rank, 0).tucker.errors
    seconds, peak = time.process_time() - start, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e6
    print(
        f"Whole tensor {records.shape}, {len(records):,} records, rank {rank}: {seconds:.1f} s of CPU, peak {peak:.0f} "
        f"MB with the reading; error {errors[0]:.4f}, and {errors[-1]:.4f} after {len(errors) - 1} sweeps",
        flush=True,
    )
    return peak < MOST_MB


def equals_tensorly(path, python):
    whole = read_tagging(path).records
    busiest = (
        np.isin(column, np.argsort(-np.bincount(column), kind="stable")[:count])
        for column, count in zip(whole.cells.T, CUT, strict=True)
    )
    cut = Records.coded(whole.names, whole.cells[np.all(list(busiest), axis=0)])
    values, start = weights(cut), time.process_time()
    errors = decompose(cut.cells, values, cut.shape, CUT_RANKS, sweeps=500, tolerance=1e-10).errors
    seconds = time.process_time() - start
    with patch.object(decomposition, "BLOCK", 2_000):
        stepped = decompose(cut.cells, values, cut.shape, CUT_RANKS, sweeps=500, tolerance=1e-10).errors[-1]
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "cut.npz")
        np.savez(file, cells=cut.cells, values=values, shape=cut.shape, ranks=CUT_RANKS)
        peer = json.loads(subprocess.check_output([python, Path(__file__).parent / "peers/tensorly_tucker.py", file]))
    print(
        f"Cut {cut.shape} of {len(cut):,}: error {errors[-1]:.7f} in {seconds:.2f} s ({errors[0]:.7f} at first);"
        f" TensorLy {peer['version']} {peer['error']:.7f} in {peer['seconds']:.2f} s"
    )
    print(f"In blocks, as a large tensor is fitted: {stepped:.7f}")
    return abs(errors[-1] - peer["error"]) < ERROR_GAP


def evaluate(path, options):
    command = [sys.executable, "-c", "from pathloom.cli.main import main; main()", "themes", "evaluate", path, "--json"]
    found = json.loads(subprocess.check_output([*command, *options]))
    print(f"\n{found['core']}-core, seed {found['seed']}, {found['held_out_pairs']:,} pairs held out")
    print("| model | breadth | precision@20 | recall@20 | F1@20 | coverage |", "|---" * 6 + "|", sep="\n")
    row = "| {model} | {breadth:g} | {precision:.4f} | {recall:.4f} | {f1:.4f} ({f1_low:.3f} to {f1_high:.3f}) |"
    for each in [*found["dial"], *(each for each in found["results"] if each["model"] != "hosvd-oi")]:
        print(row.format(**each), f"{each['coverage']:.3f} |")
    plain, broad = (each for each in found["results"] if each["model"] == "hosvd-oi")
    widening = broad["coverage"] / plain["coverage"]
    print(f"The default penalty raises coverage by {widening - 1:.0%}.")
    return plain["f1"] >= LEAST_F1 and widening >= LEAST_WIDENING


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--tensorly", metavar="PYTHON")
    parser.add_argument("--seed", action="append", dest="seeds")
    options = parser.parse_args()
    with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
        met = [fresh.submit(factorise, options.file).result()]
    if options.tensorly:
        met.append(equals_tensorly(options.file, options.tensorly))
    met += [evaluate(options.file, ["--seed", seed] if seed else []) for seed in options.seeds or [None]]
    sys.exit(0 if all(met) else "A target is missed.")


if __name__ == "__main__":
    main()
