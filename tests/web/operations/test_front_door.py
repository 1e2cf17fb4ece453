import json
import logging
from dataclasses import replace
from ipaddress import ip_address
from random import Random

import pytest
from django.db import OperationalError, connection
from django.test import Client
from django.urls import reverse
from prometheus_client.parser import text_string_to_metric_families

from pathloom.errors import InputError
from pathloom.web.accounts.api import password_path
from pathloom.web.deployment import read_database, read_deployment
from pathloom.web.learning.states import warm_class
from pathloom.web.logs import Formatter
from pathloom.web.operations.proxies import client_address

TOKEN = "0123456789abcdef"


def no_database():
    def refuse(*_query):
        raise OperationalError("connection refused")

    return connection.execute_wrapper(refuse)


def test_probes_answer_any_host_over_http_and_readiness_follows_the_database(db, settings):
    settings.SECURE_SSL_REDIRECT = True
    client = Client(HTTP_HOST="192.0.2.7:8000")
    assert [client.get(path).status_code for path in ("/healthz", "/readyz/", "/metrics")] == [200, 200, 404]
    page = client.get("/")  # through a proxy that does not say, a redirect would never end
    assert page.status_code == 400 and "X-Forwarded-Proto" in page.text
    with no_database():
        assert [client.get(path).status_code for path in ("/healthz", "/readyz")] == [200, 503]


def test_metrics_need_their_token_count_by_route_and_outlive_the_database(db, settings):
    settings.DEPLOYMENT = replace(settings.DEPLOYMENT, metrics_token=TOKEN)
    client = Client()

    def scrape():
        text = client.get("/metrics", headers={"Authorization": f"Bearer {TOKEN}"}).text
        assert "private" not in text
        families = text_string_to_metric_families(text)
        return {(each.name, *each.labels.values()): each.value for family in families for each in family.samples}

    for wrong in ("", "Bearer ", "Bearer é", f"Basic {TOKEN}"):
        assert client.get("/metrics", headers={"Authorization": wrong}).status_code == 401
    counted = ("pathloom_requests_total", "accounts:sign_in", "200")
    before = scrape().get(counted, 0)
    client.get(reverse("accounts:sign_in") + "?next=/private/")
    client.get("/private/")
    warm_class.enqueue(1)
    found = scrape()
    assert found[counted] == before + 1
    assert (found["pathloom_jobs_waiting", "default"], found["pathloom_jobs_waiting", "imports"]) == (1, 0)
    assert found["pathloom_database_up",] == 1
    with no_database():
        assert scrape()["pathloom_database_up",] == 0


@pytest.mark.parametrize(
    ("peer", "forwarded", "visitor"),
    [
        ("192.0.2.1", "198.51.100.7", "192.0.2.1"),
        ("10.1.0.9", "203.0.113.9, 198.51.100.7", "198.51.100.7"),
        ("::ffff:10.1.0.9", "203.0.113.9,198.51.100.7:4711, 10.0.0.5", "198.51.100.7"),
        ("10.0.0.5", "[2001:db8::7]:4711", "2001:db8::7"),
        ("10.0.0.5", "203.0.113.9, unknown", "10.0.0.5"),
        ("127.0.0.1", "198.51.100.7", "127.0.0.1"),
    ],
)
def test_only_named_proxies_are_believed(settings, peer, forwarded, visitor):
    settings.DEPLOYMENT = read_deployment({"PATHLOOM_PROXIES": " 10.0.0.5,10.1.0.1/24 "})
    assert client_address(peer, forwarded) == visitor


def test_any_header_gives_an_address():
    rng, pieces = Random(0), [*"0123456789abf.:,[]% ", "127.0.0.1", "192.0.2.7", "::1", "::ffff:", ", "]
    for _ in range(1000):
        forwarded = "".join(rng.choices(pieces, k=rng.randrange(9)))
        assert str(ip_address(found := client_address("127.0.0.1", forwarded))) == found, forwarded


def test_behind_a_proxy_one_visitors_wrong_passwords_lock_nobody_else_out(db, settings):
    settings.AXES_FAILURE_LIMIT = 2

    def try_from(address):
        typed = {"username": "ada", "password": "wrong"}
        return Client().post(reverse("accounts:sign_in"), typed, HTTP_X_FORWARDED_FOR=address).status_code

    assert [try_from(address) for address in ("192.0.2.1", "192.0.2.1", "192.0.2.2")] == [200, 429, 200]


@pytest.mark.parametrize("as_json", [True, False])
def test_the_log_says_where_a_request_failed_and_holds_no_link_or_name(school, caplog, as_json):
    def fail(execute, sql, *rest):
        if "accounts_user" in sql:
            raise ValueError(school.student.user.username + "@example.edu")
        return execute(sql, *rest)

    path = password_path(school.student.user)
    secret = path.strip("/").rpartition("/")[2]
    caplog.set_level(logging.INFO, "pathloom")
    caplog.handler.setFormatter(Formatter(as_json=as_json))
    with connection.execute_wrapper(fail):
        response = Client(raise_request_exception=False).get(path)
    logging.getLogger("a.library").error("Try %d for %s", 3, "ada@example.edu")
    assert response.status_code == 500
    assert "ValueError" in caplog.text and "in fail" in caplog.text and "Try 3 for [withheld]" in caplog.text
    assert secret not in caplog.text and "@example.edu\n" not in caplog.text and "student@" not in caplog.text
    assert caplog.text.count(response["X-Request-ID"]) == 2
    if as_json:
        failure, request, _library = map(json.loads, caplog.text.splitlines())
        assert failure["route"] == request["route"] == response.resolver_match.view_name
        assert (failure["level"], request["status"]) == ("error", 500)
    assert secret in Formatter(whole=True).format(caplog.records[0])


@pytest.mark.parametrize(
    ("name", "typed"),
    [("PROXIES", "proxy.example.edu"), ("HSTS_DAYS", "-1"), ("LOG_FORMAT", "xml"), ("SECRET_KEY", "changeme")],
)
def test_a_mistyped_setting_is_named(name, typed):
    with pytest.raises(InputError, match=f"PATHLOOM_{name}"):
        read_deployment({f"PATHLOOM_{name}": typed})


@pytest.mark.parametrize("url", ["postgres://u:se/cret@h/n", "mysql://u:secret@h/n", "secret", "postgres://u:secret@h"])
def test_a_mistyped_database_is_refused_without_its_password(url):
    with pytest.raises(InputError, match="DATABASE_URL: give") as refusal:
        read_database(url)
    assert "cret" not in str(refusal.value)
