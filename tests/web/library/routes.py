from django.utils import timezone

from pathloom.web.courses.api import files_folder
from pathloom.web.library.api import add_resources
from tests.web.routing import TEACHER, Route
from tests.web.studio.building import upload


def with_file(school):
    (files_folder(school.course.pk) / "unlisted.pdf").write_bytes(b"%PDF-1.4")
    return [school.course.pk, "unlisted.pdf"]


def with_report(school):
    add_resources(school.course, [upload("margin.md", "Price less cost."), upload("empty.txt", "")], now=timezone.now())
    return [school.course.pk]


ROUTES = {
    "library:library": Route(TEACHER, with_report),
    "library:file": Route(TEACHER, with_file, page=False),
}
