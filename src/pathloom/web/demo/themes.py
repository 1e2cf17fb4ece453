"""A small second class at work on a theme. A job makes it after the site opens, so that the demo starts no later."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from random import Random

from django.db import transaction
from django_tasks import task

from pathloom.engine.course import Relation, RelationKind
from pathloom.engine.themes.grouping import Mix
from pathloom.engine.themes.theme import Brief, Goal
from pathloom.engine.tutoring.simulated import GradualLearner
from pathloom.web.accounts.api import User
from pathloom.web.classes.api import Class, Enrolment, Role, add_member, create_class, students_of
from pathloom.web.courses.api import Content, Course, change_draft
from pathloom.web.demo.events import DAY
from pathloom.web.demo.pupils import Pupil, answer_on, save_practice
from pathloom.web.groupwork import api as groupwork
from pathloom.web.linking.api import add_sample_subjects, ask_for_links
from pathloom.web.reading.api import record_finish, record_view
from pathloom.web.themes.api import designer_of, save_theme

SIZE, READINGS, ANSWERS = 12, 14, 3
# Each group's name, its students' other wish, and the subjects that they read.
GROUPS = {
    Goal.INQUIRY: ("Science group", Goal.MODELLING, {"Biology", "Chemistry", "Mathematics"}),
    Goal.CULTURE: ("Culture group", Goal.MAKING, {"History", "Literature", "Geography"}),
}
SLIP = Relation("imagery", RelationKind.APPLIES_TO, "reaction-rates")  # wrong, for the search to find
NOTES = ("We compared our notes and agreed.", "I wrote this up in our shared folder.")


def open_themes(klass: Class, now: datetime) -> None:
    run_theme.enqueue(klass.pk, now.isoformat())


@task(queue_name="training")
def run_theme(class_id: int, until: str) -> None:
    """Each part is one short transaction, or changes nothing when it is done again."""
    first, now = Class.objects.get(pk=class_id), datetime.fromisoformat(until)
    teacher, start = first.enrolments.filter(role=Role.TEACHER).earliest("pk").user, now - 21 * DAY
    course = add_sample_subjects(teacher, start)
    klass = course.classes.first() or _open_class(teacher, course, first, start)
    designer = designer_of(teacher)
    for theme in designer.design(Brief("food truck")).themes[:1]:
        save_theme(teacher, theme, now=start, klass=first, token="demo-truck")
    asked = [sorted({"Biology", *subjects}) for _name, _wish, subjects in GROUPS.values()]
    asked.append(sorted({each.subject for each in klass.content.concepts}))
    themes = [designer.design(Brief("pea", subjects=tuple(subjects))).themes[0] for subjects in asked]
    save_theme(teacher, themes[0], now=start + DAY, klass=klass, token="demo-pea")
    save_theme(teacher, themes[1], now=start, klass=klass, token="demo-pea-culture")
    project = groupwork.start_project(klass, themes, by=teacher, now=start, title="The pea project", token="demo")
    if not project.groups.exists():
        _begin(project, teacher, now)
    groupwork.fit_course(course.pk, now)
    change_draft(course, _with_slip, now=now)
    ask_for_links(teacher)


def _with_slip(draft: Content) -> Content:
    return draft if SLIP in draft.relations else replace(draft, relations=(*draft.relations, SLIP))


@transaction.atomic
def _open_class(teacher: User, course: Course, first: Class, start: datetime) -> Class:
    klass = create_class(teacher, course, now=start, name="Peas across the subjects", simulated=True, placement=False)
    for place, known in enumerate(students_of(first).order_by("pk")[:SIZE]):
        student, goal = add_member(klass, known.user, Role.STUDENT, now=start), list(GROUPS)[place % 2]
        groupwork.set_ways(student, [goal, GROUPS[goal][1]] if place % 3 == 0 else [goal])
        _read(student, GROUPS[goal][2], start, Random(place))
    return klass


def _read(student: Enrolment, subjects: set[str], start: datetime, rng: Random) -> None:
    """Mostly in her own subjects, where some texts appeal to everybody more than others."""
    content = student.klass.content
    hers = {each.key for each in content.concepts if each.subject in subjects}
    appeal = {
        each.key: 2 * Random(each.key).random() + rng.random() + (each.concepts[0] in hers)
        for each in content.resources
        if each.concepts and not each.staff_only
    }
    for key in sorted(appeal, key=appeal.__getitem__)[-READINGS:]:
        moment = start + rng.uniform(1, 9) * DAY
        record_view(student, key, now=moment)
        if rng.random() < 0.3:
            record_finish(student, key, now=moment + DAY / 100)


@transaction.atomic
def _begin(project: groupwork.Project, teacher: User, now: datetime) -> None:
    start, options = now - 10 * DAY, list(project.options.all())
    due = (now + 12 * DAY).replace(hour=23, minute=59, second=59, microsecond=0)
    for group in groupwork.make_groups(project, size=SIZE // 2, mix=Mix.MIXED, now=start):
        goal = Goal(group.goal)
        group.name = GROUPS[goal][0]
        group.save(update_fields=["name"])
        groupwork.assign(group, options[list(GROUPS).index(goal)], goal, due=due, by=teacher, now=start)
        _work(group, list(groupwork.members_of(group).order_by("pk")), start, is_science=goal is Goal.INQUIRY)
        if goal is Goal.INQUIRY:
            text = "A good start. Keep your raw counts, since you will need them for the final product."
            groupwork.comment(group, text, by=teacher, now=now - 2 * DAY)


def _work(group: groupwork.Group, students: Sequence[Enrolment], start: datetime, *, is_science: bool) -> None:
    """The science group is about halfway, with one student stuck. One of the culture group has not begun."""
    klass, path, rng = group.project.klass, group.path, Random(group.name)
    keys = {each.title.main: each.key for each in klass.content.concepts}
    for place, student in enumerate(students if is_science else students[:-1]):
        student.klass, is_stuck = klass, is_science and place == 2
        pupil = Pupil(student, GradualLearner(klass.content, known=0.7, seed=student.pk), diligence=1)
        reached = max(1, len(path) // (2 if is_science else 3) - place % 2)
        for number, stop in enumerate(path[: reached + is_stuck]):
            moment, status = start + (4 + 5 * number / len(path) + rng.random() / 4) * DAY, groupwork.Status.DONE
            note = NOTES[number % len(NOTES)] if place == number else ""
            if number == reached:
                status, note = groupwork.Status.STUCK, "I don't see how this follows from the step before."
                pupil.blocks = set(keys.values())
            if stop.title in keys:
                answer_on(klass, pupil, keys[stop.title], start=moment, tasks=ANSWERS, rng=rng)
            groupwork.mark_step(student, group, stop.key, status, note=note, now=moment + DAY / 48)
        save_practice([pupil], start + 10 * DAY)
