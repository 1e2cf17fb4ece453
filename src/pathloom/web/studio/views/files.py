"""Starting a course from files, the list of a course's files, and exporting its graph."""

from uuid import UUID

from django.contrib import messages
from django.http import FileResponse, Http404, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext_lazy

from pathloom.engine.course import Text
from pathloom.errors import InputError
from pathloom.formats.courses.bundle import CourseBundle
from pathloom.formats.graphs.export import EXPORTS, export_graph
from pathloom.formats.intake import Role
from pathloom.translation import comma_list
from pathloom.web.accounts.api import Request, teachers_only
from pathloom.web.authoring.api import CourseRequest, course_view, editors_only, start_course
from pathloom.web.courses.api import Content
from pathloom.web.studio.asking import add_files, ask_for_graph, change_file, remove_file, replace_file, share_notes
from pathloom.web.studio.files import files_of
from pathloom.web.studio.forms import ROLE_NAMES, FileForm, FilesForm, NewCourseForm
from pathloom.web.studio.models import FileStatus, SourceFile
from pathloom.web.studio.views.changes import change_notices
from pathloom.web.studio.views.pages import back, studio_page, studio_view
from pathloom.web.studio.waiting import count_waiting
from pathloom.web.ui.api import bind, download, input_errors, paginate

SANDBOX = "sandbox; default-src 'none'; style-src 'unsafe-inline'"  # an SVG never runs
PAGE = 50

_FOUND = {
    "slides": ngettext_lazy("%d slide", "%d slides"),
    "pages": ngettext_lazy("%d page", "%d pages"),
    "headings": ngettext_lazy("%d heading", "%d headings"),
    "paragraphs": ngettext_lazy("%d paragraph or bullet", "%d paragraphs and bullets"),
    "notes": ngettext_lazy("speaker's notes on %d slide", "speaker's notes on %d slides"),
    "tables": ngettext_lazy("%d table", "%d tables"),
    "figures": ngettext_lazy("%d figure", "%d figures"),
    "glossary": ngettext_lazy("%d glossary term", "%d glossary terms"),
    "standards": ngettext_lazy("%d statement or heading", "%d statements and headings"),
    "links": ngettext_lazy("%d cross-link", "%d cross-links"),
    "entries": ngettext_lazy("%d entry", "%d entries"),
    "triples": ngettext_lazy("%d link", "%d links"),
    "questions": ngettext_lazy("%d question", "%d questions"),
    "left_out": ngettext_lazy("%d question left out", "%d questions left out"),
}


@teachers_only
def new_course(request: Request) -> HttpResponse:
    form = bind(NewCourseForm, request)
    if form.is_valid():
        title, now = form.cleaned_data["title"], timezone.now()
        empty = CourseBundle(Content(Text(title), subject=form.cleaned_data["subject"]))
        course = start_course(request.user, empty, title=title, now=now)
        with input_errors(form, "uploads"):
            _say_repeats(request, add_files(course, form.cleaned_data["uploads"], now=now))
            return redirect("studio:files", course.pk)
    return render(request, "studio/new.html", {"title": _("Build from my files"), "form": form})


@studio_view
def files(request: CourseRequest) -> HttpResponse:
    if "draft" in request.POST:
        ask_for_graph(request.course)
        return back(request)
    form = bind(FilesForm, request)
    if form.is_valid():
        with input_errors(form, "uploads"):
            _say_repeats(request, add_files(request.course, form.cleaned_data["uploads"], now=timezone.now()))
            return back(request)
    held = list(files_of(request.course))
    places = {each: place for place, each in enumerate(filter(_is_taught, held), 1)}
    page = paginate(request, sorted(held, key=lambda each: each not in places), PAGE)
    rows = [(each, ROLE_NAMES.get(each.role), _found(each), places.get(each)) for each in page]
    context = {
        "form": form,
        "page": page,
        "rows": rows,
        "lists": [
            (_("In teaching order"), [row for row in rows if row[0] in places]),
            (_("Other files"), [row for row in rows if row[0] not in places]),
        ],
        "taught": len(places),
        "changes": change_notices(request),
        "roles": ROLE_NAMES.items(),
        "refused": files_of(request.course).filter(status=FileStatus.REFUSED).count(),
        "open": dict(count_waiting(request.course, request.draft)),
    }
    return studio_page(request, "files", _("Files"), context)


@editors_only
def file(request: CourseRequest, file_id: UUID) -> HttpResponseBase:
    """The original as a download, or an image of its questions. Posting changes or removes it."""
    own = files_of(request.course).filter(pk=file_id)
    if request.method == "POST":
        form, found, place = FileForm(request.POST), own.first(), 0
        if found and "remove" in request.POST:
            remove_file(found, now=timezone.now())
            messages.success(request, _("%(name)s is removed.") % {"name": found.name})
            place = found.position
        elif found and (upload := request.FILES.get("edition")):
            place = found.position
            try:
                _say_repeats(request, replace_file(found, upload, now=timezone.now()))
            except InputError as refusal:
                messages.error(request, str(refusal))
        elif found and form.is_valid():
            role, place = form.cleaned_data["role"], _position(found, form.cleaned_data["place"])
            share_notes(found, shared=form.cleaned_data["shares_notes"])
            change_file(found, role=Role(role) if role else None, subject=form.cleaned_data["subject"], position=place)
        elif found:
            messages.error(request, " ".join(str(error) for errors in form.errors.values() for error in errors))
        return redirect(f"{reverse('studio:files', args=[request.course.pk])}?page={place // PAGE + 1}")
    found = get_object_or_404(own)
    if "image" in request.GET:
        image = get_object_or_404(found.images, name=request.GET["image"])
        headers = {"Content-Security-Policy": SANDBOX}
        return HttpResponse(bytes(image.data), content_type=image.media_type, headers=headers)
    try:
        opened = found.path.open()
    except FileNotFoundError:
        raise Http404 from None
    name = found.name.replace("\\", "/").rpartition("/")[2] or "file"
    return FileResponse(opened, as_attachment=True, filename=name, content_type="application/octet-stream")


@course_view("studio")
def export(request: CourseRequest, name: str) -> FileResponse:
    if name not in EXPORTS:
        raise Http404
    response = download(export_graph(request.draft, name), f"{request.course.title[:100]}{EXPORTS[name].suffix}")
    response["Content-Type"] = EXPORTS[name].media_type
    return response


def export_menu(request: CourseRequest) -> str:
    if not request.draft.concepts:
        return ""
    return render_to_string("studio/export.html", {"exports": EXPORTS.items()}, request)


def _say_repeats(request: Request, repeats: dict[str, str]) -> None:
    if repeats:
        names = [name if name == first else f"{name} ({first})" for name, first in repeats.items()]
        listed = comma_list(names[:5]) + (", …" if names[5:] else "")
        messages.info(request, _("The course has these already, so they change nothing: %(names)s") % {"names": listed})


def _is_taught(file: SourceFile) -> bool:
    """One that is not read yet may be material."""
    return file.status != FileStatus.REFUSED and file.role in ("", Role.MATERIAL)


def _position(file: SourceFile, place: int | None) -> int:
    """Among all the files, for a place among the material."""
    positions = [each.position for each in files_of(file.course) if _is_taught(each)]
    return positions[min(place, len(positions)) - 1] if place and positions else file.position


def _found(file: SourceFile) -> list[str]:
    return [phrase % count for name, phrase in _FOUND.items() if (count := file.counts.get(name))]
