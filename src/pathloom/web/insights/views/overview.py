"""The teacher's home: what to reteach, and who needs her."""

from typing import Any

from django.db.models import Avg, Count, Q
from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from pathloom.web.classes.api import STAFF, ClassRequest, class_view
from pathloom.web.courses.api import Reader
from pathloom.web.insights.snapshot import SCORED, WEEK, Snapshot, snapshot_of, whole_class
from pathloom.web.insights.task_findings import find_broken, open_reports, tally_tasks
from pathloom.web.insights.wrong_answers import common_wrong_answers
from pathloom.web.learning.api import Source

WRONG_ANSWERS_SHOWN = 2
MOST_TALLIED = 100_000  # answers


@class_view(STAFF)
def overview(request: ClassRequest) -> HttpResponse:
    snapshot = snapshot_of(request)
    context: dict[str, Any] = {"title": _("Overview"), "snapshot": snapshot, "size": len(snapshot.cohort.students)}
    context["reports"] = open_reports(snapshot).count()
    context["broken"] = _count_broken(whole_class(request, snapshot), request.reader)
    if not any(snapshot.cohort.last_answer):
        content = request.klass.content
        openings = [day for unit in content.units if (day := request.klass.dates(unit.key).opens)]
        closed = not snapshot.to_practise(snapshot.now)
        context["opens"] = closed and min(openings, default=None)
        return render(request, "insights/first_steps.html", context)
    reteach = snapshot.reteach()
    wrong = common_wrong_answers(snapshot, [each.concept.key for each in reteach], request.reader, WRONG_ANSWERS_SHOWN)
    context |= {
        "figures": _figures(snapshot),
        "reteach": [(each, wrong[each.concept.key]) for each in reteach],
        "judged": snapshot.grid.judged.any(),
    }
    return render(request, "insights/overview.html", context)


def _figures(snapshot: Snapshot) -> dict[str, Any]:
    cohort, opened = snapshot.cohort, [] if snapshot.is_log else snapshot.to_practise(snapshot.as_of)
    complete = int(snapshot.grid.complete[[snapshot.grid.course.index[key] for key in opened]].sum())
    week = snapshot.activity().filter(snapshot.within(WEEK))
    played = Q(source=Source.GAME)
    return {
        **week.aggregate(
            active=Count("enrolment", distinct=True),
            answers=Count("pk", filter=~played),
            mean=Avg("score", filter=SCORED & ~played),
            played=Count("pk", filter=played),
        ),
        "open": len(opened),
        "complete": complete / len(cohort.students),
        "with_weakness": int(snapshot.grid.weak.any(axis=0).sum()),
    }


def _count_broken(snapshot: Snapshot, reader: Reader) -> int:
    """In a long log, only among the tasks that were answered this week."""
    short = snapshot.grid.diagnosis.answers.sum() <= MOST_TALLIED
    tallies = tally_tasks(snapshot.first_tries() if short else snapshot.latest_tries(WEEK))
    return len(find_broken(snapshot, tallies, reader))
