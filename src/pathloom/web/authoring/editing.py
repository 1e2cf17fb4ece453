"""Saving one part of a draft."""

import secrets
from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from typing import Any

from django.utils.translation import gettext as _

from pathloom.errors import InputError
from pathloom.web.authoring.parts import Kind, Part, find_part, key_for, kind_of, put_part
from pathloom.web.courses.api import Content, Course, change_draft


def new_token() -> str:
    return secrets.token_hex(4)


def add_part(course: Course, part: Any, *, now: datetime, token: str = "") -> Part:
    """Returns the part with the key that it was given. With the same `token`, adding it again has no effect."""
    saved = replace(part, key=key_for(part, token or new_token()))

    def add(draft: Content) -> Content:
        nonlocal saved
        holder = find_part(draft, kind_of(part), saved.key)
        if holder != saved and (holder or course.versions.filter(content__contains=f'"{saved.key}"').exists()):
            saved = replace(part, key=key_for(part, new_token()))
        return put_part(draft, saved)

    change_draft(course, add, now=now)
    return saved


def change_part(course: Course, kind: Kind, key: str, change: Callable[[Any], Part], *, now: datetime) -> Part:
    """`change` is given the part as it now stands."""

    def apply(draft: Content) -> Content:
        part = find_part(draft, kind, key)
        if part is None:
            raise InputError(_("Somebody removed this while you were editing it."))
        return put_part(draft, change(part))

    return find_part(change_draft(course, apply, now=now), kind, key)
