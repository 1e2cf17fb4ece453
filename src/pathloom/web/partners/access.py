"""Who may open a page of the portal. A partner's standing is read on every request, so suspension acts at once."""

from collections.abc import Callable
from enum import StrEnum
from functools import wraps
from typing import Any

from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http.response import HttpResponse, HttpResponseBase
from django.shortcuts import render

from pathloom.web.accounts.api import Request, User, open_to_partners
from pathloom.web.partners.models import Company, Post, Standing

View = Callable[..., HttpResponseBase]


class Side(StrEnum):
    """A teacher may be staff too. A student is whoever has no office."""

    PARTNER = "partner"  # of an approved company
    STAFF = "staff"
    TEACHER = "teacher"
    STUDENT = "student"


class PortalRequest(Request):
    company: Company | None  # a partner's own
    sides: frozenset[Side]


def company_of(user: User) -> Company | None:
    """Whatever its standing."""
    return Company.objects.filter(members__user=user).first() if user.is_partner else None


def sides_of(user: User, company: Company | None) -> frozenset[Side]:
    if user.is_partner:
        return frozenset({Side.PARTNER} if company and company.is_approved else ())
    has = {Side.STAFF: user.is_staff_member, Side.TEACHER: user.is_teacher, Side.STUDENT: user.has_no_office}
    return frozenset(side for side, does in has.items() if does)


def portal_view(*allowed: Side) -> Callable[[View], View]:
    def decorate(view: View) -> View:
        @wraps(view)
        def guarded(request: PortalRequest, **arguments: Any) -> HttpResponseBase:
            request.company = company_of(request.user)
            request.sides = sides_of(request.user, request.company)
            if request.company and not request.company.is_approved:
                return standing_page(request, request.company, status=403)
            if request.sides.isdisjoint(allowed):
                raise PermissionDenied
            request.frame = "partners/base.html"  # type: ignore[attr-defined]
            return view(request, **arguments)

        return open_to_partners(guarded) if Side.PARTNER in allowed else guarded

    return decorate


def standing_page(request: Request, company: Company, status: int = 200) -> HttpResponse:
    """All that a member sees while her company is not approved."""
    context = {"company": company, "is_owner": owns(request.user, company)}
    return render(request, "partners/standing.html", context, status=status)


def owns(user: User, company: Company) -> bool:
    return user.is_partner and company.members.filter(user=user, is_owner=True).exists()


def members_of(company: Company) -> QuerySet[User]:
    """Whatever its standing."""
    return User.objects.filter(membership__company=company, is_active=True)


def staff_members() -> QuerySet[User]:
    return User.objects.filter(is_staff_member=True, is_active=True)


def managers_of(post: Post) -> QuerySet[User]:
    """Whom to tell about a post. Nobody, while its company is suspended; staff, once a teacher has left."""
    if post.company_id:
        members = User.objects.filter(membership__company=post.company_id, is_active=True)
        return members.filter(membership__company__standing=Standing.APPROVED)
    author = User.objects.filter(pk=post.author_id, is_active=True) if post.author_id else None
    return author or staff_members()


def barred_partners() -> QuerySet[User]:
    """Their notices may name students: the members of a suspended company, and those who were removed from theirs."""
    in_good_standing = Company.objects.exclude(standing=Standing.SUSPENDED)
    return User.objects.filter(is_partner=True).exclude(membership__company__in=in_good_standing)
