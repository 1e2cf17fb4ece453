"""Responses that many views give."""

from collections.abc import Iterable, Sequence
from io import BytesIO
from typing import IO, Any

from django import forms
from django.conf import settings
from django.core.paginator import Page, Paginator
from django.http import FileResponse, HttpRequest, HttpResponse
from django.shortcuts import render

from pathloom.formats.tables.writing import table_bytes


def form_page(
    request: HttpRequest,
    form: forms.BaseForm,
    title: str,
    submit: str,
    *,
    intro: str = "",
    back: str = "",
    danger: bool = False,
) -> HttpResponse:
    """A page with one form, inside the class's frame when the request is about a class."""
    frame = getattr(request, "frame", "ui/narrow.html")
    context = {"form": form, "title": title, "submit": submit, "intro": intro, "back": back, "danger": danger}
    return render(request, "ui/form_page.html", {**context, "frame": frame})


def paginate(request: HttpRequest, rows: Any, size: int = 50) -> Page:
    """The page that the request asks for. Show its links with `{% pager page %}`."""
    return Paginator(rows, size).get_page(request.GET.get("page"))


def download(data: bytes | IO[bytes], name: str) -> FileResponse:
    printable = "".join(character if character.isprintable() and character not in "/\\" else "-" for character in name)
    return FileResponse(BytesIO(data) if isinstance(data, bytes) else data, as_attachment=True, filename=printable)


def table_download(
    request: HttpRequest, name: str, header: Sequence[str], rows: Iterable[Sequence[Any]]
) -> FileResponse:
    """A spreadsheet: XLSX, or CSV when the request says `format=csv`."""
    if "csv" in (request.GET.get("format"), request.POST.get("format")):
        return download(table_bytes(header, rows, ".csv"), f"{name}.csv")
    return download(table_bytes(header, rows, ".xlsx"), f"{name}.xlsx")


def is_visit(request: HttpRequest) -> bool:
    """False where a browser only fetches a page ahead, in case it is wanted."""
    purposes = (request.headers.get(name, "") for name in ("Sec-Purpose", "Purpose", "X-Purpose", "X-Moz"))
    return request.method == "GET" and not any(each.startswith(("prefetch", "preview")) for each in purposes)


def absolute_url(request: HttpRequest, path: str) -> str:
    """A link that works on a student's phone."""
    return settings.SITE_URL + path if settings.SITE_URL else request.build_absolute_uri(path)
