"""A company's page."""

from django.http import HttpResponse
from django.shortcuts import get_object_or_404, render

from pathloom.web.partners.access import PortalRequest, Side, portal_view
from pathloom.web.partners.models import Company, Standing


@portal_view(*Side)
def company(request: PortalRequest, company_id: int) -> HttpResponse:
    companies = (
        Company.objects.all() if Side.STAFF in request.sides else Company.objects.filter(standing=Standing.APPROVED)
    )
    found = get_object_or_404(companies, pk=company_id)
    return render(request, "partners/company.html", {"title": str(found), "company": found})
