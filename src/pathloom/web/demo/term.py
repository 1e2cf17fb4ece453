"""Five weeks of a simulated term."""

from dataclasses import replace
from datetime import datetime, timedelta
from random import Random

from django.db import transaction

from pathloom.content import BUILT_IN_COURSE
from pathloom.engine.tutoring.simulated import GradualLearner
from pathloom.formats.courses.reading import read_course
from pathloom.web.accounts.api import User, new_user
from pathloom.web.classes.api import Class, Role, add_member, apply_roster, create_class, students_of
from pathloom.web.courses.api import Content, install_built_in_course
from pathloom.web.demo import events
from pathloom.web.demo.careers import open_careers
from pathloom.web.demo.events import DAY
from pathloom.web.demo.experiment import open_experiment
from pathloom.web.demo.games import hold_games
from pathloom.web.demo.lms.joining import open_lms
from pathloom.web.demo.office import open_office
from pathloom.web.demo.people import DOORS, roster
from pathloom.web.demo.portal import open_portal
from pathloom.web.demo.pupils import Pupil, catch_up, practise_together, save_practice
from pathloom.web.demo.reading import open_library
from pathloom.web.demo.studio import open_studio
from pathloom.web.demo.surveys import open_surveys
from pathloom.web.demo.themes import open_themes
from pathloom.web.training.api import refit

DAYS = 35
MORNING = timedelta(hours=9)
UNIT_DAYS = 10
TEST_DAY, WORK_DAY, REVIEW_DAY = 14, 23, 26
# The demo's copy of the course has one wrong key, for the teacher to find and fix.
MISKEYED = "spotting-problems-1"  # early and easy, so that well over enough students meet it
# Concepts that one misconception spoils together, and the share of the class that holds it.
MISCONCEPTIONS = {
    ("market-sizing",): 0.35,
    ("experiment-design", "conversion-funnels", "pivoting"): 0.3,
    ("cost-structure", "pricing"): 0.3,
    ("innovation-types",): 0.12,
    ("value-proposition",): 0.1,
}


@transaction.atomic
def build_demo(now: datetime) -> Class:
    rng = Random(1)
    start = (now - MORNING).replace(hour=0, minute=0, second=0, microsecond=0) + MORNING - DAYS * DAY
    bundle = read_course(BUILT_IN_COURSE)
    teacher = new_user(DOORS["teacher"], "Dr Ada Reyes", is_teacher=True, is_admin=True)
    assistant = new_user("assistant", "Ben Carter")
    User.objects.bulk_create([teacher, assistant])
    course = install_built_in_course(teacher, replace(bundle, course=_miskeyed(bundle.course)), now=start)
    unit_days = {
        unit.key: [(start + (place * UNIT_DAYS + offset) * DAY).date().isoformat() for offset in (0, UNIT_DAYS + 3)]
        for place, unit in enumerate(bundle.course.units)
    }
    klass = create_class(teacher, course, now=start, name="Entrepreneurship 101", simulated=True, unit_days=unit_days)
    add_member(klass, assistant, Role.ASSISTANT, now=start)
    apply_roster(klass, roster(), now=start)
    pupils = _pupils(klass, bundle.course, start, rng)
    for day in range(DAYS):
        _run_day(klass, teacher, pupils, day, start + day * DAY, rng)
    save_practice(pupils, now)
    for pupil in pupils:
        last = pupil.student.log.order_by("-occurred").values_list("occurred", flat=True).first()
        User.objects.filter(pk=pupil.student.user_id).update(last_login=last)
    events.set_test(klass, "Quiz 2: customers", slice(1, 2), start + (DAYS - 1) * DAY, days=6)
    events.set_review(klass, teacher, "experiment-design", pupils, start + DAYS * DAY, also=pupils[:1])
    events.report_task(klass, MISKEYED, "The worked solution agrees with my answer, but I was marked wrong.")
    events.play_other_game(pupils[1], now)
    hold_games(klass, pupils, now)
    open_library(klass, pupils[0].student, now)
    open_surveys(klass)
    open_studio(teacher, now)
    open_themes(klass, now)
    open_experiment(klass, now)
    open_careers(klass, now)
    open_portal(klass, now)
    open_lms(klass, now)
    open_office(klass, now)
    refit(klass, now)
    return klass


def _run_day(klass: Class, teacher: User, pupils: list[Pupil], day: int, morning: datetime, rng: Random) -> None:
    here = [pupil for pupil in pupils if pupil.is_here(morning)]
    if day in (TEST_DAY, WORK_DAY, REVIEW_DAY):
        save_practice(pupils, morning)
        keen = [pupil for pupil in here if pupil is pupils[0] or rng.random() < 0.5 + pupil.diligence]
        if day == TEST_DAY:
            test = events.set_test(klass, "Quiz 1: opportunities", slice(0, 1), morning, days=1)
            events.sit_test(test, keen, morning, rng)
        elif day == WORK_DAY:
            events.run_work(klass, teacher, keen, morning, rng)
        else:
            review = events.set_review(klass, teacher, "market-sizing", pupils, morning)
            for pupil in keen:
                events.do_review(review, pupil, morning + timedelta(minutes=1), rng)
        catch_up(here)
    practising = [pupil for pupil in here if rng.random() < pupil.diligence]
    practise_together(klass, practising, start=morning + timedelta(hours=rng.randint(4, 12)), tasks=8, rng=rng)


def _pupils(klass: Class, content: Content, start: datetime, rng: Random) -> list[Pupil]:
    """Most work steadily, some find it hard, a few stop coming, and the last has not begun."""
    pupils = []
    for place, student in enumerate(students_of(klass).order_by("pk")):
        mind = GradualLearner(content, known=rng.choice([0, 0.1, 0.2, 0.3]), seed=place)
        pupil = Pupil(student, mind, diligence=rng.uniform(0.3, 0.6))
        pupil.blocks = {key for keys, share in MISCONCEPTIONS.items() if rng.random() < share for key in keys}
        if place % 10 == 4:
            mind.pace /= 3
        if place % 15 == 7:
            pupil.leaves = start + rng.randint(8, 22) * DAY
        pupils.append(pupil)
    pupils[0].blocks, pupils[0].diligence = {"experiment-design", "conversion-funnels"}, 0.5
    pupils[-1].leaves = start
    return pupils


def _miskeyed(content: Content) -> Content:
    task = content.task_by_key[MISKEYED]
    wrong = next(option for option in reversed(task.options) if not option.correct)
    task = replace(task, options=tuple(replace(option, correct=option is wrong) for option in task.options))
    return replace(content, tasks=tuple(task if each.key == MISKEYED else each for each in content.tasks))
