"""A full disk or a lost database delays work, and never counts as its failure."""

import errno
import re
from datetime import timedelta
from pathlib import Path

import pytest
from django.db import OperationalError
from django.urls import reverse
from django.utils import timezone

import pathloom.web
from pathloom.web.careers import releases
from pathloom.web.imports import writing
from pathloom.web.imports.api import Status, confirm_upload
from pathloom.web.jobs.api import MOST_TRIES, recover_jobs
from pathloom.web.jobs.claiming import claim_job
from pathloom.web.jobs.worker import QueueWorker
from pathloom.web.outages import StorageOutage
from pathloom.web.storage.api import Disk, Stored
from pathloom.web.training import judging
from pathloom.web.training.models import Contest
from pathloom.web.ui.api import forget_file
from tests.web.careers.hopes import TITLES, onet_zip
from tests.web.imports.uploading import previewed
from tests.web.school import client_of
from tests.web.training.cohorts import contest, simulate


def full_disk(*_given, **_named):
    raise OSError(errno.ENOSPC, "No space left on device")


def wrapped_full_disk(*_given, **_named):
    try:
        full_disk()
    except OSError as error:
        raise RuntimeError("as a library would put it") from error


def lost_database(*_given, **_named):
    raise OperationalError("server closed the connection unexpectedly")


def lost_bucket(*_given, **_named):
    raise StorageOutage("Could not connect")


def work_a_minute_later():
    recover_jobs(timezone.now() + timedelta(minutes=1))
    while job := claim_job("imports", "tests"):
        QueueWorker("imports")._run_job(job)


@pytest.mark.parametrize("outage", [wrapped_full_disk, lost_database, lost_bucket])
def test_an_import_is_finished_after_an_outage(school, monkeypatch, outage):
    confirm_upload(upload := previewed(school))
    with monkeypatch.context() as patch:
        patch.setattr(writing, "show_batch", outage)
        work_a_minute_later()
    work_a_minute_later()
    upload.refresh_from_db()
    assert (upload.status, upload.error, school.klass.log.count()) == (Status.DONE, "", 3)


@pytest.mark.parametrize(("tries", "status"), [(1, "preview"), (MOST_TRIES, "failed")])
def test_a_file_is_kept_for_the_next_try_and_the_last_try_tells_its_page(db, monkeypatch, tries, status):
    release = releases.start_import([onet_zip(tuple(TITLES))], now=timezone.now())
    with monkeypatch.context() as patch:
        patch.setattr(releases, "_read", full_disk)
        for _ in range(tries):
            work_a_minute_later()
    work_a_minute_later()
    release.refresh_from_db()
    assert release.status == status and not (releases.UNREAD / release.pk / 0).exists()


@pytest.mark.parametrize(("deaths", "ends"), [(MOST_TRIES - 1, "preview"), (MOST_TRIES, "failed"), (99, "waiting")])
def test_a_job_that_keeps_ending_its_worker_is_given_up(db, deaths, ends):
    release = releases.start_import([onet_zip(tuple(TITLES))], now=timezone.now())
    for _ in range(deaths):
        claim_job("imports", "killed")
        recover_jobs(timezone.now() + timedelta(minutes=1))
    work_a_minute_later()
    release.refresh_from_db()
    assert release.status == ends and claim_job("imports", "tests") is None


def test_a_file_whose_row_went_during_an_outage_is_deleted_after_it(
    db, monkeypatch, django_capture_on_commit_callbacks
):
    (file := Stored("work/essay")).write_bytes(b"hers")
    with monkeypatch.context() as patch:
        patch.setattr(Disk, "discard", lost_bucket)
        with django_capture_on_commit_callbacks(execute=True):
            forget_file(file.key)
        QueueWorker("default")._run_job(claim_job("default", "tests"))
    assert file.exists()
    recover_jobs(timezone.now() + timedelta(minutes=1))
    QueueWorker("default")._run_job(claim_job("default", "tests"))
    assert not file.exists()


def test_no_job_gives_its_work_up_without_asking_whether_it_met_an_outage():
    catches = {
        f"{path.parent.name}/{path.name}": re.findall(r"except Exception\b.*\n(.*)", source)
        for path in Path(pathloom.web.__file__).parent.rglob("*.py")
        if re.search(r"^@task\b", source := path.read_text(encoding="utf-8"), re.MULTILINE)
    }
    assert catches["imports/jobs.py"]
    assert not [name for name, lines in catches.items() if any("retry_if_outage" not in line for line in lines)]


def test_a_contest_is_not_decided_without_the_models_that_could_not_be_saved(school, monkeypatch):
    simulate(school.klass)
    monkeypatch.setattr(judging, "write_model", full_disk)
    with pytest.raises(OSError, match="No space"):
        contest(school.klass)
    assert not Contest.objects.filter(status="done").exists()


@pytest.mark.parametrize(("fault", "status"), [(full_disk, 503), (lost_database, 503), (lambda *_a, **_k: 1 / 0, 500)])
def test_a_page_says_that_the_site_is_unavailable(school, monkeypatch, fault, status):
    monkeypatch.setattr("pathloom.web.learning.views.practice.start_round", fault)
    client = client_of(school.student)
    client.raise_request_exception = False
    response = client.post(reverse("learning:start", args=[school.klass.pk]))
    assert response.status_code == status
    assert ("disk is full" in response.text) == ("Retry-After" in response) == (status == 503)
