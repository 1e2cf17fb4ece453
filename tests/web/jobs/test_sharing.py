"""Several workers on one site."""

import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

from django.db import OperationalError, connection
from django.utils import timezone
from django_tasks_db.models import DBTaskResult

from pathloom.web.imports.jobs import advance_upload
from pathloom.web.jobs.api import MOST_TRIES, recover_jobs
from pathloom.web.jobs.claiming import claim_job, was_taken_from
from pathloom.web.jobs.worker import QueueWorker
from pathloom.web.learning.states import warm_class
from pathloom.web.locks import alone
from pathloom.web.logs import Formatter
from pathloom.web.registry.importing import clear_upload, write_upload


def test_jobs_on_one_subject_take_turns_and_others_pass_them(db):
    for job, subject in [(write_upload, 1), (clear_upload, 1), (write_upload, 2), (advance_upload, 1)]:
        job.enqueue(subject)
    first, second, third, none = (claim_job("imports", worker) for worker in "abcd")
    taken = [(job.task_name, *job.args_kwargs["args"]) for job in (first, second, third)]
    assert taken == [("write_upload", 1), ("write_upload", 2), ("advance_upload", 1)] and none is None
    first.set_successful(None)
    assert claim_job("imports", "d").task_name == "clear_upload"

    assert not was_taken_from(first, "a") and not was_taken_from(second, "b")
    recover_jobs(timezone.now() + timedelta(minutes=1))
    assert was_taken_from(second, "b")


def test_a_job_that_the_database_failed_is_tried_again_but_not_for_ever(db):
    for number, error in enumerate([OperationalError("disk full"), KeyError()]):
        warm_class.enqueue(number)
        claim_job("default", "a").set_failed(error)
    tries = 1
    for _ in range(2 * MOST_TRIES):
        recover_jobs(timezone.now() + timedelta(minutes=1))
        if job := claim_job("default", "a"):
            assert job.args_kwargs["args"] == [0]
            job.set_failed(OperationalError("disk full"))
            tries += 1
    assert tries == MOST_TRIES


def test_of_racing_workers_one_gets_the_subject_and_one_at_a_time_holds_a_lock(transactional_db):
    for _ in range(4):
        warm_class.enqueue(1)
    start, inside = threading.Barrier(4), threading.Lock()

    def race(worker):
        try:
            start.wait()
            job = claim_job("default", worker)
            with alone("test") as confirm:
                assert inside.acquire(blocking=False)
                threading.Event().wait(0.05)
                confirm()
                inside.release()
            return job
        finally:
            connection.close()

    with ThreadPoolExecutor(4) as pool:
        assert sum(job is not None for job in pool.map(race, "abcd")) == 1
    assert DBTaskResult.objects.running().count() == 1


def test_a_failed_job_is_logged_with_its_place_in_the_code_and_without_its_data(db, caplog):
    caplog.handler.setFormatter(Formatter())
    warm_class.enqueue("ada@example.edu")
    worker = QueueWorker("default")
    worker._run_job(claim_job("default", worker.worker_id))
    assert "in warm_class" in caplog.text and "ValueError" in caplog.text and "status=failed" in caplog.text
    assert "ada@" not in caplog.text
