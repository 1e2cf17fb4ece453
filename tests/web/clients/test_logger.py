import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from django.urls import reverse

from pathloom.web.clients.schemas import Advice, Fields
from tests.web.clients.games import let_in, secret_of
from tests.web.school import build_school, client_of

MANUAL = (Path(__file__).parents[3] / "docs/game-clients.md").read_text("utf-8")


@pytest.fixture
def school(transactional_db):
    school = build_school()
    let_in(school)
    return school


@pytest.mark.skipif(not (shutil.which("mcs") and shutil.which("mono")), reason="Mono (mono-mcs) is not installed")
def test_the_downloaded_logger_compiles_and_logs_each_answer_once(school, live_server, tmp_path):
    school.klass.messages = {"easier": '先复习 "costs"'}
    school.klass.save()
    logger, game = tmp_path / "PathloomLogger.cs", tmp_path / "game.exe"
    logger.write_bytes(client_of(school.teacher).get(reverse("clients:logger", args=[school.klass.pk])).getvalue())
    stand_ins = Path(__file__).with_name("unity").glob("*.cs")
    subprocess.run(["mcs", "-warnaserror", f"-out:{game}", logger, *stand_ins], check=True)
    command = ["mono", game, live_server.url, secret_of(school.student)]
    assert subprocess.run(command, stdout=subprocess.PIPE, check=True, timeout=120).stdout.decode().splitlines() == [
        "pulse Spring term student",
        "first costs 0,43",
        "exception in the game",
        "warning Pathloom: tid: the course has no practice task “no such task”.",
        'weak costs 先复习 "costs"',
        "waits 1 2",
        "score correct=0.25",
        "resumed",
        "gave up Request timeout",
        "bad address",
        "pending 0 after 13 requests",
    ]
    assert list(school.student.log.order_by("sequence").values_list("task", "marked", "attempts", "help")) == [
        ("costs-1", 0.25, 2, True),
        ("costs-2", 0, 1, False),
        ("costs-3", 0, 1, False),
        ("costs-4", 1, 1, False),
        ("costs-5", 1, 1, False),
    ]


@pytest.mark.skipif(not shutil.which("curl"), reason="curl is not installed")
def test_the_manuals_commands_work_as_printed(school, live_server):
    script = "".join(re.findall(r"```sh\n(.*?)```", MANUAL, re.DOTALL))
    named = {"TOKEN": secret_of(school.teacher), "SITE": live_server.url, "SID": "student", "TID": "costs-1"}
    environment = {**os.environ, **named, "no_proxy": "localhost"}
    printed = subprocess.run(["sh", "-ec", script], env=environment, capture_output=True, check=True)
    assert json.loads(printed.stdout)["concept"] == "costs" and school.student.log.count() == 1


def test_the_manual_and_the_reference_page_list_every_field(client, db):
    page = client.get("/api/v1/docs").text
    for name in [*Fields.model_fields, *Advice.model_fields]:
        assert f"`{name}`" in MANUAL and f"<code>{name}</code>" in page
