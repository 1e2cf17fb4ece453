from django.utils import timezone

from pathloom.web.profiles.api import profile_of
from tests.web.school import practise


def test_practice_is_evidence(school):
    practise(school.student, "costs", [True] * 4)
    assert profile_of(school.student.user, timezone.now()).evidence
