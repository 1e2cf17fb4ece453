from datetime import timedelta

from django.utils import timezone
from django_tasks_db.models import DBTaskResult

from pathloom.engine.diagnosis.tables import author_tables, tables_to_json
from pathloom.web.classes.api import Class
from pathloom.web.learning.api import learner_of, model_of
from pathloom.web.training.refitting import refit_class, sweep_classes
from tests.web.school import practise


def queued():
    sweep_classes(timezone.now())
    return list(DBTaskResult.objects.ready().values_list("queue_name", flat=True))


def has_authors_tables(klass):
    return tables_to_json(model_of(klass).tables) == tables_to_json(author_tables(klass.content, klass.settings))


def test_twenty_new_answers_bring_one_job_that_refits_the_tables_and_moves_no_completion(school):
    practise(school.student, "costs", [True] * 10)
    practise(school.student, "margin", [True] * 9)
    assert queued() == []
    practise(school.classmate, "costs", [True] * 25)
    assert queued() == queued() == ["training"]
    assert has_authors_tables(school.klass)
    progress = learner_of(school.student).progress

    refit_class.call(school.klass.pk)
    DBTaskResult.objects.all().delete()

    assert not has_authors_tables(school.klass)
    assert learner_of(school.student).progress == progress
    practise(school.classmate, "margin", [False] * 19)
    assert queued() == []
    practise(school.classmate, "margin", [False])
    assert queued() == ["training"]


def test_a_large_class_rests_between_refits(school, monkeypatch):
    monkeypatch.setattr("pathloom.web.training.refitting.STUDENTS_A_SECOND", 1 / 60)  # so one stands for 300
    practise(school.student, "costs", [True] * 20)
    refit_class.call(school.klass.pk)
    practise(school.student, "margin", [True] * 20)
    assert queued() == []
    sweep_classes(timezone.now() + timedelta(minutes=1))
    assert queued() == ["training"]


def test_new_numbers_from_the_teacher_set_the_fit_aside_until_the_next(school):
    practise(school.student, "costs", [True] * 20)
    refit_class.call(school.klass.pk)
    Class.objects.update(numbers={"prior": 0.5})
    school.klass.refresh_from_db()
    assert has_authors_tables(school.klass)
    assert queued() == ["training"]
