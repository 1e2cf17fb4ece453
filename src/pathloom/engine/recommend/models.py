"""Every recommender by name: fitting one, and taking it apart to be stored."""

from dataclasses import fields, is_dataclass
from importlib import import_module
from typing import Any

import numpy as np

from pathloom.engine.recommend import auto, ease_markov, item_knn, popular
from pathloom.engine.recommend.data import Catalogue, Histories
from pathloom.engine.recommend.recommender import Options, Recommender
from pathloom.errors import InputError
from pathloom.translation import gettext as _

NAMES = ("auto", "kg-ncf", "popular", "item-knn", "ncf", "sasrec", "stamp", "comirec", "ease-markov")

_PLAIN = {"auto": auto, "popular": popular, "item-knn": item_knn, "ease-markov": ease_markov}
_HERE = "pathloom.engine.recommend."
_KIND = "@kind"  # no field can have this name


def fit(name: str, catalogue: Catalogue, histories: Histories, options: Options = Options()) -> Recommender:  # noqa: B008
    if name not in NAMES:
        raise InputError(
            _("There is no model “%(name)s”. Choose from: %(names)s.") % {"name": name, "names": ", ".join(NAMES)}
        )
    if name in _PLAIN:
        model = _PLAIN[name].fit(catalogue, histories, options)
    else:
        model = import_module(_HERE + "training").fit(name, catalogue, histories, options)
    if not _is_finite(to_parts(model)):
        raise ArithmeticError(_("Fitting “%s” gave numbers that are not finite.") % name)
    return model


def to_parts(model: Any) -> Any:
    """JSON's types and arrays, nested in dictionaries."""
    if is_dataclass(model):
        kind = f"{type(model).__module__.removeprefix(_HERE)}.{type(model).__name__}"
        return {_KIND: kind} | {each.name: to_parts(getattr(model, each.name)) for each in fields(model)}
    return {name: to_parts(part) for name, part in model.items()} if isinstance(model, dict) else model


def from_parts(parts: Any) -> Any:
    if not isinstance(parts, dict):
        return parts
    given = {name: from_parts(part) for name, part in parts.items() if name != _KIND}
    if _KIND not in parts:
        return given
    module, _dot, name = parts[_KIND].rpartition(".")
    kind = getattr(import_module(_HERE + module), name)
    if not (isinstance(kind, type) and is_dataclass(kind)):
        raise InputError(_("The model's file is damaged."))
    return kind(**given)


def _is_finite(parts: Any) -> bool:
    if isinstance(parts, dict):
        return all(map(_is_finite, parts.values()))
    return not isinstance(parts, np.ndarray | float) or bool(np.isfinite(parts).all())
