"""What to do now."""

from django.http import HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import gettext as _

from pathloom.engine.answers import Reason
from pathloom.engine.diagnosis.mastery import State
from pathloom.engine.tutoring.tutor import path_to
from pathloom.web.classes.api import STUDENTS, ClassRequest, class_view
from pathloom.web.learning.answering import explain
from pathloom.web.learning.due import tasks_this_week, what_is_due
from pathloom.web.learning.mastery import Standing, standing_of
from pathloom.web.learning.rounds import coming_next, goal_of, has_checks

PLACEMENT_UNTIL = 5  # tasks of practice, after which the check is no longer offered
SHOWN = 4


@class_view(STUDENTS)
def today(request: ClassRequest) -> HttpResponse:
    now = timezone.now()
    standing = standing_of(request.me, now)
    klass = request.me.klass
    choice = coming_next(request.me, standing, now)
    readings = [standing.concept(concept.key) for concept in klass.content.concepts]
    needy = [each for each in readings if each.state is State.WEAK or standing.is_fading(each.key)]
    opened = klass.open_concepts(now)
    extra = [each for each in readings if each.key in opened and klass.content.practice_tasks[each.key]]
    openings = [day for unit in klass.content.units if (day := klass.dates(unit.key).opens) and day > now]
    goal, week = goal_of(request.me), tasks_this_week(request.me, now)
    complete = sum(each.complete for each in readings)
    context = {
        "title": _("Today"),
        "now": now,
        "next": choice and standing.concept(choice.concept),
        "why": choice and explain(klass, request.reader, choice.reason, choice.because),
        "placement": choice and _offers_placement(request, standing),
        "extra": min(extra, key=lambda each: each.mastery, default=None),
        "opens": min(openings, default=None),
        "week": week,
        "week_share": week / (klass.weekly_goal or 1),
        "complete": complete,
        "total": len(readings),
        "course_share": complete / max(len(readings), 1),
        "due": what_is_due(request, standing, now),
        "needy": sorted(needy, key=lambda each: each.mastery)[:SHOWN],
        "goal": goal and standing.concept(goal),
        "steps": len(path_to(standing.model, standing.learner, standing.diagnosis, goal)),
    }
    return render(request, "learning/today.html", context)


def _offers_placement(request: ClassRequest, standing: Standing) -> bool:
    practised = sum(record.tasks for record in standing.learner.concepts.values())
    if not (request.klass.placement and has_checks(request.klass)) or practised >= PLACEMENT_UNTIL:
        return False
    return not request.me.rounds.filter(reason=Reason.PLACEMENT).exclude(ended=None).exists()
