"""A network of two small layers that turns an item's signals into the log-odds that it comes next.

It is trained by sampled softmax (Bengio and Senécal 2008). It is small enough to score every item for every list, and
to train in NumPy, without the time that JAX takes to load and compile.
"""

from dataclasses import dataclass

import numpy as np

HIDDEN = (40, 16)
BATCH, RATE, DECAY = 64, 0.006, 0.05


@dataclass(frozen=True, eq=False)
class Ranker:
    weights: dict[str, np.ndarray]

    def __call__(self, signals: np.ndarray) -> np.ndarray:
        """(signals, items) to (items,)"""
        return _forward(self.weights, signals)[2]


@dataclass(frozen=True, eq=False)
class Lists:
    """For each case, the item that came next and then some drawn at random."""

    signals: np.ndarray  # (cases, signals, items of a list)
    chance: np.ndarray  # (cases, items of a list): the logarithm of each one's chance to be drawn


def train(lists: Lists, epochs: int, rng: np.random.Generator) -> Ranker:
    """AdamW, at a rate that falls to nothing."""
    cases, width, _length = lists.signals.shape
    first, second = HIDDEN
    shapes = {"first": (first, width), "second": (second, first), "out": (second,)}
    weights = {name: rng.normal(0, shape[-1] ** -0.5, shape).astype(np.float32) for name, shape in shapes.items()}
    zeros = {"first_bias": (first, 1), "second_bias": (second, 1), "direct": (width,)}
    weights |= {name: np.zeros(shape, dtype=np.float32) for name, shape in zeros.items()}
    mean, square = ({name: np.zeros_like(each) for name, each in weights.items()} for _ in range(2))

    batches = [each for _ in range(epochs) for each in np.array_split(rng.permutation(cases), -(-cases // BATCH))]
    for step, batch in enumerate(batches, 1):
        rate = RATE * (1 - (step - 1) / len(batches))
        for name, slope in slopes(weights, Lists(lists.signals[batch], lists.chance[batch])).items():
            mean[name] += 0.1 * (slope - mean[name])
            square[name] += 0.01 * (slope**2 - square[name])
            move = mean[name] / (1 - 0.9**step) / (np.sqrt(square[name] / (1 - 0.99**step)) + 1e-6)
            weights[name] -= rate * (move + DECAY * weights[name])
    return Ranker(weights)


def slopes(weights: dict[str, np.ndarray], lists: Lists) -> dict[str, np.ndarray]:
    """Of the mean cross-entropy of telling which item of each list came next."""
    cases, width, _length = lists.signals.shape
    signals = lists.signals.transpose(1, 0, 2).reshape(width, -1)
    first, second, scores = _forward(weights, signals)
    odds = scores.reshape(cases, -1) - lists.chance
    error = np.exp(odds - odds.max(axis=1, keepdims=True))
    error /= error.sum(axis=1, keepdims=True)
    error[:, 0] -= 1
    error = error.ravel() / cases
    at_second = weights["out"][:, None] * error * (second > 0)
    at_first = weights["second"].T @ at_second
    at_first *= first > 0
    return {
        "out": second @ error,
        "direct": signals @ error,
        "second": at_second @ first.T,
        "second_bias": at_second.sum(axis=1, keepdims=True),
        "first": at_first @ signals.T,
        "first_bias": at_first.sum(axis=1, keepdims=True),
    }


def _forward(weights: dict[str, np.ndarray], signals: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    first = _layer(weights["first"], weights["first_bias"], signals)
    second = _layer(weights["second"], weights["second_bias"], first)
    return first, second, weights["out"] @ second + weights["direct"] @ signals


def _layer(matrix: np.ndarray, bias: np.ndarray, inputs: np.ndarray) -> np.ndarray:
    outputs = matrix @ inputs
    outputs += bias
    return np.maximum(outputs, np.zeros_like(outputs[0]), out=outputs)  # three times as fast as against a scalar
