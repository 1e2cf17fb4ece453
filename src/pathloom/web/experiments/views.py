"""Designing an experiment, its page, and what it adds to other pages."""

from datetime import datetime
from typing import Any

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.db.models import Count
from django.http import Http404, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone
from django.utils.html import escape
from django.utils.translation import gettext as _

from pathloom.errors import InputError, NotEstimable
from pathloom.web.classes.api import STAFF, TEACHERS, ClassRequest, Factor, class_view, students_in_view
from pathloom.web.evidence.api import Document, Format, documents_of, order_document
from pathloom.web.experiments.allocating import end_experiment, place_late_joiners, start_experiment
from pathloom.web.experiments.checks import before_closing, before_ending, cautions, obstacles, sizing_of
from pathloom.web.experiments.designing import delete_experiment, ready_made_arms, save_design
from pathloom.web.experiments.exporting import ARMS, STUDENTS
from pathloom.web.experiments.forms import DesignForm
from pathloom.web.experiments.models import Experiment
from pathloom.web.experiments.reporting import ORIGIN, other_draws
from pathloom.web.experiments.sample import Sample
from pathloom.web.experiments.uptake import uptake_of
from pathloom.web.surveys.api import Wave, consent_of
from pathloom.web.ui.api import bind, input_errors, paginate, table_download

EXPORTS = (Format.XLSX, Format.CSV, Format.SAV)


def questions() -> dict[Factor, str]:
    return {
        Factor.GAME: _("Does the game help?"),
        Factor.PRACTICE: _("Does adaptive practice help?"),
        Factor.SUGGESTIONS: _("Do suggestions help?"),
    }


def url_of(experiment: Experiment) -> str:
    return reverse("experiments:experiment", args=[experiment.klass_id, experiment.pk])


def order_report(experiment: Experiment, *, now: datetime) -> Document:
    return order_document(
        experiment.klass, ORIGIN, experiment.pk, title=experiment.title, back=url_of(experiment), now=now
    )


@class_view(TEACHERS)
def design(request: ClassRequest) -> HttpResponse:
    """A new experiment on a ready-made question, or the draft that `edit` names."""
    if typed := request.GET.get("edit", ""):
        experiment = _find(request, int(typed[:18]) if typed.isascii() and typed.isdecimal() else 0)
        if experiment.started and request.method != "POST":
            return redirect(url_of(experiment))
        arms: Any = [(arm.name, arm.conditions) for arm in experiment.arms.all()]
    else:
        factor = next((each for each in Factor if each == request.GET.get("vary")), Factor.GAME)
        experiment, arms = Experiment(klass=request.klass, title=questions()[factor]), ready_made_arms(factor)
    back = url_of(experiment) if experiment.pk else reverse("surveys:list", args=[request.klass.pk])
    form = bind(DesignForm, request, instance=experiment, arms=arms)
    if form.is_valid():
        with input_errors(form):
            save_design(experiment, form.arms, form.outcomes)
            return redirect(url_of(experiment))
    return render(request, "experiments/design.html", {"title": _("Design an experiment"), "form": form, "back": back})


@class_view(STAFF)
def page(request: ClassRequest, experiment_id: int) -> HttpResponseBase:
    experiment, now = _find(request, experiment_id), timezone.now()
    if request.method == "POST":
        if not request.me.is_teacher:
            raise PermissionDenied
        try:
            return _act(request, experiment, now)
        except (InputError, NotEstimable) as error:
            messages.error(request, str(error))
            return redirect(url_of(experiment))
    place_late_joiners(experiment)
    context = {
        "title": experiment.title,
        "experiment": experiment,
        "arms": experiment.arms.annotate(size=Count("assignments")).order_by("pk"),
        "sizing": sizing_of(experiment),
        "cautions": [] if experiment.ended else cautions(experiment, now),
        "other_draws": other_draws(experiment),
    }
    if not experiment.started:
        return render(request, "experiments/draft.html", {**context, "obstacles": obstacles(experiment, now)})
    rows = experiment.assignments.select_related("arm", "enrolment__user").order_by("enrolment__user__name", "pk")
    students_in_view(request)
    context |= {
        "uptake": uptake_of(experiment, now),
        "page": paginate(request, rows.filter(enrolment__section=request.section) if request.section else rows, 25),
        "documents": documents_of(request.klass, ORIGIN, experiment.pk),
        "exports": EXPORTS,
        "before_ending": before_ending(experiment),
    }
    return render(request, "experiments/experiment.html", context)


def evaluation_card(request: ClassRequest) -> str:
    offers = [(factor, question, ready_made_arms(factor)) for factor, question in questions().items()]
    context = {"experiments": request.klass.experiments.prefetch_related("arms"), "offers": offers}
    return render_to_string("experiments/list.html", context, request)


def student_notice(request: ClassRequest) -> str:
    """It does not say what is expected of each arm, which could itself move the result."""
    experiments = list(request.klass.experiments.all())
    if not experiments or not request.me.is_student:
        return ""
    context = {"running": any(each.is_running for each in experiments), "undecided": not consent_of(request.me).changed}
    return render_to_string("experiments/notice.html", context, request).strip()


def closing_warning(request: ClassRequest, wave: Wave) -> str:
    """For any wave of an outcome's survey, since the first is its pre-test."""
    if not wave.is_open(timezone.now()):
        return ""
    experiment = request.klass.experiments.filter(outcomes__wave__survey=wave.survey_id).first()
    return escape(before_closing(experiment, wave)) if experiment else ""


def _find(request: ClassRequest, experiment_id: int) -> Experiment:
    return get_object_or_404(request.klass.experiments, pk=experiment_id)


def _act(request: ClassRequest, experiment: Experiment, now: datetime) -> HttpResponseBase:
    action = request.POST.get("do")
    if action in ("randomise", "end") and "sure" not in request.POST:
        raise InputError(_("Tick the box to confirm."))
    if action in ("report", "export") and experiment.started:
        Sample(experiment, now)  # too few consents are refused here, and leave no failed document
    if action == "randomise":
        start_experiment(experiment, by=request.user, now=now)
        messages.success(request, _("The arms are drawn, and each has its condition from now on."))
    elif action == "delete":
        delete_experiment(experiment)
        return redirect("surveys:list", request.klass.pk)
    elif not experiment.started:
        raise InputError(_("Randomise first."))
    elif action == "end":
        end_experiment(experiment, now=now)
        messages.success(request, _("The experiment has ended. Everybody has what the class has."))
    elif action == "report":
        return redirect(order_report(experiment, now=now).url)
    elif action == "export" and request.POST.get("format") in EXPORTS:
        rows = STUDENTS if request.POST.get("rows") == STUDENTS else ARMS
        holds = (
            _("It has a row for each student, and a codebook. Keep it safe, and never try to work out whose a row is.")
            if rows == STUDENTS
            else _("It has a row for each outcome in each arm, and a codebook.")
        )
        title = f"{experiment.title} ({_('students') if rows == STUDENTS else _('summary by arm')})"
        fields: dict[str, Any] = {
            "kind": request.POST["format"],
            "options": {
                "rows": rows,
                "holds": holds,
                "file_name": "students" if rows == STUDENTS else "summary-by-arm",
            },
            "back": url_of(experiment),
        }
        return redirect(order_document(request.klass, ORIGIN, experiment.pk, title=title, now=now, **fields).url)
    elif action == "assignment":
        return _assignment_table(request, experiment)
    else:
        raise Http404
    return redirect(url_of(experiment))


def _assignment_table(request: ClassRequest, experiment: Experiment) -> HttpResponseBase:
    place_late_joiners(experiment)
    header = _("Name"), _("Username"), _("Section"), _("Arm"), _("Unit"), _("Stratum"), _("Joined late"), _("Seed")
    fields = "enrolment__user__name", "enrolment__user__username", "section", "arm__name", "unit", "stratum", "late"
    rows = experiment.assignments.order_by("pk").values_list(*fields)
    cells = ((*row, _("Yes") if late else "", experiment.seed) for *row, late in rows)
    return table_download(request, _("%(title)s, assignment") % {"title": experiment.title}, header, cells)
