"""The recommenders on the public sets: leave-last-out, with every item ranked.

python -m benchmarks.recommenders FOLDER [--set mars] [--model auto]... [--withheld]
"""

import argparse
import time
from pathlib import Path

from benchmarks.viewing import SETS
from pathloom.engine.recommend import models
from pathloom.engine.recommend.evaluation import rank, slices
from pathloom.engine.recommend.recommender import Options
from pathloom.engine.recommend.splits import Split

LENGTH = 10
WITHHELD_SHARE = 0.1


def measure(name, split, options):
    """The last slice's figures if items are withheld, or else those of all cases; and the seconds of the fit."""
    catalogue, histories = split.for_fitting
    start = time.perf_counter()
    model = models.fit(name, catalogue, histories, options)
    seconds = time.perf_counter() - start
    result = rank(name, model.scorer(split.catalogue), split, LENGTH)
    return result.estimates(slices(split)[-1 if split.withheld.any() else 0]), seconds


def shown(estimate):
    return f"{estimate.mean:.4f} ({estimate.low:.4f} to {estimate.high:.4f})"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path, help="holds mooccubex/ and mars/")
    parser.add_argument("--set", action="append", choices=SETS, dest="sets")
    parser.add_argument("--model", action="append", choices=models.NAMES, dest="models")
    parser.add_argument("--withheld", action="store_true", help="fit again without a tenth of the items")
    parser.add_argument("--validation", action="store_true", help="score the last but one item, for tuning")
    parser.add_argument("--seed", type=int, default=42)
    arguments = parser.parse_args()
    options = Options(seed=arguments.seed)
    print("| set | model | NDCG@10 | recall@10 | coverage | withheld recall@10 | fit, s |", "|---" * 7 + "|", sep="\n")
    for set_name in arguments.sets or SETS:
        split = Split.last(*SETS[set_name](arguments.folder))
        if arguments.validation:
            split = Split.last(split.catalogue, split.past)
        hidden = split.withholding(WITHHELD_SHARE, arguments.seed)
        hidden = hidden.keeping(hidden.withheld[hidden.target])
        for name in arguments.models or models.NAMES:
            found, seconds = measure(name, split, options)
            withheld = shown(measure(name, hidden, options)[0]["recall"]) if arguments.withheld else ""
            means = (f"{found[metric].mean:.4f}" for metric in ("recall", "coverage"))
            cells = set_name, name, shown(found["ndcg"]), *means, withheld, f"{seconds:.1f}"
            print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
