"""The same pages serve an upload into a class, under its settings, and one that makes a class."""

from collections.abc import Callable
from datetime import UTC, datetime
from typing import Any
from uuid import UUID

from django import forms
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from pathloom.web.accounts.api import Request, teachers_only
from pathloom.web.classes.api import TEACHERS, ClassRequest, class_view
from pathloom.web.imports.forms import RENAMED, ROLE_NAMES, ColumnsForm, NewClassForm, TitlesForm, UploadForm
from pathloom.web.imports.models import WAITING, Status, Upload
from pathloom.web.imports.reading import Summary
from pathloom.web.imports.undoing import students_only_of
from pathloom.web.imports.uploads import cancel_upload, choose_columns, confirm_upload, undo_upload, upload_log
from pathloom.web.ui.api import bind, input_errors, paginate

Page = Callable[[Request, Upload], HttpResponse]


@class_view(TEACHERS)
def class_logs(request: ClassRequest) -> HttpResponse:
    form = bind(UploadForm, request)
    if form.is_valid():
        with input_errors(form):
            upload = upload_log(form.cleaned_data["file"], request.user, klass=request.klass, now=timezone.now())
            return redirect(_url(request, upload))
    uploads = request.klass.uploads.exclude(status=Status.CANCELLED)
    return _start_page(request, "imports/class_logs.html", _("Settings"), form, uploads)


@teachers_only
def new_class(request: Request) -> HttpResponse:
    form = bind(NewClassForm, request)
    if form.is_valid():
        return redirect(_url(request, upload_log(teacher=request.user, now=timezone.now(), **form.cleaned_data)))
    uploads = _new_classes(request).exclude(status__in=[Status.CANCELLED, Status.DONE, Status.UNDOING, Status.UNDONE])
    return _start_page(request, "imports/new_class.html", _("New class from a log"), form, uploads)


@class_view(TEACHERS)
def in_class(request: ClassRequest, upload_id: UUID, page: Page) -> HttpResponse:
    return page(request, get_object_or_404(request.klass.uploads, pk=upload_id))


@teachers_only
def for_new_class(request: Request, upload_id: UUID, page: Page) -> HttpResponse:
    return page(request, get_object_or_404(_new_classes(request), pk=upload_id))


def show(request: Request, upload: Upload) -> HttpResponse:
    """Whatever the upload is at. Posting confirms its preview. A script gets the progress alone, while there is any."""
    if "X-Fragment" in request.headers:
        return _page(request, upload, "steps", "") if upload.is_working else HttpResponse(status=204)
    if upload.status == Status.PREVIEW:
        return _preview(request, upload)
    if upload.status == Status.UNCLEAR:
        return redirect(_url(request, upload, "columns"))
    if request.method == "POST":
        return redirect(_url(request, upload))
    if upload.status == Status.DONE:
        return _page(request, upload, "done", _("The log is imported"), **_summary(upload))
    if upload.status == Status.UNDOING:
        return _page(request, upload, "progress", _("Undoing the import"))
    if upload.status == Status.UNDONE:
        return _page(request, upload, "stopped", _("The import is undone"))
    if upload.is_over:
        return _page(request, upload, "stopped", _("Nothing was imported"))
    return _page(request, upload, "progress", _("Importing a log"))


def columns(request: Request, upload: Upload) -> HttpResponse:
    form = bind(ColumnsForm, request, upload=upload)
    if upload.status in WAITING and form.is_valid():
        choose_columns(upload, form.changed_columns(), form.day_first(), form.quiz_name())
    if upload.status not in WAITING:
        return redirect(_url(request, upload))
    return _page(request, upload, "columns", _("How to read the log"), form=form)


@require_POST
def cancel(request: Request, upload: Upload) -> HttpResponse:
    cancel_upload(upload)
    return redirect(_url(request, upload))


def undo(request: Request, upload: Upload) -> HttpResponse:
    form = bind(forms.Form, request)
    if upload.status == Status.DONE and form.is_valid():
        with input_errors(form):
            undo_upload(upload, now=timezone.now())
    if upload.status != Status.DONE or not upload.klass:
        return redirect(_url(request, upload))
    students = students_only_of(upload, upload.klass).count()
    return _page(request, upload, "undo", _("Undo this import?"), form=form, students=students, **_summary(upload))


def _preview(request: Request, upload: Upload) -> HttpResponse:
    context = _summary(upload)
    concepts = context["summary"].concepts if upload.class_name else context["summary"].added
    taken = [concept.title.main for concept in upload.klass.content.concepts] if upload.klass else []
    form = bind(TitlesForm, request, concepts=concepts, taken=taken)
    if form.is_valid():
        with input_errors(form):
            confirm_upload(upload, form.titles())
            return redirect(_url(request, upload))
    unnamed = max(len(concepts) - RENAMED, 0)
    return _page(request, upload, "preview", _("Check the import"), form=form, unnamed=unnamed, **context)


def _summary(upload: Upload) -> dict[str, Any]:
    summary = Summary(**upload.summary or {})
    return {
        "summary": summary,
        "roles": [(label, summary.columns[role]) for role, label in ROLE_NAMES.items() if role in summary.columns],
        "start": datetime.fromtimestamp(summary.start, UTC),
        "end": datetime.fromtimestamp(summary.end, UTC),
    }


def _page(request: Request, upload: Upload, template: str, title: str, **context: Any) -> HttpResponse:
    inside = getattr(request, "klass", None)
    context |= {
        "title": title,
        "upload": upload,
        "frame": "classes/base.html" if inside else "ui/base.html",
        "start_url": reverse("imports:class_logs", args=[inside.pk]) if inside else reverse("imports:new_class"),
        "urls": {page: _url(request, upload, page) for page in ("upload", "columns", "cancel")},
    }
    with timezone.override(upload.time_zone):
        return render(request, f"imports/{template}.html", context)


def _start_page(request: Request, template: str, title: str, form: UploadForm, uploads: Any) -> HttpResponse:
    page = paginate(request, uploads.defer("header", "summary", "titles"), 20)
    rows = [(upload, _url(request, upload)) for upload in page]
    return render(request, template, {"title": title, "form": form, "page": page, "rows": rows})


def _new_classes(request: Request) -> Any:
    return Upload.objects.filter(teacher=request.user).exclude(class_name="")


def _url(request: Request, upload: Upload, page: str = "upload") -> str:
    if hasattr(request, "klass"):
        return reverse(f"imports:{page}", args=[upload.klass_id, upload.pk])
    return reverse(f"imports:new_class_{page}", args=[upload.pk])
