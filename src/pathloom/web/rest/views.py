"""A person's page of tokens."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from django.views.decorators.http import require_POST

from pathloom.web.accounts.api import Request, User
from pathloom.web.classes.api import enrolments_of
from pathloom.web.rest.models import SCOPES_BY_ROLE, Scope, Token
from pathloom.web.rest.service import ROOT
from pathloom.web.rest.tokens import create_token
from pathloom.web.ui.api import absolute_url, bind, input_errors


class TokenForm(forms.Form):
    name = forms.CharField(
        label=pgettext_lazy("of a thing", "Name"),
        max_length=80,
        help_text=_("What it is for, such as “Flashcard app”."),
    )

    def __init__(self, *, user: User, **options: Any) -> None:
        super().__init__(**options)
        places = enrolments_of(user).order_by("klass__archived", "-klass__starts")
        self.places = {str(place.klass_id): place for place in places}
        allowed = {scope for place in places for scope in SCOPES_BY_ROLE[place.role]}
        self.fields["klass"] = forms.ChoiceField(
            label=_("Class"), choices=[(key, place.klass.name) for key, place in self.places.items()]
        )
        self.fields["scopes"] = forms.MultipleChoiceField(
            label=_("What it may do"),
            choices=[(scope.value, scope.label) for scope in Scope if scope in allowed],
            widget=forms.CheckboxSelectMultiple,
            error_messages={"required": _("Tick at least one.")},
        )


def tokens(request: Request) -> HttpResponse:
    asked = {**request.GET.dict(), "scopes": request.GET.getlist("scopes")}  # a teacher's link fills the form in
    form, secret = bind(TokenForm, request, user=request.user, initial=asked), ""
    if form.is_valid():
        with input_errors(form):
            typed = form.cleaned_data
            secret = create_token(form.places[typed["klass"]], typed["name"], typed["scopes"], now=timezone.now())
            form = TokenForm(user=request.user)
    context = {
        "title": _("API tokens"),
        "form": form,
        "secret": secret,  # shown in this response alone: a redirect would have to store it
        "root": absolute_url(request, ROOT),
        "tokens": Token.objects.filter(enrolment__user=request.user).select_related("enrolment__klass"),
    }
    return render(request, "rest/tokens.html", context)


@require_POST
def revoke(request: Request, token_id: int) -> HttpResponse:
    token = get_object_or_404(Token, pk=token_id, enrolment__user=request.user)
    token.delete()
    messages.success(request, _("“%(name)s” is revoked, and no longer works.") % {"name": token.name})
    return redirect("rest:tokens")
