"""What is used, how suggestions are weighed, and which model serves."""

from dataclasses import asdict
from operator import attrgetter

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.translation import gettext as _

from pathloom.engine.recommend.advice.fuzzy import Weights
from pathloom.web.classes.api import STAFF, ClassRequest, class_view, students_in_view
from pathloom.web.reading.api import open_resources
from pathloom.web.suggestions.choices import interests_of, set_weights, weights_of
from pathloom.web.suggestions.forms import WeightsForm
from pathloom.web.suggestions.lists import JOB, suggestions_for
from pathloom.web.suggestions.models import Place
from pathloom.web.suggestions.trial import ENTRANTS
from pathloom.web.suggestions.usage import usage_of
from pathloom.web.suggestions.views.cards import show
from pathloom.web.training.api import compare_now, pin_model, seat_context, table_context, unpin_model
from pathloom.web.ui.api import paginate

PREVIEWED = 5
ACTIONS = {"pin": pin_model, "unpin": unpin_model, "compare": compare_now}


def staff_tabs(request: ClassRequest) -> str:
    return render_to_string("suggestions/tabs.html", request=request)


@class_view(STAFF)
def usage(request: ClassRequest) -> HttpResponse:
    students = students_in_view(request)
    found, opened = (
        usage_of(request.klass, students),
        {each.key for each in open_resources(request.klass, timezone.now())},
    )
    orders = {"opened": _("Most opened"), "dismissed": _("Most dismissed"), "unused": _("Unused")}
    order = request.GET.get("show", "") if request.GET.get("show") in orders else "opened"
    unused = [each for each in found.uses if not each.opened and each.resource.key in opened]
    listed = unused
    if order != "unused":
        listed = sorted(filter(attrgetter(order), found.uses), key=attrgetter(order), reverse=True)
    context = {
        "title": _("Library"),
        "students": students.count(),
        "readers": found.readers,
        "totals": {name: sum(map(attrgetter(name), found.uses)) for name in ("opened", "finished", "followed")},
        "places": [(place.label, found.places[place]) for place in Place if found.places[place]],
        "unused": len(unused),
        "open": len(opened),
        "orders": orders,
        "order": order,
        "page": paginate(request, listed),
    }
    return render(request, "suggestions/usage.html", context)


@class_view(STAFF)
def weights(request: ClassRequest) -> HttpResponse:
    """A preview saves nothing, so an assistant may ask for one."""
    klass, saved, posted = request.klass, weights_of(request.klass), request.method == "POST"
    form = WeightsForm(request.POST if posted else None, initial=asdict(saved))
    tried = form.weights if form.is_valid() else saved
    if posted and "preview" not in request.POST:
        _require_teacher(request)
        if "reset" in request.POST or form.is_valid():
            set_weights(klass, Weights() if "reset" in request.POST else tried)
            messages.success(request, _("The weights are saved. Every student's list follows them from now on."))
            return redirect("suggestions:weights", klass.pk)
    students = list(students_in_view(request))
    wanted = request.POST.get("student") or request.GET.get("student")
    student = next((each for each in students if str(each.pk) == wanted), next(iter(students), None))
    context = {"form": form, "students": students, "student": student, "unsaved": tried != saved}
    if student:
        student.klass = klass
        found = suggestions_for(student, PREVIEWED, now=timezone.now(), weights=tried)
        context |= {"suggestions": show(request, found, Place.ALL), "interests": interests_of(student)}
    return render(request, "suggestions/weights.html", {"title": _("Library"), **context, **seat_context(request, JOB)})


@class_view(STAFF)
def model(request: ClassRequest) -> HttpResponse:
    if request.method == "POST":
        _require_teacher(request)
        if request.GET.get("do") not in ACTIONS:
            raise Http404
        ACTIONS[request.GET["do"]](request, JOB)
        return redirect("suggestions:model", request.klass.pk)
    metrics = {"ndcg": _("NDCG@10"), "recall": _("Recall@10")}
    context = seat_context(request, JOB) | table_context(request, JOB, ENTRANTS, metrics)
    urls = {f"{action}_url": f"{request.path}?do={action}" for action in ACTIONS}
    return render(request, "suggestions/model.html", {"title": _("The model behind suggestions"), **context, **urls})


def _require_teacher(request: ClassRequest) -> None:
    if not request.me.is_teacher:
        raise PermissionDenied
