import os
import re
import signal
import socket
import sqlite3
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPException
from urllib.error import HTTPError

import pytest

from pathloom.web.server import Address
from tests.cli.running import Visitor, free_port, pathloom, serving, wait_until_free

pytestmark = pytest.mark.skipif(os.name != "posix", reason="kills process groups")
PASSWORD = "three green boats"


def column(folder, sql):
    with closing(sqlite3.connect(folder / "site.sqlite3")) as database:
        return [row[0] for row in database.execute(sql)]


def test_no_acknowledged_answer_is_lost_to_kill_9_and_the_worker_catches_up(tmp_path):
    port, acknowledged, enough = free_port(), [], threading.Event()

    def keep_answering(student):
        try:
            while True:
                student.open("/classes/1/today/rounds/", go=1)
                if "/tasks/" in (task := student.path):
                    student.open(task + "answer/", attempt=1, unknown=1)
                    acknowledged.append(task.split("/")[-2].replace("-", "") + ":1")
                if len(acknowledged) >= 40:
                    enough.set()
        except HTTPError:
            raise
        except (OSError, HTTPException):
            return
        finally:
            enough.set()

    with serving("serve", "--data", tmp_path, "--port", port) as (server, printed):
        teacher = Visitor(port)
        teacher.submit(re.search(r"/setup/\S+", printed)[0], name="Ada", username="ada", password=PASSWORD)
        page = teacher.submit("/classes/new/", name="Spring", source="built-in", starts="2027-01-04", time_zone="UTC")
        students = [Visitor(port) for _ in range(6)]
        for number, student in enumerate(students):
            student.submit(re.search(r"/join/\w+/", page)[0], name="S", username=f"s{number}", password=PASSWORD)
        with ThreadPoolExecutor(len(students)) as pool:
            running = pool.map(keep_answering, students)
            enough.wait()
            os.killpg(server.pid, signal.SIGKILL)
            list(running)

    assert (tmp_path / "secret-key").stat().st_mode & 0o077 == 0
    wait_until_free(port)
    with serving("serve", "--data", tmp_path, "--port", port) as (server, printed):
        assert "/setup/" not in printed
        assert "Tasks this week" in students[0].open("/")
        logged = column(tmp_path, "SELECT key FROM learning_logrow")
        assert len(acknowledged) >= 40 and set(acknowledged) <= set(logged)
        assert column(tmp_path, "SELECT SUM(answers) FROM learning_state") == [len(logged)]
        for _ in range(900):
            if fitted := column(tmp_path, "SELECT answers FROM learning_fit"):
                break
            time.sleep(0.1)
        assert fitted[0] >= 20

        link = re.search(r"/password/\S+", pathloom("reset-password", "Ada", "--data", tmp_path).stdout)[0]
        assert "Spring" in Visitor(port).submit(link, password="another long one")

        server.kill()  # the parent alone: its workers must not keep the port
        wait_until_free(port)


def test_a_port_in_use_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = pathloom("serve", "--data", tmp_path, "--port", taken.getsockname()[1])
    assert result.returncode == 2 and "another --port" in result.stderr


@pytest.mark.parametrize("url", ["learn.example.edu", "http://127.0.0.1:87l2", "http://[::1", "https://a.example/b"])
def test_a_mistyped_url_is_refused(tmp_path, url):
    result = pathloom("serve", "--data", tmp_path, "--url", url)
    assert result.returncode == 2 and "https://" in result.stderr


def test_a_url_that_cannot_lead_to_the_server_is_doubted():
    assert "--host" in Address("127.0.0.1", 8000, "http://192.0.2.7:8000").doubt()
    assert ":8000" in Address("0.0.0.0", 8000, "http://192.0.2.7").doubt()
    assert not Address("0.0.0.0", 8000, "http://192.0.2.7:8000").doubt()
    assert not Address("127.0.0.1", 8000, "https://learn.example.edu").doubt()


@pytest.mark.parametrize(
    ("module", "heavy"),
    [("cli.main", {"django", "numpy"}), ("web.wsgi", {"scipy", "pandas", "matplotlib", "jax", "lightgbm", "pylti1p3"})],
)
def test_heavy_libraries_stay_out(module, heavy):
    script = f"import sys, pathloom.{module}; print(*sys.modules)"
    environment = {**os.environ, "DJANGO_SETTINGS_MODULE": "tests.settings"}
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, env=environment, check=True)
    assert heavy.isdisjoint(loaded.stdout.split())
