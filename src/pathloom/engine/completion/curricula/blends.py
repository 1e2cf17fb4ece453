"""Entrants as weights on cues: a link's score is their weighted sum."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from pathloom.engine.completion.curricula.completion import DAY_ONE, MOST_LINKED

# Set by judgement. They serve until a contest finds better, and fitted weights are drawn towards them.
TEXT = {
    "alike": 4.0,
    "names alike": 0.5,
    "head named": 1.2,
    "tail named": 0.2,
    "head defines": 0.5,
    "tail defines": 0.0,
    "head words in text": 0.8,
    "tail words in text": 0.2,
    "head words in name": 0.8,
    "tail words in name": 0.0,
    "head better known": 0.15,
    "well known": 0.0,
    "shared grade": 0.5,
    "same subject": 1.0,
}
STRUCTURE = {
    "shared neighbours": 0.4,
    "three steps": 0.4,
    "used with the same": 0.4,
    "uses": 0.3,
    "unused": 0.0,
    "degree": 0.0,
    "linked otherwise": -1.5,
    "implied": -1.0,
    "circular": -3.0,
    "same unit": 0.6,
    "taught nearby": 1.5,
    "taught in order": 0.6,
    "used in the grade": 0.2,
    "share in the grade": 1.0,
    "used in the unit": 0.0,
    "share in the unit": 0.5,
    "used in the unit and grade": 0.0,
    "share in the unit and grade": 1.0,
}
ANALOGY = {"used by the alike": 1.5, "like those used": 0.5, "near the alike": 0.5}  # these need text and links
MODELS = {"frequency": 0.0, "transe": 0.0, "tucker": 0.0}
_SET = TEXT | STRUCTURE | ANALOGY | MODELS
CUES = tuple(_SET)
SET_WEIGHTS = np.array(list(_SET.values()))
# These speak of where an entity stands or how busy it is, not of what joins a pair.
PLACING = (
    *("same subject", "same unit", "taught nearby", "taught in order", "uses", "unused", "degree", "well known"),
    *(cue for cue in STRUCTURE if " in the " in cue),
)
FITTED = {
    "text": [*TEXT],
    "structure": [*STRUCTURE],
    "text+structure": [*TEXT, *STRUCTURE, *ANALOGY],
    "text+structure+tucker": [*TEXT, *STRUCTURE, *ANALOGY, "tucker"],
}
ENTRANTS = (DAY_ONE, *MODELS, *FITTED)
STANDARDS_ENTRANTS = (DAY_ONE, MOST_LINKED, *MODELS, *FITTED)
_GRADE_THEN_USES = {"shared grade": 20.0, "uses": 1.0}  # "uses" is a logarithm, so it never outweighs the grade
STIFFNESS = 2.0  # the precision of the Gaussian prior on a weight
_ROUNDS = 30


class Choices(NamedTuple):
    """Held-out links, each first among some of its rivals."""

    cues: np.ndarray  # (links, 1 + rivals, cues)
    counts: np.ndarray  # (links, 1 + rivals): the log of how many rivals each stands for; -inf pads


def weights_of(entrant: str, choices: Sequence[Choices]) -> np.ndarray:
    if entrant in MODELS:
        return np.array([cue == entrant for cue in CUES], float)
    if entrant == MOST_LINKED:
        return np.array([_GRADE_THEN_USES.get(cue, 0.0) for cue in CUES])
    if entrant == DAY_ONE:
        return SET_WEIGHTS
    used, weights = np.isin(CUES, FITTED[entrant]), np.zeros(len(CUES))
    cues = np.concatenate([each.cues[:, :, used] for each in choices])
    weights[used] = _fit(cues, np.concatenate([each.counts for each in choices]), SET_WEIGHTS[used])
    return weights


def _fit(cues: np.ndarray, counts: np.ndarray, prior: np.ndarray) -> np.ndarray:
    """Conditional logit (McFadden, 1974) by Newton's method, halving a step that overshoots."""
    flat = cues.reshape(-1, len(prior))

    def judge(weights: np.ndarray) -> tuple[float, np.ndarray]:
        scores = (flat @ weights.astype(np.float32)).reshape(counts.shape) + counts
        scores -= scores.max(axis=1, keepdims=True)
        shares = np.exp(scores)
        totals = shares.sum(axis=1)
        loss = (np.log(totals) - scores[:, 0]).sum() + STIFFNESS / 2 * ((weights - prior) ** 2).sum()
        return float(loss), shares / totals[:, None]

    weights = prior
    loss, shares = judge(weights)
    for _round in range(_ROUNDS):
        weighted = cues * shares[:, :, None]
        means = (shares[:, None, :] @ cues)[:, 0]
        slope = (means - cues[:, 0]).sum(axis=0) + STIFFNESS * (weights - prior)
        curvature = flat.T @ weighted.reshape(flat.shape) - means.T @ means + STIFFNESS * np.eye(len(prior))
        step = np.linalg.solve(curvature, slope)
        while step @ slope > 0.05 and (tried := judge(weights - step))[0] >= loss:
            step /= 2
        if step @ slope <= 0.05:  # in log-likelihood, so nothing is left to gain
            break
        weights, (loss, shares) = weights - step, tried
    return weights
