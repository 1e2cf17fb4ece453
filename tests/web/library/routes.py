from pathloom.web.courses.api import files_folder, whole_file
from tests.web.routing import TEACHER, Route


def with_file(school):
    with whole_file(files_folder(school.course.pk) / "unlisted.pdf") as path:
        path.write_bytes(b"%PDF-1.4")
    return [school.course.pk, "unlisted.pdf"]


ROUTES = {
    "library:file": Route(TEACHER, with_file, page=False),
}
