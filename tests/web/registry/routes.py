from django.utils import timezone

from pathloom.engine.advising.catalogue import Listing
from pathloom.web.registry.api import add_activity, add_listings, add_student, ask_correction
from pathloom.web.registry.models import Entry, Upload
from tests.web.routing import ADVISING, REGISTRY, Route


def record(school):
    student = add_student("007", "Student", user=school.student.user, programme="Business")
    made = add_activity(student, "Debating", skills={"2.A.1.d": 0.5})
    ask_correction(student, made.key, "I led it.", now=timezone.now())
    return made


def entry(school):
    add_listings([Listing("ENT201", "New Ventures", skills={"2.A.1.d": 0.5})])
    return Entry.objects.get(code="ENT201")


def upload(school):
    report = {"new": 1, "left_out": ["Row 3."], "notes": ["A note."], "header": ["Code"], "shown": [["A"]]}
    return [Upload.objects.create(kind="catalogue", name="courses.csv", made=timezone.now(), report=report).pk]


ROUTES = {
    "registry:home": Route(ADVISING),
    "registry:assignments": Route(REGISTRY),
    "registry:students": Route(REGISTRY, lambda school: record(school) and []),
    "registry:student": Route(REGISTRY, lambda school: [record(school).student_id]),
    "registry:erase": Route(REGISTRY, lambda school: [record(school).student_id]),
    "registry:undo": Route(REGISTRY, upload),
    "registry:record": Route(REGISTRY, lambda school: [record(school).pk]),
    "registry:catalogue": Route(REGISTRY, lambda school: entry(school) and []),
    "registry:entry": Route(REGISTRY, lambda school: [entry(school).pk]),
    "registry:choose": Route(REGISTRY, lambda school: ["grades"]),
    "registry:upload": Route(REGISTRY, upload),
}
