"""The tab's four lists, and the panels on other apps' pages."""

from collections import Counter
from datetime import datetime
from typing import Any

from django.db.models import Case, Q, QuerySet, When
from django.http import HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from pathloom.web.accounts.api import User
from pathloom.web.exchange.listings import seen_by
from pathloom.web.exchange.matches import open_needs, open_offers, pairs_of
from pathloom.web.exchange.models import NEED, OFFER, Booking, Category, Listing, Need, Offer
from pathloom.web.partners.api import Company, PortalRequest, Post, Side, portal_view
from pathloom.web.ui.api import paginate

TRADERS = (Side.PARTNER, Side.TEACHER, Side.STAFF)
LISTS = {
    "offers": gettext_lazy("Offers"),
    "needs": gettext_lazy("Needs"),
    "ours": gettext_lazy("Your posts"),
    "bookings": gettext_lazy("Bookings"),
}
PAGE = 24
PANEL = 5


@portal_view(*TRADERS)
def lists(request: PortalRequest) -> HttpResponse:
    show = request.GET.get("show", "")
    show = show if show in LISTS else "offers"
    fill = {"ours": _ours, "bookings": _bookings}.get(show, _open)
    context = {"title": _("Offers and needs"), "lists": LISTS, "show": show, **fill(request, timezone.now())}
    return render(request, f"exchange/{show if show in ('ours', 'bookings') else 'open'}.html", context)


def _open(request: PortalRequest, now: datetime) -> dict[str, Any]:
    """What others have posted."""
    user, is_needs = request.user, request.GET.get("show") == "needs"
    found: Any = open_needs(now) if is_needs else open_offers(now)
    found = found.filter(pk__in=seen_by(Need if is_needs else Offer, user).values("pk"))
    found = found.exclude(pk__in=Post.objects.managed_by(user).values("pk"))
    category, words = request.GET.get("kind", ""), request.GET.get("q", "").split()[:10]
    if category:
        found = found.filter(category=category)
    for word in words:
        found = found.filter(Q(title__icontains=word) | Q(text__icontains=word) | Q(company__name__icontains=word))
    page = paginate(request, found.order_by("-published", "-pk"), PAGE)
    shown, hers = [each.pk for each in page], Post.objects.managed_by(user).values("pk")
    matched = _match_counts(shown, hers, now) if is_needs else _match_counts(hers, shown, now)
    return {
        "page": page,
        "rows": [(each, matched[each.pk]) for each in page],
        "categories": Category.choices,
        "is_filtered": bool(category or words),
    }


def _ours(request: PortalRequest, now: datetime) -> dict[str, Any]:
    posts = Post.objects.managed_by(request.user).filter(kind__in=[OFFER, NEED]).select_related(OFFER, NEED)
    page = paginate(request, posts, PAGE)
    shown = [each.pk for each in page]
    every = Post.objects.values("pk")
    as_need, as_offer = _match_counts(shown, every, now), _match_counts(every, shown, now)
    unmet = set(open_needs(now).filter(pk__in=shown).values_list("pk", flat=True))
    rows = []
    for listing in (getattr(post, post.kind) for post in page):
        is_need = listing.kind == NEED
        is_over = listing.ends <= now or (is_need and listing.pk not in unmet)
        rows.append((listing, (as_need if is_need else as_offer)[listing.pk], is_over))
    return {"page": page, "rows": rows}


def _match_counts(needs: Any, offers: Any, now: datetime) -> Counter[int]:
    """For each post among these ids."""
    pairs = pairs_of(open_needs(now).filter(pk__in=needs), open_offers(now).filter(pk__in=offers), now)
    return Counter(post.pk for pair in pairs for post in (pair.need, pair.offer))


def _bookings(request: PortalRequest, now: datetime) -> dict[str, Any]:
    hers = Booking.objects.seen_by(request.user).for_lists()
    return {"page": paginate(request, coming_first(hers, now), PAGE), "to_answer": _to_answer(request.user, now)}


def coming_first(bookings: Any, now: datetime) -> QuerySet[Booking]:
    """Then the rest, latest first."""
    soonest = Case(When(pk__in=bookings.live(now).values("pk"), then="starts"))
    return bookings.order_by(soonest.asc(nulls_last=True), "-starts", "pk")


def _to_answer(user: User, now: datetime) -> QuerySet[Booking]:
    return Booking.objects.asked_of(user).waiting().filter(starts__gt=now).for_lists()


def home_panel(request: PortalRequest) -> str:
    if request.sides.isdisjoint(TRADERS):
        return ""
    now = timezone.now()
    coming = Booking.objects.seen_by(request.user).confirmed().live(now).for_lists()
    context = {"to_answer": _to_answer(request.user, now)[:PANEL], "coming": coming[:PANEL]}
    return render_to_string("exchange/home_panel.html", context, request) if any(context.values()) else ""


def company_panel(request: PortalRequest, company: Company) -> str:
    if request.sides.isdisjoint(TRADERS) or request.company not in (None, company):
        return ""
    now = timezone.now()
    posts: list[Listing] = [*open_offers(now).filter(company=company), *open_needs(now).filter(company=company)]
    return render_to_string("exchange/company_panel.html", {"posts": posts}, request) if posts else ""
