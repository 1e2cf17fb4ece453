"""Every tracing model on public logs.

    python -m benchmarks.tracing FOLDER_OR_FILE [--models auto,dkt-fa] [--seeds 42] [--without attention]

A folder holds preprocessed_data_train.csv and preprocessed_data_test.csv. A single file is cut into five folds by
learner; each figure is the mean over them, but calibration is of all their predictions together.
"""

import argparse
import time
from pathlib import Path

import numpy as np

from pathloom.engine.tracing import models
from pathloom.engine.tracing.metrics import measure
from pathloom.engine.tracing.tracer import Options
from pathloom.engine.tracing.trails import event_of, folds_of, gather
from pathloom.formats.logs.reading import read_log

FOLDS = 5


def read_trails(path):
    return gather((learner, map(event_of, answers)) for learner, answers in read_log(path).answers())


def splits_of(path, seed):
    if path.is_dir():
        return [tuple(read_trails(path / f"preprocessed_data_{part}.csv") for part in ("train", "test"))]
    trails = read_trails(path)
    folds = folds_of(trails, FOLDS, seed)
    return [(trails.of_learners(folds != fold), trails.of_learners(folds == fold)) for fold in range(FOLDS)]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("path", type=Path)
    parser.add_argument("--models", default=",".join(reversed(models.NAMES)))
    parser.add_argument("--seeds", default="42")
    parser.add_argument("--without", action="append", default=[], help="Fit dkt-fa without these, joined by commas.")
    options = parser.parse_args()
    entries = [(name, "") for name in options.models.split(",") if name] + [
        ("dkt-fa", each) for each in options.without
    ]
    print(f"{'seed':6}{'model':44}{'AUC':>7}{'RMSE':>7}{'F1':>7}{'calibration':>13}{'seconds':>9}")
    for seed in map(int, options.seeds.split(",")):
        splits = [(training, test, {}) for training, test in splits_of(options.path, seed)]
        for name, without in entries:
            began, settings = time.perf_counter(), Options(seed, without=frozenset(filter(None, without.split(","))))
            tracers = [models.fit(name, each, settings, None if without else done).tracer for each, _, done in splits]
            seconds = time.perf_counter() - began
            chances = [tracer.predict(test) for tracer, (_, test, _) in zip(tracers, splits, strict=True)]
            found = [measure(test.right, chance) for (_, test, _), chance in zip(splits, chances, strict=True)]
            auc, rmse, f1 = (np.mean([getattr(each, metric) for each in found]) for metric in ("auc", "rmse", "f1"))
            pooled = measure(np.concatenate([test.right for _, test, _ in splits]), np.concatenate(chances))
            label = f"{name} without {without}" if without else name
            print(
                f"{seed:<6}{label:44}{auc:7.4f}{rmse:7.3f}{f1:7.3f}{pooled.calibration_error:13.3f}{seconds:9.0f}",
                flush=True,
            )


if __name__ == "__main__":
    main()
