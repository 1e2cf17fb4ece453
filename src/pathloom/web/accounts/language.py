"""Each person's language: her own choice, or else her browser's."""

from collections.abc import Callable
from datetime import timedelta
from typing import Any

from django import forms
from django.conf import settings
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext_lazy as _

from pathloom.web.accounts.models import User
from pathloom.web.ui.api import ENGLISH, LANGUAGES, bind, browser_language, speak, speaking

COOKIE_LIFE = timedelta(days=365)


class SpeakHerLanguage:
    """It stands outside the session, so that a request which is refused unread is answered in the browser's."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        with speaking(browser_language(request)):
            return self.get_response(request)

    def process_view(self, request: HttpRequest, *_arguments: object) -> None:
        if chosen := getattr(request.user, "language", ""):
            speak(chosen)


def set_language(user: User, language: str) -> None:
    """Of the interface, her notices and her courses. She can then give her courses another."""
    user.language = user.course_language = language
    user.save(update_fields=["language", "course_language"])


def adopt_language(request: HttpRequest, user: User, **_signal: Any) -> None:
    """At sign-in, one who has never chosen keeps the language that she came in, since her mail has no browser."""
    language = browser_language(request)
    if not user.language and language != ENGLISH:
        user.language, user.course_language = language, user.course_language or language
        user.save(update_fields=["language", "course_language"])


class LanguageForm(forms.Form):
    language = forms.ChoiceField(choices=LANGUAGES)


@login_not_required
def choose_language(request: HttpRequest) -> HttpResponse:
    back = request.POST.get("next") or request.headers.get("Referer", "")
    if not url_has_allowed_host_and_scheme(back, request.get_host()):
        back = "/"
    form = bind(LanguageForm, request)
    if not form.is_valid():
        context = {"title": _("Language"), "languages": LANGUAGES, "next": back}
        return render(request, "accounts/language.html", context)
    language = form.cleaned_data["language"]
    if isinstance(request.user, User):
        set_language(request.user, language)
    response = HttpResponseRedirect(back)
    response.set_cookie(
        settings.LANGUAGE_COOKIE_NAME, language, COOKIE_LIFE, secure=request.is_secure(), httponly=True, samesite="Lax"
    )
    return response
