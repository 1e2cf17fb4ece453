"""Quick results of one wave or one import, in NumPy alone. No mean rests on fewer than five answers."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass

import numpy as np

from pathloom.engine.surveys.dataset import SMALLEST_GROUP, Dataset, Measure, Scoring, Variable
from pathloom.engine.surveys.questionnaire import MAX_POINTS
from pathloom.engine.surveys.scoring import answers_in_range, bounds_of, scale_scores
from pathloom.engine.surveys.tallies import Tally, tally


@dataclass(frozen=True)
class Mean:
    n: int
    mean: float
    sd: float


@dataclass(frozen=True)
class Count:
    label: str
    count: int
    share: float
    start: float = 0  # the shares before it
    tone: int = 0  # from 0, the lowest answer, to 10


@dataclass(frozen=True)
class Item:
    label: str
    mean: Mean | None
    counts: list[Count]
    reversed: bool = False
    ticks: bool = False  # its mean is the share who ticked it
    answered: bool = True


@dataclass(frozen=True)
class Scale:
    key: str
    title: str
    mean: Mean | None
    bounds: tuple[float, float] | None
    items: list[Item]

    @property
    def legend(self) -> list[Count]:
        """If its items share one."""
        kinds = {tuple(each.label for each in item.counts): item.counts for item in self.items if item.counts}
        return next(iter(kinds.values())) if len(kinds) == 1 else []


@dataclass(frozen=True)
class Question:
    name: str
    label: str
    texts: list[str]  # in alphabetical order, which parts them from their rows
    answered: bool


@dataclass(frozen=True)
class Summary:
    responses: int
    scales: list[Scale]
    others: list[Item]
    choices: list[Tally]
    written: list[Question]


def mean_of(values: np.ndarray) -> Mean | None:
    given = values[~np.isnan(values)]
    return Mean(len(given), float(given.mean()), float(given.std(ddof=1))) if len(given) >= SMALLEST_GROUP else None


def summarise(dataset: Dataset, scoring: Scoring, opinions: Collection[str] = ()) -> Summary:
    """`opinions` names the choices that describe nobody, whose rare answers can be counted."""
    scales = []
    for key, scores in scale_scores(dataset, scoring).items():
        names = scoring.scales[key]
        items = [_item(dataset.by_name[name], answers_in_range(dataset, scoring, name), scoring) for name in names]
        scales.append(Scale(key, scoring.titles.get(key, key), mean_of(scores), bounds_of(scoring, names[0]), items))
    in_scales = {name for names in scoring.scales.values() for name in names}
    rest = [each for each in dataset.variables if each.name not in in_scales]
    return Summary(
        len(dataset),
        scales,
        [_item(each, each.values, scoring, in_scale=False) for each in rest if each.is_numeric],
        [
            tally(each, 1 if each.name in opinions else SMALLEST_GROUP)
            for each in rest
            if each.measure is Measure.CATEGORY
        ],
        [_written(each) for each in rest if each.measure is Measure.TEXT],
    )


def _item(variable: Variable, values: np.ndarray, scoring: Scoring, *, in_scale: bool = True) -> Item:
    mean, counts, start = mean_of(values), [], 0.0
    found = Counter(values[~np.isnan(values)].tolist())
    low, high = bounds_of(scoring, variable.name) or (0, -1)
    whole = range(int(low), int(high) + 1) if in_scale and high - low < MAX_POINTS else ()
    points = sorted({*found, *(whole or variable.value_labels)})
    if mean and variable.measure is Measure.RATING and len(points) <= MAX_POINTS:
        for place, point in enumerate(points):
            label = " ".join(filter(None, (f"{point:g}", variable.value_labels.get(point))))
            tone = round(10 * place / max(len(points) - 1, 1))
            counts.append(Count(label, found[point], found[point] / mean.n, start, tone))
            start += counts[-1].share
    ticks = variable.measure is Measure.NUMBER and set(found) <= {0, 1}
    return Item(variable.label or variable.name, mean, counts, variable.name in scoring.reversed, ticks, bool(found))


def _written(variable: Variable) -> Question:
    texts = sorted(filter(None, variable.values), key=lambda text: (text.casefold(), text))
    return Question(
        variable.name, variable.label or variable.name, texts if len(texts) >= SMALLEST_GROUP else [], bool(texts)
    )
