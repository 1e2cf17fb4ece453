"""The administrator's list of LMSs, and registering one."""

from contextlib import suppress
from uuid import UUID

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.db import transaction
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from pathloom.errors import InputError
from pathloom.web.accounts.api import Request, administrators_only, sign_out_elsewhere
from pathloom.web.lms import actions, registering
from pathloom.web.lms.addresses import check_address
from pathloom.web.lms.errors import LmsError
from pathloom.web.lms.forms import PlatformForm
from pathloom.web.lms.frames import allow_ancestors
from pathloom.web.lms.models import Identity, Invitation, Platform, origin_of
from pathloom.web.lms.people import detach
from pathloom.web.ui.api import absolute_url, bind


@administrators_only
def platforms(request: Request) -> HttpResponse:
    now = timezone.now()
    if "invite" in request.POST:
        registering.invite(request.user, now=now)
    elif "new_key" in request.POST:
        from pathloom.web.lms.adapter.keys import replace_key

        replace_key()
        actions.NEW_KEY.record("", by=request.user, now=now)
        messages.success(request, _("The key is replaced."))
    if request.method == "POST":
        return redirect("lms:platforms")
    invitation = Invitation.objects.filter(expires__gt=now).last()
    context = {
        "title": _("Learning management systems"),
        "platforms": Platform.objects.annotate(courses=Count("contexts")).order_by("name", "pk"),
        "invitation": invitation,
        "link": invitation and absolute_url(request, reverse("lms:register", args=[invitation.key])),
        "is_secure": settings.SITE_URL.startswith("https:"),
    }
    return render(request, "lms/platforms.html", context)


@administrators_only
def platform(request: Request, platform_id: int | None = None) -> HttpResponse:
    from pathloom.web.lms.adapter.keys import fetch_keys, tool_key

    now, saved = timezone.now(), get_object_or_404(Platform, pk=platform_id) if platform_id is not None else None
    title = saved.name if saved else _("Register an LMS by hand")
    if saved and "remove" in request.POST:
        with transaction.atomic():
            actions.REMOVED.record(title, by=request.user, now=now)
            saved.delete()
        messages.success(request, _("%(name)s is removed.") % {"name": title})
        return redirect("lms:platforms")
    form = bind(PlatformForm, request, instance=saved)
    if form.is_valid():
        with transaction.atomic():
            (actions.CHANGED if saved else actions.REGISTERED).record(form.instance.name, by=request.user, now=now)
            saved = form.save()
        messages.success(request, _("%(name)s is saved.") % {"name": saved.name})
        try:
            if saved.active:
                fetch_keys(saved, now=now)
        except LmsError as error:
            messages.warning(
                request, _("Its keys could not be fetched, so launches will fail. %(cause)s") % {"cause": error}
            )
        return redirect("lms:platforms")
    context = {"title": title, "form": form, "saved": saved, "tool": registering.tool_of(request)}
    return render(request, "lms/platform.html", {**context, "public_key": tool_key().public})


@administrators_only
@require_POST
def disconnect(request: Request, identity_id: int) -> HttpResponse:
    identity = get_object_or_404(Identity.objects.select_related("user"), pk=identity_id)
    detach(identity, by=request.user, now=timezone.now())
    sign_out_elsewhere(request, identity.user)
    messages.success(request, _("That sign-in no longer opens this account."))
    return redirect("accounts:edit_person", identity.user_id)


@login_not_required
@csrf_exempt
def register(request: HttpRequest, key: UUID) -> HttpResponse:
    """The LMS shows this in a frame, with no cookies. The secret in its address is the permission."""
    invitation, now = get_object_or_404(Invitation.objects.select_related("by"), key=key), timezone.now()
    address, token = (request.GET.get(name, "") for name in ("openid_configuration", "registration_token"))
    seen_at = _origin(request.POST.get("seen_at", "") if request.POST else request.headers.get("Referer", ""))
    allow_ancestors(request, filter(None, {_origin(address), seen_at}))
    registering.require_open(invitation, now)
    context = {
        "title": _("Add Pathloom to this LMS"),
        "seen_at": seen_at,
        "site": address and origin_of(check_address(address)),
    }
    if address and request.method == "POST":
        registering.register(invitation, registering.tool_of(request), address, token, seen_at, now=now)
        context = {"title": _("Pathloom is registered"), "done": "yes"}
    response = render(request, "lms/register.html", context)
    response["Cross-Origin-Opener-Policy"] = "unsafe-none"  # in a window of its own, it must tell its opener
    return response


def _origin(url: str) -> str:
    with suppress(InputError):
        return origin_of(check_address(url))
    return ""
