from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from pathloom.engine.surveys.dataset import SMALLEST_GROUP, Measure
from pathloom.web.classes.api import TEACHERS, ClassRequest, class_view
from pathloom.web.evidence.forms import Offer, UploadForm
from pathloom.web.evidence.models import Status, Upload
from pathloom.web.evidence.recipe_form import RecipeForm
from pathloom.web.evidence.recipes import unpack_table
from pathloom.web.evidence.summary import summarise
from pathloom.web.evidence.uploads import IMPORT, answers_of, confirm_upload, delete_upload, start_upload
from pathloom.web.evidence.views.results import Study, order_export, report_page, results_page
from pathloom.web.ui.api import bind, form_page, input_errors


def _home(request: ClassRequest) -> str:
    return reverse("surveys:list", args=[request.klass.pk])


def _study(upload: Upload) -> Study:
    return Study(IMPORT.key, upload.pk, upload.name, upload.url, _("%(title)s: answers") % {"title": upload.name})


@class_view(TEACHERS)
def new_upload(request: ClassRequest) -> HttpResponse:
    form = bind(UploadForm, request)
    if form.is_valid():
        with input_errors(form, "file"):
            upload = start_upload(request.klass, form.cleaned_data["file"], now=timezone.now())
            if upload.recipe:
                messages.info(request, _("This file was imported before. Nothing has changed."))
            return redirect(upload.url)
    intro = _(
        "From Qualtrics, Google Forms, LimeSurvey, Wenjuanxing, Moodle Feedback, SPSS or a plain table. Names, "
        "IP addresses and coordinates are dropped, and the file is deleted once it has been read."
    )
    return form_page(request, form, _("Import answers"), _("Upload and preview"), intro=intro, back=_home(request))


@class_view(TEACHERS)
def upload(request: ClassRequest, upload_id: int) -> HttpResponse:
    """Its progress, then its preview, then its results. `?change` brings the preview back."""
    found = get_object_or_404(Upload.objects.filter(klass=request.klass).defer("table"), pk=upload_id)
    context = {"title": found.name, "upload": found, "back": _home(request)}
    if "X-Fragment" in request.headers:
        waiting = found.status == Status.WAITING
        return render(request, "evidence/progress.html", {"job": found}) if waiting else HttpResponse(status=204)
    if "delete" in request.POST:
        delete_upload(found)
        messages.success(request, _("“%(name)s” is deleted.") % {"name": found.name})
        return redirect(_home(request))
    if found.status != Status.READY:
        return render(request, "evidence/upload.html", context)
    if found.recipe and "export" in request.POST:
        return order_export(request, _study(found))
    if found.recipe and request.method == "GET" and "change" not in request.GET:
        summary = summarise(*answers_of(found)) if found.rows >= SMALLEST_GROUP else None
        return results_page(request, _study(found), summary, **context)
    table = unpack_table(found.table)
    form = bind(RecipeForm, request, table=table)
    if form.is_valid():
        with input_errors(form):
            confirm_upload(found, form.recipe())
            messages.success(request, _("The answers are imported."))
            return redirect(found.url)
    return render(request, "evidence/upload.html", context | {"form": form, "notes": table.dataset.notes})


@class_view(TEACHERS)
def report(request: ClassRequest, upload_id: int) -> HttpResponse:
    found = get_object_or_404(Upload.objects.filter(klass=request.klass), pk=upload_id, recipe__isnull=False)
    dataset, scoring = answers_of(found)
    items = {item for each in scoring.scales.values() for item in each}
    loose = [each for each in dataset.variables if each.name not in items]
    offer = Offer(
        measures=[(name, name) for name in (*scoring.scales, *(each.name for each in loose if each.is_numeric))],
        groups=[(each.name, each.name) for each in loose if each.measure is Measure.CATEGORY],
    )
    return report_page(request, _study(found), offer, lambda _choices: found.name)


def uploads_card(request: ClassRequest) -> str:
    if not request.me.is_teacher:
        return ""
    uploads = Upload.objects.filter(klass=request.klass).defer("table")
    return render_to_string("evidence/uploads_card.html", {"uploads": uploads}, request)
