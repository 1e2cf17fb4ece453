"""Reading the dashboard as its teacher, and filling a class quickly."""

import re
from html import unescape
from uuid import uuid4

from django.urls import reverse
from django.utils import timezone

from pathloom.engine.answers import Reason
from pathloom.web.courses.api import Question, Reader
from pathloom.web.learning.api import Source, answer_row, append
from tests.web.school import client_of


def get(school, name, *arguments, by=None, **query):
    url = reverse(name if ":" in name else f"insights:{name}", args=[school.klass.pk, *arguments])
    response = client_of(by or school.teacher).get(url, query)
    assert response.status_code == 200
    return response


def words(response):
    return " ".join(unescape(re.sub(r"<[^>]+>", " ", response.text)).split()).replace(" ,", ",")


def ticked(response, name):
    return set(re.findall(rf'name="{name}" value="([^"]+)" checked', response.text))


def ids(*students):
    return {str(student.pk) for student in students}


def answer(student, responses, *, now=None, seed=1, reason=Reason.CONTINUE):
    """First tries in practice, by task."""
    klass, now = student.klass, now or timezone.now()
    rows = [
        answer_row(
            Question(klass.content.task_by_key[key], seed, Reader(klass.course_id)),
            response,
            version_id=klass.version_id,
            key=uuid4().hex,
            source=Source.PRACTICE,
            occurred=now,
            reason=reason,
        )
        for key, response in responses.items()
    ]
    append(student, rows, now=now)


def work(student, concept, choices, **options):
    """One option for each of the concept's tasks in turn. "a" is right."""
    answer(student, {f"{concept}-{place}": choice for place, choice in enumerate(choices, 1)}, **options)
