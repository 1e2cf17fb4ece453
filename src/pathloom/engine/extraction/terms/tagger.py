"""A linear-chain CRF (Lafferty et al. 2001) that learns how this author introduces terms.

It is trained by distant supervision: the labels are where the terms that the teacher supplied occur in her text.
"""

from collections.abc import Collection, Sequence
from tempfile import TemporaryDirectory

import numpy as np

from pathloom.engine.extraction.language import Word
from pathloom.engine.extraction.similarity import Encoder
from pathloom.engine.extraction.terms.ranker import Ranking

MIN_SEEDS = 10
MAX_TRAINING = 3_000  # sentences
WINDOW = 8  # words on each side of a phrase
DIRECTIONS = 24  # of the encoder's vectors that are kept

_Use = tuple[Ranking, int]  # a span


def tag_phrases(
    shortlists: Sequence[tuple[Ranking, np.ndarray]], seeds: Collection[str], encoder: Encoder | None
) -> list[np.ndarray] | None:
    """For each shortlisted phrase, the log of the chance that its introducing use is a term. None with few seeds."""
    import pycrfsuite

    uses = [(ranking, int(ranking.uses(phrase)[0])) for ranking, phrases in shortlists for phrase in phrases]
    seeded = np.array([ranking.found.keys[ranking.found.phrase[span]] in seeds for ranking, span in uses])
    if seeded.sum() < MIN_SEEDS or seeded.all():
        return None
    windows = [_window(use) for use in uses]
    vectors = _reduced(encoder.embed_words([[word.text for word in words] for words, _ in windows])) if encoder else []
    items = [_features(words, vectors[at] if vectors else None) for at, (words, _) in enumerate(windows)]

    # Each half is tagged by a model of the other, or a term that her glossary lacks would be learnt as a non-term.
    chances = np.zeros(len(uses))
    halves = np.empty(len(uses), dtype=int)
    halves[np.argsort(seeded, kind="stable")] = np.arange(len(uses)) % 2
    for half in (0, 1):
        trainer = pycrfsuite.Trainer(verbose=False, params={"c2": 2.0, "max_iterations": 30})
        others = np.flatnonzero(halves != half)
        for at in others[:: 1 + len(others) // MAX_TRAINING]:
            trainer.append(items[at], _labels(len(items[at]), windows[at][1], seeded[at]))
        tagger = pycrfsuite.Tagger()
        with TemporaryDirectory() as folder:  # the library keeps a model nowhere but in a file
            trainer.train(f"{folder}/model")
            tagger.open(f"{folder}/model")
        known = set(tagger.labels())
        for at in np.flatnonzero(halves == half):
            tagger.set(items[at])
            span = windows[at][1]
            labels = _labels(len(items[at]), span, True)
            marginals = [tagger.marginal(labels[word], word) if labels[word] in known else 0 for word in span]
            chances[at] = np.log(np.mean(marginals) + 1e-6)
    return np.split(chances, np.cumsum([len(phrases) for _ranking, phrases in shortlists])[:-1])


def _window(use: _Use) -> tuple[list[Word], range]:
    found, span = use[0].found, use[1]
    first, last = int(found.first[span]), int(found.last[span])
    near = range(max(0, first - WINDOW), min(len(found.words), last + WINDOW + 1))
    kept = [at for at in near if found.sentence[at] == found.sentence[first]]
    return [found.words[at] for at in kept], range(first - kept[0], last - kept[0] + 1)


def _labels(length: int, span: range, is_term: bool) -> list[str]:
    return ["O" if not is_term or at not in span else "B" if at == span[0] else "I" for at in range(length)]


def _features(words: list[Word], vectors: np.ndarray | None) -> list[dict[str, float]]:
    keys = ["^", "^", *(word.key for word in words), "$", "$"]
    items = []
    for at, word in enumerate(words):
        before2, before, own, after, after2 = keys[at : at + 5]
        names = [
            "constant",
            f"word={own}",
            f"ending={own[-3:] if own.isascii() else own[-1:]}",
            f"tag={word.tag},{word.text[0].isupper()},{at == 0}",
            f"before={before}",
            f"after={after}",
            f"two before={before2} {before}",
            f"two after={after} {after2}",
            f"second before={before2}",
            f"second after={after2}",
        ]
        item = dict.fromkeys(names, 1.0)
        if vectors is not None:
            item |= {f"vector{axis}": value for axis, value in enumerate(vectors[at].tolist())}
        items.append(item)
    return items


def _reduced(vectors: list[np.ndarray]) -> list[np.ndarray]:
    """Their principal components, scaled so that together they weigh as much as a few words do."""
    sample = np.concatenate(vectors[:: 1 + len(vectors) // 500])
    mean = sample.mean(axis=0)
    variances, axes = np.linalg.eigh(np.cov(sample - mean, rowvar=False))
    projection = axes[:, -DIRECTIONS:] * 2 / np.sqrt(variances[-DIRECTIONS:].sum() + 1e-9)
    return [(each - mean) @ projection for each in vectors]
