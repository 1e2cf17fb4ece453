"""What the demo's students enjoy, and what they are aiming for. The newcomer has said nothing yet."""

from datetime import datetime
from random import Random

from django.db import transaction

from pathloom.engine.careers.occupation import RIASEC
from pathloom.engine.careers.plans import make_plan
from pathloom.web.accounts.api import User
from pathloom.web.careers import api as careers
from pathloom.web.classes.api import Class, students_of
from pathloom.web.profiles.api import (
    Audience,
    profile_of,
    set_interests,
    set_ratings,
    set_sharing,
    set_topics,
    shared_by,
)
from pathloom.web.registry.api import student_of

HER_ANSWERS = ((2, 2, 1, 2), (4, 3, 3, 3), (4, 3, 4, 3), (3, 3, 4, 2), (5, 5, 5, 4), (2, 1, 2, 3))  # by RIASEC
HER_RATINGS = {"2.B.1.c": 0.75, "2.B.1.d": 0.5, "2.B.5.b": 0.25}  # persuasion, negotiation and managing money
HER_STEPS = ("Interview five stallholders about unsold food", "Ask a founder for half an hour of advice")
LIKINGS = {  # of each programme's typical student, in the order of RIASEC
    "Business": (0.2, 0.4, 0.4, 0.5, 0.8, 0.5),
    "Finance": (0.2, 0.6, 0.2, 0.3, 0.6, 0.8),
    "Computing": (0.5, 0.8, 0.3, 0.2, 0.3, 0.6),
    "Engineering": (0.8, 0.7, 0.3, 0.2, 0.3, 0.4),
    "Design and media": (0.3, 0.4, 0.9, 0.4, 0.5, 0.2),
    "Social sciences": (0.2, 0.5, 0.4, 0.9, 0.5, 0.3),
}
GOALS = {
    "Business": "marketing-manager",
    "Finance": "financial-analyst",
    "Computing": "software-developer",
    "Engineering": "energy-engineer",
    "Design and media": "ux-designer",
    "Social sciences": "hr-specialist",
}


@transaction.atomic
def tell_interests(klass: Class, now: datetime) -> None:
    """Two in three have answered the questionnaire."""
    rng = Random(3)
    first, *others = _users(klass)
    if not profile_of(first, now).interests:
        items = [item for kind in RIASEC for item in careers.questionnaire().items_of(kind)]
        points = [point for scale in HER_ANSWERS for point in scale]
        careers.save_answers(first, {item.key: point for item, point in zip(items, points, strict=True)})
        careers.score_interests(first)
        set_ratings(first, HER_RATINGS)
        set_topics(first, "start-ups, marketing, user experience")
    for user in others[:-1]:
        if rng.random() < 2 / 3 and (student := student_of(user)):
            liking = (min(max(rng.gauss(mean, 0.15), 0), 1) for mean in LIKINGS[student.programme])
            set_interests(user, [round(16 * each) / 16 for each in liking])  # in the questionnaire's steps


@transaction.atomic
def choose_goals(klass: Class, now: datetime) -> None:
    """The demo student is halfway through her plan. A goal that a visitor has chosen stays."""
    first, *others = _users(klass)
    if careers.goal_of(first):
        return
    careers.set_goal(first, "founder", now=now)
    set_sharing(first, Audience.ADVISER, {*shared_by([first], Audience.ADVISER)[first.pk], "career"})
    if plan := careers.plan_of(first, now):
        concepts = [each for each in plan.openings.open.values() if each.kind == "concept"]
        for step in make_plan(plan.standing.gaps, concepts, 1).steps:
            plan.add_opening(step.opening.kind, step.opening.key)
        for title in HER_STEPS:
            plan.add_own(title)
        lines = plan.lines()
        # She cannot have done next term's courses, and her ticks should leave practice for a visitor to try.
        doable = [line for line in lines if line.kind not in ("course", "concept")]
        for line in doable[: len(lines) // 2]:
            careers.tick_step(first, line.id, now=now)
    for user in others[:-1:6]:
        if student := student_of(user):
            careers.set_goal(user, GOALS[student.programme], now=now)


def _users(klass: Class) -> list[User]:
    return [each.user for each in students_of(klass).select_related("user").order_by("pk")]
