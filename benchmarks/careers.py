"""Similar occupations against O*NET's related ones, and the time of a page of ranked careers.

    python benchmarks/careers.py DATA/careers/onet/text [--tune]

Queries and candidates are the occupations with a profile. The answers are a query's ten primary related occupations,
less those with no profile. `--tune` searches the weights on one half of the queries and scores no others.
"""

import argparse
import time
import timeit
from dataclasses import replace
from functools import partial

import numpy as np

from pathloom.engine.careers.career_map import SKILL_IDS, CareerMap, unit_rows
from pathloom.engine.careers.gaps import competitiveness
from pathloom.engine.careers.levels import skill_levels
from pathloom.engine.careers.occupation import Basis, Evidence
from pathloom.engine.careers.ranking import rank_careers
from pathloom.engine.careers.similar import WEIGHTS, Likeness, Signals, similar_occupations
from pathloom.formats.careers.onet import read_onet


def top_ten(careers, rows, scores):
    scores = np.where(careers.profiled, scores, -np.inf)
    scores[np.arange(len(rows)), rows] = -np.inf
    return np.argpartition(-scores, 10, axis=1)[:, :10]


def hits(answers, rows, found):
    return np.array([answers[row, top].sum() for row, top in zip(rows, found, strict=True)])


def tune(score):
    weights = Signals(1, 1, 1, 1, 1, 0.1)
    for _ in range(2):
        for name in Signals._fields:
            steps = (0, 0.05, 0.1, 0.2, 0.3, 0.5, 0.75, 1, 1.5, 2, 3)
            weights = max((weights._replace(**{name: step}) for step in steps), key=score)
    print(weights, f"{score(weights):.3f} on the tuning half")


def report_speed(careers):
    levels = skill_levels(Evidence(skill, Basis.COURSE, 0.8, 0.5, "A course") for skill in SKILL_IDS[::3])
    interests, directions = (0.1, 0.6, 0.4, 0.3, 0.9, 0.4), {"Engineering": 0.7, "Software and data": 0.3}
    calls = {
        "ranking, first ten with reasons": partial(rank_careers, careers, interests, levels, directions),
        "browsing with no profile": partial(rank_careers, careers),
        "competitiveness and gaps": partial(competitiveness, careers, "15-1251.00", levels),
        "similar occupations": partial(similar_occupations, careers, "15-1251.00"),
        "preparing the map": partial(CareerMap, careers.occupations),
        "preparing similarity": partial(Likeness, careers),
    }
    for name, call in calls.items():
        number = 1 if name.startswith("preparing") else 50
        seconds = np.median(timeit.repeat(call, number=number, repeat=3, timer=time.process_time)) / number
        print(f"{name}: {seconds * 1000:.2f} ms")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("onet")
    parser.add_argument("--tune", action="store_true")
    arguments = parser.parse_args()
    start = time.process_time()
    occupations = read_onet(arguments.onet).occupations
    print(f"read {len(occupations)} occupations in {time.process_time() - start:.1f} s")
    careers = CareerMap(replace(each, related=()) for each in occupations)
    answers = np.zeros((len(careers), len(careers)), dtype=bool)
    for each in occupations:
        answers[careers.rows[each.key], [careers.rows[key] for key in each.related[:10]]] = True
    findable = (answers & careers.profiled).sum(axis=1)
    queries = np.random.default_rng(0).permutation(np.flatnonzero(careers.profiled & (findable > 0)))
    rows = queries[::2] if arguments.tune else queries[1::2]
    likeness = Likeness(careers)
    signals = np.array([likeness.signals(row) for row in rows], dtype=np.float32)

    def weighted(weights):
        return top_ten(careers, rows, np.array(weights, dtype=np.float32) @ signals)

    if arguments.tune:
        tune(lambda weights: (hits(answers, rows, weighted(weights)) / findable[rows]).mean())
        return
    plain = unit_rows(1 + 4 * careers.importance)  # on O*NET's own scale
    cosine = hits(answers, queries, top_ten(careers, queries, plain[queries] @ plain.T)) / findable[queries]
    print(f"plain cosine on all {len(queries)} queries: {cosine.mean():.3f}")
    served = (similar_occupations(careers, careers.occupations[row].key) for row in rows)
    methods = {
        "plain cosine": top_ten(careers, rows, plain[rows] @ plain.T),
        "ratings and zone only": weighted(WEIGHTS._replace(words=0, family=0)),
        "without the codes": weighted(WEIGHTS._replace(family=0)),
        "similar_occupations": [[careers.rows[each.occupation.key] for each in found] for found in served],
    }
    print(f"recall@10 on {len(rows)} held-out queries, with its standard error; then of all ten answers")
    for name, found in methods.items():
        count = hits(answers, rows, found)
        recall = count / findable[rows]
        print(f"{name:24}{recall.mean():.3f} ± {recall.std() / len(rows) ** 0.5:.3f}   {count.mean() / 10:.3f}")
    report_speed(careers)


if __name__ == "__main__":
    main()
