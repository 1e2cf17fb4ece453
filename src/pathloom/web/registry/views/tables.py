"""Importing a table."""

from django.contrib import messages
from django.http import Http404, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from pathloom.errors import InputError
from pathloom.web.accounts.api import Request, staff_only
from pathloom.web.registry.erasing import may_undo
from pathloom.web.registry.forms import UploadForm
from pathloom.web.registry.importing import confirm_upload, discard_uploads, preview_upload
from pathloom.web.registry.kinds import kinds
from pathloom.web.registry.models import Stage, Upload
from pathloom.web.ui.api import bind, input_errors, printable_name, saved_upload, table_download


@staff_only
def choose(request: Request, key: str) -> HttpResponseBase:
    if key not in kinds:
        raise Http404
    kind = kinds[key]
    if "sample" in request.GET:
        return table_download(request, f"sample-{key}", [each.key for each in kind.columns], kind.sample)
    form = bind(UploadForm, request, kind=kind)
    if form.is_valid():
        file = form.cleaned_data.pop("file")
        upload = Upload(
            kind=key, name=printable_name(file.name), by=request.user, made=timezone.now(), **form.cleaned_data
        )
        with input_errors(form), saved_upload(file) as path:
            preview_upload(upload, path)
            return redirect("registry:upload", upload.pk)
    return render(request, "registry/choose.html", {"title": kind.title, "kind": kind, "form": form})


@staff_only
def report(request: Request, upload_id: int) -> HttpResponseBase:
    upload = get_object_or_404(Upload, pk=upload_id, kind__in=list(kinds))
    if "discard" in request.POST:
        discard_uploads(Upload.objects.filter(pk=upload.pk))
        return redirect("registry:choose", upload.kind)
    if request.method == "POST":
        try:
            confirm_upload(upload)
        except InputError as error:
            messages.error(request, str(error))
        return redirect("registry:upload", upload.pk)
    if "X-Fragment" in request.headers:
        return HttpResponse(_("Importing…")) if upload.stage == Stage.WRITING else HttpResponse(status=204)
    if "all" in request.GET:
        remarks = [each for name in ("left_out", "overwritten", "notes") for each in upload.report.get(name, [])]
        return table_download(
            request, pgettext("name of a file", "import-report"), [_("Remark")], ([each] for each in remarks)
        )
    context = {"title": kinds[upload.kind].title, "upload": upload, "report": upload.report}
    context["may_undo"] = may_undo(upload)
    return render(request, "registry/upload.html", context)
