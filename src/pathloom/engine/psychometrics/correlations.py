"""The moments that every method starts from, and the reasons why there may be none."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from pathloom.errors import NotEstimable
from pathloom.translation import comma_list
from pathloom.translation import gettext as _

MOST_ITEMS = 300  # in one analysis
FEWEST_RESPONSES = 3  # with two, every correlation is 1 or -1
ZERO = 1e-10  # an eigenvalue of a correlation matrix, or a share of a variance, that is only rounding error


@dataclass(frozen=True, eq=False)
class Correlations:
    """Of complete responses, with the items sorted by name: the same to the last bit in any order of rows and columns.

    An iterative fit that starts from these cannot owe its verdict to the order of the file.
    """

    n: int
    items: tuple[str, ...]
    means: np.ndarray
    sds: np.ndarray  # with n - 1
    matrix: np.ndarray

    def places(self, items: Iterable[str]) -> np.ndarray:
        place = {item: index for index, item in enumerate(self.items)}
        return np.array([place[item] for item in items], dtype=int)

    def named(self, chosen: np.ndarray) -> tuple[str, ...]:
        return tuple(item for item, is_chosen in zip(self.items, chosen, strict=True) if is_chosen)

    def require_invertible(self) -> None:
        if self.n <= len(self.items):
            raise NotEstimable(
                _(
                    "Too few responses for a factor analysis: %(n)d are complete, and %(items)d items need at least "
                    "%(needed)d."
                )
                % {"n": self.n, "items": len(self.items), "needed": len(self.items) + 1}
            )
        values, vectors = np.linalg.eigh(self.matrix)
        if values[0] < ZERO:
            involved = (vectors[:, values < ZERO] ** 2).sum(axis=1) > 1e-8
            raise NotEstimable(
                _(
                    "The correlation matrix is singular: among %(items)s, one item repeats another or follows exactly "
                    "from the others. Leave one of them out."
                )
                % {"items": comma_list(self.named(involved))}
            )


def checked(answers: np.ndarray, items: Sequence[str]) -> np.ndarray:
    answers = np.asarray(answers, dtype=float)
    if answers.ndim != 2 or answers.shape[1] != len(items):
        raise ValueError(f"answers of shape {answers.shape} do not have one column for each of {len(items)} items")
    if len(items) > MOST_ITEMS:
        raise NotEstimable(
            _("There are %(items)d items, and one analysis takes at most %(most)d.")
            % {"items": len(items), "most": MOST_ITEMS}
        )
    if len(items) < 2:
        raise NotEstimable(
            _("This needs at least two items, and there is only one: %(item)s.") % {"item": items[0]}
            if len(items)
            else _("This needs at least two items, and there are none.")
        )
    names = np.array(items, dtype=object)
    if repeated := sorted({item for item in items if list(items).count(item) > 1}):
        raise NotEstimable(_("Listed more than once: %(items)s.") % {"items": comma_list(repeated)})
    if (huge := (np.abs(answers) > 1e100).any(axis=0)).any():
        raise NotEstimable(
            _("An answer to %(items)s is too large to compute with.") % {"items": comma_list(sorted(names[huge]))}
        )
    if len(answers) and (empty := np.isnan(answers).all(axis=0)).any():
        raise NotEstimable(_("Nobody answered %(items)s.") % {"items": comma_list(sorted(names[empty]))})
    return answers


def require_varying(answers: np.ndarray, items: Sequence[str]) -> None:
    highest, lowest = np.nanmax(answers, axis=0), np.nanmin(answers, axis=0)
    constant = highest - lowest <= np.maximum(1e-13 * np.abs(highest), 1e-100)
    if constant.any():
        raise NotEstimable(
            _("Everyone in this analysis gave the same answer to %(items)s. A constant item has no correlations.")
            % {"items": comma_list(sorted(np.array(items, dtype=object)[constant]))}
        )


def correlate(answers: np.ndarray, items: Sequence[str]) -> Correlations:
    answers = checked(answers, items)
    by_name = sorted(range(len(items)), key=items.__getitem__)
    complete = np.ascontiguousarray(answers[np.ix_(~np.isnan(answers).any(axis=1), by_name)])
    if len(complete) < FEWEST_RESPONSES:
        raise NotEstimable(
            _("Too few responses: %(n)d of %(rows)d are complete, and at least %(needed)d are needed.")
            % {"n": len(complete), "rows": len(answers), "needed": FEWEST_RESPONSES}
        )
    names = tuple(items[index] for index in by_name)
    require_varying(complete, names)
    complete.view(f"V{complete[0].nbytes}").sort(axis=0)  # whole rows, by their bytes
    means = complete.mean(axis=0)
    complete -= means
    covariances = complete.T @ complete / (len(complete) - 1)
    sds = np.sqrt(np.diag(covariances))
    matrix = np.clip(covariances / np.outer(sds, sds), -1, 1)
    np.fill_diagonal(matrix, 1)
    return Correlations(len(complete), names, means, sds, matrix)


def descending_eigen(matrix: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    values, vectors = np.linalg.eigh(matrix)
    return values[::-1], vectors[:, ::-1]
