from datetime import timedelta

from django.utils import timezone
from django_tasks_db.models import DBTaskResult

from pathloom.web.classes.api import Class
from pathloom.web.jobs.api import recover_jobs
from pathloom.web.jobs.models import Heartbeat
from pathloom.web.learning.states import sweep_stale_states, warm_class
from tests.web.school import practise


def test_a_dead_workers_job_is_queued_again_and_a_living_ones_is_not(db):
    later = timezone.now() + timedelta(minutes=5)
    for number, (worker, seen) in enumerate([("dead", timezone.now()), ("alive", later)]):
        DBTaskResult.objects.get(pk=warm_class.enqueue(number).id).claim(worker)
        Heartbeat.objects.create(worker=worker, seen=seen)
    recover_jobs(later)
    assert [job.worker_ids for job in DBTaskResult.objects.ready()] == [["dead"]]


def test_stale_states_are_found_and_rebuilt(school):
    practise(school.student, "costs", [True])
    Class.objects.update(numbers={"prior": 0.5})
    for _ in range(2):
        sweep_stale_states(timezone.now())
    warm_class.call(*DBTaskResult.objects.get().args_kwargs["args"])
    DBTaskResult.objects.all().delete()
    sweep_stale_states(timezone.now())
    assert not DBTaskResult.objects.exists()
