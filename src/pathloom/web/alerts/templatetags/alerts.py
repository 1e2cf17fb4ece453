from typing import Any

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from pathloom.web.alerts import signs, wording
from pathloom.web.alerts.signs import Band

register = template.Library()
register.filter("sign_label", wording.label_of)
register.filter("sign_detail", wording.detail_of)


@register.simple_tag
def band_badge(band: int) -> SafeString:
    return format_html('<span class="badge {}">{}</span>', Band(band).tone, Band(band).label)


@register.filter
def in_ten(chance: float) -> int:
    """No prediction is sure enough for 0 or 10."""
    return min(max(round(10 * chance), 1), 9)


@register.inclusion_tag("alerts/rules.html")
def stated_rules(*, by_model: bool, registry: bool = False) -> dict[str, Any]:
    return {
        "rules": wording.stated_rules(registry=registry),
        "by_model": by_model,
        "registry": registry,
        "points": {"high": signs.HIGH_POINTS, "raised": signs.RAISED_POINTS},
        "chances": {"high": signs.HIGH_CHANCE, "raised": signs.RAISED_CHANCE},
    }
