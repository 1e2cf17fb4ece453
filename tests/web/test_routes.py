"""Walks every route as every role."""

from uuid import UUID

import pytest
from django.conf import settings
from django.contrib import auth
from django.db import connection, transaction
from django.test import Client
from django.urls import URLResolver, get_resolver, resolve, reverse

from pathloom.web.accounts.sessions import SessionStore
from pathloom.web.privacy.access import is_nameless
from tests.web.rest.clients import token_client
from tests.web.routing import ANYBODY, known_routes

ROUTES = known_routes()


def route_names(patterns, prefix=""):
    for pattern in patterns:
        if isinstance(pattern, URLResolver):
            yield from route_names(
                pattern.url_patterns, f"{prefix}{pattern.namespace}:" if pattern.namespace else prefix
            )
        else:
            yield f"{prefix}{pattern.name}"


def client_of(who):
    """With a ready-made session: signing in for each request would take a third of the walk."""
    user, session, client = getattr(who, "user", who), SessionStore(), Client()
    session[auth.SESSION_KEY], session[auth.HASH_SESSION_KEY] = str(user.pk), user.get_session_auth_hash()
    session[auth.BACKEND_SESSION_KEY] = "pathloom.web.accounts.sessions.Backend"
    session.create()
    client.cookies[settings.SESSION_COOKIE_NAME] = session.session_key
    return client


def request(school, role, url, data, token=False):
    """A token claims every scope, so that only her role holds it back."""
    with transaction.atomic():
        who = getattr(school, role, None)
        client = token_client(who) if token and hasattr(who, "klass") else client_of(who) if who else Client()
        options = {"content_type": "application/json"} if token else {}
        response = client.get(url) if data is None else client.post(url, data, **options)
        transaction.set_rollback(True)
    return response


def is_refused(response):
    to_sign_in = response.status_code == 302 and response.url.startswith(reverse("accounts:sign_in") + "?next=")
    return to_sign_in or response.status_code in (401, 403, 404)


def test_every_route_is_listed_with_who_may_use_it():
    assert set(route_names(get_resolver().url_patterns)) == set(ROUTES)


@pytest.mark.parametrize("name", ROUTES)
def test_a_route_admits_its_roles_and_no_others(school, name):
    route = ROUTES[name]
    url = route.url(name, school)
    data = route.post(school) if callable(route.post) else route.post
    # A refusal is the same on either database, so PostgreSQL need only run the route's own queries.
    for role in sorted(ANYBODY if connection.vendor == "sqlite" else route.allowed):
        response = request(school, role, url, data, route.token)
        if route.token:
            assert response["Content-Type"].startswith("application/json"), role
            assert request(school, role, url, data and {}).status_code == 401, f"the session of {role}"
        if role in route.allowed:
            assert response.status_code < 400 and not is_refused(response), role
            if role in ("teacher", "staff", "admin") and is_nameless(resolve(url)) and not response.streaming:
                assert school.classmate.user.name not in response.text, "a page that names students must be logged"
            assert "default-src" in response["Content-Security-Policy"]
        else:
            assert is_refused(response), role
            if data is None:
                posted = request(school, role, url, {}, route.token)
                assert is_refused(posted) or posted.status_code == 405, role

    # Nor does a class of one's own open the things of another.
    found = resolve(url).kwargs
    ids = [value for key, value in found.items() if key.endswith("_id") and isinstance(value, int | UUID)]
    if "class_id" in found and len(ids) > 1:
        borrowed = url.replace(f"/classes/{school.klass.pk}/", f"/classes/{school.other_class.pk}/")
        for role in ("other_teacher", "other_student"):
            assert is_refused(request(school, role, borrowed, data)), role
