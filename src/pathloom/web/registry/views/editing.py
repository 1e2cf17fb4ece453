"""Staff's corrections of the catalogue and of a student's records."""

from django.contrib import messages
from django.db.models import Q
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from pathloom.formats.registry.cells import skill_names
from pathloom.formats.registry.prerequisites import write_prerequisites
from pathloom.web.accounts.api import Request, staff_only
from pathloom.web.registry.catalogue import read_calendar
from pathloom.web.registry.corrections import answer_query, record_time, record_title
from pathloom.web.registry.forms import AnswerForm, EntryForm, RecordForm, SkillsForm, StudentForm
from pathloom.web.registry.models import Entry, Kind, Record, Student
from pathloom.web.registry.views.home import searched
from pathloom.web.registry.wording import RESULTS
from pathloom.web.ui.api import bind, input_errors, paginate


@staff_only
def catalogue(request: Request) -> HttpResponse:
    words = searched(request)
    found = Entry.objects.filter(Q(code__icontains=words) | Q(title__icontains=words) | Q(subject__icontains=words))
    page = paginate(request, found)
    rows = [(each, write_prerequisites(each.prerequisites), skill_names(each.skills)) for each in page]
    return render(request, "registry/catalogue.html", {"title": _("Catalogue"), "page": page, "rows": rows})


@staff_only
def entry(request: Request, entry_id: int) -> HttpResponse:
    saved, back = get_object_or_404(Entry, pk=entry_id), reverse("registry:catalogue")
    context = {"title": f"{saved.code} {saved.title}", "back": back, "suggested": not saved.skills_checked}
    form, skills = bind(EntryForm, request, instance=saved), bind(SkillsForm, request, skills=saved.skills)
    if form.is_valid() and skills.is_valid():
        with input_errors(form):
            form.save_with(skills)
            messages.success(request, _("Saved."))
            return redirect(back)
    return render(request, "registry/edit.html", {**context, "form": form, "skills": skills})


@staff_only
def student(request: Request, student_id: int) -> HttpResponse:
    her = get_object_or_404(Student, pk=student_id)
    queries, calendar = list(her.queries.select_related("answerer").reverse()), read_calendar()
    context = {"title": str(her), "student": her, "queries": queries}
    if "query" in request.POST:
        answer = bind(AnswerForm, request)
        query = next((each for each in queries if str(each.pk) == request.POST["query"]), None)
        if query and answer.is_valid():
            answer_query(query, answer.cleaned_data["answer"], by=request.user, now=timezone.now())
            messages.success(request, _("She will see your answer in her profile."))
        else:
            messages.error(request, _("Write an answer of up to 2,000 characters."))
        return redirect("registry:student", her.pk)
    form = bind(StudentForm, request, instance=her)
    if form.is_valid():
        with input_errors(form):
            form.save_all()
            messages.success(request, _("Saved."))
            return redirect("registry:student", her.pk)
    rows = [
        (each, record_title(each, calendar), record_time(each, calendar), RESULTS.get(each.result, ""))
        for each in her.records.written().order_by("kind", "term", "code", "pk")
    ]
    return render(request, "registry/student.html", {**context, "form": form, "rows": rows})


@staff_only
def record(request: Request, record_id: int) -> HttpResponse:
    saved = get_object_or_404(Record.objects.written(), pk=record_id)
    back = reverse("registry:student", args=[saved.student_id])
    context = {"title": f"{saved.student}: {record_title(saved, read_calendar())}", "back": back}
    form = bind(RecordForm, request, instance=saved)
    skills = None if saved.kind == Kind.COURSE else bind(SkillsForm, request, skills=saved.skills)
    if form.is_valid() and (skills is None or skills.is_valid()):
        with input_errors(form):
            form.save_with(skills)
            messages.success(request, _("Saved."))
            return redirect(back)
    return render(request, "registry/edit.html", {**context, "form": form, "skills": skills})
