"""What its graph gives kg-ncf: the same fit with the graph on, off and shuffled.

    python -m benchmarks.kg_ncf DATA/recommend [--sets lastfm mars mooccubex] [--graphs on off shuffled] [--seeds 3]

Last.FM follows MKR's protocol and reports AUC. The other sets report NDCG@10, leaving the last out, and from a second
fit recall@10 among withheld items. `--validation` leaves the test cases alone.
"""

import argparse
import gzip
import time
from collections import defaultdict
from pathlib import Path

import numpy as np

from benchmarks.viewing import SETS, rows_of
from pathloom.engine.recommend.data import Catalogue, Histories
from pathloom.engine.recommend.ranks import Cases, leave_last_out, ndcg, ranks_of
from pathloom.engine.recommend.recommender import Options
from pathloom.engine.recommend.training import fit
from pathloom.engine.tracing.metrics import auc

GRAPHS = ("on", "off", "shuffled")


def with_graph(catalogue, graph, rng):
    """Shuffled, the graph keeps its shape, but each item takes another's place in it."""
    if graph == "on":
        return catalogue
    if graph == "off":
        return Catalogue(catalogue.items)
    other = dict(zip(catalogue.items, rng.permutation(catalogue.items).tolist(), strict=True))
    return Catalogue(catalogue.items, tuple((other.get(h, h), r, other.get(t, t)) for h, r, t in catalogue.triples))


def lastfm(folder):
    """The artists that are in the graph, and which of them each listener heard."""

    def lines(name):
        with gzip.open(folder / "lastfm-mkr" / name, "rt", encoding="utf-8") as file:
            return [tuple(line.strip().split("\t")) for line in file]

    entity = dict(lines("item_index2entity_id.txt.gz"))
    catalogue, heard = Catalogue(tuple(entity.values()), tuple(lines("kg.txt.gz"))), defaultdict(list)
    for row in rows_of(folder / "lastfm-mkr" / "user_artists.dat.gz", "\t"):
        if row["artistID"] in entity:
            heard[row["userID"]].append(catalogue.index[entity[row["artistID"]]])
    return catalogue, Histories.of_lists(heard.items())


def by_mkr_protocol(catalogue, histories, seed, validation):
    """One unheard artist for each heard one, and rows split 60/20/20. Training draws its own rivals."""
    rng, everything = np.random.default_rng(seed), np.arange(len(catalogue.items))
    heard = [histories.query(learner).history for learner in range(len(histories.learners))]
    unheard = np.concatenate([rng.choice(np.delete(everything, own), len(own), replace=False) for own in heard])
    learner, item = np.tile(histories.learner, 2), np.concatenate([histories.item, unheard])
    fifth = rng.permutation(len(item)) % 5
    training = histories.keeping(fifth[: len(histories)] < 3)
    model = fit("kg-ncf", catalogue, training, Options(seed), ordered=False)
    scores = model.scorer(catalogue)([training.query(each) for each in range(len(heard))])
    # This AUC compares one listener's rows with another's, and a softmax's logits have no common zero.
    scores[training.learner, training.item] = -np.inf
    scores -= np.logaddexp.reduce(scores, axis=1, keepdims=True)
    rows = np.flatnonzero(fifth == (3 if validation else 4))
    right, counts = rows < len(histories), np.bincount(training.item, minlength=len(everything))
    return {"AUC": auc(right, scores[learner[rows], item[rows]]), "popularity's AUC": auc(right, counts[item[rows]])}


def by_last_item(catalogue, histories, seed, validation):
    training, cases = leave_last_out(leave_last_out(histories)[0] if validation else histories)
    items, started = len(catalogue.items), time.process_time()
    model = fit("kg-ncf", catalogue, training, Options(seed))
    seconds = time.process_time() - started
    ranks = ranks_of(model.scorer(catalogue), cases, items)

    withheld = np.random.default_rng(seed).permutation(items) < items // 10
    training, chosen = training.keeping(~withheld[training.item]), withheld[cases.target]
    cold = Cases(cases.learner[chosen], [training.query(each) for each in cases.learner[chosen]], cases.target[chosen])
    scorer = fit("kg-ncf", catalogue, training, Options(seed)).scorer(catalogue)
    recall = (ranks_of(scorer, cold, items, withheld) <= 10).mean()
    return {"NDCG@10": ndcg(ranks).mean(), "withheld recall@10": recall, "CPU seconds to fit": seconds}


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--sets", nargs="+", choices=["lastfm", *SETS], default=["lastfm", "mars"])
    parser.add_argument("--graphs", nargs="+", choices=GRAPHS, default=GRAPHS)
    parser.add_argument("--seeds", type=int, default=3)
    parser.add_argument("--validation", action="store_true")
    given = parser.parse_args()
    for name in given.sets:
        read, measure = (lastfm, by_mkr_protocol) if name == "lastfm" else (SETS[name], by_last_item)
        catalogue, histories = read(given.data)
        for graph in given.graphs:
            runs = [
                measure(
                    with_graph(catalogue, graph, np.random.default_rng([seed, 1])), histories, seed, given.validation
                )
                for seed in range(42, 42 + given.seeds)
            ]
            for figure in runs[0]:
                values = [run[figure] for run in runs]
                each = ", ".join(f"{value:.3f}" for value in values)
                print(f"{name}, graph {graph}: {figure} {np.mean(values):.3f} ({each})", flush=True)


if __name__ == "__main__":
    main()
