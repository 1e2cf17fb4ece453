import pytest
from django.urls import reverse
from django.utils import timezone

from pathloom.web.registry import api
from pathloom.web.registry.importing import clear_upload
from pathloom.web.registry.models import Background, Record, Upload
from pathloom.web.training.models import Edition, Seat
from tests.web.registry.importing import import_all, imported
from tests.web.registry.test_tables import HERS
from tests.web.school import client_of

JOBS = {"course-advice", "career-direction"}
WRONG = "student,course,term,grade\n007,ACC101,Fall 2023,28\n007,ENT201,Spring 2024,90\n007,LAW1,Fall 2025,50\n"


@pytest.fixture
def staff(school):
    client = client_of(school.staff)
    import_all(client)
    for job in JOBS:
        seat, now = Seat.objects.create(job=job), timezone.now()
        contest = seat.contests.create(status="done", size=100, seen=now)
        seat.editions.create(contest=contest, name="bpnn", number=1, fitted=now)
    return client


def serving():
    return set(Edition.objects.filter(retired="").values_list("seat__job", flat=True))


def test_erasing_a_student_takes_all_that_is_hers_and_the_models_fitted_on_it(school, staff, request):
    her, heard = api.student_of(school.student.user), []

    def hear(student, **_more):
        heard.append(student.user_id)

    api.records_erased.connect(hear)
    request.addfinalizer(lambda: api.records_erased.disconnect(hear))
    url = reverse("registry:erase", args=[her.pk])
    assert "Her number is 007" in staff.post(url, {"number": "7"}).text
    assert serving() == JOBS
    staff.post(url, {"number": "007"})
    assert (serving(), heard) == (set(), [school.student.user_id])
    assert [each.student.number for each in (Record.objects.get(), Background.objects.get())] == ["7", "7"]
    assert [each.name for each in api.terms()] == ["Fall 2019"]
    assert "007" not in str(list(Upload.objects.values_list("report")))
    assert "No student record is linked" in client_of(school.student).get(reverse("profiles:profile")).text


def test_taking_one_record_off_retires_nothing(school, staff):
    url = reverse("registry:record", args=[Record.objects.get(mark="82").pk])
    staff.post(url, {"term_name": "Fall 2023", "result": "passed", "removed": "on"})
    assert (serving(), len(api.taken_by(school.student.user))) == (JOBS, 1)
    assert 'value="Fall 2023"' in staff.get(url).text


def test_undoing_an_import_brings_back_what_it_replaced(school, staff):
    first = Upload.objects.get(kind="grades")
    assert imported(staff, "grades", WRONG)["overwritten"] == ["Row 2: 82% Passed becomes 28% Failed."]
    wrong = Upload.objects.latest("pk")
    assert "Only the latest" in staff.post(reverse("registry:undo", args=[first.pk])).text
    staff.post(reverse("registry:undo", args=[wrong.pk]))
    assert (api.taken_by(school.student.user), api.next_term().name, serving()) == (HERS, "Autumn 2024", set())
    clear_upload.call(wrong.pk)
    assert (api.taken_by(school.student.user), Record.objects.count()) == (HERS, 3)
    for each in (first, wrong, Upload.objects.get(kind="students")):
        assert "Only the latest" in staff.post(reverse("registry:undo", args=[each.pk])).text


def test_a_correction_outlasts_the_undoing_of_its_import(school, staff):
    imported(staff, "grades", WRONG)
    wrong = Upload.objects.latest("pk")
    url = reverse("registry:record", args=[Record.objects.get(mark="28").pk])
    staff.post(url, {"term_name": "Fall 2023", "result": "passed", "percent": 88})
    staff.post(reverse("registry:undo", args=[wrong.pk]))
    clear_upload.call(wrong.pk)
    assert [each.grade for each in api.taken_by(school.student.user)] == [0.88, None]
