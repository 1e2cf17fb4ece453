"""The pages of the model that predicts answers."""

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import pgettext
from django.views.decorators.http import require_POST

from pathloom.web.classes.api import STAFF, TEACHERS, ClassRequest, class_view
from pathloom.web.training.seats import compare_now, pin_model, seat_context, table_context, unpin_model
from pathloom.web.training.tracing.events import JOB
from pathloom.web.training.tracing.trial import ENTRANTS


@class_view(STAFF)
def model(request: ClassRequest) -> HttpResponse:
    return render(request, "training/model.html", {"title": _("Prediction model"), **seat_context(request, JOB)})


@class_view(STAFF)
def comparison(request: ClassRequest) -> HttpResponse:
    metrics = {
        "auc": _("AUC"),
        "accuracy": pgettext("of a model", "Accuracy"),
        "calibration_error": _("Calibration error"),
    }
    context = {"title": _("The latest comparison"), **table_context(request, JOB, ENTRANTS, metrics)}
    return render(request, "training/comparison.html", context)


@class_view(TEACHERS)
@require_POST
def pin(request: ClassRequest) -> HttpResponse:
    pin_model(request, JOB)
    return redirect("training:model", request.klass.pk)


@class_view(TEACHERS)
@require_POST
def unpin(request: ClassRequest) -> HttpResponse:
    unpin_model(request, JOB)
    return redirect("training:model", request.klass.pk)


@class_view(TEACHERS)
@require_POST
def run(request: ClassRequest) -> HttpResponse:
    compare_now(request, JOB)
    return redirect("training:model", request.klass.pk)
