"""A back-propagation network: 128 and 64 ReLU units with a linear path beside them, Adam, and early stopping.

One network is trained for each inner fold, and their scores are averaged. They all stop at the epoch that is best
for the folds together, since one small fold's best epoch is mostly luck.
"""

import numpy as np

from pathloom.engine.outcomes.cases import Loss
from pathloom.engine.outcomes.network import Adam, backward, forward, initialise
from pathloom.engine.outcomes.scorers import Learnt, Lesson, Weights, base_scores, losses, softmax

MOST_EPOCHS, PATIENCE, LEAST_GAIN = 100, 4, 1e-3  # the gain is a share of the held-out loss
BATCHES, BATCH_SIZES = 12, (32, 256)  # in an epoch, as far as the sizes allow
RATE, DIRECT_RATE, GAIN = 1e-3, 3e-3, 0.5
PENALTY, DIRECT_PENALTY = 15.0, 4.0  # against the loss summed over all rows, so they fade as rows grow


def learn(lesson: Lesson) -> Learnt:
    inputs, wanted = lesson.inputs, lesson.wanted
    rng = np.random.default_rng(lesson.options.seed)
    trainers = [_start(lesson, ~held, rng) for held in lesson.checks]
    checks, truth = [inputs[held] for held in lesson.checks], wanted[lesson.checked]
    best, least, waited = Learnt({}, np.full(truth.shape, np.nan)), np.inf, 0
    for _epoch in range(MOST_EPOCHS):
        networks = [_train_epoch(adam, lesson, ~held, rng) for adam, held in zip(trainers, lesson.checks, strict=True)]
        held_out = np.concatenate([forward(layers, rows)[0] for layers, rows in zip(networks, checks, strict=True)])
        loss = loss_of(held_out, truth, lesson.options.loss)
        waited = 0 if loss < least - LEAST_GAIN * max(least, 0.3) or least == np.inf else waited + 1
        if loss < least:
            stacked = {name: np.stack([layers[name] for layers in networks]) for name in networks[0]}
            best, least = Learnt(stacked, held_out), loss
        if waited == PATIENCE:
            break
    return best


def score(weights: Weights, inputs: np.ndarray) -> np.ndarray:
    networks = [{name: values[each] for name, values in weights.items()} for each in range(len(weights["b3"]))]
    return np.mean([forward(layers, inputs)[0] for layers in networks], axis=0)


def loss_of(scores: np.ndarray, wanted: np.ndarray, loss: Loss) -> float:
    if wanted.shape[1] == 1:
        return float(losses(scores, wanted).mean() / 2)
    if loss == Loss.SQUARED_ERROR:
        return float(((softmax(scores) - wanted) ** 2).sum(1).mean())
    return float(losses(scores, wanted).mean())


def errors_of(scores: np.ndarray, wanted: np.ndarray, loss: Loss) -> np.ndarray:
    """The gradient of `loss_of` by the scores."""
    if wanted.shape[1] == 1:
        return (scores - wanted) / len(scores)
    chances = softmax(scores)
    errors = chances - wanted
    if loss == Loss.SQUARED_ERROR:
        errors = 2 * chances * (errors - (errors * chances).sum(1, keepdims=True))
    return errors / len(scores)


def _start(lesson: Lesson, training: np.ndarray, rng: np.random.Generator) -> Adam:
    layers = initialise(lesson.inputs.shape[1], lesson.wanted.shape[1], rng, gain=GAIN)
    layers["b3"][:] = base_scores(lesson.wanted[training])
    rows = int(training.sum())
    penalty = {name: PENALTY / rows * name.startswith("w") for name in layers} | {"direct": DIRECT_PENALTY / rows}
    return Adam(layers, rate=dict.fromkeys(layers, RATE) | {"direct": DIRECT_RATE}, penalty=penalty)


def _train_epoch(adam: Adam, lesson: Lesson, training: np.ndarray, rng: np.random.Generator) -> Weights:
    """The mean of the weights after each step, which is steadier than the last of them."""
    rows = rng.permutation(np.flatnonzero(training))
    batches = np.array_split(rows, -(-len(rows) // int(np.clip(len(rows) // BATCHES, *BATCH_SIZES))))
    total = np.zeros_like(adam.flat)
    for batch in batches:
        inputs = lesson.inputs[batch]
        scores, hidden = forward(adam.layers, inputs)
        adam.step(backward(adam.layers, inputs, hidden, errors_of(scores, lesson.wanted[batch], lesson.options.loss)))
        total += adam.flat
    return adam.unflatten(total / len(batches))
