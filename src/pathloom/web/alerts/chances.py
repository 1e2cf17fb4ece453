"""A serving model's chances, with their reasons in words."""

from collections.abc import Sequence
from dataclasses import replace
from math import isnan

from django.utils.translation import gettext as _

from pathloom.engine.outcomes import Predictor
from pathloom.engine.surveys.dataset import Dataset
from pathloom.web.alerts.signs import Risk

POINTS = "rule_points"  # the column that holds what the rules say
REASONS = 3
NOT_HERS = frozenset({"day", "terms", "work_due", POINTS})  # the same for her whole class, or shown as signs already


def with_chances(predictor: Predictor, table: Dataset, risks: Sequence[Risk]) -> list[Risk]:
    """A risk for each row. The rules stand for a student who is unlike the model's cases."""
    found = zip(predictor.predict(table), predictor.reasons(table, 3 * REASONS), predictor.doubts(table), strict=True)
    scored = []
    for risk, (chance, reasons, doubts) in zip(risks, found, strict=True):
        worded = [
            (each.label, _shown(each.column, each.value), _shown(each.column, each.typical))
            for each in reasons
            if each.effect > 0 and each.column not in NOT_HERS
        ]
        scored.append(risk if doubts else replace(risk, chance=float(chance), reasons=tuple(worded[:REASONS])))
    return scored


def _shown(column: str, text: str) -> str:
    value = float(text or "nan")
    if isnan(value):
        return _("none yet")
    if column == "latest_missed":
        return _("yes") if value else _("no")
    is_share = column.startswith("share_") or column.endswith("_score") or column in ("score_trend", "practice_trend")
    return f"{value:.0%}" if is_share else str(round(value))
