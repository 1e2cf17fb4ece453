from django.utils import timezone

from pathloom.web.evidence.api import Document
from tests.web.evidence.studies import ask, imported, previewed, short_survey
from tests.web.routing import STAFF, TEACHER, Route, in_class
from tests.web.surveys.setups import crowd


def answered(school):
    survey = short_survey(school.klass)
    ask(survey, "Before", crowd(school.klass, 5))
    return [survey.pk]


def document(school):
    fields = {"origin": "survey", "subject": 1, "format": "report", "title": "Answers", "back": "/"}
    return [
        Document.objects.create(klass=school.klass, made=timezone.now(), error="Too few.", status="failed", **fields).pk
    ]


ROUTES = {
    "evidence:results": Route(STAFF, in_class(answered)),
    "evidence:report": Route(TEACHER, in_class(answered)),
    "evidence:new_upload": Route(TEACHER, in_class()),
    "evidence:upload": Route(TEACHER, in_class(lambda school: [previewed(school).pk])),
    "evidence:upload_report": Route(TEACHER, in_class(lambda school: [imported(school).pk])),
    "evidence:document": Route(STAFF, in_class(document)),
}
