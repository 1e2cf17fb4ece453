"""Her courses: the list, starting one, and its settings."""

from tempfile import TemporaryFile
from uuid import UUID, uuid4

from django import forms
from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.db.models import Count, OuterRef, Subquery
from django.http import FileResponse, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from pathloom.content import BUILT_IN_COURSE
from pathloom.engine.course import Text
from pathloom.engine.graph.checks import check_course
from pathloom.errors import InputError
from pathloom.formats.courses.attached import missing_files
from pathloom.formats.courses.bundle import CourseBundle
from pathloom.formats.courses.reading import read_course
from pathloom.formats.courses.writing import fitting_files, write_zip
from pathloom.web.accounts.api import Request, teachers_only
from pathloom.web.authoring import library
from pathloom.web.authoring.access import CourseRequest, course_view, edits_course, has_courses
from pathloom.web.authoring.changes import compare
from pathloom.web.authoring.forms.courses import BUILT_IN, ArchiveForm, EditorForm, NewCourseForm
from pathloom.web.authoring.models import Upload
from pathloom.web.classes.api import STAFF, ClassRequest, class_view
from pathloom.web.courses.api import Content, Version, adopt_built_in_course, courses_of, draft_bundle, read_draft
from pathloom.web.ui.api import bind, download, form_page, input_errors, paginate, saved_upload


def course_list(request: Request) -> HttpResponse:
    if not has_courses(request.user):
        raise PermissionDenied
    latest = Version.objects.filter(course=OuterRef("pk"))
    courses = courses_of(request.user).annotate(
        latest=Subquery(latest.values("number")[:1]),
        drafted=Subquery(latest.filter(content=OuterRef("draft")).values("number")[:1]),
    )
    classes = dict(courses_of(request.user).order_by().values_list("pk").annotate(Count("classes")))
    context = {
        "title": _("Your courses"),
        "courses": [(course, classes.get(course.pk, 0)) for course in courses],
        "has_built_in": any(course.built_in for course in courses),
    }
    return render(request, "authoring/list.html", context)


@teachers_only
@require_POST
def adopt(request: Request) -> HttpResponse:
    return redirect("authoring:outline", adopt_built_in_course(request.user, now=timezone.now()).pk)


@teachers_only
def new_course(request: Request) -> HttpResponse:
    form = bind(NewCourseForm, request, teacher=request.user, initial={"source": request.GET.get("source")})
    if form.is_valid():
        title, source = form.cleaned_data["title"], form.cleaned_data["source"]
        if source == BUILT_IN:
            bundle = read_course(BUILT_IN_COURSE)
        elif source:
            bundle = draft_bundle(get_object_or_404(courses_of(request.user), pk=source))
        else:
            bundle = CourseBundle(Content(Text(title)))
        course = library.start_course(request.user, bundle, title=title, now=timezone.now())
        return redirect("authoring:outline", course.pk)
    return form_page(request, form, _("New course"), _("Create the course"), back=reverse("authoring:list"))


@teachers_only
def upload(request: Request) -> HttpResponse:
    return _upload(request, _("Upload a course"), reverse("authoring:list"))


@course_view("settings")
def upload_into(request: CourseRequest) -> HttpResponse:
    back = reverse("authoring:course", args=[request.course.pk])
    return _upload(request, _("Replace the draft from a file"), back, f"?into={request.course.pk}")


def _upload(request: Request, title: str, back: str, query: str = "") -> HttpResponse:
    form = bind(ArchiveForm, request)
    if form.is_valid():
        file = form.cleaned_data["file"]
        with input_errors(form, "file"), saved_upload(file) as path:
            library.read_importable(path, name=file.name)
            waiting = Upload(user=request.user, name=file.name)
            waiting.file.save(uuid4().hex, file)
            return redirect(reverse("authoring:check_upload", args=[waiting.pk]) + query)
    intro = _("You see what is in it, and what had to be left out, before anything is changed.")
    return form_page(request, form, title, _("Preview"), intro=intro, back=back)


def check_upload(request: Request, upload_id: UUID) -> HttpResponse:
    waiting = get_object_or_404(Upload, pk=upload_id, user=request.user)
    if waiting.course_id:
        return redirect("authoring:outline", waiting.course_id)
    asked = request.GET.get("into", "")[:18]
    into = get_object_or_404(courses_of(request.user), pk=asked if asked.isdecimal() else 0) if asked else None
    if not (into or request.user.is_teacher):
        raise PermissionDenied
    stale = request.method == "POST" and into and request.POST.get("revision") != str(into.revision)
    if request.method == "POST" and not stale:
        course = library.accept_upload(waiting, into, now=timezone.now())
        messages.success(request, _("The course is in your draft. Students see it once you publish."))
        return redirect("authoring:outline", course.pk)
    with library.uploaded_bundle(waiting) as bundle:
        problems = [each.message for each in check_course(bundle.course, bundle.images) if each.blocking]
    context = {
        "title": _("Check the upload"),
        "bundle": bundle,
        "problems": problems,
        "into": into,
        "stale": stale,
        "changes": into and paginate(request, compare(read_draft(into), bundle.course)),
        "twin": not into and library.find_imported(request.user, bundle),
    }
    return render(request, "authoring/check_upload.html", context)


@course_view("settings")
def download_draft(request: CourseRequest) -> FileResponse:
    return download_course(request, draft_bundle(request.course), f"{request.course.title[:100] or 'course'}.zip")


def download_course(request: CourseRequest, bundle: CourseBundle, name: str) -> FileResponse:
    if missing := missing_files(bundle.course, fitting_files(bundle)):
        message = _("Files left out of the download, as missing or too large: %(count)d. Its README names them.")
        messages.warning(request, message % {"count": len(missing)})
    file = TemporaryFile()  # noqa: SIM115 (the response closes it)
    write_zip(bundle, file)
    file.seek(0)
    return download(file, name)


@course_view("settings")
def editors(request: CourseRequest) -> HttpResponse:
    form = bind(EditorForm, request)
    if form.is_valid():
        with input_errors(form, "username"):
            user = library.add_editor(request.course, form.cleaned_data["username"])
            messages.success(request, _("%(name)s can now edit this course.") % {"name": user.name})
            return redirect("authoring:editors", request.course.pk)
    context = {"title": _("Settings"), "form": form, "editors": request.course.editors.all()}
    return render(request, "authoring/editors.html", context)


@course_view("settings")
@require_POST
def remove_editor(request: CourseRequest, user_id: int) -> HttpResponse:
    try:
        for user in request.course.editors.filter(pk=user_id):
            library.remove_editor(request.course, user)
            if user == request.user:
                return redirect("authoring:list" if has_courses(user) else "classes:list")
    except InputError as error:
        messages.error(request, str(error))
    return redirect("authoring:editors", request.course.pk)


@course_view("settings")
def delete(request: CourseRequest) -> HttpResponse:
    form = bind(forms.Form, request)
    if form.is_valid():
        with input_errors(form):
            library.delete_course(request.course)
            messages.success(request, _("“%(title)s” is deleted.") % {"title": request.course.title})
            return redirect("authoring:list" if has_courses(request.user) else "classes:list")
    intro = _(
        "Its draft, its versions, its images and its files go for good, for every editor. Download it to keep a copy."
    )
    back = reverse("authoring:course", args=[request.course.pk])
    return form_page(request, form, _("Delete the course"), _("Delete for good"), intro=intro, back=back, danger=True)


@class_view(STAFF)
def of_class(request: ClassRequest) -> HttpResponse:
    if edits_course(request):
        return redirect("authoring:outline", request.klass.course_id)
    content = request.klass.content
    context = {
        "title": request.reader.plain(content.title),
        "content": content,
        "description": request.reader.html(content.description),
        "editors": request.klass.course.editors.filter(is_active=True),
    }
    return render(request, "authoring/of_class.html", context)
