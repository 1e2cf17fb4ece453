import time

import pytest

from pathloom.web.lms.api import LmsError, services_of


def test_calls_share_one_token_and_follow_pages(lms):
    def roster(call):
        assert lms.scopes_of(call) == ["read"]
        page = int(call.query.get("page", 1))
        return 200, [page], {"Link": f'<{lms.url}/roster?page={page + 1}>; rel="next"'} if page < 3 else {}

    lms.routes |= {"roster": roster, "echo": lambda call: (200, call.json)}
    with services_of(lms.row) as services:
        assert list(services.pages(f"{lms.url}/roster", ["read"], "application/json")) == [[1], [2], [3]]
        assert services.post(f"{lms.url}/echo", ["read"], "application/json", {"名": 1}) == {"名": 1}
    assert len(lms.tokens) == 1


def test_every_failure_of_a_call_is_one_kind_of_error(lms):
    elsewhere = lms.url.replace("127.0.0.1", "localhost")  # the same mock, as another site
    answers = {
        "status 409": (lambda call: (409, {"why": "late"}), 409),
        "status 302": (lambda call: (302, None, {"Location": f"{lms.url}/keys"}), 302),
        "could not be read": (lambda call: (200, "<p>Sign in</p>"), None),
        "does not end": (lambda call: (200, [], {"Link": f'<{lms.url}/list>; rel="next"'}), None),
        "another site": (lambda call: (200, [], {"Link": f'<{elsewhere}/keys>; rel="next"'}), None),
        "in time": (lambda call: time.sleep(1) or (200, None), None),
    }
    for words, (lms.routes["list"], status) in answers.items():
        with (
            services_of(lms.row, seconds=0.5 if words == "in time" else 20) as services,
            pytest.raises(LmsError, match=words) as caught,
        ):
            list(services.pages(f"{lms.url}/list", ["read"], "application/json"))
        assert caught.value.status == status
    assert "/keys" not in [call.path for call in lms.calls]

    lms.client_id = "another"
    with services_of(lms.row) as services, pytest.raises(LmsError) as caught:
        services.post(f"{lms.url}/list", ["write"], "application/json", {})
    assert (caught.value.status, caught.value.of_token) == (401, True)
