from dataclasses import replace

from django.urls import reverse

from pathloom.engine.course import Resource, Text
from pathloom.web.classes.api import Class
from tests.web.school import client_of, small_course


def test_a_concepts_page_keeps_staff_only_resources_from_students(school, monkeypatch):
    note = Resource("note", Text("Marking guide"), ("costs",), body=Text("The answer is four"), staff_only=True)
    course = small_course()
    monkeypatch.setattr(Class, "content", replace(course, resources=(*course.resources, note)))
    page = client_of(school.student).get(reverse("learning:concept", args=[school.klass.pk, "costs"])).text
    assert "A worksheet" in page
    assert "Marking guide" not in page and "The answer is four" not in page
