"""A browser's steps through a launch, with Django's test client."""

from urllib.parse import parse_qsl, urlsplit

from django.test import Client

from pathloom.web.accounts.api import User


def log_in(lms, client):
    """What the tool asks of the LMS."""
    tried = client.post("/lms/login/", {"iss": lms.url, "client_id": lms.client_id, "login_hint": "7"})
    return dict(parse_qsl(urlsplit(client.get(tried.url).url).query))


def answer(lms, client, claims, **signing):
    asked = log_in(lms, client)
    return {"state": asked["state"], "id_token": lms.sign(claims, asked["nonce"], **signing)}


def launch(lms, subject, *arguments, client=None, **claims):
    """The page on which she lands. Its `client` goes on from there."""
    client = client or Client()
    return client.post("/lms/launch/", answer(lms, client, lms.claims(subject, *arguments, **claims)), follow=True)


def send(page, **fields):
    return page.client.post(page.request["PATH_INFO"], fields, follow=True)


def signed_in(page):
    return User.objects.filter(pk=page.client.session.get("_auth_user_id")).first()
