"""Adding, editing, moving and removing one part of a draft."""

from collections import defaultdict
from dataclasses import replace
from typing import Any
from urllib.parse import urlencode

from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from pathloom.engine.course import Concept, Resource, Skill, Task, TaskKind, Text, Unit
from pathloom.engine.graph.checks import part_findings
from pathloom.engine.graph.structure import MAX_TABLE_PREREQUISITES, find_cycles
from pathloom.errors import InputError
from pathloom.web.authoring.access import CourseRequest, course_view, editors_only, part_url
from pathloom.web.authoring.changes import KIND_NAMES, Change, ListChange, compare, place_text
from pathloom.web.authoring.editing import add_part, change_part, new_token
from pathloom.web.authoring.forms import parts as forms
from pathloom.web.authoring.forms.tasks import TaskForm
from pathloom.web.authoring.menu import course_tabs
from pathloom.web.authoring.parts import (
    Details,
    Kind,
    Part,
    find_part,
    kind_of,
    move_part,
    name_of,
    remove_part,
)
from pathloom.web.authoring.views.lists import task_rows
from pathloom.web.courses.api import Content, change_draft, image_names
from pathloom.web.ui.api import bind, input_errors

LISTED = 20  # of a concept's tasks, or of each kind of thing that a removal takes with it

_FORMS = {
    Kind.COURSE: forms.DetailsForm,
    Kind.UNIT: forms.UnitForm,
    Kind.CONCEPT: forms.ConceptForm,
    Kind.TASK: TaskForm,
    Kind.RESOURCE: forms.ResourceForm,
    Kind.SKILL: forms.SkillForm,
}
_TABS = {Kind.COURSE: "settings", Kind.TASK: "tasks", Kind.RESOURCE: "resources", Kind.SKILL: "skills"}


@course_view("outline")
def edit(request: CourseRequest, kind: Kind, key: str = "") -> HttpResponse:
    """With no key, adds one."""
    request.tab = _TABS.get(kind, "outline")
    part = find_part(request.draft, kind, key)
    if key and part is None and request.method != "POST":
        return gone(request)
    form = bind(_FORMS[kind], request, draft=request.draft, part=part or _blank(request, kind))
    if form.is_valid() and (saved := save(request, form)):
        if isinstance(saved, Concept) and part and part.table and saved.prerequisites != part.prerequisites:
            messages.warning(request, _("Its prerequisites changed, so look at its table of chances again."))
        return redirect(_after_saving(request, saved))
    context = {"title": _title(kind, part), "form": form, "kind": kind, "part": part, "back": _list_url(request, kind)}
    if part:
        context |= findings(request, part)
    if isinstance(part, Concept):
        context |= _about_concept(request.draft, part)
    if isinstance(form.part, Task):
        context["concept"] = request.draft.concept_by_key.get(next(iter(form.part.concepts), ""))
    page = kind if kind in (Kind.COURSE, Kind.CONCEPT, Kind.TASK) else "part"
    return render(request, f"authoring/edit_{page}.html", context)


def save(request: CourseRequest, form: forms.PartForm) -> Part | None:
    """None if the form has to be shown again."""
    part, now = form.part, timezone.now()
    with input_errors(form):
        if part.key:
            saved = change_part(request.course, kind_of(part), part.key, form.revise, now=now)
        elif form.cleaned_data["seen"]:
            form.acknowledge("")
            raise InputError(_("Not saved: somebody removed this while you were editing it. Save to add it anew."))
        else:
            saved = add_part(request.course, form.apply(part), token=form.cleaned_data["token"], now=now)
        messages.success(request, _("Nothing was changed.") if saved == part else _("Saved in the draft."))
        return saved
    return None


def findings(request: CourseRequest, part: Part) -> dict[str, list[str]]:
    found = [] if isinstance(part, Details) else list(part_findings(request.draft, part, image_names(request.course)))
    return {
        "faults": [sentence for blocking, sentence in found if blocking],
        "advice": [sentence for blocking, sentence in found if not blocking],
    }


def gone(request: CourseRequest) -> HttpResponse:
    messages.warning(request, _("That is no longer in the draft."))
    return redirect("authoring:outline", request.course.pk)


@course_view("outline")
def table(request: CourseRequest, key: str) -> HttpResponse:
    concept = request.draft.concept_by_key.get(key)
    if concept is None:
        return gone(request)
    count = len(concept.prerequisites)
    states = 2**count if count <= MAX_TABLE_PREREQUISITES else 0
    form = bind(forms.TableForm, request, draft=request.draft, part=concept, states=states)
    if form.is_valid() and save(request, form):
        return redirect("authoring:concept", request.course.pk, key)
    known = request.draft.concept_by_key
    context = {
        "title": _("Table of chances"),
        "form": form,
        "part": concept,
        "limit": MAX_TABLE_PREREQUISITES,
        "prerequisites": [name_of(known[each]) if each in known else each for each in concept.prerequisites],
        "rows": [([state >> bit & 1 for bit in range(count)], form[name]) for state, name in enumerate(form.names)],
    }
    return render(request, "authoring/edit_table.html", context)


@course_view("tasks")
@require_POST
def duplicate(request: CourseRequest, key: str) -> HttpResponse:
    task = request.draft.task_by_key.get(key)
    if task is None:
        return gone(request)
    token = forms.digest(request.POST.get("token") or new_token())[:8]
    copy = add_part(request.course, replace(task, key="", draft=False), token=token, now=timezone.now())
    messages.success(request, _("This is the copy. The original is unchanged."))
    return redirect("authoring:task", request.course.pk, copy.key)


@editors_only
@require_POST
def move(request: CourseRequest, kind: str) -> HttpResponse:
    """Posted by an arrow, as `move`: the direction, the part's key and its neighbour's."""
    moved = _listed_kind(kind)
    direction, key, neighbour = [*request.POST.get("move", "").split(), "", "", ""][:3]
    change_draft(
        request.course,
        lambda draft: move_part(draft, moved, key, neighbour, before=direction == "up"),
        now=timezone.now(),
    )
    query = urlencode({"page": request.GET.get("page", 1), "moved": f"{moved} {key} {direction}"})
    return redirect(f"{_list_url(request, moved)}?{query}")


@course_view("outline")
def remove(request: CourseRequest, kind: str, key: str) -> HttpResponse:
    removed = _listed_kind(kind)
    request.tab = _TABS.get(removed, "outline")
    part = find_part(request.draft, removed, key)
    if part is None:
        return gone(request)

    def losses(draft: Content) -> list[Change]:
        return compare(draft, remove_part(draft, removed, key))

    def digest(draft: Content) -> str:
        return forms.digest([repr(change.old or change.differences()) for change in losses(draft)])

    def take_out(draft: Content) -> Content:
        if digest(draft) != request.POST.get("seen"):
            raise InputError(_("Not removed: somebody changed this meanwhile. Look at what goes with it again."))
        return remove_part(draft, removed, key)

    if request.method == "POST":
        try:
            change_draft(request.course, take_out, now=timezone.now())
        except InputError as error:
            messages.error(request, str(error))
            return redirect(request.path)
        messages.success(request, _("Removed from the draft: %(name)s") % {"name": name_of(part)})
        return redirect(_list_url(request, removed))

    groups: dict[str, list[str]] = defaultdict(list)
    for change in losses(request.draft):
        if isinstance(change, ListChange):
            groups[_("Links that go with it")] += [each.before for each in change.entries]
        elif change.old != part:
            groups[_loss(change)].append(change.name)
    context = {
        "title": _("Remove from the draft"),
        "noun": KIND_NAMES[removed],
        "name": name_of(part),
        "groups": [(label, len(names), names[:LISTED]) for label, names in groups.items()],
        "seen": digest(request.draft),
        "back": part_url(request.course.pk, removed, key),
    }
    return render(request, "authoring/remove.html", context)


def _listed_kind(kind: str) -> Kind:
    if kind not in list(Kind) or kind == Kind.COURSE:
        raise Http404
    return Kind(kind)


def _loss(change: Change) -> str:
    if change.new is None:
        gone = {Kind.CONCEPT: _("Concepts that go with it"), Kind.TASK: _("Tasks that go with it")}
        return gone.get(change.kind) or _("Resources that go with it")
    if isinstance(change.old, Concept) and isinstance(change.new, Concept):
        same = change.old.skills == change.new.skills
        return _("Concepts that lose a prerequisite") if same else _("Concepts that no longer count toward it")
    return _("Tasks and resources that stay, with their other concepts")


def _blank(request: CourseRequest, kind: Kind) -> Part:
    asked = request.GET
    concepts = tuple(key for key in [asked.get("concept", "")] if key in request.draft.index)
    task_type = TaskKind(asked["type"]) if asked.get("type") in list(TaskKind) else TaskKind.SINGLE
    blanks: dict[Kind, Part] = {
        Kind.UNIT: Unit("", Text()),
        Kind.CONCEPT: Concept("", Text(), asked.get("unit", "")),
        Kind.TASK: Task("", task_type, concepts, 1, Text()),
        Kind.RESOURCE: Resource("", Text(), concepts),
        Kind.SKILL: Skill("", Text(), Text()),
    }
    return blanks[kind]


def _title(kind: Kind, part: Part | None) -> str:
    if kind is Kind.COURSE:
        return _("Settings")
    if part:
        return _("Edit the task") if kind is Kind.TASK else name_of(part)
    new = {Kind.UNIT: _("New unit"), Kind.CONCEPT: _("New concept"), Kind.TASK: _("New task")}
    return {**new, Kind.RESOURCE: _("New resource"), Kind.SKILL: _("New skill")}[kind]


def _list_url(request: CourseRequest, kind: Kind) -> str:
    route = next(tab.route for tab in course_tabs if tab.name == _TABS.get(kind, "outline"))
    return reverse(route, args=[request.course.pk])


def _after_saving(request: CourseRequest, part: Part) -> str:
    kind, then, course_id = kind_of(part), request.POST.get("then"), request.course.pk
    if isinstance(part, Task) and then == "another":
        query = urlencode({"concept": next(iter(part.concepts), ""), "type": part.kind})
        return f"{reverse('authoring:new_task', args=[course_id])}?{query}"
    if kind in (Kind.CONCEPT, Kind.TASK) and then == "preview":
        return reverse(f"authoring:preview_{kind}", args=[course_id, part.key])
    return _list_url(request, kind) if kind in (Kind.UNIT, Kind.SKILL) else part_url(course_id, kind, part.key)


def _about_concept(draft: Content, concept: Concept) -> dict[str, Any]:
    tasks = [task for task in draft.tasks if concept.key in task.concepts]
    cycles = [[*cycle, cycle[0]] for cycle in find_cycles(draft) if concept.key in cycle]
    return {
        "rows": task_rows(draft, tasks[:LISTED]),
        "task_count": len(tasks),
        "passages": [(each.text, place_text(each)) for each in concept.passages[:LISTED]],
        "resources": [each for each in draft.resources if concept.key in each.concepts],
        "cycle": [name_of(draft.concept_by_key[key]) for cycle in cycles for key in cycle],
    }
