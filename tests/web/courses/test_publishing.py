from dataclasses import replace

import pytest
from django.utils import timezone

from pathloom.engine.course import Text
from pathloom.errors import InputError
from pathloom.web.courses.api import Course, adopt_built_in_course, change_draft, image_url, publish, read_draft
from tests.web.school import client_of


def test_a_cycle_is_named_and_nothing_is_published(school):
    def looped(draft):
        return replace(draft, concepts=(replace(draft.concepts[0], prerequisites=("margin",)), *draft.concepts[1:]))

    change_draft(school.course, looped, now=timezone.now())
    with pytest.raises(InputError, match=r"Costs.*Margin"):
        publish(school.course, by=school.teacher.user, now=timezone.now())
    assert school.course.versions.count() == 1


def test_two_editors_changes_both_hold_and_neither_publishes_what_she_has_not_seen(school):
    mine, hers, now = Course.objects.get(pk=school.course.pk), school.course, timezone.now()
    change_draft(mine, lambda draft: replace(draft, title=Text("Mine")), now=now)
    change_draft(hers, lambda draft: replace(draft, credit=Text("Hers")), now=now)
    assert (read_draft(hers).title.main, read_draft(hers).credit.main) == ("Mine", "Hers")
    with pytest.raises(InputError, match="changed the draft"):
        publish(mine, by=school.teacher.user, now=now)


def test_each_teacher_gets_one_copy_of_the_built_in_course(school):
    teachers = [school.teacher.user, school.teacher.user, school.other_teacher.user]
    first, again, other = (adopt_built_in_course(teacher, now=timezone.now()) for teacher in teachers)
    assert first == again != other


def test_an_image_cannot_run_or_be_guessed_at(school):
    client, url = client_of(school.student), image_url(school.course.pk, "box.svg")
    assert client.get(url)["Content-Security-Policy"].startswith("sandbox")
    borrowed = url.replace(f"/images/{school.course.pk}/", f"/images/{school.other_class.course_id}/")
    assert client.get(borrowed).status_code == 404
