"""Fit the term ranker on the four CC BY books, and write its weights into the engine.

python -m benchmarks.fit_terms CURRICULUM
"""

import argparse
import textwrap
from collections import Counter, defaultdict
from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from benchmarks.books import TRAINING, read_book, stems
from pathloom.engine.extraction import terms
from pathloom.engine.extraction.language import singular
from pathloom.engine.extraction.terms.candidates import find_candidates
from pathloom.engine.extraction.terms.features import describe
from pathloom.engine.extraction.terms.ranker import Ranker
from pathloom.engine.extraction.terms.usage import Usage, count_uses

# Four science books are little to learn from, so a cue can only count in favour, and is presumed to.
CUES = """called word means is_a subject_is_a subject_be subject_does subject subject_a subject_the apposition which
other_name label colon_after colon_before bracket_after bracketed short quoted this_is being listed defined hinted
heading in_heading item in_aims in_prose cued_at_once defined_at_once subject_at_once taken_up repeated_at_once
cued_share among_definitions family opens_paragraph opens_section defined_phrase hinted_phrase defined_special
heading_phrase repeated_phrase whole ever_whole whole_uses cohesion""".split()  # noqa: SIM905
PRESUMED, PRECISION = 0.3, 10
LEAST_USES, ENOUGH_USES = 3, 4


def background(books):
    """How these books use each word, and the share of them in which it is at home."""
    uses, general = defaultdict(lambda: np.zeros(5, dtype=int)), Counter()
    for book in books:
        totals = Counter()
        for word, row in count_uses(book.corpus.sentences).items():
            uses[word] += row
            totals[singular(word)] += row[0]
        general.update({word: min(count / ENOUGH_USES, 1) / len(books) for word, count in totals.items()})
    kept = {word: tuple(row) for word, row in uses.items() if row[0] >= LEAST_USES and word.isascii()}
    return kept, {word: share for word, share in general.items() if share >= 0.15 and word.isascii()}


def examples(book, others):
    """A book is described as a new one would be: against a background that lacks it."""
    uses, general = background(others)
    usage = Usage(count_uses(book.corpus.sentences), uses)
    for chapter, glossary in zip(book.corpus.chapters, book.glossaries, strict=True):
        found = find_candidates(chapter)
        features = describe(chapter, found, usage, general).features
        forms = defaultdict(list)
        for phrase, span in enumerate(np.unique(found.phrase, return_index=True)[1]):
            name = stems(" ".join(word.text for word in found.words[found.first[span] : found.last[span] + 1]))
            if name in glossary:
                forms[name].append(phrase)
        labels, kept = np.zeros(len(found.keys)), np.ones(len(found.keys), dtype=bool)
        for phrases in forms.values():  # of "sample" and "sampling", the likelier stands for the stem
            best = max(phrases, key=lambda phrase: features["hinted"][phrase] + 0.3 * features["whole_uses"][phrase])
            kept[phrases], kept[best], labels[best] = False, True, 1
        yield list(features), np.stack(list(features.values()), axis=1).astype(float)[kept], labels[kept]


def fit(books):
    rows = [row for book in books for row in examples(book, [other for other in books if other is not book])]
    names = [*rows[0][0], "constant"]
    inputs, labels = np.concatenate([row[1] for row in rows]), np.concatenate([row[2] for row in rows])
    inputs = np.c_[inputs, np.ones(len(inputs))]
    prior = np.array([PRESUMED * (name in CUES) for name in names])
    precision = np.array([PRECISION * (name != "constant") for name in names])

    def loss(weights):
        odds, gap = inputs @ weights, weights - prior
        value = (np.logaddexp(0, odds) - labels * odds).sum() + precision @ gap**2 / 2
        return value, inputs.T @ (expit(odds) - labels) + precision * gap

    bounds = [(0 if name in CUES else None, None) for name in names]
    weights = minimize(loss, np.r_[prior[:-1], -7], jac=True, method="L-BFGS-B", bounds=bounds).x
    return Ranker(dict(zip(names, weights.round(3).tolist(), strict=True)), *background(books))


def source(ranker):
    def wrapped(items):
        return "\n".join(textwrap.wrap(" ".join(sorted(items)), 120, break_on_hyphens=False))

    weights = "".join(f'    "{name}": {weight},\n' for name, weight in ranker.weights.items())
    uses = wrapped(",".join(map(str, [word, *row])) for word, row in ranker.uses.items())
    general = wrapped(f"{word},{round(100 * share)}" for word, share in ranker.general.items())
    return f'''"""Written by benchmarks/fit_terms.py.

Fitted on chapters of OpenStax's Concepts of Biology, Chemistry 2e, Introductory Statistics 2e and Astronomy 2e (CC BY).
"""

WEIGHTS = {{
{weights}}}

# A word, and the counts of `usage.count_uses`.
USES = """
{uses}
"""

# A word, and the percentage of the books in which it is at home.
GENERAL = """
{general}
"""
'''


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("curriculum", type=Path)
    folder = parser.parse_args().curriculum
    ranker = fit([read_book(folder / name) for name in TRAINING])
    Path(terms.__file__).with_name("weights.py").write_text(source(ranker), encoding="utf-8")


if __name__ == "__main__":
    main()
