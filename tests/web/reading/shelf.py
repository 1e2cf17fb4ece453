"""A class whose library holds every kind of resource, some of them hidden."""

from dataclasses import replace
from datetime import timedelta

from django.urls import reverse
from django.utils import timezone

from pathloom.engine.course import Resource, Text
from pathloom.web.courses import api as courses
from tests.web.school import PICTURE

RESOURCES = (
    Resource("sheet", Text("A worksheet"), ("costs",), body=Text("Add up the <b>rent</b> first"), level=1, minutes=4),
    Resource(
        "talk", Text("A talk"), ("margin",), file="talk.webm", seconds=2, level=2, minutes=20, keywords=("music",)
    ),
    Resource("chart", Text("A chart"), ("break-even", "pitch"), file="chart.svg", keywords=("盈亏平衡",)),
    Resource("book", Text("A chapter"), ("margin",), file="book.pdf", page=3, minutes=10),
    Resource("site", Text("A site"), (), url="https://example.org/page"),
    Resource("guide", Text("Secret guide"), ("costs",), file="guide.pdf", body=Text("rent"), staff_only=True),
    Resource("later", Text("Secret until then"), ("pitch",), file="later.pdf", body=Text("rent")),
)
OPEN = ["sheet", "talk", "chart", "book", "site"]


def stock(school, files=None):
    """Publishes the resources, and closes the unit "people" for a week."""
    now = timezone.now()
    for name in (each.file for each in RESOURCES if each.file):
        (courses.files_folder(school.course.pk) / name).write_bytes((files or {}).get(name, PICTURE))
    courses.change_draft(school.course, lambda draft: replace(draft, resources=RESOURCES), now=now)
    courses.publish(courses.Course.objects.get(pk=school.course.pk), by=school.teacher.user, now=now)
    school.klass.refresh_from_db()
    school.klass.unit_days = {"people": [str((now + timedelta(days=7)).date()), ""]}
    school.klass.save()
    for member in (school.student, school.classmate, school.teacher, school.assistant):
        member.klass = school.klass
    return school


def url(school, name, *more):
    return reverse(name if ":" in name else f"reading:{name}", args=[school.klass.pk, *more])
