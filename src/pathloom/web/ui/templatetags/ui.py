"""Shared components, available in every template."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from functools import cache
from typing import Any

import segno
from django import template
from django.core.paginator import Page
from django.templatetags.static import static
from django.urls import reverse
from django.utils import timezone
from django.utils.html import conditional_escape, format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe
from django.utils.timesince import timesince
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext, pgettext

from pathloom import translation
from pathloom.engine.course import Text
from pathloom.web.ui import registry
from pathloom.web.ui.dates import format_date

register = template.Library()
register.filter("date", format_date, expects_localtime=True)

# Each state of mastery has a sign as well as a colour.
STATES = {
    "unseen": ("·", _("Not enough evidence")),
    "starting": ("○", _("Few answers")),
    "weak": ("▼", _("Weak")),
    "developing": ("◆", _("Developing")),
    "strong": ("▲", _("Strong")),
}


@register.simple_tag
@cache
def icon(name: str) -> SafeString:
    return format_html('<svg class="icon" aria-hidden="true"><use href="{}#{}"/></svg>', static("ui/icons.svg"), name)


@register.filter
def course_words(text: str) -> str:
    return translation.course_words(text)


@register.filter
def comma_list(items: Iterable[Any]) -> SafeString:
    """As `join`, with the language's own comma."""
    return mark_safe(translation.comma_list(map(conditional_escape, items or ())))


@register.simple_tag
def comma() -> str:
    return translation.comma_list(["", ""])


@register.simple_tag
def semicolon() -> str:
    return translation.semicolon_list(["", ""])


@register.simple_tag
def colon() -> str:
    return pgettext("after a label", ": ")


@register.simple_tag
def full_stop() -> str:
    return pgettext("after a sentence", ".")


@register.filter
def semicolon_list(items: Iterable[Any]) -> SafeString:
    return mark_safe(translation.semicolon_list(map(conditional_escape, items or ())))


@register.filter
def translated(text: Text) -> str:
    """A course's text in the interface's language. Inside a class, `read_by` follows her choice for the course."""
    return text.in_language(translation.reader_language())


@register.filter
def percent(share: float | None) -> str:
    return "–" if share is None else f"{share:.0%}"


@register.filter
def state_sign(state: str) -> str:
    return STATES[state][0]


@register.filter
def state_name(state: str) -> str:
    return str(STATES[state][1])


@register.simple_tag
def state_badge(state: str, *, legend: bool = False) -> SafeString:
    if state == "unseen" and not legend:  # before words, its dot reads as a stray separator
        return format_html('<span class="badge unseen">{}</span>', STATES[state][1])
    return format_html('<span class="badge {}"><span aria-hidden="true">{}</span> {}</span>', state, *STATES[state])


@register.filter
def as_points(change: int) -> str:
    """A change of mastery, out of 100."""
    return ngettext("%(change)s point", "%(change)s points", abs(change)) % {"change": f"{change:+d}"}


@register.filter
def ago(moment: datetime) -> str:
    """True in every time zone."""
    if timezone.now() - moment < timedelta(minutes=1):
        return str(_("Just now"))
    return _("%(time)s ago") % {"time": timesince(moment, depth=1)}


@register.simple_tag
def state_legend() -> SafeString:
    return format_html(
        '<p class="cluster legend">{}</p>', format_html_join("", "{}", ([state_badge(s, legend=True)] for s in STATES))
    )


@register.simple_tag
def bar(share: float | None, tone: str = "") -> SafeString:
    """A bar filled to a share from 0 to 1. It is decoration: print the number beside it."""
    width = f"{min(max(share or 0, 0), 1):.1%}"
    return format_html(
        '<svg class="bar {}" aria-hidden="true"><rect width="{}" height="100%" rx="4"/></svg>', tone, width
    )


@register.simple_tag
def qr_code(url: str) -> SafeString:
    """With a fixed mask: choosing the best of eight would take seconds for a whole class's links."""
    image = segno.make(url, mask=2).svg_data_uri(light="#fff", omitsize=True)
    return format_html('<img class="qr" src="{}" alt="{}">', image, _("QR code of the link"))


@register.simple_block_tag
def empty_state(content: SafeString, title: str, symbol: str = "inbox") -> SafeString:
    return format_html('<div class="empty">{}<p class="title">{}</p>{}</div>', icon(symbol), title, content)


@register.simple_block_tag
def scroller(content: SafeString, label: str) -> SafeString:
    """Holds a table or a picture that may be wider than a phone."""
    return format_html('<div class="scroller" role="group" tabindex="0" aria-label="{}">{}</div>', label, content)


@register.inclusion_tag("ui/pager.html", takes_context=True)
def pager(context: template.RequestContext, page: Page, anchor: str = "") -> dict[str, Any]:
    """`anchor` is the id of the list, where that is far down its page."""
    return {"page": page, "anchor": anchor and f"#{anchor}", "request": context.request}


@register.simple_tag(takes_context=True)
def slot(context: template.Context, name: str, *arguments: Any) -> SafeString:
    request = context.get("request")
    return mark_safe("".join(registry.fill_slot(name, request, *arguments)) if request else "")


@register.simple_tag(takes_context=True)
def menu_links(context: template.RequestContext) -> list[dict[str, Any]]:
    path = context.request.path
    shown = [(entry, reverse(entry.route)) for entry in registry.menu if entry.shown(context.request.user)]
    return [
        {"label": entry.label, "url": url, "current": path == url or (url != "/" and path.startswith(url))}
        for entry, url in shown
    ]
