"""PyKEEN's TuckER on a folder of benchmarks.completion, set up as in the paper: 200 by 30 dimensions, reciprocal
relations, every entity as a negative, label smoothing of 0.1 and batches of 128, for 100 epochs of Adam at 0.005."""

import gzip
import json
import sys
import time
from pathlib import Path

import numpy as np
import torch
from pykeen.pipeline import pipeline
from pykeen.triples import TriplesFactory


def read(folder, part, **options):
    with gzip.open(Path(folder, f"{part}.txt.gz"), "rt") as lines:
        return TriplesFactory.from_labeled_triples(np.array([line.split() for line in lines]), **options)


if __name__ == "__main__":
    torch.set_num_threads(1)
    train = read(sys.argv[1], "train", create_inverse_triples=True)
    names = {"entity_to_id": train.entity_to_id, "relation_to_id": train.relation_to_id}
    valid, test = read(sys.argv[1], "valid", **names), read(sys.argv[1], "test", **names)
    began, spent = time.perf_counter(), time.process_time()
    result = pipeline(
        training=train,
        validation=valid,
        testing=test,
        model="TuckER",
        model_kwargs={"embedding_dim": 200, "relation_dim": 30},
        loss="bcewithlogits",
        training_loop="lcwa",
        optimizer_kwargs={"lr": 0.005},
        training_kwargs={"num_epochs": 100, "batch_size": 128, "label_smoothing": 0.1},
        evaluation_kwargs={"batch_size": 256},
        random_seed=42,
        device="cpu",
        use_tqdm=False,
    )
    times = {"seconds": time.perf_counter() - began, "cpu": time.process_time() - spent}
    print(json.dumps({"mrr": result.get_metric("both.realistic.inverse_harmonic_mean_rank"), **times}))
