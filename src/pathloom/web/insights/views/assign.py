"""From a finding to the form that assigns review. The address names the finding, not its thousands of students."""

from collections.abc import Sequence
from typing import NamedTuple

from django.http import Http404, HttpResponse
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext as _

from pathloom.engine.insights.answer_groups import RIGHT
from pathloom.web.classes.api import STAFF, ClassRequest, Enrolment, class_view, students_of
from pathloom.web.game.api import Game
from pathloom.web.hosting.api import students_who_erred
from pathloom.web.insights.snapshot import Snapshot, snapshot_of
from pathloom.web.insights.task_findings import examine_tasks
from pathloom.web.insights.wrong_answers import students_who_gave
from pathloom.web.reviews.api import review_form_page
from pathloom.web.scenarios.api import concept_map

CONCEPTS_TICKED = 3
MOST_NAMED = 200  # students in an address


class Finding(NamedTuple):
    concepts: Sequence[str]
    students: list[Enrolment]
    text: str
    only_weak: bool = False


@class_view(STAFF)
def assign(request: ClassRequest) -> HttpResponse:
    finders = {
        "weak": _weak,
        "cause": _weak,
        "struggling": _struggling,
        "absent": _absent,
        "answer": _missed,
        "missed": _missed,
        "game": _erred_in_game,
    }
    found = finders.get(request.GET.get("who", ""), _named)(request, snapshot_of(request))
    return review_form_page(request, found.concepts, found.students, finding=found.text, only_weak=found.only_weak)


def _weak(request: ClassRequest, snapshot: Snapshot) -> Finding:
    key = request.GET.get("concept", "")
    if key not in snapshot.klass.content.index:
        raise Http404
    weakness = snapshot.weakness(key)
    titles = {"concept": request.reader.plain(weakness.concept.title)}
    if request.GET["who"] == "cause" and weakness.cause:
        titles["cause"] = request.reader.plain(weakness.cause.title)
        text = _("Ticked: the students who are weak on both “%(concept)s” and “%(cause)s”.") % titles
        return Finding([weakness.cause.key], snapshot.students_where(weakness.sharing), text)
    text = _("Ticked: the students who are weak on “%(concept)s”.") % titles
    return Finding([key], snapshot.students_where(weakness.concept.weak), text)


def _struggling(request: ClassRequest, snapshot: Snapshot) -> Finding:
    concepts = snapshot.grid.weak_concepts(snapshot.struggling)[:CONCEPTS_TICKED]
    concepts = concepts or _first_left(snapshot, snapshot.struggling)
    text = _("Ticked: the students who are struggling, and the concepts that hold most of them back.")
    return Finding(concepts, snapshot.students_at(snapshot.struggling), text, only_weak=True)


def _absent(request: ClassRequest, snapshot: Snapshot) -> Finding:
    text = _("Ticked: the students who are absent, and the first concept that most of them have left to do.")
    return Finding(_first_left(snapshot, snapshot.absent), snapshot.students_at(snapshot.absent), text)


def _missed(request: ClassRequest, snapshot: Snapshot) -> Finding:
    (examined,) = examine_tasks(snapshot, [request.GET.get("task", "")], request.reader)
    if request.GET["who"] == "answer" and examined.task:
        students = students_who_gave(snapshot, examined.task, request.GET.get("answer", ""))
        return Finding(examined.concept_keys, students, _("Ticked: the students who gave that wrong answer."))
    places = [each.place for each in examined.given if each.answer.group != RIGHT]
    text = _("Ticked: the students who missed that task when they first met it.")
    return Finding(examined.concept_keys, snapshot.students_at(places), text)


def _erred_in_game(request: ClassRequest, snapshot: Snapshot) -> Finding:
    """`concept` is the scenario's key for it."""
    asked, ours = request.GET.get("game", ""), request.GET.get("concept", "")
    game = request.klass.games.filter(pk=asked).first() if asked.isdecimal() and len(asked) < 18 else None
    hers = concept_map(request.klass).get(ours)
    if game is None or hers is None:
        raise Http404
    text = _("Ticked: the students who made an unsound decision on it in “%(game)s”.") % {"game": game.title}
    return Finding([hers], students_who_erred(game, ours, snapshot.students), text)


def review_mistake_button(request: ClassRequest, game: Game, concept: str) -> str:
    """In a tab of its own, since the form names students and the debrief is on the projector."""
    url = reverse("insights:assign", args=[game.klass_id], query={"who": "game", "game": game.pk, "concept": concept})
    warning = _("The next page shows students’ names.")
    return format_html(
        '<a class="button small" href="{}" target="_blank" data-warn="{}">{}</a>', url, warning, _("Assign review")
    )


def _named(request: ClassRequest, snapshot: Snapshot) -> Finding:
    """From the heat map or a student's page, which opens whatever section is in view."""
    ids = [each for each in request.GET.getlist("student")[:MOST_NAMED] if each.isdecimal() and len(each) < 18]
    named = Snapshot(snapshot.klass, students_of(snapshot.klass).filter(pk__in=ids), snapshot.now)
    places, content = range(len(named.cohort.students)), snapshot.klass.content
    unit = request.GET.get("unit", "")
    weak = [
        key
        for key in named.grid.weak_concepts(places)
        if unit not in content.unit_by_key or content.concept_by_key[key].unit == unit
    ]
    text = _("Ticked: the concepts on which they are weakest.") if weak else ""
    return Finding(weak[:CONCEPTS_TICKED], named.cohort.students, text, only_weak=len(places) > 1)


def _first_left(snapshot: Snapshot, places: Sequence[int]) -> list[str]:
    progress = [snapshot.cohort.progress[place] for place in places]
    for key in snapshot.to_practise(snapshot.now):
        if 2 * sum(key in hers and hers[key].completed_at is not None for hers in progress) <= len(progress):
            return [key]
    return []
