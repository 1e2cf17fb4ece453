from urllib.parse import urlencode

from django.test import Client

from pathloom.web.lms.api import Platform
from tests.web.lms.visits import launch, signed_in
from tests.web.school import client_of


def test_an_lms_registers_itself_once_by_an_administrators_link(school, lms):
    Platform.objects.all().delete()
    link = client_of(school.admin).post("/lms/", {"invite": ""}, follow=True).context["link"]
    elsewhere = lms.url.replace("127.0.0.1", "localhost")  # the same mock, as another site

    def address(site=lms.url, token="may-register"):
        return f"{link}?{urlencode({'openid_configuration': f'{site}/configuration', 'registration_token': token})}"

    client = Client(enforce_csrf_checks=True)
    page = client.get(address(), headers={"Referer": "https://campus.example.edu/admin"})
    assert "https://campus.example.edu" in page["Content-Security-Policy"] and not lms.calls
    assert "status 401" in client.post(address(token="stale")).text
    assert "Register it by hand" in client.post(address(elsewhere)).text
    assert not lms.registered
    assert "is registered" in client.post(address(), {"seen_at": page.context["seen_at"]}).text
    assert "has been used" in client.post(address()).text

    (told,), lms.row = lms.registered, Platform.objects.get()
    assert told["redirect_uris"] == ["http://testserver/lms/launch/"]
    assert (lms.row.deployments, lms.row.origins) == (lms.deployment, [lms.url, "https://campus.example.edu"])
    lms.link(school.klass)
    assert signed_in(launch(lms, "ana"))


def test_registering_by_hand_checks_what_is_typed_and_a_person_outlasts_it(school, lms, settings):
    lms.link(school.klass)
    ana, admin, typed = signed_in(launch(lms, "ana")), client_of(school.admin), lms.details() | {"active": "on"}
    assert "registered already" in admin.post("/lms/new/", typed).text
    admin.post(f"/lms/{lms.row.pk}/", {"remove": ""})
    for change in (
        {"issuer": "lms.example"},
        {"issuer": "http://lms.example"},
        {"frame_origins": "https://a.example;"},
    ):
        assert list(admin.post("/lms/new/", typed | change).context["form"].errors) == list(change)
    settings.SITE_URL = "https://learn.example.edu"
    assert "must begin with https" in admin.post("/lms/new/", typed).text
    settings.SITE_URL = ""
    assert "no RSA keys" in admin.post("/lms/new/", typed | {"keys_url": f"{lms.url}/none"}, follow=True).text
    lms.row = Platform.objects.get()
    admin.post(f"/lms/{lms.row.pk}/", typed | {"deployments": f" other, {lms.deployment} "})
    lms.link(school.klass)
    assert signed_in(launch(lms, "ana")) == ana

    admin.post("/lms/", {"new_key": ""})
    (key,) = Client().get("/lms/keys/").json()["keys"]
    assert key["kid"] != lms.tool_keys["keys"][0]["kid"] and "d" not in key
