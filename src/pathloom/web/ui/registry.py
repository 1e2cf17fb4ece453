"""How a higher app puts itself on a lower app's pages."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django.http import HttpRequest


@dataclass(frozen=True)
class MenuEntry:
    """A link in the top bar."""

    label: Any  # a lazy translation
    route: str
    order: int
    shown: Callable[[Any], bool]  # given the user


@dataclass(frozen=True)
class AdminPage:
    """A card under Administration."""

    label: Any  # a lazy translation
    route: str
    icon: str
    order: int
    about: Any  # one sentence, lazily translated


menu: list[MenuEntry] = []
admin_pages: list[AdminPage] = []
slots: dict[str, list[tuple[int, Callable[..., str]]]] = defaultdict(list)


def register_menu_entry(entry: MenuEntry) -> None:
    menu.append(entry)
    menu.sort(key=lambda each: each.order)


def register_admin_page(page: AdminPage) -> None:
    admin_pages.append(page)
    admin_pages.sort(key=lambda each: each.order)


def register_slot(name: str, render: Callable[..., str], order: int = 50) -> None:
    """Fill `{% slot name arguments %}` with `render(request, *arguments)`, which returns a rendered template."""
    slots[name].append((order, render))
    slots[name].sort(key=lambda each: each[0])


def fill_slot(name: str, request: HttpRequest, *arguments: Any) -> list[str]:
    return [render(request, *arguments) for _, render in slots[name]]
