import json
import os
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from http.client import HTTPConnection

import pytest

from tests.cli.running import free_port, pathloom, serving

pytestmark = pytest.mark.skipif(os.name != "posix", reason="kills process groups")
URL = "https://learn.example.edu"


def get(port, path, **headers):
    with closing(HTTPConnection("127.0.0.1", port, timeout=60)) as connection:
        connection.request("GET", path, headers=headers)
        return connection.getresponse()


def test_a_server_and_a_worker_start_together_on_a_new_site_and_the_doctor_sees_them(tmp_path):
    port, site = free_port(), ("--data", tmp_path, "--url", URL)
    commands = [("serve", "--no-jobs", "--processes", 1, "--port", port), ("worker", "--queue", "imports")]
    with ExitStack() as stack, ThreadPoolExecutor() as pool:
        _, (worker, _) = pool.map(lambda command: stack.enter_context(serving(*command, *site)), commands)
        assert get(port, "/readyz").status == 200
        assert get(port, "/a/", **{"X-Forwarded-Proto": "http"}).headers["Location"] == f"{URL}/a/"
        assert get(port, "/a/").status == 400
        secure = get(port, "/", Host="learn.example.edu", **{"X-Forwarded-Proto": "https"})
        assert secure.status == 302 and secure.headers["Strict-Transport-Security"] == "max-age=31536000"

        with closing(sqlite3.connect(tmp_path / "site.sqlite3")) as database:
            for _ in range(600):
                if database.execute("SELECT 1 FROM jobs_heartbeat").fetchall():
                    break
                time.sleep(0.1)
            result = pathloom("doctor", "--json", *site)
            checks = json.loads(result.stdout)["checks"]
            faults = [(each["verdict"], each["text"].split()[0]) for each in checks if each["check"] == "jobs"]
            assert faults == [("failed", "default:"), ("failed", "training:"), ("ok", "imports:")]
            fine = {each["check"]: each["text"] for each in checks if each["verdict"] == "ok"}
            assert result.returncode == 1 and {"folder", "files", "database"} <= fine.keys()
            assert "passes Django's deployment checks" in fine["address"]

            worker.terminate()
            assert worker.wait(30) == 0
            assert database.execute("SELECT command FROM operations_process").fetchall() == [("serve",)]


def test_the_doctor_makes_no_site(tmp_path):
    result = pathloom("doctor", "--data", tmp_path / "typo")
    assert result.returncode == 2 and "holds no site" in result.stderr and not (tmp_path / "typo").exists()
