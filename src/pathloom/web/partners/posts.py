"""The kinds of post, and their way through staff's approval."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.db import transaction
from django.http import HttpRequest

from pathloom.web.accounts.api import User
from pathloom.web.partners.models import Post, Review


@dataclass(frozen=True)
class PostKind:
    key: str
    label: Any  # a lazy translation
    page: str  # a route that takes the post's id, which its managers and staff can open whatever its review
    details: Callable[[HttpRequest, int], str] | None = None  # all that it says beyond a plain post, for the reviewer


KINDS: dict[str, PostKind] = {}


def register_post_kind(kind: PostKind) -> None:
    KINDS[kind.key] = kind


@transaction.atomic
def save_post(post: Post, *, by: User, now: datetime, submit: bool = True) -> None:
    """Save a new or changed post. A company's goes to staff, again if it was published; the university's needs no
    approval.
    """
    if post.pk is None:
        post.author, post.created = by, now
    post.revision += 1
    post.review = Review.DRAFT if not submit else Review.PENDING if post.company_id else Review.APPROVED
    if post.review == Review.APPROVED:
        post.published = post.published or now
    post.save()
