"""A booking's page, on which either side answers or cancels it."""

from django.db.models import Q
from django.http.response import HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone

from pathloom.web.exchange.bookings import cancel_booking, confirm_booking, decline_booking
from pathloom.web.exchange.forms import AnswerForm
from pathloom.web.exchange.ics import calendar_file
from pathloom.web.exchange.listings import seen_by
from pathloom.web.exchange.models import Booking, Offer, State
from pathloom.web.exchange.views.lists import TRADERS
from pathloom.web.partners.api import PortalRequest, managers_of, portal_view
from pathloom.web.ui.api import absolute_url, bind, download, flashed_errors

ACTIONS = {"confirm": confirm_booking, "decline": decline_booking, "cancel": cancel_booking}


@portal_view(*TRADERS)
def booking_page(request: PortalRequest, booking_id: int) -> HttpResponseBase:
    now = timezone.now()
    booking = get_object_or_404(Booking.objects.seen_by(request.user).for_lists(), pk=booking_id)
    if request.GET.get("format") == "ics":
        return download(calendar_file(booking, absolute_url(request, booking.get_absolute_url())), "booking.ics")
    form = bind(AnswerForm, request)
    if form.is_valid():
        with flashed_errors(request):
            ACTIONS[form.cleaned_data["action"]](booking, reply=form.cleaned_data["reply"], by=request.user, now=now)
        return redirect(booking)
    is_owner = Booking.objects.asked_of(request.user).filter(pk=booking.pk).exists()
    is_waiting, is_confirmed = booking.state == State.REQUESTED, booking.state == State.CONFIRMED
    context = {
        "title": booking.title,
        "booking": booking,
        "form": form,
        "is_owner": is_owner,
        "may_answer": is_owner and is_waiting and booking.starts > now,
        "may_cancel": (is_waiting or is_confirmed) and booking.ends > now,
        "sees_offer": seen_by(Offer, request.user).filter(pk=booking.offer_id).exists(),
        "rivals": booking.offer.bookings.waiting()
        .filter(starts__lt=booking.ends, ends__gt=booking.starts)
        .exclude(pk=booking.pk)
        .for_lists(),
    }
    if is_confirmed:
        hosts = managers_of(booking.offer)
        context["contact"] = (
            booking.asker if is_owner else hosts.filter(Q(pk=booking.offer.author_id)).first() or hosts.first()
        )
    return render(request, "exchange/booking.html", context)
