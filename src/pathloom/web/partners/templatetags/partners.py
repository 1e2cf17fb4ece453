from typing import Any

from django import template

from pathloom.web.partners.tabs import tab_links

register = template.Library()


@register.simple_tag(takes_context=True)
def portal_tabs(context: template.RequestContext) -> list[dict[str, Any]]:
    return tab_links(getattr(context.request, "sides", frozenset()), context.request.path)
