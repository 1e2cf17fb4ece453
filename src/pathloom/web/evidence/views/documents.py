from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect, render
from django.utils.safestring import mark_safe
from django.utils.translation import gettext as _

from pathloom.formats.reports.html import report_css
from pathloom.web.classes.api import STAFF, ClassRequest, class_view
from pathloom.web.evidence.documents import documents_for
from pathloom.web.evidence.models import Status
from pathloom.web.ui.api import download, error_page


@class_view(STAFF)
def document(request: ClassRequest, document_id: int) -> HttpResponseBase:
    """Its progress, then itself. `?download` is its file, `?style` its stylesheet; a post deletes it."""
    found = documents_for(request.me).filter(pk=document_id).first()
    if "X-Fragment" in request.headers:
        if found and found.is_under_way:
            return render(request, "evidence/progress.html", {"job": found})
        return HttpResponse(status=204)
    if found is None:
        why = _("Reports and exports are deleted when a student withdraws her consent. You can make a new one.")
        return error_page(request, _("This is no longer here"), why, 404)
    if request.method == "POST":
        if not request.me.is_teacher:
            raise PermissionDenied
        found.delete()
        messages.success(request, _("It is deleted."))
        return redirect(found.back)
    if "style" in request.GET:
        return HttpResponse(report_css(), content_type="text/css")
    ready = found.status == Status.READY
    if ready and "download" in request.GET:
        return download(bytes(found.file), found.title[:100] + found.suffix)
    body = mark_safe(found.report) if ready and found.is_report else ""
    return render(request, "evidence/document.html", {"title": found.title, "document": found, "body": body})
