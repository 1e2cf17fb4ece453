"""Whatever is sent, the reply is JSON that names the cause, and no try is used up."""

import json

import pytest
from django.db import transaction
from hypothesis import given
from hypothesis import strategies as st

from tests.web.rest.clients import send, serve_by_api, token_client

BODIES = {
    400: ["{", b"\xff\xfe\x00", "attempt=1", "[" * 100_000, '{"attempt": 1, "answer": %s}' % ("9" * 5000)],
    413: [" " * 3_000_000],
    422: [
        *("", "null", "[]", '"a"', "1", "{}", '{"attempt": 1}', '{"answer": null}'),
        r'{"attempt": 1, "answer": null, "\ud800": 1}',
        *(f'{{"attempt": {each}, "answer": null}}' for each in ("0", "true", '"1"', "1.5", "NaN", "9" * 30)),
        *(
            f'{{"attempt": 1, "answer": {each}}}'
            for each in (
                *("NaN", "Infinity", "1e999", "9" * 400, "true", '""', "[]", "{}", "[[1]]", '{"a": 1}', '["a"]'),
                *(r'"\u0000"', r'"\ud800"', r'["\udfff"]', r'{"\ud800": "\u0000"}', '"%s"' % ("7" * 501)),
            )
        ),
    ],
}
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(st.characters(), max_size=3), inner),
    max_leaves=4,
)


def status_of(response):
    assert response["Content-Type"].startswith("application/json") and isinstance(response.json()["detail"], str)
    return response.status_code


@pytest.mark.parametrize("kind", ["single", "matching", "text", "numeric"])
def test_a_body_that_cannot_be_marked_is_refused(school, kind):
    client, serving = token_client(school.student), serve_by_api(school.student, f"pitch-{kind}")
    for status, bodies in BODIES.items():
        for body in bodies:
            assert status_of(send(client, f"students/me/tasks/{serving.pk}/answer", body)) == status, body[:60]
    assert not school.student.log.exists()


def test_any_answer_is_marked_or_refused(school):
    client = token_client(school.student)
    servings = [serve_by_api(school.student, f"pitch-{kind}") for kind in ("multiple", "text", "numeric")]

    @given(JSON)
    def check(answer):
        for serving in servings:
            with transaction.atomic():
                body = json.dumps({"attempt": 1, "answer": answer})
                assert send(client, f"students/me/tasks/{serving.pk}/answer", body).status_code in (200, 422)
                transaction.set_rollback(True)

    check()


def test_a_wrong_address_method_or_header_is_json_too(school):
    client = token_client(school.teacher)
    paths = {
        400: ["/students?section=%00", "/students/%00/mastery"],
        404: ["", "/", "/me/", "/nothing", "/students?section=%ED%A0%80"]
        + [f"/students/{each}/mastery" for each in ("x", "-1", "²", "9" * 18, "9" * 5000)],
        405: ["/students/me/next-task"],
        422: ["/students?limit=0", "/students?limit=NaN", f"/mastery?offset={'9' * 30}"],
    }
    for status, some in paths.items():
        for path in some:
            assert status_of(client.get(f"/api/v1{path}")) == status, path[:60]
    assert [status_of(send(client, path)) for path in ("me", "docs", "nothing")] == [405, 405, 404]
    assert status_of(send(client, "students/1/tasks/x/hint", {"number": 1})) == 422
    assert status_of(client.post("/api/v1/me", CONTENT_LENGTH="600000000")) == 413
    assert status_of(client.get("/api/v1/me", headers={"Host": "not this site"})) == 400
    for header in ("", "Bearer", "Basic a", "Bearer é\x00", "Bearer pathloom_"):
        assert status_of(client.get("/api/v1/me", headers={"Authorization": header})) == 401


def test_a_wrong_shape_names_its_field(school):
    serving = serve_by_api(school.student, "costs-1")
    response = send(token_client(school.student), f"students/me/tasks/{serving.pk}/answer", {"answer": True})
    assert response.json()["detail"].startswith("attempt: Field required. answer: give text, a finite number")
