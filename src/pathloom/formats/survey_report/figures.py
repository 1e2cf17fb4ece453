"""An analysis as JSON. What cannot be estimated is null, and `not_estimable` says why."""

import math
from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from typing import Any

import numpy as np

from pathloom.engine.psychometrics.factorability import Factorability
from pathloom.engine.psychometrics.fit_indices import Fit
from pathloom.engine.psychometrics.reliability import Reliability
from pathloom.engine.psychometrics.rotation import Solution
from pathloom.engine.surveys.results import Analysis, Gap, Scale, Structure
from pathloom.formats.reports.apa import plain
from pathloom.formats.survey_report import summary
from pathloom.translation import gettext as _

ONE_PERSONS = {"minimum", "maximum", "quartiles", "median"}  # in a group of five, these are its five scores


def analysis_json(analysis: Analysis) -> dict[str, Any]:
    gap = Gap(next(summary.warnings(analysis), "") if not analysis.n else _("There are fewer than two usable items."))
    structure = analysis.structure or Structure((), gap, gap, gap, gap, gap, None, gap)
    whole = _spread(structure.factorability, Factorability)
    parallel = structure.parallel
    document = {
        "n": analysis.n or None,
        "reversed": sorted(analysis.scoring.reversed),
        "scales": {name: _scale(analysis, name, Scale((), gap, gap, gap, ())) for name in analysis.scoring.scales},
        "kmo": whole["kmo"],
        "bartlett": whole["bartlett"] or dict.fromkeys(("chi_square", "df", "p")),
        "factorability": structure.factorability,
        "parallel": parallel if isinstance(parallel, Gap) else {**vars(parallel), "count": parallel.count},
        "pca": _solution(structure.components),
        "efa": _solution(structure.factors),
        "cfa": _cfa(structure),
        "htmt": structure.htmt,
        "items": analysis.items,
        "outcomes": {name: score for name, score in analysis.scores.items() if name not in analysis.scales},
        "correlations": analysis.correlations,
        "wave": analysis.wave or None,
        "waves": analysis.waves,
        "groups": {each.column: each for each in analysis.groupings},
        "changes": analysis.changes,
        "ancova": analysis.ancovas,
        "moderation": analysis.moderations,
        "mediation": analysis.mediations,
        "thresholds": analysis.plan.thresholds,
        "smallest_group": analysis.plan.smallest_group,
        "seed": analysis.plan.seed,
        "summary": [plain(line) for line in summary.findings(analysis)] if analysis.n else [],
        "warnings": list(summary.warnings(analysis)),
        "flags": [plain(line) for line in summary.flags(analysis)],
        "notes": analysis.notes,
    }
    reasons: dict[str, str] = {}
    hidden = ONE_PERSONS if analysis.plan.smallest_group > 1 else set()
    figures = {
        key: _plain(value, key, reasons, set() if key in ("scales", "items", "outcomes") else hidden)
        for key, value in document.items()
    }
    return figures | {"not_estimable": reasons}


def _spread(result: object, kind: Any) -> dict[str, Any]:
    """Its fields, which are there even when it is not."""
    return {each.name: None if isinstance(result, Gap) else getattr(result, each.name) for each in fields(kind)}


def _scale(analysis: Analysis, name: str, empty: Scale) -> dict[str, Any]:
    scale, score = analysis.scales.get(name, empty), analysis.scores.get(name)
    found = _spread(scale.reliability, Reliability)
    return {
        "items": analysis.scoring.scales[name],
        **{key: value for key, value in found.items() if key != "pairwise"},
        "alpha": scale.reliability if isinstance(scale.reliability, Gap) else scale.reliability.alpha,
        "item_total": {row.item: row for row in found["item_total"] or ()},
        "alpha_pairwise": scale.alpha_pairwise,
        "omega": scale.omega if isinstance(scale.omega, Gap) else scale.omega.omega,
        "factorability": scale.factorability,
        "looks_reversed": scale.looks_reversed,
        "score": score,
    }


def _solution(solution: Solution | Gap) -> dict[str, Any] | Gap:
    if isinstance(solution, Gap):
        return solution
    by_item = ("loadings", "unrotated_loadings", "communalities")
    whole = ("n", "count", "ss_loadings", "percent_variance", "cumulative_percent", "heywood_items")
    return {key: getattr(solution, key) for key in whole} | {
        key: dict(zip(solution.items, getattr(solution, key), strict=True)) for key in by_item
    }


def _cfa(structure: Structure) -> dict[str, Any]:
    model = structure.cfa
    if isinstance(model, Gap) or not structure.validity:
        return {"converged": False, **_spread(model, Fit), "n": model}
    return {
        "converged": True,
        **_spread(model.fit, Fit),
        **{key: value for key, value in vars(model).items() if key != "fit"},
        "validity": {
            each.scale: {**vars(each), "sqrt_ave": each.sqrt_ave, "fornell_larcker_passes": each.fornell_larcker_passes}
            for each in structure.validity.scales
        },
        "fornell_larcker": structure.validity.fornell_larcker,
    }


def _plain(value: Any, path: str, reasons: dict[str, str], hidden: set[str]) -> Any:
    if isinstance(value, Gap):
        reasons["cfa" if path == "cfa.n" else path] = value.reason
        return None
    if is_dataclass(value):
        value = {each.name: getattr(value, each.name) for each in fields(value) if each.name not in hidden}
    if isinstance(value, np.ndarray | np.generic):
        value = value.tolist()
    if isinstance(value, Mapping):
        return {str(key): _plain(each, f"{path}.{key}", reasons, hidden) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(each, f"{path}.{at}", reasons, hidden) for at, each in enumerate(value)]
    return None if isinstance(value, float) and not math.isfinite(value) else value
