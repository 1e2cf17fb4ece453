from dataclasses import replace

import pytest
from django.utils import timezone

from pathloom.web.authoring.api import Kind, change_part
from tests.web.authoring.editor import Editor


@pytest.fixture
def editor(school):
    return Editor(school.teacher, school.course)


@pytest.fixture
def colleague(school):
    school.course.editors.add(school.other_teacher.user)
    return Editor(school.other_teacher, school.course)


@pytest.fixture
def set_fields(school):
    """Changes a part of the draft without a page."""

    def change(kind_of_part, key, /, **fields):
        return change_part(
            school.course, Kind(kind_of_part), key, lambda part: replace(part, **fields), now=timezone.now()
        )

    return change
