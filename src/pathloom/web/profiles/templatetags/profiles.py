from typing import Any

from django import template

from pathloom.web.profiles.tabs import tab_links

register = template.Library()


@register.simple_tag(takes_context=True)
def path_tabs(context: template.RequestContext) -> list[dict[str, Any]]:
    return tab_links(context.request.path)
