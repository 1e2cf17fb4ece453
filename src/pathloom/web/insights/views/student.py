"""One student's mastery, activity and history."""

from dataclasses import replace

from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone
from django.utils.html import format_html
from django.utils.translation import gettext as _

from pathloom.engine.diagnosis.mastery import State
from pathloom.web.classes.api import STAFF, ClassRequest, Enrolment, Role, class_view, student_or_404
from pathloom.web.insights.history import entries_of, history_of, weeks_of
from pathloom.web.insights.snapshot import Snapshot
from pathloom.web.learning.api import Source, standing_of
from pathloom.web.ui.api import paginate

ANSWERS_SHOWN = 20
WEAK_SHOWN = 8
CONCEPTS_LISTED = 300  # in a larger course, only concepts with answers are listed


@class_view(STAFF)
def student(request: ClassRequest, enrolment_id: int) -> HttpResponse:
    enrolment, content = student_or_404(request, enrolment_id), request.klass.content
    snapshot = Snapshot(request.klass, request.klass.enrolments.filter(pk=enrolment.pk), timezone.now())
    standing = standing_of(enrolment, snapshot.as_of)
    grid = snapshot.grid  # its states leave out the placement check, as the heat map does
    readings = {key: replace(standing.concept(key), state=grid.concept(key).state_at(0)) for key in content.index}
    units = [replace(unit, state=grid.unit(unit.key).state_at(0)) for unit in standing.units()]
    listed = {key for key, each in readings.items() if each.answers or len(readings) <= CONCEPTS_LISTED}
    weak = sorted((each for each in readings.values() if each.state is State.WEAK), key=lambda each: each.mastery)
    concept = readings.get(request.GET.get("concept", ""))
    page = paginate(request, history_of(enrolment, concept.key if concept else ""), ANSWERS_SHOWN)
    played = snapshot.activity().filter(source=Source.GAME).count()
    context = {
        "title": enrolment.user.name,
        "snapshot": snapshot,
        "enrolment": enrolment,
        "last_answer": snapshot.cohort.last_answer[0],
        "answers": max(standing.learner.turn - played, 0),
        "played": played,
        "complete": sum(each.complete for each in readings.values()),
        "judged": sum(each.has_evidence for each in readings.values()),
        "total": len(readings),
        "weak": weak,
        "weakest": weak[:WEAK_SHOWN],
        "units": [
            (unit, [readings[each.key] for each in content.concepts_by_unit[unit.key] if each.key in listed])
            for unit in units
        ],
        "skills": standing.skills(),
        "weeks": weeks_of(enrolment, snapshot.as_of),
        "answered": [each for each in readings.values() if each.answers],
        "concept": concept,
        "page": page,
        "entries": entries_of(page, content, request.reader),
    }
    return render(request, "insights/student.html", context)


def student_link(request: ClassRequest, enrolment: Enrolment) -> str:
    return format_html('<a href="{}">{}</a>', _address(enrolment), enrolment.user.name)


def progress_button(request: ClassRequest, enrolment: Enrolment) -> str:
    if enrolment.role != Role.STUDENT:
        return ""
    return format_html('<a class="button" href="{}">{}</a>', _address(enrolment), _("Mastery and history"))


def _address(enrolment: Enrolment) -> str:
    return reverse("insights:student", args=[enrolment.klass_id, enrolment.pk])
