from typing import Any

from django import template
from django.urls import reverse

from pathloom.engine.course import Text
from pathloom.web.classes.access import ClassRequest, tabs_for

register = template.Library()


@register.simple_tag
def class_tabs(request: ClassRequest) -> list[dict[str, Any]]:
    """The member's menu. The current tab is the one whose address the page's starts with."""
    tabs = [(tab, reverse(tab.route, args=[request.klass.pk])) for tab in tabs_for(request.me)]
    return [{"tab": tab, "url": url, "current": request.path.startswith(url)} for tab, url in tabs]


@register.filter
def read_by(text: Text, request: ClassRequest) -> str:
    """A title in the language in which she reads the course."""
    return request.reader.plain(text)
