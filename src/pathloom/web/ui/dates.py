"""Dates in the reader's order. Pages write their patterns the British way."""

import re
from typing import Any

from django.template import defaultfilters

from pathloom.web.ui.languages import CHINESE, current_language

_IN_CHINESE = (
    (re.compile(r"([Dl]),? (j [MF](?: Y)?)"), r"\2 \1"),
    (re.compile(r"j [MF] Y"), "Y年n月j日"),
    (re.compile(r"j [MF]"), "n月j日"),
    (re.compile(r"[MF] Y"), "Y年n月"),
    (re.compile(r", "), " "),
)


def format_date(moment: Any, pattern: str | None = None) -> str:
    """As Django's `date` filter, whose place it takes in templates."""
    if pattern and current_language() == CHINESE:
        for british, chinese in _IN_CHINESE:
            pattern = british.sub(chinese, pattern)
    return defaultfilters.date(moment, pattern)
