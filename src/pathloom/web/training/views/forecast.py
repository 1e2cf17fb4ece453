"""The forecast on a unit, for the class and for one student."""

from statistics import fmean
from typing import Any

from django.contrib import messages
from django.http import Http404
from django.http.response import HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.html import format_html
from django.utils.http import urlencode
from django.utils.translation import gettext as _

from pathloom.translation import comma_list
from pathloom.web.classes.api import STAFF, ClassRequest, Enrolment, class_view, student_or_404, students_in_view
from pathloom.web.courses.api import read_version
from pathloom.web.training.tracing.events import JOB
from pathloom.web.training.tracing.forecasts import LEAST_ANSWERS, Forecaster, Outlook, Weight, coming_unit
from pathloom.web.training.wording import about, title_of
from pathloom.web.ui.api import paginate, table_download

WEIGHTS_SHOWN = 8
LOW = 0.5


@class_view(STAFF)
def forecast(request: ClassRequest) -> HttpResponseBase:
    forecaster = _forecaster(request)
    outlooks = _outlooks(request, forecaster)
    chances = [each.chance for each in outlooks if each.chance is not None]
    pending = sum(each.pending for each in outlooks)
    failed = sum(each.failed for each in outlooks)
    context = {
        "title": _("Forecast"),
        "page": paginate(request, outlooks),
        "mean": fmean(chances) if chances else None,
        "judged": len(chances),
        "low": sum(chance < LOW for chance in chances),
        "pending": pending,
        "failed": failed,
        "unknown": len(outlooks) - len(chances) - pending - failed,
    }
    return render(request, "training/forecast.html", context | _shared(request, forecaster))


@class_view(STAFF)
def export(request: ClassRequest) -> HttpResponseBase:
    forecaster = _forecaster(request)
    outlooks = _outlooks(request, forecaster)
    if any(each.pending for each in outlooks):
        messages.warning(request, _("Some forecasts are still being worked out. Export them when all are ready."))
        return redirect(
            f"{reverse('training:forecast', args=[request.klass.pk])}?{urlencode({'unit': forecaster.unit})}"
        )
    header = [_("Student"), _("Section"), _("Chance of a right first try"), _("Answers"), _("On this unit"), _("Note")]
    rows = [
        [
            each.student.user.name,
            each.student.section.name if each.student.section else "",
            "" if each.chance is None else round(each.chance, 2),
            each.answers,
            each.on_unit,
            _note(each),
        ]
        for each in outlooks
    ]
    name = _("Simulated forecast") if request.klass.simulated else _("Forecast")
    return table_download(request, f"{name} {forecaster.unit}", header, rows)


@class_view(STAFF)
def student(request: ClassRequest, enrolment_id: int) -> HttpResponseBase:
    enrolment, forecaster = student_or_404(request, enrolment_id), _forecaster(request)
    [outlook] = forecaster.outlooks([enrolment])
    weights = forecaster.weights(enrolment)[:WEIGHTS_SHOWN] if outlook.chance is not None else []
    context = {
        "title": _("Forecast for %(name)s") % {"name": enrolment.user.name},
        "enrolment": enrolment,
        "outlook": outlook,
        "weights": [_described(request, each) for each in weights],
    }
    return render(request, "training/student.html", context | _shared(request, forecaster))


def forecast_button(request: ClassRequest, enrolment: Enrolment) -> str:
    address = reverse("training:student", args=[enrolment.klass_id, enrolment.pk])
    return format_html('<a class="button" href="{}">{}</a>', address, _("Forecast"))


def overview_link(request: ClassRequest) -> str:
    address = reverse("training:forecast", args=[request.klass.pk])
    return format_html('<a class="button" href="{}">{}</a>', address, _("Forecast the coming unit"))


def _forecaster(request: ClassRequest) -> Forecaster:
    klass, now, unit = request.klass, timezone.now(), request.GET.get("unit", "")
    if not klass.content.concepts:
        raise Http404
    return Forecaster(klass, unit if klass.content.concepts_by_unit.get(unit) else coming_unit(klass, now).key, now)


def _outlooks(request: ClassRequest, forecaster: Forecaster) -> list[Outlook]:
    outlooks = forecaster.outlooks(list(students_in_view(request)))
    if request.GET.get("sort") == "name":
        return outlooks
    return sorted(outlooks, key=lambda each: (each.chance is None, each.chance or 0))


def _shared(request: ClassRequest, forecaster: Forecaster) -> dict[str, Any]:
    content = request.klass.content
    opens = request.klass.dates(forecaster.unit).opens
    return {
        "unit": content.unit_by_key[forecaster.unit],
        "units": [unit for unit in content.units if content.concepts_by_unit[unit.key]],
        "opens": opens if opens and opens > forecaster.now else None,
        "untried": forecaster.is_untried(),
        "ranks": not forecaster.edition or forecaster.edition.name != "task-mean",
        "won": forecaster.edition.contest.result if forecaster.edition else None,
        "model": title_of(JOB, forecaster.edition),
        "about": about(JOB, forecaster.edition),
        "least": LEAST_ANSWERS,
    }


def _note(outlook: Outlook) -> str:
    if outlook.failed:
        return _("The model failed")
    return _("Not enough evidence") if outlook.chance is None else ""


def _described(request: ClassRequest, weight: Weight) -> dict[str, Any]:
    row, reader, known = weight.row, request.reader, request.klass.content.concept_by_key
    task = read_version(row.version_id).task_by_key.get(row.task) if row.version_id else None
    return {
        "row": row,
        "points": 100 * weight.change,
        "size": abs(100 * weight.change),
        "concepts": comma_list(reader.plain(known[key].title) if key in known else key for key in row.concepts),
        "prompt": reader.html(task.prompt, row.variant) if task else "",
    }
