"""A column's cells as numbers or as words, whichever way its file happened to be typed."""

import math
import unicodedata
from dataclasses import replace

import numpy as np

from pathloom.engine.surveys.dataset import Dataset, Variable

LARGEST = 1e50  # its cube, and its inverse's, are still floats


def number_text(number: float) -> str:
    return "" if math.isnan(number) else f"{number:.15g}"


def short_text(number: float) -> str:
    """For people: two decimals, or two digits of a small number."""
    return number_text(round(number, 2) if abs(number) >= 0.1 else float(f"{number:.2g}"))


def key_of(text: str) -> str:
    """The same whatever the case, the spacing or the width of the letters."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


def texts_of(variable: Variable) -> tuple[list[str], np.ndarray]:
    """The distinct cells in sorted order, and each row's place among them."""
    if variable.is_numeric:
        numbers, place = np.unique(numbers_of(variable), return_inverse=True)
        return [number_text(number) for number in numbers.tolist()], place
    cells = variable.values.tolist()
    places = {text: place for place, text in enumerate(sorted(set(cells)))}
    return list(places), np.fromiter(map(places.__getitem__, cells), int, len(cells))


def keys_of(variable: Variable) -> tuple[list[str], np.ndarray]:
    """As `texts_of`, with the spellings of one word joined."""
    texts, place = texts_of(variable)
    keys = [key_of(text) for text in texts]
    places = {key: place for place, key in enumerate(sorted(set(keys)))}
    return list(places), np.array([places[key] for key in keys], int)[place]


def numbers_of(variable: Variable) -> np.ndarray:
    """NaN for whatever is not a finite number."""
    if variable.is_numeric:
        numbers = np.asarray(variable.values, float)
    else:
        texts, place = texts_of(variable)
        numbers = np.array([number_in(text) for text in texts], float)[place]
    return np.where(np.abs(numbers) < LARGEST, np.where(np.abs(numbers) < 1 / LARGEST, 0.0, numbers), np.nan)


def number_in(text: str) -> float:
    try:
        return float(text)
    except ValueError:
        return math.nan


def take(table: Dataset, rows: np.ndarray) -> Dataset:
    return Dataset(tuple(replace(variable, values=variable.values[rows]) for variable in table.variables))
