import os
import signal
from datetime import timedelta

import pytest
from django.core.files.storage import default_storage
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import F
from django.utils import timezone
from django_tasks_db.models import DBTaskResult

from pathloom.errors import InputError
from pathloom.web.jobs.models import Heartbeat
from pathloom.web.learning.states import warm_class
from pathloom.web.operations import checkup
from pathloom.web.operations.members import MARK, join, require_stopped, running, show_life
from pathloom.web.operations.models import Process


def they_beat(seconds):
    Process.objects.update(seen=F("seen") + timedelta(seconds=seconds))


def test_another_key_or_other_files_are_refused_while_the_others_live(db, settings):
    now = timezone.now()
    join("serve", now)
    join("worker", now, wait=pytest.fail)
    key, settings.SECRET_KEY = settings.SECRET_KEY, "another"
    with pytest.raises(InputError, match="another secret key"):
        join("serve", now, wait=they_beat)
    settings.SECRET_KEY = key
    default_storage.delete(MARK)
    with pytest.raises(InputError, match="files elsewhere"):
        join("worker", now, wait=they_beat)
    assert len(running(now)) == 2
    own = join("serve", now, wait=lambda seconds: None)  # they were killed
    assert running(now) == [own] and default_storage.exists(MARK)


def test_an_upgrade_names_the_commands_that_live_and_overlooks_the_killed(db, monkeypatch):
    now = timezone.now()
    require_stopped(wait=pytest.fail)
    for command, machine in [("worker", "jobs-1"), ("serve", "web-1"), ("serve", "killed")]:
        Process.objects.create(command=command, machine=machine, version="0.0.9", seen=now)
    living = Process.objects.exclude(machine="killed")
    with pytest.raises(InputError, match=r": `pathloom serve` 0.0.9 on web-1, `pathloom worker` 0.0.9 on jobs-1\. "):
        require_stopped(wait=lambda seconds: living.update(seen=now + timedelta(seconds=seconds)))
    require_stopped(wait=lambda seconds: living.delete())  # they were stopping
    monkeypatch.setattr(Process._meta, "db_table", "not_yet_made")
    require_stopped(wait=pytest.fail)


def test_a_command_that_finds_newer_tables_stops_or_does_not_join(db, monkeypatch):
    now, signals = timezone.now(), []
    own = join("serve", now)
    monkeypatch.setattr(os, "kill", lambda *sent: signals.append(sent))
    show_life(own, later := now + timedelta(seconds=5))
    assert not signals and Process.objects.get().seen == later
    monkeypatch.setattr(MigrationRecorder, "applied_migrations", lambda self: {("ui", "0999_later")})
    show_life(own, later)
    assert signals == [(os.getpid(), signal.SIGTERM)]
    with pytest.raises(InputError, match="newer version"):
        join("worker", later)


def test_the_doctor_finds_each_fault(db, settings, mail_server):
    now = timezone.now()

    def faults(*checks):
        found = checkup._look(now, **{check: getattr(checkup, f"_{check}") for check in checks})
        return " ".join(f"{each.verdict}: {each.text}" for each in found if each.verdict != "ok")

    join("serve", now)
    for queue in ("default", "imports", "training"):
        Heartbeat.objects.create(worker=queue, queue=queue, seen=now)
    assert faults("files", "processes", "jobs", "mail") == ""

    Heartbeat.objects.filter(queue="imports").update(seen=now - timedelta(minutes=1))
    warm_class.enqueue(1)
    DBTaskResult.objects.update(enqueued_at=now - timedelta(hours=1))
    assert "failed: imports: workers 0" in faults("jobs") and "waited 60 minutes" in faults("jobs")
    Process.objects.update(version="9.9", key_digest="other")
    assert "9.9" in faults("processes") and "secret key" in faults("processes")
    mail_server.stop()
    assert faults("mail").startswith("failed: 127.0.0.1")
    mail_server.start()
    settings.SITE_URL = "http://learn.example.edu"
    assert "plain HTTP" in faults("address")
    settings.SITE_URL = "https://learn.example.edu"  # but none of the settings that follow from it
    assert "security.W012" in faults("address")
    assert "none yet" in faults("administrator")
