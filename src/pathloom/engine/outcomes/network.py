"""The layers of `bpnn`, their gradients and Adam, for whoever has inputs and a loss of her own."""

from collections.abc import Mapping
from itertools import pairwise

import numpy as np

HIDDEN = (128, 64)
Layers = dict[str, np.ndarray]  # w1, b1, w2, b2, w3, b3, and `direct` for the linear path


def initialise(inputs: int, outputs: int, rng: np.random.Generator, *, gain: float = 1.0) -> Layers:
    """Normal weights: He's variance times `gain`² into the ReLU units, and small ones into the outputs."""
    layers = {"direct": rng.normal(0, 0.01, (inputs, outputs))}
    for number, (before, after) in enumerate(pairwise((inputs, *HIDDEN, outputs)), 1):
        deviation = gain * (2 / before) ** 0.5 if number <= len(HIDDEN) else 0.01
        layers[f"w{number}"], layers[f"b{number}"] = rng.normal(0, deviation, (before, after)), np.zeros(after)
    return {name: values.astype(np.float32) for name, values in layers.items()}


def forward(layers: Mapping[str, np.ndarray], inputs: np.ndarray) -> tuple[np.ndarray, tuple[np.ndarray, np.ndarray]]:
    """The scores (rows, outputs), and both hidden layers' activity for `backward`."""
    first = inputs @ layers["w1"]
    first += layers["b1"]
    np.maximum(first, 0, out=first)
    second = first @ layers["w2"]
    second += layers["b2"]
    np.maximum(second, 0, out=second)
    return second @ layers["w3"] + inputs @ layers["direct"] + layers["b3"], (first, second)


def backward(
    layers: Mapping[str, np.ndarray], inputs: np.ndarray, hidden: tuple[np.ndarray, np.ndarray], errors: np.ndarray
) -> Layers:
    """The loss's gradient by each layer, given `errors`, its gradient by the scores."""
    first, second = hidden
    at_second = errors @ layers["w3"].T
    at_second *= second > 0
    at_first = at_second @ layers["w2"].T
    at_first *= first > 0
    ones = np.ones(len(inputs), errors.dtype)  # a product sums rows faster than `sum`
    return {
        "direct": inputs.T @ errors,
        "w1": inputs.T @ at_first,
        "b1": ones @ at_first,
        "w2": first.T @ at_second,
        "b2": ones @ at_second,
        "w3": second.T @ errors,
        "b3": ones @ errors,
    }


class Adam:
    """Kingma and Ba (2015). `layers` are views of one array, which `step` changes in place."""

    def __init__(
        self, layers: Layers, *, rate: float | Mapping[str, float] = 1e-3, penalty: float | Mapping[str, float] = 0.0
    ) -> None:
        """`penalty` times a weight is added to its gradient. It and `rate` may differ by layer."""
        self._shapes = {name: values.shape for name, values in layers.items()}
        self.flat = np.concatenate([values.ravel() for values in layers.values()])
        self.layers = self.unflatten(self.flat)
        self._rate, self._penalty = self._by_weight(rate), self._by_weight(penalty)
        self._mean, self._square, self._steps = np.zeros_like(self.flat), np.zeros_like(self.flat), 0

    def _by_weight(self, setting: float | Mapping[str, float]) -> np.ndarray:
        values = [setting[name] if isinstance(setting, Mapping) else setting for name in self.layers]
        return np.repeat(values, [layer.size for layer in self.layers.values()]).astype(self.flat.dtype)

    def unflatten(self, flat: np.ndarray) -> Layers:
        parts = np.split(flat, np.cumsum([np.prod(shape) for shape in self._shapes.values()])[:-1])
        return {name: part.reshape(shape) for (name, shape), part in zip(self._shapes.items(), parts, strict=True)}

    def step(self, gradients: Layers) -> None:
        gradient = np.concatenate([gradients[name].ravel() for name in self.layers])
        gradient += self._penalty * self.flat
        self._steps += 1
        self._mean += 0.1 * (gradient - self._mean)
        self._square += 0.001 * (gradient * gradient - self._square)
        unbiased = (1 - 0.999**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        self.flat -= unbiased * self._rate * self._mean / (np.sqrt(self._square) + 1e-8)
        if self._steps % 32 == 0:  # a dead unit's numbers would decay into subnormal floats, which are very slow
            self.flat[np.abs(self.flat) < 1e-9] = 1e-9
            self._mean[np.abs(self._mean) < 1e-20] = 0
