"""What the networks share.

A network is a module with `first_weights(rng, sizes)`, `first_carry(weights, lanes)` and
`forward(ops, weights, carry, batch) -> (carry, log-odds)`. A batch's arrays are (steps, lanes, ...), and a carry's
(lanes, ...). The odds at a step come from the state before that step's answer is read.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

Weights = dict[str, Any]
Carry = dict[str, Any]


class Batch(NamedTuple):
    # Known before the answer
    concepts: Any  # (..., the most that an item has); 0 for an unknown concept, and for padding
    shares: Any  # of the item among those
    task: Any  # 0 unless the task has enough answers to be learnt by itself
    unit: Any  # what a plain DKT counts as the exercise
    words: Any  # hashed, (..., WORDS); 0 for padding
    ease: Any  # log-odds of a right answer in training, by the task and by its concepts, (..., 2)
    traits: Any  # standard scores, then 1 if there are any
    earlier: Any  # how many answers she has given
    # Known only afterwards
    right: Any
    support: Any  # 1, then the logarithm of attempts, help, and the logarithm of one more than hints


@dataclass(frozen=True)
class Sizes:
    concepts: int
    tasks: int
    units: int
    words: int
    hidden: int
    without: frozenset[str]


def _scan(step: Callable[..., Any], carry: Any, inputs: tuple[Any, ...]) -> tuple[Any, Any]:
    outputs = []
    for row in zip(*inputs, strict=True):
        carry, output = step(carry, row)
        outputs.append(output)
    return carry, np.stack(outputs)


class Ops(NamedTuple):
    xp: Any = np
    scan: Callable[..., Any] = _scan
    drop: Callable[[Any], Any] = lambda x: x

    def sigmoid(self, x: Any) -> Any:
        return 0.5 + 0.5 * self.xp.tanh(x / 2)

    def softmax(self, x: Any, axis: int = -1) -> Any:
        raised = self.xp.exp(x - x.max(axis=axis, keepdims=True))
        return raised / raised.sum(axis=axis, keepdims=True)


def dense(rng: np.random.Generator, inputs: int, outputs: int) -> Any:
    return rng.normal(0, (2 / (inputs + outputs)) ** 0.5, (inputs, outputs))


def lstm_weights(rng: np.random.Generator, hidden: int) -> Weights:
    """It starts out disposed to remember."""
    return {"recur": dense(rng, hidden, 4 * hidden), "gates": np.repeat([0.0, 1, 0, 0], hidden)}


def lstm_step(ops: Ops, weights: Weights, hidden: Any, cell: Any, drive: Any) -> tuple[Any, Any]:
    """`drive` is the input, already projected onto the four gates."""
    take, keep, show, news = ops.xp.split(drive + hidden @ weights["recur"] + weights["gates"], 4, axis=-1)
    cell = ops.sigmoid(keep) * cell + ops.sigmoid(take) * ops.xp.tanh(news)
    return ops.sigmoid(show) * ops.xp.tanh(cell), cell


def run_lstm(ops: Ops, weights: Weights, carry: Carry, drive: Any, earlier: Any) -> tuple[Carry, Any, Any]:
    """The new carry, and the states before and after each step. A lane starts afresh with each learner."""
    going = (earlier > 0)[..., None]

    def step(state: tuple[Any, Any], inputs: tuple[Any, Any]) -> tuple[tuple[Any, Any], Any]:
        state = lstm_step(ops, weights, state[0] * inputs[1], state[1] * inputs[1], inputs[0])
        return state, state[0]

    (hidden, cell), after = ops.scan(step, (carry["hidden"], carry["cell"]), (drive, going))
    before = ops.xp.concatenate([carry["hidden"][None], after[:-1]]) * going
    return {"hidden": hidden, "cell": cell}, before, after


def lstm_carry(weights: Weights, *lanes: int) -> Carry:
    return {name: np.zeros((*lanes, len(weights["recur"]))) for name in ("hidden", "cell")}
