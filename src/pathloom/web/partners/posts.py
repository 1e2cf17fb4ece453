"""The kinds of post, and their way through staff's approval."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.db import transaction
from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from pathloom.errors import InputError
from pathloom.web.accounts.api import User
from pathloom.web.audit.api import Action
from pathloom.web.notices.api import notify
from pathloom.web.partners.access import managers_of, staff_members
from pathloom.web.partners.models import Post, Review
from pathloom.web.partners.signals import post_published, post_withdrawn

APPROVED = Action("post.approved", gettext_lazy("Approved a post"))
PUBLISHED = Action("post.published", gettext_lazy("Published a post in the university's name"))
REFUSED = Action("post.refused", gettext_lazy("Refused a post"))
TAKEN_DOWN = Action("post.taken_down", gettext_lazy("Took a post down"))
WITHDRAWN = Action("post.withdrawn", gettext_lazy("Withdrew a post"))


@dataclass(frozen=True)
class PostKind:
    key: str
    label: Any  # a lazy translation
    page: str  # a route that takes the post's id, which its managers and staff can open whatever its review
    details: Callable[[HttpRequest, int], str] | None = None  # all that it says beyond a plain post, for the reviewer


KINDS: dict[str, PostKind] = {}


def register_post_kind(kind: PostKind) -> None:
    KINDS[kind.key] = kind


def post_path(post: Post) -> str:
    return reverse(KINDS[post.kind].page, args=[post.pk]) if post.kind in KINDS else reverse("partners:home")


@transaction.atomic
def save_post(post: Post, *, by: User, now: datetime, submit: bool = True) -> None:
    """Save a new or changed post. A company's goes to staff, again if it was published, and is hidden meanwhile. The
    university's needs no approval, unless staff took it down.
    """
    if post.pk is None:
        post.author, post.created, before = by, now, Review.DRAFT
    else:
        before = _lock(post).review
    post.revision += 1
    if not submit:
        post.review = Review.DRAFT
    elif post.company_id or (post.reason and not by.is_staff_member):
        post.review = Review.PENDING
    else:
        post.review, post.reason, post.published = Review.APPROVED, "", post.published or now
        post.approved_title = post.title
    post.save()
    if post.review == Review.APPROVED:
        PUBLISHED.record(post.title, by=by, now=now)
    if post.review == before:
        return
    if post.review == Review.APPROVED:
        post_published.send(Post, post=Post.objects.get(pk=post.pk), by=by, now=now)
    elif post.review == Review.PENDING:
        notify(
            staff_members(),
            lambda: _("%(owner)s asks for approval of “%(title)s”.") % {"owner": post.owner_name, "title": post.title},
            reverse("partners:review_post", args=[post.pk]),
            now=now,
        )


@transaction.atomic
def submit_post(post: Post, *, by: User, now: datetime) -> None:
    """As it stands."""
    current = _lock(post)
    if current.review not in (Review.PENDING, Review.APPROVED):
        save_post(current, by=by, now=now)
        _lock(post)


@transaction.atomic
def withdraw_post(post: Post, *, by: User, now: datetime) -> None:
    current = _lock(post)
    if current.review in (Review.PENDING, Review.APPROVED):
        _write(post, review=Review.WITHDRAWN if post.published else Review.DRAFT)
        if post.published:
            WITHDRAWN.record(post.title, by=by, now=now)
            post_withdrawn.send(Post, post=Post.objects.get(pk=post.pk), by=by, now=now)


@transaction.atomic
def discard_post(post: Post) -> None:
    """Nobody can have applied for, or booked, what was never published."""
    if Post.objects.select_for_update().filter(pk=post.pk).exclude(published=None).first():
        raise InputError(_("“%(title)s” has been published, so it can only be withdrawn.") % {"title": post.title})
    Post.objects.filter(pk=post.pk, published=None).delete()


@transaction.atomic
def approve_post(post: Post, *, by: User, now: datetime, revision: int | None = None) -> None:
    """`revision` is the one that she read: by default, that of `post` as it was fetched."""
    current = _awaiting(post, revision)
    if current.company and not current.company.is_approved:
        raise InputError(_("%(company)s is not an approved partner at present.") % {"company": current.company})
    _write(post, review=Review.APPROVED, reason="", published=post.published or now, approved_title=current.title)
    APPROVED.record(post.title, by=by, now=now)
    _tell(post, lambda: _("“%(title)s” is approved and published.") % {"title": post.title}, now)
    post_published.send(Post, post=Post.objects.get(pk=post.pk), by=by, now=now)


@transaction.atomic
def refuse_post(post: Post, reason: str, *, by: User, now: datetime, revision: int | None = None) -> None:
    _awaiting(post, revision)
    _write(post, review=Review.REFUSED, reason=given(reason))
    REFUSED.record(post.title, by=by, now=now, reason=post.reason)
    _tell(post, lambda: _("“%(title)s” was not approved: %(reason)s") % {"title": post.title, "reason": reason}, now)


@transaction.atomic
def take_down_post(post: Post, reason: str, *, by: User, now: datetime) -> None:
    """Its managers may correct it, and ask for approval again."""
    if _lock(post).review != Review.APPROVED:
        raise InputError(_("“%(title)s” is not published.") % {"title": post.title})
    _write(post, review=Review.REFUSED, reason=given(reason))
    TAKEN_DOWN.record(post.title, by=by, now=now, reason=post.reason)
    _tell(post, lambda: _("Staff took “%(title)s” down: %(reason)s") % {"title": post.title, "reason": reason}, now)
    post_withdrawn.send(Post, post=Post.objects.get(pk=post.pk), by=by, now=now)


def given(reason: str) -> str:
    if not reason.strip():
        raise InputError(_("Give a reason. They will read it."))
    return reason.strip()


def _lock(post: Post) -> Post:
    """The stored post, held until the transaction ends. Its place in the review is copied to `post`."""
    current: Post | None = Post.objects.select_for_update().filter(pk=post.pk).first()
    if current is None:
        raise InputError(_("“%(title)s” has been deleted.") % {"title": post.title})
    for name in ("review", "reason", "revision", "published", "approved_title"):
        setattr(post, name, getattr(current, name))
    return current


def _awaiting(post: Post, revision: int | None) -> Post:
    read = post.revision if revision is None else revision
    current = _lock(post)
    if current.review != Review.PENDING:
        raise InputError(_("“%(title)s” is no longer waiting for a decision.") % {"title": current.title})
    if current.revision != read:
        raise InputError(_("It was changed while you were reading. Read it again, then decide."))
    return current


def _write(post: Post, **fields: Any) -> None:
    Post.objects.filter(pk=post.pk).update(**fields)
    for name, value in fields.items():
        setattr(post, name, value)


def _tell(post: Post, text: Callable[[], str], now: datetime) -> None:
    notify(managers_of(post), text, post_path(post), now=now)
