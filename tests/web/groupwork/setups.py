"""Small themes over the school's course and a second one, of biology."""

from datetime import timedelta

from django.urls import reverse
from django.utils import timezone

from pathloom.engine.course import Concept, Course, Resource, Text, Unit
from pathloom.engine.themes.grouping import Mix
from pathloom.engine.themes.theme import Brief, Goal, Member, Reading, Step, Theme
from pathloom.formats.courses.bundle import CourseBundle
from pathloom.web.courses.api import create_course, publish
from pathloom.web.groupwork.api import assign, make_groups, start_project
from tests.web.school import task

COSTS, MARGIN, PITCH = (
    Member(f"money basics/{key}", name, "Money basics")
    for key, name in [("costs", "Costs"), ("margin", "Margin"), ("pitch", "Pitching")]
)
YEAST = Member("biology/yeast", "Yeast", "Biology", summary="A fungus that raises dough.")
BIOLOGY = Course(
    Text("Life"),
    subject="Biology",
    units=(Unit("life", Text("Life")),),
    concepts=(Concept("yeast", Text("Yeast"), "life", Text("酵母 feeds on sugar")),),
    tasks=(task("yeast-1", "yeast"),),
    resources=(Resource("dough", Text("Why dough rises"), ("yeast",), body=Text("Bubbles of gas")),),
)


def theme(title, *members, readings=(), goal=Goal.OVERVIEW):
    path = tuple(Step(each.id, 30, f"Look into {each.name}") for each in members)
    brief = Brief(title, goal=goal)
    return Theme(title, f"What makes {title} work?", brief, members, (), path, readings=readings, product="A poster")


def biology(school, now=None):
    now = now or timezone.now()
    course = create_course(school.teacher.user, CourseBundle(BIOLOGY), now=now)
    publish(course, by=school.teacher.user, now=now)
    return course


def bakery(school, other=None):
    readings = [Reading(str(school.course.pk), "sheet", "A worksheet", (COSTS.id,))]
    if other:
        readings.append(Reading(str(other.pk), "dough", "Why dough rises", (YEAST.id,)))
    return theme("a bakery", COSTS, YEAST, MARGIN, readings=tuple(readings))


def begun(school, *themes, now=None):
    """One group of the whole class, on the first theme."""
    now, by = now or timezone.now(), school.teacher.user
    project = start_project(school.klass, themes or [bakery(school)], by=by, now=now)
    [group] = make_groups(project, size=30, mix=Mix.MIXED, now=now)
    assign(group, project.options.first(), Goal.OVERVIEW, due=now + timedelta(days=14), by=by, now=now)
    return group


def url(name, group):
    ids = [group.project.klass_id, group.project_id, group.pk]
    return reverse(f"groupwork:{name}", args=ids[:2] if name in ("project", "mine") else ids)
