"""Tasks that need the teacher, and one task with its answers."""

from collections import Counter
from dataclasses import dataclass
from typing import Any
from urllib.parse import quote, unquote

from django.contrib import messages
from django.db.models import Count, Max
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from pathloom.engine.insights.answer_groups import OTHER, RIGHT, UNKNOWN
from pathloom.engine.insights.task_flags import FEWEST_ANSWERS
from pathloom.web.classes.api import STAFF, ClassRequest, class_view
from pathloom.web.courses.api import Question
from pathloom.web.insights.snapshot import snapshot_of, whole_class
from pathloom.web.insights.task_findings import (
    Examined,
    cleared_tasks,
    examine_tasks,
    find_broken,
    find_shortages,
    open_reports,
    tally_tasks,
)
from pathloom.web.insights.wrong_answers import SharedAnswer, asked_in, example_of
from pathloom.web.learning.api import Kind, TaskReport
from pathloom.web.ui.api import paginate

FINDINGS_SHOWN = 10
REPORTS_SHOWN = 20
ANSWERS_SHOWN = 8
TASKS_SHOWN = 20


@dataclass(frozen=True)
class AnswerLine:
    group: str
    students: int
    share: float
    strong: int
    shared: SharedAnswer | None


@class_view(STAFF)
def tasks(request: ClassRequest) -> HttpResponse:
    snapshot, content = snapshot_of(request), request.klass.content
    tallies = tally_tasks(snapshot.first_tries(), repeats=True)
    everyone, shortages = whole_class(request, snapshot), find_shortages(content, tallies)
    broken = find_broken(everyone, tally_tasks(everyone.first_tries()) if request.section else tallies, request.reader)
    by_task = open_reports(snapshot).values_list("task").annotate(count=Count("pk"), latest=Max("pk"))
    reported = list(by_task.order_by("-count", "-latest"))
    latest = TaskReport.objects.select_related("enrolment__user").in_bulk([row[2] for row in reported[:FINDINGS_SHOWN]])
    page = paginate(request, sorted(tallies, key=lambda each: each.tries < FEWEST_ANSWERS), TASKS_SHOWN)
    context = {
        "title": _("Tasks"),
        "snapshot": snapshot,
        "fewest": FEWEST_ANSWERS,
        "broken": [(each, example_named(request, each.key)) for each in broken[:FINDINGS_SHOWN]],
        "broken_count": len(broken),
        "reported": [
            (key, example_named(request, key), count, latest[pk]) for key, count, pk in reported[:FINDINGS_SHOWN]
        ],
        "reported_count": len(reported),
        "shortages": shortages[:FINDINGS_SHOWN],
        "shortage_count": len(shortages),
        "page": page,
        "rows": [(each, example_named(request, each.task)) for each in page],
    }
    return render(request, "insights/tasks.html", context)


@class_view(STAFF)
def task(request: ClassRequest, name: str) -> HttpResponse:
    key, snapshot = _task_key(request, name), snapshot_of(request)
    (examined,) = examine_tasks(snapshot, [key], request.reader)
    (checked,) = examine_tasks(whole_class(request, snapshot), [key], request.reader) if request.section else [examined]
    reports = TaskReport.objects.filter(enrolment__in=snapshot.students, task=key)
    ordered = reports.select_related("enrolment__user", "serving").order_by("-created")
    page = paginate(request, sorted(ordered, key=lambda each: each.resolved is not None), REPORTS_SHOWN)
    context = {
        "title": _("Task %(key)s") % {"key": key},
        "snapshot": snapshot,
        "task_key": key,
        "name": name,
        "examined": examined,
        "checked": checked,
        "question": example_named(request, key),
        "cleared": key in cleared_tasks(snapshot),
        "lines": _lines(examined),
        "missed": examined.verdict.answers - sum(each.answer.group == RIGHT for each in examined.given),
        "page": page,
        "reports": [(each, _as_served(request, each)) for each in page],
        "unresolved": [each.pk for each in page.paginator.object_list if not each.resolved],
    }
    return render(request, "insights/task.html", context)


@class_view(STAFF)
@require_POST
def resolve(request: ClassRequest, name: str) -> HttpResponse:
    """Only the reports that her page listed, so that one which has come in since is not lost."""
    key = _task_key(request, name)
    ids = [int(each) for each in request.POST.get("reports", "").split() if each.isdecimal() and len(each) < 18]
    reports = TaskReport.objects.filter(enrolment__klass=request.klass, task=key, pk__in=ids[:10_000])
    reports.update(resolved=None if "reopen" in request.POST else timezone.now())
    return redirect(task_address(request.klass.pk, key) + "#reports")


@class_view(STAFF)
@require_POST
def clear(request: ClassRequest, name: str) -> HttpResponse:
    key, marks = _task_key(request, name), request.klass.cleared_tasks
    if "undo" in request.POST:
        marks.filter(task=key).delete()
    else:
        marks.update_or_create(task=key, defaults={"version_id": request.klass.version_id})
        messages.success(request, _("It will not be flagged again unless its question or key changes."))
    return redirect(task_address(request.klass.pk, key))


def task_address(class_id: int, key: str) -> str:
    """A log may name its tasks with any text, slashes and dots included."""
    return reverse("insights:task", args=[class_id, quote(key, safe="").replace(".", "%2E")])


def _task_key(request: ClassRequest, name: str) -> str:
    key = unquote(name)
    if key in request.klass.content.task_by_key:
        return key
    reports = TaskReport.objects.filter(enrolment__klass=request.klass)
    answers = request.klass.log.filter(kind=Kind.ANSWER)
    if "\x00" not in key and (answers.filter(task=key).exists() or reports.filter(task=key).exists()):
        return key
    raise Http404


def example_named(request: ClassRequest, key: str) -> Question | None:
    found = request.klass.content.task_by_key.get(key)
    return example_of(found, request.reader) if found else None


def _as_served(request: ClassRequest, report: TaskReport) -> dict[str, Any]:
    """What she had in front of her, and her latest answer to it."""
    serving = report.serving
    asked = asked_in(serving.version_id, serving.task)
    if not asked:
        return {}
    question = Question(asked, serving.seed, request.reader)
    return {"question": question, "answer": serving.response is not None and question.describe(serving.response)}


def _lines(examined: Examined) -> list[AnswerLine]:
    """The key, the commonest wrong answers, then the rest."""
    counts = Counter(each.answer.group for each in examined.given)
    named = [group for group, _count in counts.most_common() if group not in (RIGHT, UNKNOWN, OTHER)][:ANSWERS_SHOWN]
    order = [RIGHT, *named, OTHER, UNKNOWN]
    students, strong = Counter[str](), Counter[str]()
    for each in examined.given:
        group = each.answer.group if each.answer.group in order else OTHER
        students[group] += 1
        strong[group] += each.answer.strong
    return [
        AnswerLine(group, students[group], students[group] / students.total(), strong[group], examined.shared(group))
        for group in order
        if students[group] or (group == RIGHT and students)
    ]
