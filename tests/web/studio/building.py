"""Small chapters of our own, and a teacher at work in the studio."""

import io
import zipfile
from dataclasses import replace

from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from django.utils import timezone

from pathloom.engine.course import Text, Unit
from pathloom.formats.courses.bundle import CourseBundle
from pathloom.web.authoring.api import put_part
from pathloom.web.courses.api import Content, Course, change_draft, create_course, read_draft
from pathloom.web.studio.api import ProposalKind, Verdict, add_files, files_of, finding_of
from tests.web.imports.uploading import run_jobs
from tests.web.school import client_of, person

COSTS = """# Costs

A **fixed cost** is an expense that stays the same however much a firm sells. Rent is a fixed cost.

A **variable cost** is an expense that rises with every unit that a firm makes. Flour is a variable cost for a bakery.

A **sunk cost** is money that was already spent and cannot be recovered. A sunk cost should not sway a decision.
"""
PROFIT = """# Profit

The **contribution margin** is the price of one unit less its variable cost. A high contribution margin repays a
fixed cost sooner.

The **break-even point** is the level of sales at which a firm makes neither a profit nor a loss. To find the
break-even point, divide the fixed cost by the contribution margin.
"""
STANDARDS = """code,statement,grade
B.1,Define a fixed cost.,9
B.2,Evaluate whether a firm reaches its break-even point.,10
B.3,Design a logo.,10
"""


def upload(name, content):
    return SimpleUploadedFile(name, content.encode() if isinstance(content, str) else content)


def zipped(files):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


class Desk:
    """A teacher with an empty course."""

    def __init__(self):
        self.teacher = person("author", is_teacher=True)
        self.client = client_of(self.teacher)
        self.course = create_course(self.teacher, CourseBundle(Content(Text("Money"))), now=timezone.now())

    def url(self, name, *more):
        return reverse(name if ":" in name else f"studio:{name}", args=[self.course.pk, *more])

    def page(self, name, **query):
        return self.client.get(self.url(name), query).text

    def post(self, name, data, *more):
        response = self.client.post(self.url(name, *more), data, follow=True)
        run_jobs()
        return response.text

    def add(self, files, *, run=True, **options):
        repeats = add_files(self.course, [upload(*each) for each in files.items()], now=timezone.now(), **options)
        if run:
            run_jobs()
        return repeats

    def file(self, name):
        return files_of(self.course).get(name=name)

    def names(self):
        return [each.name for each in files_of(self.course)]

    def draft(self):
        return read_draft(Course.objects.get(pk=self.course.pk))

    def change(self, change):
        change_draft(Course.objects.get(pk=self.course.pk), change, now=timezone.now())

    def open(self, kind=ProposalKind.CONCEPT):
        rows = self.course.proposals.filter(kind=kind, verdict=Verdict.OPEN).order_by("position", "key")
        return [row.key for row in rows]

    def found(self, key):
        return finding_of(self.course.proposals.get(kind=ProposalKind.CONCEPT, key=key)).concept

    def rule(self, key, verdict, merged_into=""):
        assert self.course.proposals.filter(key=key).update(verdict=verdict, merged_into=merged_into) == 1

    def accept(self, *keys, **changes):
        for key in keys or self.open():
            concept = replace(self.found(key), **changes)
            self.change(lambda draft: put_part(put_part(draft, Unit(concept.unit, Text("Unit"))), concept))  # noqa: B023
            self.rule(key, Verdict.ACCEPTED)


class Killed(BaseException):
    """Stands for the end of the worker's process: nothing catches it."""
