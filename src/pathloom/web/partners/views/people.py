"""What owners and staff do about a company's members."""

from django.contrib import messages
from django.contrib.auth import logout
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from pathloom.web.notices.api import mail_is_on
from pathloom.web.partners import members
from pathloom.web.partners.access import PortalRequest, Side, owns, portal_view
from pathloom.web.partners.company_forms import InvitationForm
from pathloom.web.partners.models import Company
from pathloom.web.ui.api import absolute_url, bind, flashed_errors, form_page, input_errors


@portal_view(Side.PARTNER, Side.STAFF)
def invite(request: PortalRequest, company_id: int) -> HttpResponse:
    company = _managed(request, company_id)
    form = bind(InvitationForm, request, initial={"is_owner": not company.members.filter(is_owner=True).exists()})
    if form.is_valid():
        with input_errors(form):
            path = members.invite_colleague(company, **form.cleaned_data, by=request.user, now=timezone.now())
            return invitation_page(request, company, form.cleaned_data["email"], path)
    title = _("Invite somebody to %(company)s") % {"company": company}
    intro = _("Every member can post, and sees the company's applicants and its work with students.")
    back = reverse("partners:company", args=[company.pk])
    return form_page(request, form, title, _("Invite"), intro=intro, back=back)


def invitation_page(request: PortalRequest, company: Company, email: str, path: str) -> HttpResponse:
    context = {"title": _("The invitation is ready"), "company": company, "email": email, "is_mailed": mail_is_on()}
    return render(request, "partners/invitation.html", {**context, "link": absolute_url(request, path)})


@portal_view(Side.PARTNER, Side.STAFF)
@require_POST
def revoke(request: PortalRequest, company_id: int, invitation_id: int) -> HttpResponse:
    if members.revoke_invitation(_managed(request, company_id), invitation_id, by=request.user, now=timezone.now()):
        messages.success(request, _("The link no longer works."))
    else:
        messages.info(request, _("That link was used or revoked already. Check the list of members."))
    return redirect("partners:company", company_id)


@portal_view(Side.PARTNER, Side.STAFF)
@require_POST
def change_member(request: PortalRequest, company_id: int, user_id: int) -> HttpResponse:
    change, now = request.POST.get("change"), timezone.now()
    is_leaving = change == "remove" and user_id == request.user.pk
    company = request.company if is_leaving and request.company else _managed(request, company_id)
    member = get_object_or_404(company.members.select_related("user"), pk=user_id)
    with flashed_errors(request):
        if change == "remove":
            members.remove_member(member, by=request.user, now=now)
            if is_leaving:
                logout(request)
                messages.success(request, _("You have left %(company)s.") % {"company": company})
                return redirect("accounts:sign_in")
            messages.success(request, _("%(name)s is removed, and can no longer sign in.") % {"name": member.user})
        elif change in ("owner", "member"):
            members.set_owner(member, change == "owner", by=request.user, now=now)
            messages.success(request, _("%(name)s is saved.") % {"name": member.user})
    return redirect("partners:company", company.pk)


def _managed(request: PortalRequest, company_id: int) -> Company:
    company = get_object_or_404(Company, pk=company_id)
    if Side.STAFF not in request.sides and not owns(request.user, company):
        raise Http404
    return company
