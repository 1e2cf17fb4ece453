from dataclasses import replace
from datetime import UTC, date, datetime

from django.urls import reverse
from django.utils import timezone

from pathloom.engine.course import Text
from pathloom.engine.settings import Settings
from pathloom.web.classes.api import Class, students_of
from pathloom.web.courses.api import change_draft, publish
from pathloom.web.learning.api import learner_of
from tests.web.school import change_task, client_of, practise

TUTORING = {
    "adaptive": "True",
    **{"min_answers": 3, "weak": 0.5, "low": 0.3, "high": 0.7},
    **{"prior": 0.3, "right": 0.85, "guess": 0.25, "learn": 0.1, "half_life_days": 90},
}


def post(school, name, data):
    response = client_of(school.teacher).post(reverse(f"classes:{name}", args=[school.klass.pk]), data)
    school.klass.refresh_from_db()
    return response


def test_a_unit_opens_and_falls_due_in_the_classs_time_zone(school):
    Class.objects.update(time_zone="Asia/Shanghai")
    post(school, "dates", {"opens-money": "2027-03-01", "due-money": "2027-03-07"})
    assert school.klass.open_concepts(datetime(2027, 2, 28, 15, 59, tzinfo=UTC)) == {"pitch"}
    assert "costs" in school.klass.open_concepts(datetime(2027, 2, 28, 16, tzinfo=UTC))
    assert school.klass.dates("money").due.astimezone(UTC).strftime("%d %H:%M") == "07 15:59"


def test_a_due_date_before_the_opening_is_refused(school):
    assert (
        "before the unit opens" in post(school, "dates", {"opens-money": "2027-03-08", "due-money": "2027-03-07"}).text
    )
    assert school.klass.unit_days == {}


def test_a_copy_shifts_the_dates_and_keeps_the_settings_but_not_the_students(school):
    fields = {"starts": date(2027, 2, 1), "time_zone": "Europe/Berlin", "numbers": {"prior": 0.4}}
    Class.objects.update(unit_days={"money": ["2027-02-08", ""], "people": ["", "2027-04-04"]}, **fields)
    post(school, "copy", {"name": "Autumn", "starts": "2027-09-06"})
    copy = Class.objects.get(name="Autumn")
    assert copy.unit_days == {"money": ["2027-09-13", ""], "people": ["", "2027-11-07"]}
    assert (copy.settings.prior, copy.time_zone) == (0.4, "Europe/Berlin")
    assert [section.name for section in copy.sections.all()] == ["A", "B"]
    assert not students_of(copy) and copy.join_code != school.klass.join_code


def test_the_teacher_sets_her_own_numbers_and_messages(school):
    post(school, "tutoring", TUTORING)
    assert school.klass.settings == Settings()
    post(school, "tutoring", {**TUTORING, "adaptive": "False", "prior": 0.85, "right": 0.9, "say_weak": "Come by"})
    assert school.klass.settings == Settings(adaptive=False, prior=0.85, slip=0.1)
    assert school.klass.message("weak") == "Come by"


def test_numbers_that_make_no_sense_are_refused(school):
    for wrong in ({"right": 0.2}, {"low": 0.8}, {"prior": 0}, {"prior": "nan"}):
        assert post(school, "tutoring", {**TUTORING, **wrong}).context["form"].errors
    assert school.klass.numbers == {}


def test_publishing_moves_running_classes_and_keeps_answers_even_on_a_removed_concept(school):
    practise(school.student, "pitch", [True] * 4)
    before, now = learner_of(school.student), timezone.now()

    def without_pitch(draft):
        tasks = tuple(task for task in draft.tasks if "pitch" not in task.concepts)
        return replace(draft, concepts=draft.concepts[:3], units=draft.units[:1], tasks=tasks)

    change_draft(school.course, without_pitch, now=now)
    publish(school.course, by=school.teacher.user, now=now)
    assert learner_of(school.student) == before
    assert "pitch" not in school.student.klass.content.index
    client = client_of(school.student)
    for name, more in (("today", []), ("map", []), ("skills", []), ("summary", [school.student.rounds.first().pk])):
        assert client.get(reverse(f"learning:{name}", args=[school.klass.pk, *more])).status_code == 200


def test_a_class_that_has_ended_keeps_its_version_until_it_is_reopened(school):
    post(school, "archive", {})
    change_task(school.klass, "costs-1", prompt=Text("New"))
    assert school.klass.version.number == 1
    post(school, "reopen", {})
    assert school.klass.version.number == 2


def test_a_copy_sent_twice_makes_one_class_and_only_an_unused_class_can_be_deleted(school):
    for _ in range(2):
        post(school, "copy", {"name": "Autumn", "starts": "2027-09-06"})
    assert post(school, "delete", {}).status_code == 400
    client_of(school.teacher).post(reverse("classes:delete", args=[Class.objects.get(name="Autumn").pk]))
    assert not Class.objects.filter(name="Autumn").exists()
