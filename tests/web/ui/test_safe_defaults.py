from django.core.management import call_command
from django.test import Client
from django.urls import reverse

from pathloom.web.settings import MIGRATION_MODULES
from pathloom.web.ui.api import download


def test_an_upload_past_the_limit_is_refused_unread(db):
    response = Client().post(reverse("accounts:sign_in"), CONTENT_LENGTH=str(501 * 1000**2))
    assert response.status_code == 413 and "500 MB" in response.text


def test_a_form_from_another_site_is_refused(db):
    assert Client(enforce_csrf_checks=True).post(reverse("accounts:sign_in")).status_code == 403


def test_an_unknown_host_name_is_refused(db):
    assert Client().get(reverse("accounts:sign_in"), headers={"Host": "elsewhere.invalid"}).status_code == 400


def test_a_downloads_name_stays_a_name():
    assert download(b"", 'a\r\n/b".csv')["Content-Disposition"] == 'attachment; filename="a---b\\".csv"'


def test_the_migrations_match_the_models(db, capsys, settings):
    settings.MIGRATION_MODULES = MIGRATION_MODULES  # the site's own: the tests run without migrations
    call_command("makemigrations", "--dry-run")
    assert "No changes detected" in capsys.readouterr().out


def test_an_id_too_large_for_the_database_is_not_found(db):
    assert Client().get(reverse("accounts:set_password", args=[1, 10**25, "token"])).status_code == 404
