"""Principal components of the correlation matrix."""

from collections.abc import Sequence

import numpy as np

from pathloom.engine.psychometrics.correlations import ZERO, correlate, descending_eigen
from pathloom.engine.psychometrics.rotation import MOST_FACTORS, Solution, arranged, require_count, varimax
from pathloom.errors import NotEstimable
from pathloom.translation import gettext as _


def principal_components(answers: np.ndarray, items: Sequence[str], count: int | None = None) -> Solution:
    """Without a `count`, those with an eigenvalue over 1. A singular matrix has components too, only fewer."""
    correlations = correlate(answers, items)
    values, vectors = descending_eigen(correlations.matrix)
    values = np.where(values < ZERO, 0, values)
    if count is None:
        count = int(np.clip((values > 1 + ZERO).sum(), 1, MOST_FACTORS))
    require_count(count)
    if count > (rank := np.count_nonzero(values)):
        raise NotEstimable(
            _("%(count)d components are too many: %(n)d responses to these %(items)d items give only %(rank)d.")
            % {"count": count, "n": correlations.n, "items": len(items), "rank": rank}
        )
    unrotated = arranged(vectors[:, :count] * np.sqrt(values[:count]))
    places = correlations.places(items)
    return Solution(correlations.n, tuple(items), values, unrotated[places], varimax(unrotated)[places])
