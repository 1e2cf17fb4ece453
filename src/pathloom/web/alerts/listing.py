"""The list that a teacher and an adviser both get: the most urgent first, with filters."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.http import HttpRequest
from django.utils.translation import gettext as _

from pathloom.web.accounts.api import User
from pathloom.web.alerts.actions import Contact
from pathloom.web.alerts.signs import Band, Kind, Risk
from pathloom.web.ui.api import paginate

PANEL_LINES = 6


@dataclass(frozen=True)
class Line:
    student: User
    risks: list[tuple[str, Risk]]  # each under the name of its class, or of none
    contact: Contact | None
    url: str
    section: str = ""

    @cached_property
    def urgency(self) -> tuple[int, float, int]:
        """Her worst band anywhere; but two places that each call for checking in call for acting now."""
        risks = [risk for _place, risk in self.risks]
        band = max((risk.band for risk in risks), default=Band.NONE)
        if sum(risk.band is Band.RAISED for risk in risks) > 1:
            band = Band.HIGH
        return band, max((risk.chance or 0 for risk in risks), default=0), sum(risk.points for risk in risks)

    @property
    def band(self) -> Band:
        return Band(self.urgency[0])

    @property
    def has_recovered(self) -> bool:
        return bool(self.risks and not self.band and self.contact and self.contact.latest.band)

    def has(self, kind: str) -> bool:
        return any(risk.sign(kind) for _place, risk in self.risks)


@dataclass(frozen=True)
class Filter:
    key: str
    label: str
    lines: list[Line]


def filters_of(lines: Iterable[Line]) -> dict[str, Filter]:
    """Those that hold anybody, after the whole list, which has the key ""."""
    ordered = sorted(lines, key=lambda line: line.urgency, reverse=True)
    tests: list[tuple[str, str, Callable[[Line], Any]]] = [
        ("", _("All"), lambda line: line.band),
        ("due", _("Follow-up due"), lambda line: line.contact and line.contact.is_due),
        ("new", _("No action recorded"), lambda line: line.band and not line.contact),
        ("better", _("Back on track"), lambda line: line.has_recovered),
    ]
    found = [Filter(key, label, list(filter(test, ordered))) for key, label, test in tests]
    found += [Filter(kind.value, str(kind.label), [line for line in ordered if line.has(kind)]) for kind in Kind]
    return {each.key: each for each in found if each.lines or not each.key}


def summary_of(lines: list[Line]) -> dict[str, Any]:
    filters = filters_of(lines)
    return {
        "filters": filters,
        "size": len(lines),
        "count": len(filters[""].lines),
        "lines": filters[""].lines[:PANEL_LINES],
        "bands": [(band, sum(line.band is band for line in lines)) for band in reversed(Band)],
        "by_model": any(risk.chance is not None for line in lines for _place, risk in line.risks),
    }


def page_of(request: HttpRequest, lines: list[Line]) -> dict[str, Any]:
    context = summary_of(lines)
    chosen = context["filters"].get(request.GET.get("show", ""), context["filters"][""])
    sought, shown = request.GET.get("q", "").strip().casefold(), chosen.lines
    if sought:  # among all, since one may want to record something for a student who is doing well
        shown = [line for line in lines if sought in f"{line.student.name} {line.student.username}".casefold()]
    page = paginate(request, shown)
    return {**context, "title": _("Early warning"), "chosen": None if sought else chosen, "page": page, "lines": page}
