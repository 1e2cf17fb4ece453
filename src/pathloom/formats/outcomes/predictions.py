"""What is written and said about the rows that were predicted."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from pathloom.engine.outcomes import Doubt, Predictor, Reason
from pathloom.engine.outcomes.columns import number_text, numbers_of
from pathloom.engine.outcomes.predictor import unknown_category
from pathloom.engine.outcomes.preparation import FEWEST_OF_A_LEVEL
from pathloom.engine.surveys.dataset import Dataset, Variable
from pathloom.formats.outcomes.past import Past
from pathloom.formats.outcomes.values import names_codes

MOST_DOUBTS, ROWS_NAMED = 20, 10
FEWEST_RARE = 3  # of a column's categories, for a new one to be expected


def predictions(predictor: Predictor, past: Past, new: Dataset) -> tuple[list[float] | list[str], str]:
    """One for each row, and what they are."""
    classes, name = predictor.classes, past.target.name
    if classes and past.positive is None and not past.target.is_numeric:
        return predictor.likeliest(new), f"the likeliest “{name}”; --positive VALUE gives that value's probability"
    values, meaning = predictor.predict(new), f"the expected “{name}”"
    if classes and past.positive is None:  # a number with two values, such as 0 and 1
        values = predictor.chances(new) @ [float(each) for each in classes]
    elif classes:
        meaning = f"the probability that “{name}” is “{classes[1]}”"
    return values.round(6).tolist(), meaning


def doubts_of(predictor: Predictor, past: Past, new: Dataset) -> list[tuple[Doubt, ...]]:
    """The model's own, and a third value where the past has two codes, such as 0 and 1, that it took for amounts."""
    doubts = predictor.doubts(new)
    for name in predictor.columns:
        before = past.screened.features.by_name[name]
        codes = set(before.values[~np.isnan(before.values)].tolist()) if before.is_numeric else set()
        if codes == {0, 1} or (len(codes) == 2 and names_codes(name)):
            numbers = numbers_of(new.by_name[name])
            for row in np.flatnonzero(~np.isnan(numbers) & ~np.isin(numbers, list(codes))).tolist():
                doubt = Doubt(name, unknown_category() % {"value": number_text(numbers[row]), "column": name})
                doubts[row] = (*(each for each in doubts[row] if each.column != name), doubt)
    return doubts


def to_withhold(past: Past, doubts: Sequence[Sequence[Doubt]]) -> list[bool]:
    """Every doubtful row, but for one whose only fault is what the past's own rows often had: a value of its own."""
    columns = {each.column for own in doubts for each in own}
    excused = {name for name in columns - {""} if _is_open_ended(past.screened.features.by_name[name])}
    return [any(not (each.unknown and each.column in excused) for each in own) for own in doubts]


def _is_open_ended(past: Variable) -> bool:
    """Such as a parent's occupation. The model has learnt from rare values, and a new one is no surprise."""
    _values, counts = np.unique(past.values, return_counts=True)
    return bool((counts < FEWEST_OF_A_LEVEL).sum() >= FEWEST_RARE)


def doubt_lines(doubts: Sequence[Sequence[Doubt]]) -> list[str]:
    """A line for each cause, with its rows counted from 0."""
    rows = defaultdict(list)
    for row, own in enumerate(doubts):
        for doubt in own:
            rows[doubt.message].append(row)
    lines = [f"{_named(each)}: {message}" for message, each in list(rows.items())[:MOST_DOUBTS]]
    if len(rows) > MOST_DOUBTS:
        lines.append(f"And {len(rows) - MOST_DOUBTS:,} more such messages; --reasons FILE writes them all.")
    return lines


def _named(rows: list[int]) -> str:
    more = f" and {len(rows) - ROWS_NAMED:,} more" if len(rows) > ROWS_NAMED else ""
    return f"Row{'s' * (len(rows) > 1)} {', '.join(map(str, rows[:ROWS_NAMED]))}{more}"


def reason_text(reason: Reason) -> str:
    typical = reason.typical or "missing"
    return f"{reason.label} is {reason.value or 'missing'} (typical: {typical}): {reason.effect:+.3g}"
