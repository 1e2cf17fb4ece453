"""To the provider and back, the one question that a newcomer is asked, and a person's own connection."""

from dataclasses import asdict
from urllib.parse import urlencode

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from pathloom.errors import InputError
from pathloom.web.accounts.api import Request, User, administrators_only, sign_in, sign_out_elsewhere
from pathloom.web.sign_on_settings import SignOn
from pathloom.web.sso.forms import OwnAccountForm
from pathloom.web.sso.models import Identity
from pathloom.web.sso.people import Person, attach, detach, identities_of, make_account, read_person, recognise

NEWCOMER = "sso-newcomer"  # in her session, while she decides
DECIDING_SECONDS = 900
USED = "sso_used"  # a cookie, until the browser closes


@login_not_required
def start(request: HttpRequest) -> HttpResponse:
    """A link, since the content security policy lets no form lead to another site."""
    provider, onward = _provider(), request.GET.get("next", "")
    from pathloom.web.sso.protocol import begin

    onward = onward if onward.startswith("/") and url_has_allowed_host_and_scheme(onward, None) else "/"
    # On a shared computer, the provider still remembers whoever has just signed out here.
    afresh = USED in request.COOKIES or request.user.is_authenticated
    try:
        return begin(request, provider, onward, afresh=afresh)
    except InputError as error:
        return _turn_back(request, str(error), onward)


@login_not_required
def back(request: HttpRequest) -> HttpResponse:
    provider, now = _provider(), timezone.now()
    from pathloom.web.sso.protocol import finish

    try:
        claims, onward = finish(request, provider)
    except InputError as error:
        return _turn_back(request, str(error))
    person = read_person(provider, claims)
    if user := recognise(person, now=now):
        response = _let_in(request, user, onward)
    else:
        request.session[NEWCOMER] = {"person": asdict(person), "next": onward, "at": now.timestamp()}
        response = redirect("sso:welcome")
    response.set_cookie(USED, "1", secure=settings.SESSION_COOKIE_SECURE, httponly=True, samesite="Lax")
    return response


@login_not_required
def welcome(request: HttpRequest) -> HttpResponse:
    """Everybody new is asked, since a provider does not say who is a teacher, and the page shows nobody's likeness."""
    provider, now, waiting = _provider(), timezone.now(), request.session.get(NEWCOMER)
    if not waiting or now.timestamp() - waiting["at"] > DECIDING_SECONDS:
        if request.user.is_authenticated:
            return redirect("/")
        return _turn_back(request, _("That sign-in has expired, or was begun in another browser. Please try again."))
    person, way = Person(**waiting["person"]), request.POST.get("way")
    present = request.user if isinstance(request.user, User) and not request.user.is_partner else None
    present = None if present and identities_of(present, person.issuer).exists() else present
    form = OwnAccountForm(request, request.POST if way == "password" else None)
    proved = form.get_user() if form.is_valid() else present if way == "present" else None
    user = attach(person, proved, now=now) if proved else make_account(person, now=now) if way == "new" else None
    if user:
        return _let_in(request, user, waiting["next"])
    if proved:
        messages.error(request, _("That account is connected to somebody else's single sign-on."))
    context = {"title": _("Welcome to Pathloom"), "form": form, "present": present, "person": person}
    return render(request, "sso/welcome.html", {**context, "provider": provider})


def connection(request: Request) -> HttpResponse:
    provider, user = _provider(), request.user
    if request.method == "POST":
        if not user.has_usable_password():
            raise InputError(_("You have no password here, so you could not sign in again."))
        detach(user, provider.issuer, by=user, now=timezone.now())
        messages.success(request, _("Single sign-on no longer opens your account."))
        return redirect("sso:connection")
    identity = identities_of(user, provider.issuer).first()
    return render(request, "sso/connection.html", {"title": _("Single sign-on"), "identity": identity})


@administrators_only
@require_POST
def disconnect(request: Request, identity_id: int) -> HttpResponse:
    identity = get_object_or_404(Identity.objects.select_related("user"), pk=identity_id)
    detach(identity.user, identity.issuer, by=request.user, now=timezone.now())
    sign_out_elsewhere(request, identity.user)
    messages.success(request, _("That sign-in no longer opens this account."))
    return redirect("accounts:edit_person", identity.user_id)


def _provider() -> SignOn:
    if settings.SIGN_ON is None:
        raise Http404
    return settings.SIGN_ON


def _let_in(request: HttpRequest, user: User, onward: str) -> HttpResponse:
    request.session.pop(NEWCOMER, None)
    if not user.is_active:
        return _turn_back(request, _("Your account here is switched off. Ask this site's administrator."))
    if request.user != user:  # signing in anew would expire the forms that she has open
        if request.user.is_authenticated:
            messages.warning(request, _("You are now signed in as %(name)s.") % {"name": user.name})
        sign_in(request, user)
    return redirect(onward)


def _turn_back(request: HttpRequest, why: str, onward: str = "/") -> HttpResponse:
    messages.error(request, why)
    if request.user.is_authenticated:
        return redirect(onward)
    return redirect(reverse("accounts:sign_in") + ("" if onward == "/" else f"?{urlencode({'next': onward})}"))
