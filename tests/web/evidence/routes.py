from django.utils import timezone

from pathloom.web.evidence.api import Document
from tests.web.routing import TEACHER, Route, in_class


def document(school):
    fields = {"origin": "survey", "subject": 1, "format": "csv", "title": "Answers", "status": "ready", "back": "/"}
    return [Document.objects.create(klass=school.klass, made=timezone.now(), **fields).pk]


ROUTES = {
    "evidence:document": Route(TEACHER, in_class(document)),
}
