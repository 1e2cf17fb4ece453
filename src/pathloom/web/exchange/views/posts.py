"""An offer's page, a need's page, and writing either."""

from datetime import datetime, timedelta
from typing import Any

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.translation import gettext as _

from pathloom.web.exchange.bookings import lacking, request_booking
from pathloom.web.exchange.capacity import taken_times
from pathloom.web.exchange.forms import BookingForm, NeedForm, OfferForm
from pathloom.web.exchange.listings import close_need, reopen_need, save_listing, seen_by
from pathloom.web.exchange.matches import Pair, matches_of, open_needs
from pathloom.web.exchange.models import NEED, OFFER, Booking, Listing, Need, Offer
from pathloom.web.exchange.views.lists import PAGE, TRADERS, coming_first
from pathloom.web.partners.api import PortalRequest, Post, Review, portal_view
from pathloom.web.ui.api import bind, input_errors, paginate

MOST_MATCHES = 10
MOST_TIMES = 30


@portal_view(*TRADERS)
def offer_page(request: PortalRequest, offer_id: int) -> HttpResponse:
    now = timezone.now()
    offer = get_object_or_404(seen_by(Offer, request.user), pk=offer_id)
    if request.method == "POST" and not offer.faces(request.user):
        raise PermissionDenied
    context = _about(request, offer, now)
    needs = open_needs(now).filter(pk__in=Need.objects.managed_by(request.user).values("pk"), category=offer.category)
    best = context["pairs"][0].need.pk if len(context["pairs"]) == 1 else None
    chosen = next((each for each in needs if str(each.pk) == request.GET.get("need", str(best))), None)
    initial = {"need": chosen, "quantity": min(lacking(chosen), offer.capacity)} if chosen else {}
    form = bind(BookingForm, request, offer=offer, needs=needs, initial=initial)
    with timezone.override(offer.zone):
        if form.is_valid():
            with input_errors(form):
                booking = request_booking(offer, **form.cleaned_data, by=request.user, now=now)
                messages.success(request, _("Your request is sent. You will be told the answer."))
                return redirect(booking)
    taken = taken_times(offer, now)
    times = [(offer.period(each.starts, each.ends), each.amount) for each in taken[:MOST_TIMES]]
    context |= {"form": form, "times": times, "more_times": len(taken) - len(times)}
    return render(request, "exchange/offer.html", context)


@portal_view(*TRADERS)
def need_page(request: PortalRequest, need_id: int) -> HttpResponse:
    now = timezone.now()
    need = get_object_or_404(seen_by(Need, request.user), pk=need_id)
    if request.method == "POST":
        if request.POST.get("action") == "close":
            close_need(need, by=request.user, now=now)
        else:
            reopen_need(need, by=request.user, now=now)
        return redirect(need)
    return render(request, "exchange/need.html", {**_about(request, need, now), "lacking": lacking(need)})


def _about(request: PortalRequest, listing: Any, now: datetime) -> dict[str, Any]:
    """Its managers see all its matches and bookings, and the other side only its own."""
    hers = set(Post.objects.managed_by(request.user).filter(kind__in=[OFFER, NEED]).values_list("pk", flat=True))
    pairs: list[Pair] = [
        pair for pair in matches_of(listing, now) if not hers.isdisjoint((pair.need.pk, pair.offer.pk))
    ]
    bookings = Booking.objects.seen_by(request.user).filter(**{listing.kind: listing}).for_lists()
    return {
        "title": listing.title,
        "post": listing,
        "is_hers": listing.pk in hers,
        "faces": listing.faces(request.user) and listing.is_published,
        "is_over": listing.ends <= now,
        "pairs": pairs[:MOST_MATCHES],
        "page": paginate(request, coming_first(bookings, now), PAGE),
    }


@portal_view(*TRADERS)
def new(request: PortalRequest) -> HttpResponse:
    if request.GET.get("kind") == NEED:
        return _write(request, Need(kind=NEED), _("Post a need"), _defaults(request, Need))
    initial = _defaults(request, Offer)
    if (asked := request.GET.get("for", "")).isdecimal() and len(asked) < 10:
        need = get_object_or_404(seen_by(Need, request.user), pk=asked)
        copied = ("category", "title", "skills", "first_day", "last_day", "time_zone")
        initial = {name: getattr(need, name) for name in copied} | {"capacity": need.quantity}
    return _write(request, Offer(kind=OFFER), _("Post an offer"), initial)


def _defaults(request: PortalRequest, model: type[Listing]) -> dict[str, Any]:
    today = timezone.localdate()
    zone = model.objects.managed_by(request.user).values_list("time_zone", flat=True).first()
    return {"first_day": today, "last_day": today + timedelta(days=90), "time_zone": zone}


@portal_view(*TRADERS)
def edit(request: PortalRequest, post_id: int) -> HttpResponse:
    post = get_object_or_404(Post.objects.managed_by(request.user), pk=post_id, kind__in=[OFFER, NEED])
    return _write(request, getattr(post, post.kind), _("Edit “%(title)s”") % {"title": post.title}, {})


def _write(request: PortalRequest, listing: Listing, title: str, initial: dict[str, Any]) -> HttpResponse:
    may_draft = listing.review == Review.DRAFT and listing.published is None
    form = bind(OfferForm if listing.kind == OFFER else NeedForm, request, instance=listing, initial=initial)
    if form.is_valid():
        if listing.pk and listing.review in (Review.APPROVED, Review.PENDING) and not form.has_changed():
            return redirect(listing)
        with input_errors(form):
            save_listing(
                listing, by=request.user, now=timezone.now(), submit=not (may_draft and "draft" in request.POST)
            )
            return redirect(listing)
    return render(
        request, "exchange/write.html", {"title": title, "form": form, "post": listing, "may_draft": may_draft}
    )


def review_details(request: HttpRequest, post_id: int) -> str:
    post = Post.objects.get(pk=post_id)
    return render_to_string("exchange/facts.html", {"post": getattr(post, post.kind)}, request)
