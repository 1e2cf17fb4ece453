"""Several workers on one site."""

import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.db import OperationalError, connection, transaction
from django.utils import timezone
from django_tasks_db.models import DBTaskResult

from pathloom.web.imports.jobs import advance_upload
from pathloom.web.jobs.api import MOST_TRIES, recover_jobs
from pathloom.web.jobs.claiming import claim_job, was_taken_from
from pathloom.web.jobs.worker import QueueWorker
from pathloom.web.learning.states import warm_class
from pathloom.web.locks import alone, in_line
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


def test_a_worker_that_is_cut_off_ends_before_its_job_is_given_to_another(db, monkeypatch):
    worker, now = QueueWorker("default"), timezone.now()
    worker.beat(now - timedelta(hours=1))
    assert not worker.is_cut_off(now)  # it has no job
    warm_class.enqueue(1)
    worker.job = claim_job("default", worker.worker_id)
    assert not worker.is_cut_off(now + timedelta(seconds=15))
    worker.beat(now + timedelta(seconds=15))
    assert not worker.is_cut_off(now + timedelta(seconds=30))

    clock = [now + timedelta(seconds=15)]

    def sleep(seconds):
        clock[0] += timedelta(seconds=seconds)
        recover_jobs(clock[0] + timedelta(seconds=5))  # on a machine whose clock is ahead
        assert not was_taken_from(worker.job, worker.worker_id)

    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr("time.sleep", sleep)
        patch.setattr(timezone, "now", lambda: clock[0])
        patch.setattr("os._exit", sys.exit)
        worker.end_when_cut_off()


@pytest.mark.postgresql
def test_postgresql_drops_a_silent_connection_and_its_locks_just_after_this_end_has(db):
    if not connection.settings_dict["HOST"]:
        pytest.skip("needs PostgreSQL over TCP")
    with connection.cursor() as cursor:
        cursor.execute("SELECT name, setting::int FROM pg_settings WHERE name LIKE 'tcp%'")
        theirs = dict(cursor.fetchall())
    assert theirs["tcp_keepalives_idle"] == 10
    assert connection.settings_dict["OPTIONS"]["tcp_user_timeout"] < theirs["tcp_user_timeout"] == 30_000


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


def test_a_transaction_that_is_open_does_not_queue_behind_one_that_waits_for_it(transactional_db):
    def write(subject):
        with in_line():
            warm_class.enqueue(subject)

    with ThreadPoolExecutor(1) as pool:
        with transaction.atomic():
            other = pool.submit(lambda: (write(1), connection.close()))
            threading.Event().wait(0.1)
            write(2)
        other.result()
    assert DBTaskResult.objects.count() == 2


def test_a_failed_job_is_logged_with_its_place_in_the_code_and_without_its_data(db, caplog):
    caplog.handler.setFormatter(Formatter())
    warm_class.enqueue("ada@example.edu")
    worker = QueueWorker("default")
    worker._run_job(claim_job("default", worker.worker_id))
    assert "in warm_class" in caplog.text and "ValueError" in caplog.text and "status=failed" in caplog.text
    assert "ada@" not in caplog.text
