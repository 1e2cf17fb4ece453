"""How a company's people get in: registering, an invitation, and what they see until staff approve."""

from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from pathloom.errors import InputError
from pathloom.web.accounts.api import Request, administrators_only, open_to_partners, sign_in
from pathloom.web.partners import members, registration
from pathloom.web.partners.access import company_of, staff_members, standing_page
from pathloom.web.partners.company_forms import AccountForm, CompanyForm, DoorForm
from pathloom.web.ui.api import absolute_url, bind, error_page, form_page, input_errors


def sign_in_link(request: HttpRequest) -> str:
    return render_to_string("partners/register_link.html") if registration.is_open() else ""


@login_not_required
def register(request: HttpRequest) -> HttpResponse:
    if not registration.is_open():
        text = _("Write to your contact at the university. Its staff can add your company and invite you.")
        return error_page(request, _("Companies cannot register themselves here"), text, 404)
    if request.user.is_authenticated:
        return _signed_in(request)
    now, address = timezone.now(), registration.address_of(request)
    company, account = bind(CompanyForm, request, prefix="company"), bind(AccountForm, request)
    if request.method == "POST":
        try:
            registration.count_try(address, now=now)
            if company.is_valid() & account.is_valid():
                job_title = account.cleaned_data["job_title"]
                registration.register_company(
                    company.instance, account.instance, job_title=job_title, address=address, now=now
                )
                sign_in(request, account.instance)
                return redirect("partners:standing")
        except InputError as error:
            # Unbound, so that what was typed is kept and nothing of it is checked.
            company = CompanyForm(prefix="company", initial={n: company[n].data for n in company.fields})
            status = 429 if isinstance(error, registration.TooMany) else 400
            return _registration_page(request, company, AccountForm(initial=request.POST.dict()), str(error), status)
    return _registration_page(request, company, account)


@login_not_required
def join(request: HttpRequest, token: str) -> HttpResponse:
    now = timezone.now()
    invitation = members.invitation_with(token, now=now)
    if invitation is None:
        text = _("It has been used, or has expired. Sign in, or ask whoever invited you for a new one.")
        return error_page(request, _("This link no longer works"), text, 404)
    if request.user.is_authenticated:
        return _signed_in(request)
    form = bind(AccountForm, request, initial={"username": invitation.email})
    form.fields["username"].disabled = True
    form.fields["username"].help_text = _("The invitation is for this address, which will be your username.")
    if form.is_valid():
        with input_errors(form):
            members.accept_invitation(invitation, form.instance, job_title=form.cleaned_data["job_title"], now=now)
            sign_in(request, form.instance)
            return redirect("partners:home")
    title = _("Join %(company)s") % {"company": invitation.company}
    intro = _("Make your account, to work with the university's students and teachers.")
    return form_page(request, form, title, _("Make my account"), intro=intro)


@open_to_partners
def standing(request: Request) -> HttpResponse:
    company = company_of(request.user)
    if company is None:
        raise PermissionDenied
    return redirect("partners:home") if company.is_approved else standing_page(request, company)


@administrators_only
def door(request: Request) -> HttpResponse:
    form = bind(DoorForm, request, initial={"is_open": registration.is_open()})
    if form.is_valid():
        wanted = form.cleaned_data["is_open"]
        registration.set_registration(wanted, by=request.user, now=timezone.now())
        messages.success(request, _("Registration is open.") if wanted else _("Registration is closed."))
        return redirect("partners:door")
    link = absolute_url(request, reverse("partners:register")) if registration.is_open() else ""
    context = {"title": _("Company registration"), "form": form, "link": link}
    return render(request, "partners/door.html", {**context, "has_staff": staff_members().exists()})


def _registration_page(
    request: HttpRequest, company: CompanyForm, account: AccountForm, refusal: str = "", status: int = 200
) -> HttpResponse:
    context = {"title": _("Register your company"), "company": company, "account": account, "refusal": refusal}
    return render(request, "partners/register.html", context, status=status)


def _signed_in(request: HttpRequest) -> HttpResponse:
    text = _("This page makes a new account for somebody at a company. Sign out, then open it again.")
    return error_page(request, _("You are signed in already"), text, 403)
