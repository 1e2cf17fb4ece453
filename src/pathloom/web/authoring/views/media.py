"""Images, and the preview of a Markdown field."""

from django.contrib import messages
from django.core.files.uploadedfile import UploadedFile
from django.http import HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from pathloom.engine.course import Task, TaskKind, Text
from pathloom.engine.graph.checks import MAX_TEXT_LENGTH
from pathloom.engine.tasks.variants import draw_values
from pathloom.errors import InputError
from pathloom.formats.courses.bundle import MAX_IMAGE_BYTES
from pathloom.web.authoring import images as store
from pathloom.web.authoring.access import CourseRequest, course_view, editors_only
from pathloom.web.authoring.forms.tasks import ParameterRow, Rows
from pathloom.web.courses.api import Reader, image_names, image_url, read_draft
from pathloom.web.ui.api import paginate


@course_view("images")
def images(request: CourseRequest) -> HttpResponse:
    if request.method == "POST":
        for file in request.FILES.getlist("files"):
            try:
                messages.success(request, _("%(name)s is added.") % {"name": _add(request, file)})
            except InputError as error:
                messages.error(request, str(error))
        return redirect("authoring:images", request.course.pk)
    names, drafted = image_names(request.course), store.images_in(request.draft)
    published = store.published_images(request.course)
    page = paginate(request, _matching(request, names), 24)
    context = {
        "title": _("Images"),
        "page": page,
        "images": [
            {**_shown(request, name), "drafted": name in drafted, "published": name in published} for name in page
        ],
        "missing": sorted(drafted - names),
    }
    return render(request, "authoring/images.html", context)


@editors_only
def pick_image(request: CourseRequest) -> HttpResponse:
    """For the dialog that inserts one: the images to choose from, or the one that it uploads."""
    if request.method == "POST" and (file := request.FILES.get("file")):
        try:
            return JsonResponse({"images": [_shown(request, _add(request, file))]})
        except InputError as error:
            return JsonResponse({"error": str(error)}, status=400)
    return JsonResponse(
        {"images": [_shown(request, name) for name in _matching(request, image_names(request.course))[:24]]}
    )


@editors_only
@require_POST
def remove_image(request: CourseRequest) -> HttpResponse:
    try:
        store.remove_image(request.course, request.POST.get("name", "").replace("\x00", ""))
    except InputError as error:
        messages.error(request, str(error))
    return redirect("authoring:images", request.course.pk)


@editors_only
@require_POST
def markdown(request: CourseRequest) -> HttpResponse:
    """`source` as students will see it, with the parameters posted beside it, or those of the saved `task`."""
    rows = Rows.of("parameters", ParameterRow, request.POST).filled()
    typed = Task(
        "", TaskKind.NUMERIC, (), 1, Text(), parameters=tuple(row.parameter() for row in rows if row.is_valid())
    )
    saved = read_draft(request.course).task_by_key.get(request.POST["task"]) if "task" in request.POST else None
    try:
        values = draw_values(saved or typed, 0)
    except InputError:
        values = {}
    return HttpResponse(Reader(request.course.pk).html(Text(request.POST.get("source", "")[:MAX_TEXT_LENGTH]), values))


def _add(request: CourseRequest, file: UploadedFile) -> str:
    return store.add_image(request.course, file.name or "", file.read(MAX_IMAGE_BYTES + 1))


def _matching(request: CourseRequest, names: set[str]) -> list[str]:
    return sorted(name for name in names if request.GET.get("q", "").strip().casefold() in name.casefold())


def _shown(request: CourseRequest, name: str) -> dict[str, str]:
    return {"name": name, "url": image_url(request.course.pk, name), "address": store.image_address(name)}
