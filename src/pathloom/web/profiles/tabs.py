"""The tabs of My path. A page there extends "profiles/base.html"."""

from dataclasses import dataclass
from typing import Any

from django.urls import reverse


@dataclass(frozen=True)
class PathTab:
    """Its route takes no arguments, and lies under /path/. It is current for all addresses below its own."""

    label: Any  # a lazy translation
    route: str
    order: int  # the profile's is 80; My path opens on the first


_tabs: list[PathTab] = []


def register_path_tab(tab: PathTab) -> None:
    _tabs.append(tab)
    _tabs.sort(key=lambda each: each.order)


def tab_links(path: str) -> list[dict[str, Any]]:
    urls = [reverse(tab.route) for tab in _tabs]
    current = max((url for url in urls if path.startswith(url)), key=len, default="")
    return [{"label": tab.label, "url": url, "current": url == current} for tab, url in zip(_tabs, urls, strict=True)]
