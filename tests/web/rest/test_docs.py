import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from django.utils import timezone

from pathloom.web.rest.api import create_token
from tests.web.school import build_school

MANUAL = (Path(__file__).parents[3] / "docs/api.md").read_text("utf-8")


@pytest.mark.skipif(not shutil.which("curl"), reason="curl is not installed")
def test_the_walk_through_works_as_printed(live_server, transactional_db, tmp_path):
    student = build_school().student
    secret = create_token(student, "App", ["practice", "mastery"], now=timezone.now())
    script = "".join(re.findall(r"```sh\n(.*?)```", MANUAL, re.DOTALL))
    environment = {**os.environ, "TOKEN": secret, "SITE": live_server.url, "no_proxy": "localhost"}
    printed = subprocess.run(["sh", "-ec", script], cwd=tmp_path, env=environment, capture_output=True, check=True)
    me, served, hints, result, mastery = map(json.loads, printed.stdout.splitlines())
    assert (me["name"], len(hints["hints"])) == ("Student", 1)
    assert result["right"] == (served["task"]["options"][0]["html"] == "Option A")
    assert [each["key"] for each in mastery["concepts"] if each["answers"]] == [served["task"]["concept"]["key"]]


def test_the_manual_the_schema_and_the_page_list_the_same_routes(client, db):
    document = client.get("/api/v1/openapi.json").json()
    routes = {(method.upper(), path) for path, methods in document["paths"].items() for method in methods}
    assert routes == {(method, f"/api/v1/{path}") for method, path in re.findall(r"`(GET|POST) (\S+)`", MANUAL)}
    assert document["components"]["securitySchemes"] == {"BearerToken": {"type": "http", "scheme": "bearer"}}
    page = client.get("/api/v1/docs").text
    assert all(f"<code>{path}</code>" in page for _method, path in routes) and "://" not in page
    assert set(re.findall(r'href="#(\w+)"', page)) <= set(re.findall(r'id="(\w+)"', page))
