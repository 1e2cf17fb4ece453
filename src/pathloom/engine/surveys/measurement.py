"""Whether the items measure what their scales claim."""

from collections.abc import Mapping, Sequence

import numpy as np

from pathloom.engine.psychometrics.components import principal_components
from pathloom.engine.psychometrics.confirmatory import confirmatory_factors
from pathloom.engine.psychometrics.exploratory import exploratory_factors
from pathloom.engine.psychometrics.factorability import factorability
from pathloom.engine.psychometrics.parallel import parallel_analysis
from pathloom.engine.psychometrics.reliability import omega, reliability
from pathloom.engine.psychometrics.validity import htmt, validity
from pathloom.engine.surveys.plan import Plan
from pathloom.engine.surveys.results import Gap, Item, Scale, Structure, attempt
from pathloom.engine.surveys.sample import Sample
from pathloom.engine.surveys.scoring import answers_in_range, bounds_of, item_matrix
from pathloom.translation import gettext as _

MOST_POINTS = 11  # of a range whose answers are counted
OPPOSED = -0.3  # a loading on its scale's first component


def describe_item(sample: Sample, name: str) -> Item:
    variable = sample.dataset.by_name[name]
    values = answers_in_range(sample.dataset, sample.scoring, name)
    given = values[~np.isnan(values)]
    summary = sample.describe(name, values)
    if isinstance(summary, Gap):
        return Item(variable.label, summary, {}, {}, constant=False)
    counts = {}
    bounds = bounds_of(sample.scoring, name)
    if bounds and bounds[1] - bounds[0] < MOST_POINTS and not (np.r_[bounds, given] % 1).any():
        counts = {point: int((given == point).sum()) for point in range(int(bounds[0]), int(bounds[1]) + 1)}
    labels = {point: variable.value_labels[point] for point in counts if point in variable.value_labels}
    return Item(variable.label, summary, counts, labels, constant=len(given) > 1 and bool(np.ptp(given) == 0))


def check_scale(sample: Sample, name: str, items: Sequence[str]) -> Scale:
    answers = item_matrix(sample.dataset, sample.scoring, items)
    if len(items) < 2:
        gap = Gap(_("Reliability needs at least two items whose answers vary."))
        return Scale(tuple(items), gap, gap, gap, ())
    if few := sample.too_few(sample.title(name), answers):
        return Scale(tuple(items), few, few, few, ())
    pairwise = attempt(reliability, answers, items, pairwise=True)
    return Scale(
        tuple(items),
        attempt(reliability, answers, items),
        attempt(omega, answers, items),
        attempt(factorability, answers, items),
        _looks_reversed(answers, items),
        None if isinstance(pairwise, Gap) else pairwise.alpha,
    )


def _looks_reversed(answers: np.ndarray, items: Sequence[str]) -> tuple[str, ...]:
    """The minority on the first component. Item-total correlations would accuse sound items where several are keyed."""
    first = attempt(principal_components, answers, items, 1)
    if isinstance(first, Gap):
        return ()
    loadings = first.loadings[:, 0]
    if (loadings < OPPOSED).sum() > (loadings > -OPPOSED).sum():
        loadings = -loadings
    return tuple(item for item, loading in zip(first.items, loadings, strict=True) if loading < OPPOSED)


def check_structure(sample: Sample, scales: Mapping[str, Scale], plan: Plan) -> Structure | None:
    model = {name: scale.items for name, scale in scales.items() if scale.items}
    items = tuple(dict.fromkeys(item for members in model.values() for item in members))
    if len(items) < 2:
        return None
    answers = item_matrix(sample.dataset, sample.scoring, items)
    if few := sample.too_few(_("all items"), answers):
        return Structure(items, few, few, few, few, few, None, few)
    totals = tuple(name for name in model if sum(set(part) < set(model[name]) for part in model.values()) > 1)
    model = {name: members for name, members in model.items() if name not in totals}
    modelled = tuple(dict.fromkeys(item for members in model.values() for item in members))
    indicators = item_matrix(sample.dataset, sample.scoring, modelled)
    count = plan.factors or len(model)
    cfa = attempt(confirmatory_factors, indicators, modelled, model)
    return Structure(
        items,
        attempt(factorability, answers, items),
        attempt(parallel_analysis, answers, items, seed=plan.seed),
        attempt(principal_components, answers, items, count),
        attempt(exploratory_factors, answers, items, count),
        cfa,
        None if isinstance(cfa, Gap) else validity(cfa),
        attempt(htmt, indicators, modelled, model),
        totals,
    )
