from dataclasses import replace

from django.core.files.base import ContentFile
from django.utils import timezone

from pathloom.formats.courses.writing import course_zip
from pathloom.web.authoring.api import Kind, change_part
from pathloom.web.authoring.models import Upload
from pathloom.web.courses.api import draft_bundle
from tests.web.routing import ANY_TEACHER, STAFF, TEACHER, Route, in_class


def in_course(*more):
    return lambda school: [school.course.pk, *more]


def with_new_key(*more):
    def arguments(school):
        change_part(
            school.course, Kind.TASK, "pitch-numeric", lambda task: replace(task, answer="3 * n"), now=timezone.now()
        )
        return [school.course.pk, *more]

    return arguments


def upload(school):
    file = ContentFile(course_zip(draft_bundle(school.course)), "course")
    return [Upload.objects.create(user=school.teacher.user, name="course.zip", file=file).pk]


PLAIN = (
    "outline tasks skills new_unit new_concept new_task new_resource new_skill images languages preview "
    "versions course editors upload_into delete"
)
ROUTES = {
    "authoring:list": Route(ANY_TEACHER),
    "authoring:new": Route(ANY_TEACHER),
    "authoring:adopt": Route(ANY_TEACHER, post={}),
    "authoring:upload": Route(ANY_TEACHER),
    "authoring:check_upload": Route(TEACHER, upload),
    "authoring:of_class": Route(STAFF, in_class()),
    **{f"authoring:{name}": Route(TEACHER, in_course()) for name in PLAIN.split()},
    "authoring:unit": Route(TEACHER, in_course("money")),
    "authoring:concept": Route(TEACHER, in_course("margin")),
    "authoring:task": Route(TEACHER, in_course("pitch-numeric")),
    "authoring:resource": Route(TEACHER, in_course("sheet")),
    "authoring:skill": Route(TEACHER, in_course("finance")),
    "authoring:table": Route(TEACHER, in_course("margin")),
    "authoring:duplicate": Route(TEACHER, in_course("costs-1"), post={}),
    "authoring:move": Route(TEACHER, in_course("unit"), post={"move": "up people money"}),
    "authoring:remove": Route(TEACHER, in_course("concept", "costs")),
    "authoring:pick_image": Route(TEACHER, in_course(), page=False),
    "authoring:remove_image": Route(TEACHER, in_course(), post={"name": "box.svg"}),
    "authoring:markdown": Route(TEACHER, in_course(), post={"source": "*Hello*"}),
    "authoring:language": Route(TEACHER, in_course("zh-hans")),
    "authoring:translate": Route(TEACHER, in_course("zh-hans", "task", "costs-1")),
    "authoring:preview_concept": Route(TEACHER, in_course("costs")),
    "authoring:preview_task": Route(TEACHER, in_course("pitch-matching")),
    "authoring:publish": Route(TEACHER, with_new_key()),
    "authoring:version": Route(TEACHER, in_course(1)),
    "authoring:download_version": Route(TEACHER, in_course(1), page=False),
    "authoring:restore": Route(TEACHER, with_new_key(1)),
    "authoring:remove_editor": Route(TEACHER, lambda school: [school.course.pk, school.teacher.user_id], post={}),
    "authoring:download": Route(TEACHER, in_course(), page=False),
}
