"""Staff's Results tab."""

from django.http import Http404
from django.http.response import HttpResponseBase
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import gettext as _

from pathloom.web.impact.exporting import results_workbook
from pathloom.web.impact.figures import Figures, placements_in
from pathloom.web.impact.gains import gain_of, gains_by_skill, uses_of
from pathloom.web.impact.matching import KEY, count_cases
from pathloom.web.outcomes.api import model_page, serving_predictor
from pathloom.web.partners.api import PortalRequest, Side, portal_view
from pathloom.web.placements.api import Placement, Stage
from pathloom.web.ui.api import download, paginate


@portal_view(Side.STAFF)
def results(request: PortalRequest) -> HttpResponseBase:
    years = [str(each.year) for each in Placement.objects.datetimes("created", "year", order="DESC")]
    if (year := request.GET.get("year", "")) not in ("", *years):
        raise Http404
    figures = Figures(list(placements_in(int(year) if year else None)))
    if "export" in request.GET:
        return download(results_workbook(figures), f"partner-results-{year or 'all'}.xlsx")
    uses = list(uses_of(figures.completed))
    context = {
        "title": _("Results of projects"),
        "years": years,
        "year": year,
        "figures": figures,
        "stages": [(stage.label, figures.stages[stage]) for stage in Stage],
        "page": paginate(request, figures.by_company),
        "gain": gain_of(uses),
        "gains": gains_by_skill(uses),
        "cases": count_cases(),
        "model_serves": serving_predictor(KEY, timezone.now()) is not None,
        "model_page": model_page(KEY),
    }
    return render(request, "impact/results.html", context)
