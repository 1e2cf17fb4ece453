"""The portal's tabs. Its pages lie under /partners/ and extend "partners/base.html"."""

from dataclasses import dataclass
from typing import Any

from django.urls import reverse

from pathloom.web.partners.access import Side


@dataclass(frozen=True)
class PortalTab:
    """Its route takes no arguments. It is current for all addresses below its own."""

    label: Any  # a lazy translation
    route: str
    order: int
    sides: frozenset[Side]


_tabs: list[PortalTab] = []


def register_portal_tab(tab: PortalTab) -> None:
    _tabs.append(tab)
    _tabs.sort(key=lambda each: each.order)


def tab_links(sides: frozenset[Side], path: str) -> list[dict[str, Any]]:
    shown = [(tab.label, reverse(tab.route)) for tab in _tabs if tab.sides & sides]
    current = max((url for _label, url in shown if path.startswith(url)), key=len, default="")
    return [{"label": label, "url": url, "current": url == current} for label, url in shown]
