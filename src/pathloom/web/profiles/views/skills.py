"""A course's editors correct the skills that its concepts show."""

from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from pathloom.formats.registry.cells import skill_names
from pathloom.web.authoring.api import CourseRequest, CourseTab, course_view
from pathloom.web.courses.api import read_version
from pathloom.web.profiles.skills import concept_skills, corrections_of, set_concept_skills
from pathloom.web.registry.api import SkillsForm
from pathloom.web.ui.api import bind, paginate

TAB = CourseTab("career-skills", gettext_lazy("Career skills"), "profiles:skills", "target", 45)


@course_view(TAB.name)
def mapping(request: CourseRequest) -> HttpResponse:
    concepts = read_version(request.version.pk).concept_by_key if request.version else {}
    skills, corrected = concept_skills(request.course), corrections_of(request.course.pk)
    page = paginate(request, list(concepts.values()))
    if (key := request.GET.get("concept")) is None:
        rows = [(each, skill_names(skills.get(each.key, ())), each.key in corrected) for each in page]
        return render(request, "profiles/skills.html", {"title": TAB.label, "page": page, "rows": rows})
    if key not in concepts:
        raise Http404
    form, back = bind(SkillsForm, request, skills=skills[key]), f"{request.path}?page={page.number}"
    if "reset" in request.POST or form.is_valid():
        set_concept_skills(request.course.pk, key, None if "reset" in request.POST else form.skills())
        messages.success(request, _("Saved."))
        return redirect(back)
    context = {"title": concepts[key].title.main, "skills": form, "back": back, "corrected": key in corrected}
    return render(request, "profiles/skills.html", context)
