"""Programs that hold a token."""

import uuid

from django.test import Client
from django.utils import timezone

from pathloom.web.rest.api import Scope, create_token
from tests.web.school import serve


def token_client(enrolment, scopes=Scope.values):
    """The token is stored with these scopes whatever her role, as if that had changed since."""
    name = uuid.uuid4().hex
    secret = create_token(enrolment, name, [], now=timezone.now())
    enrolment.tokens.filter(name=name).update(scopes=list(scopes))
    return Client(enforce_csrf_checks=True, headers={"Authorization": f"Bearer {secret}"})


def send(client, path, body=""):
    return client.post(f"/api/v1/{path}", body, content_type="application/json")


def serve_by_api(student, key):
    serving = serve(student, key)
    serving.round = None
    serving.save()
    return serving
