"""Schemathesis against the API's own description. PATHLOOM_FUZZ=300 makes it a long run."""

import os
from collections import Counter

import pytest
from django.core.handlers.wsgi import WSGIHandler
from django.core.signals import request_finished, request_started
from django.db import close_old_connections
from django.utils import timezone
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from pathloom.web.clients.schemas import Fields
from pathloom.web.rest.api import create_token
from tests.web.rest.clients import serve_by_api

EXAMPLES = int(os.environ.get("PATHLOOM_FUZZ", 15))  # of each operation
KINDS = ("single", "multiple", "ordering", "matching", "text", "numeric")
PLAYER = {"sid": "student", "tid": "costs-1", "token": ""}
KEYS = {"answer": {"attempt": 1}, "log": PLAYER, "next-task": PLAYER}  # what gets a request past the door
SOUND = {"answer": {"answer": None}, "log": {"correct": 1}}


@pytest.fixture
def site(db):
    """As Django's test client does, it keeps the test's connection open between requests."""
    for signal in (request_started, request_finished):
        signal.disconnect(close_old_connections)
    yield WSGIHandler()
    for signal in (request_started, request_finished):
        signal.connect(close_old_connections)


def test_no_request_gets_a_server_error_or_an_answer_outside_the_description(school, site):
    import schemathesis
    from schemathesis.checks import not_a_server_error
    from schemathesis.specs.openapi.checks import response_schema_conformance

    secret = create_token(school.teacher, "Fuzz", ["class-mastery", "class-practice", "class-game"], now=timezone.now())
    description = schemathesis.openapi.from_wsgi("/api/v1/openapi.json", site).raw_schema
    form = {"content": {"application/x-www-form-urlencoded": {"schema": Fields.model_json_schema()}}, "required": True}
    for path in ("/log", "/next-task"):  # for other games, which have no description of their own
        description["paths"][path] = {"post": {"requestBody": form, "responses": {"default": {"description": ""}}}}
    schema = schemathesis.openapi.from_dict(description)
    schema.app = site
    schema.config.generation.update(with_security_parameters=False, allow_x00=True)
    operations = [each.ok() for each in schema.get_all_operations()]
    seen = Counter()

    def fuzz(operation):
        cases = st.one_of([operation.as_strategy(generation_mode=mode) for mode in schemathesis.GenerationMode])

        @settings(max_examples=EXAMPLES, phases=[Phase.generate])
        @given(cases, st.sampled_from([*KINDS, None]), st.booleans())
        def send(case, kind, is_sound):
            """A made-up id stops at 404, so most requests are given real ones."""
            if kind and "{student}" in operation.path:
                case.path_parameters["student"] = str(school.student.pk)
            if kind and "{task_id}" in operation.path:
                case.path_parameters["task_id"] = str(serve_by_api(school.student, f"pitch-{kind}").pk)
            if isinstance(case.body, dict):
                last = operation.path.rpartition("/")[2]
                case.body = case.body | (KEYS.get(last, {}) if kind else {}) | (SOUND.get(last, {}) if is_sound else {})
            response = case.call(headers={"Authorization": f"Bearer {secret}"})
            seen[operation.label, response.status_code] += 1
            case.validate_response(response, checks=[not_a_server_error, response_schema_conformance])

        send()

    for operation in operations:
        fuzz(operation)
    print(f"{seen.total()} requests, {sum(seen[each.label, 200] for each in operations)} of them accepted")
    assert operations and [each.label for each in operations if not seen[each.label, 200]] == []
