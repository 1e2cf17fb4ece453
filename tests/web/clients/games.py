"""Games that hold a token."""

import uuid
from urllib.parse import urlencode

from django.test import Client
from django.utils import timezone

from pathloom.web.clients.api import set_access
from pathloom.web.rest.api import create_token

FORM = "application/x-www-form-urlencoded"


def secret_of(who, scope=None):
    scope = scope or ("class-game" if who.is_teacher else "game")
    return create_token(who, uuid.uuid4().hex, [scope], now=timezone.now())


def let_in(school, origins=()):
    set_access(school.klass, players=True, origins=origins)


class Game:
    def __init__(self, who, **headers):
        self.secret = secret_of(who)
        self.client = Client(enforce_csrf_checks=True, headers={"Authorization": f"Bearer {self.secret}", **headers})

    def post(self, path, headers=None, **fields):
        sent = {name: value for name, value in fields.items() if value is not None}
        return self.client.post(path, urlencode(sent, doseq=True), content_type=FORM, headers=headers)

    def log(self, tid="costs-1", correct="True", **fields):
        return self.post("/log", tid=tid, correct=correct, **fields)

    def play(self, results):
        """Follows the advice, and returns all of it."""
        told = [self.post("/next-task").json()]
        for result in results:
            told.append(self.log(told[-1]["next_task"], result).json())
        return told
