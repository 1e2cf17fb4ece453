"""The library on other apps' pages."""

from django.core.paginator import Paginator
from django.template.loader import render_to_string
from django.utils import timezone

from pathloom.web.classes.api import ClassRequest, Enrolment
from pathloom.web.learning.api import Kind
from pathloom.web.reading.cards import her_marks
from pathloom.web.reading.marks import resource_key, resource_log
from pathloom.web.reading.visibility import visible_resources

ON_CONCEPT = 5
HISTORY_SHOWN = 10


def concept_resources(request: ClassRequest, concept: str) -> str:
    """The gentlest first, and what she has finished last."""
    found = [each for each in visible_resources(request.me, timezone.now()) if concept in each.concepts]
    if not found:
        return ""
    marks = her_marks(request)
    kept = [each for each in found if each.key not in marks.dismissed]
    kept.sort(key=lambda each: (each.key in marks.finished, each.level or 2))
    context = {"resources": kept[:ON_CONCEPT], "concept": concept}
    return render_to_string("reading/on_concept.html", context, request)


def student_reading(request: ClassRequest, enrolment: Enrolment) -> str:
    """What she opened and finished, for staff. Her bookmarks and ratings are her own."""
    rows = resource_log(enrolment=enrolment).order_by("-occurred", "-sequence")
    page = Paginator(rows.values_list("task", "kind", "occurred"), HISTORY_SHOWN).get_page(request.GET.get("read"))
    if not page.paginator.count:
        return ""
    known = request.klass.content.resource_by_key
    context = {
        "page": page,
        "rows": [(known.get(resource_key(task)), kind == Kind.FINISH, moment) for task, kind, moment in page],
        "opened": rows.order_by().values("task").distinct().count(),
        "finished": rows.filter(kind=Kind.FINISH).count(),
    }
    return render_to_string("reading/of_student.html", context, request)
