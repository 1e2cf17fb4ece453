"""The list of companies, a company's page and its details."""

from django.contrib import messages
from django.db.models import Q, QuerySet
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from pathloom.web.accounts.api import Request, open_to_partners
from pathloom.web.partners import registration
from pathloom.web.partners.access import PortalRequest, Side, owns, portal_view
from pathloom.web.partners.companies import change_details
from pathloom.web.partners.company_forms import DetailsForm
from pathloom.web.partners.models import DETAILS, NEWS, Company, Post, Standing
from pathloom.web.ui.api import bind, form_page, input_errors, paginate

LATEST_NEWS = 5


@portal_view(*Side)
def companies(request: PortalRequest) -> HttpResponse:
    if request.company:
        return redirect("partners:company", request.company.pk)
    words = request.GET.get("q", "").strip()
    matching = Q(name__icontains=words) | Q(sector__icontains=words) | Q(about__icontains=words)
    page = paginate(request, _visible(request).filter(matching), 30)
    context = {"title": _("Companies"), "page": page, "words": words, "is_staff": Side.STAFF in request.sides}
    return render(request, "partners/companies.html", {**context, "is_open": registration.is_open})


@portal_view(*Side)
def company(request: PortalRequest, company_id: int) -> HttpResponse:
    found = get_object_or_404(_visible(request), pk=company_id)
    is_staff, is_own = Side.STAFF in request.sides, found == request.company
    news = Post.objects.published().filter(company=found, kind=NEWS).select_related("company")
    context = {
        "title": str(found),
        "company": found,
        "news": news.order_by("-published", "-pk")[:LATEST_NEWS],
        "is_staff": is_staff,
        "is_own": is_own,
        "may_manage": is_staff or (is_own and owns(request.user, found)),
    }
    if is_staff or is_own:
        context["members"] = found.members.select_related("user").order_by("-is_owner", "user__name", "pk")
        context["owners"] = found.members.filter(is_owner=True, user__is_active=True).count()
        context["invitations"] = found.invitations.filter(expires__gt=timezone.now())
    return render(request, "partners/company.html", context)


@open_to_partners
def edit(request: Request, company_id: int) -> HttpResponse:
    """Outside the portal's guard, since an owner corrects a registration that is waiting or was refused."""
    found, is_staff = get_object_or_404(Company, pk=company_id), request.user.is_staff_member
    if not is_staff and (found.standing == Standing.SUSPENDED or not owns(request.user, found)):
        raise Http404
    back, intro, submit = reverse("partners:company", args=[found.pk]), "", _("Save")
    initial = {name: getattr(found, name) for name in DETAILS}
    if not is_staff:
        initial, submit = initial | found.changes, _("Send for approval")
        if found.is_approved:
            intro = _("Others see the present details until staff have approved the new ones.")
        else:
            back = reverse("partners:standing")
    form = bind(DetailsForm, request, initial=initial)
    if form.is_valid():
        with input_errors(form):
            change_details(found, form.cleaned_data, by=request.user, now=timezone.now())
            is_sent = found.awaits_decision and not is_staff
            messages.success(request, _("The details are sent to staff.") if is_sent else _("The details are saved."))
            return redirect(back)
    return form_page(request, form, _("The company's details"), submit, intro=intro, back=back)


def _visible(request: PortalRequest) -> QuerySet[Company]:
    return Company.objects.all() if Side.STAFF in request.sides else Company.objects.filter(standing=Standing.APPROVED)
