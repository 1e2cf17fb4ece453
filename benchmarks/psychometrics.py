"""Agreement with R on small simulated classes, where estimates are at their most fragile.

    python -m benchmarks.psychometrics [--samples 90] [--seed 0]

Needs Rscript with psych and lavaan. A sample is 25 to 120 responses on 1-5 to two or three scales of 3 to 5 items.
"""

import argparse
import json
import subprocess
import tempfile
from collections import Counter, defaultdict
from pathlib import Path

import numpy as np

from pathloom.engine.psychometrics.confirmatory import confirmatory_factors
from pathloom.engine.psychometrics.exploratory import Extraction, exploratory_factors
from pathloom.engine.psychometrics.reliability import omega, reliability
from pathloom.errors import NotEstimable

PEER = Path(__file__).parent / "peers" / "psychometrics.R"


def simulate(rng):
    n, sizes = rng.choice([25, 40, 60, 120]), rng.integers(3, 6, rng.integers(2, 4))
    factors = 0.6 * rng.standard_normal((n, 1)) + 0.8 * rng.standard_normal((n, len(sizes)))
    loadings = rng.uniform(rng.choice([0.1, 0.3, 0.6]), 0.85, sizes.sum())
    scores = factors.repeat(sizes, axis=1) * loadings + rng.standard_normal((n, sizes.sum())) * (1 - loadings**2) ** 0.5
    scales = {name: [f"{name}{i}" for i in range(size)] for name, size in zip("abc", sizes, strict=False)}
    return np.clip(np.round(3 + scores), 1, 5), [item for items in scales.values() for item in items], scales


def run_r(samples):
    with tempfile.TemporaryDirectory() as folder:
        for number, (answers, items, _) in enumerate(samples):
            np.savetxt(Path(folder, f"{number:05}.csv"), answers, "%d", ",", header=",".join(items), comments="")
        printed = subprocess.run(["Rscript", PEER, folder], capture_output=True, text=True, check=True).stdout
    return [json.loads(line) for line in printed.splitlines() if line.startswith("{")]


def our_figures(answers, items, scales):
    """And the verdict on the confirmatory model."""
    first = answers[:, : len(scales["a"])]
    holed = first.copy()
    holed[np.arange(9), np.arange(9) % 3] = np.nan
    pairwise = reliability(holed, scales["a"], pairwise=True)
    figures = {
        "pairwise": [
            pairwise.alpha,
            *(row.corrected_item_total_r for row in pairwise.item_total),
            *(row.alpha_if_deleted for row in pairwise.item_total),
        ],
        "omega": omega(first, scales["a"]).omega,
    }
    for extraction in Extraction:
        found = exploratory_factors(answers, items, len(scales), extraction=extraction)
        figures[extraction + (", Heywood case" if found.heywood_items else "")] = found.loadings.ravel()
    try:
        model = confirmatory_factors(answers, items, scales)
    except NotEstimable:
        return figures, "no fit"
    fit = model.fit
    figures["fit"] = [fit.chi_square, fit.cfi, fit.tli, fit.rmsea, *fit.rmsea_interval, fit.srmr]
    figures["ses"] = [loading.standardized_se for loading in model.loadings]
    return figures, "admissible" if model.admissible else "inadmissible"


def r_verdict(theirs):
    if not theirs["converged"][0]:
        return "no fit"
    if theirs["variance"][0] < 0:
        return "negative factor variance"
    return "admissible" if theirs["admissible"][0] else "inadmissible"


def compare(samples, peers):
    verdicts, gaps = Counter(), defaultdict(list)
    for sample, theirs in zip(samples, peers, strict=True):
        ours, verdict = our_figures(*sample)
        verdicts[r_verdict(theirs), verdict] += 1
        for name, values in ours.items():
            gaps[name].append(np.abs(np.subtract(values, theirs[name.split(",")[0]])).max())
    for (theirs, ours), count in sorted(verdicts.items()):
        print(f"lavaan: {theirs:26} ours: {ours:14} {count}")
    for name, values in sorted(gaps.items()):
        both = np.array(values)[np.isfinite(values)]
        print(
            f"{name:22} {len(both)} samples, {(both < 1e-3).sum()} within 0.001, "
            f"median gap {np.median(both):.0e}, largest {both.max():.0e}"
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--samples", type=int, default=90)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    rng = np.random.default_rng(arguments.seed)
    samples = [simulate(rng) for _ in range(arguments.samples)]
    compare(samples, run_r(samples))


if __name__ == "__main__":
    main()
