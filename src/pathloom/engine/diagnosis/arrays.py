"""Array arithmetic that both kinds of inference share."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]
Indices = NDArray[np.intp]


def log_odds(chance: Array) -> Array:
    return np.log(chance / (1 - chance))


def chance_of(log_odds: Array) -> Array:
    return 0.5 + 0.5 * np.tanh(0.5 * log_odds)  # the logistic function, in a form that cannot overflow


@lru_cache(maxsize=32)
def state_bits(count: int) -> Array:
    """(count, 2 ** count): row i is 1 in the states where variable i is mastered."""
    bits = (np.arange(2**count) >> np.arange(count)[:, None] & 1).astype(float)
    bits.flags.writeable = False
    return bits


def batches(learners: int, size: int) -> list[slice]:
    """Equal runs of at most `size` learners, so that working memory does not grow with the class."""
    count = -(-learners // max(size, 1))
    return [slice(learners * i // count, learners * (i + 1) // count) for i in range(count)]
