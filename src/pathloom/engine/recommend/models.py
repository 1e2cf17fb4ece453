"""Every recommender by name: fitting one, and taking it apart to be stored."""

from dataclasses import fields, is_dataclass
from typing import Any

import numpy as np

from pathloom.engine.recommend import auto, blend, content, ease_markov, item_knn, popular, ranker, rows, signals
from pathloom.engine.recommend.data import Catalogue, Histories
from pathloom.engine.recommend.networks.neural import Neural
from pathloom.engine.recommend.recommender import Options, Recommender
from pathloom.errors import InputError
from pathloom.translation import comma_list
from pathloom.translation import gettext as _

NAMES = ("auto", "kg-ncf", "popular", "item-knn", "ncf", "sasrec", "stamp", "comirec", "bpnn", "ease-markov")

_PLAIN = {"auto": auto, "popular": popular, "item-knn": item_knn, "ease-markov": ease_markov}
_KINDS: dict[str, Any] = {
    kind.__name__: kind
    for kind in (
        *(auto.Auto, auto.WithGraph, blend.Blend, signals.Signals, ranker.Ranker, rows.Rows),
        *(content.ByGraph, popular.Popular, item_knn.ItemKnn, ease_markov.EaseMarkov, Neural),
    )
}
_KIND = "@kind"  # no field can have this name


def fit(name: str, catalogue: Catalogue, histories: Histories, options: Options = Options()) -> Recommender:  # noqa: B008
    if name not in NAMES:
        raise InputError(
            _("There is no model “%(name)s”. Choose from: %(names)s.") % {"name": name, "names": comma_list(NAMES)}
        )
    if name in _PLAIN:
        model = _PLAIN[name].fit(catalogue, histories, options)
    else:
        from pathloom.engine.recommend import training  # JAX is slow to load, and too large for a web worker

        model = training.fit(name, catalogue, histories, options)
    if not _is_finite(to_parts(model)):
        raise ArithmeticError(_("Fitting “%s” gave numbers that are not finite.") % name)
    return model


def to_parts(model: Any) -> Any:
    """JSON's types and arrays, nested in dictionaries."""
    if is_dataclass(model):
        return {_KIND: type(model).__name__} | {
            each.name: to_parts(getattr(model, each.name)) for each in fields(model)
        }
    return {name: to_parts(part) for name, part in model.items()} if isinstance(model, dict) else model


def from_parts(parts: Any) -> Any:
    if not isinstance(parts, dict):
        return parts
    given = {name: from_parts(part) for name, part in parts.items() if name != _KIND}
    if _KIND not in parts:
        return given
    if parts[_KIND] not in _KINDS:
        raise InputError(_("This model was stored by a newer version of Pathloom. Upgrade to open it."))
    return _KINDS[parts[_KIND]](**given)


def _is_finite(parts: Any) -> bool:
    if isinstance(parts, dict):
        return all(map(_is_finite, parts.values()))
    return not isinstance(parts, np.ndarray | float) or bool(np.isfinite(parts).all())
