"""Staff's queue, and their decisions on companies."""

from django.contrib import messages
from django.db import transaction
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from pathloom.web.partners import companies
from pathloom.web.partners.access import PortalRequest, Side, portal_view
from pathloom.web.partners.company_forms import NewCompanyForm
from pathloom.web.partners.decisions import DecisionForm, ReasonForm
from pathloom.web.partners.members import invite_colleague
from pathloom.web.partners.models import DETAILS, Company, Post, Standing
from pathloom.web.partners.views.people import invitation_page
from pathloom.web.ui.api import bind, form_page, input_errors, paginate

COMPANIES_AT_ONCE = 50


@portal_view(Side.STAFF)
def queue(request: PortalRequest) -> HttpResponse:
    waiting = companies.awaiting_decision()
    context = {
        "title": _("Waiting for approval"),
        "companies": waiting[:COMPANIES_AT_ONCE],
        "later": max(waiting.count() - COMPANIES_AT_ONCE, 0),
        "page": paginate(request, Post.objects.waiting().select_related("company").order_by("created", "pk")),
    }
    return render(request, "partners/queue.html", context)


@portal_view(Side.STAFF)
def add(request: PortalRequest) -> HttpResponse:
    form, now = bind(NewCompanyForm, request), timezone.now()
    if form.is_valid():
        company, email = form.instance, form.cleaned_data["email"]
        with input_errors(form):
            with transaction.atomic():
                companies.add_company(company, by=request.user, now=now)
                path = invite_colleague(company, email, is_owner=True, by=request.user, now=now)
            return invitation_page(request, company, email, path)
    intro = _("It is approved at once. You get a link with which your contact makes an account.")
    return form_page(request, form, _("Add a company"), _("Add"), intro=intro, back=reverse("partners:companies"))


@portal_view(Side.STAFF)
def review(request: PortalRequest, company_id: int) -> HttpResponse:
    company, form = get_object_or_404(Company, pk=company_id), bind(DecisionForm, request)
    if form.is_valid():
        decision = {"by": request.user, "now": timezone.now(), "revision": form.cleaned_data["revision"]}
        with input_errors(form):
            if form.approves:
                companies.approve_company(company, **decision)
                messages.success(request, _("Approved. %(company)s is told.") % {"company": company})
            else:
                companies.refuse_company(company, form.cleaned_data["reason"], **decision)
                messages.success(request, _("Refused. %(company)s is told your reason.") % {"company": company})
            return redirect("partners:queue")
    if not company.awaits_decision:
        messages.info(request, _("%(company)s is no longer waiting for a decision.") % {"company": company})
        return redirect("partners:company", company.pk)
    others = Company.objects.exclude(pk=company.pk).exclude(standing=Standing.REFUSED)
    context = {
        "title": str(company),
        "company": company,
        "form": form,
        "details": [
            (Company._meta.get_field(name).verbose_name, getattr(company, name), company.changes.get(name))  # type: ignore[union-attr]
            for name in DETAILS
            if name in company.changes or not company.is_approved
        ],
        "members": company.members.select_related("user"),
        "namesake": others.filter(name__iexact=company.changes.get("name", company.name)).first(),
    }
    return render(request, "partners/review_company.html", context)


@portal_view(Side.STAFF)
def suspend(request: PortalRequest, company_id: int) -> HttpResponse:
    company, form = get_object_or_404(Company, pk=company_id), bind(ReasonForm, request)
    back = reverse("partners:company", args=[company.pk])
    if form.is_valid():
        with input_errors(form):
            companies.suspend_company(company, form.cleaned_data["reason"], by=request.user, now=timezone.now())
            messages.success(request, _("%(company)s is suspended.") % {"company": company})
            return redirect(back)
    title = _("Suspend %(company)s") % {"company": company}
    intro = _("At once, its posts are hidden and its members see nothing but your reason. You can reinstate it later.")
    return form_page(request, form, title, _("Suspend"), intro=intro, back=back, danger=True)


@portal_view(Side.STAFF)
@require_POST
def reinstate(request: PortalRequest, company_id: int) -> HttpResponse:
    company = get_object_or_404(Company, pk=company_id)
    companies.reinstate_company(company, by=request.user, now=timezone.now())
    messages.success(request, _("%(company)s is no longer suspended.") % {"company": company})
    return redirect("partners:company", company.pk)


@portal_view(Side.STAFF)
@require_POST
def delete(request: PortalRequest, company_id: int) -> HttpResponse:
    companies.delete_registration(get_object_or_404(Company, pk=company_id), by=request.user, now=timezone.now())
    messages.success(request, _("The registration and its account are deleted."))
    return redirect("partners:companies")
