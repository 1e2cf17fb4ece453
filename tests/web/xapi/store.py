"""A strict record store, which checks statements with Ralph's models and takes all of a request or none."""

import json
from base64 import b64encode

import pytest

from tests.web.loopback import Loopback


def validate(statement):
    from ralph.models.xapi.base.statements import BaseXapiStatement

    BaseXapiStatement.model_validate(statement)


class RecordStore(Loopback):
    def __init__(self):
        super().__init__()
        self.form = {"endpoint": f"{self.url}/xapi/statements/", "key": "site", "secret": "sésame"}
        self.held, self.requests = {}, 0
        self.outage = None  # what it answers instead
        self.loses_reply = False
        self.dislikes = lambda statement: False

    def answer(self, path, query, headers, body):
        self.requests += 1
        if self.outage:
            return self.outage
        if headers["Authorization"] != f"Basic {b64encode('site:sésame'.encode()).decode()}":
            return 401, ""
        assert (path, headers["X-Experience-API-Version"]) == ("/xapi/statements", "1.0.3")
        statements = json.loads(body)
        for each in statements:
            validate(each)
            assert self.held.get(each["id"], each) == each, "an id was used for two statements"
            assert each["object"]["objectType"] != "StatementRef" or each["object"]["id"] in self.held
        if any(map(self.dislikes, statements)):
            return 400, "Not wanted"
        if any(each["id"] in self.held for each in statements):
            return 409, ""
        self.held |= {each["id"]: each for each in statements}
        return (502, "") if self.loses_reply else (200, [each["id"] for each in statements])

    def standing(self):
        voiding = {key: each["object"]["id"] for key, each in self.held.items() if "voided" in each["verb"]["id"]}
        return [each for key, each in self.held.items() if key not in voiding and key not in voiding.values()]

    def scores(self):
        return sorted(each["result"]["score"]["scaled"] for each in self.standing())


@pytest.fixture
def lrs():
    mock = RecordStore()
    yield mock
    mock.close()
