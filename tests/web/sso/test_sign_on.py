from dataclasses import replace

import pytest
from django.contrib.auth import get_user
from django.test import Client

from pathloom.web.accounts.api import User
from pathloom.web.sso.api import Identity
from tests.web.school import client_of, person

WELCOME = "/sign-on/welcome/"


def who(client):
    return get_user(client)


def give_password(user):
    user.set_password("a long password")
    user.save()
    return {"way": "password", "username": user.username, "password": "a long password"}


def test_a_newcomer_is_asked_once_and_goes_on_to_her_page(school, provider, client):
    join = f"/join/{school.klass.join_code}/"
    assert f"/sign-on/?next={join}" in client.get(join).text
    assert "Sign in with Campus ID" in client.get("/sign-in/").text
    assert "Campus ID" not in client.get("/sign-in/", headers={"Sec-Fetch-Dest": "iframe"}).text

    assert provider.sign_on(client, join).url == WELCOME
    assert "prompt" not in provider.asked and not who(client).is_authenticated
    assert client.post(WELCOME, {"way": "new"}).url == join
    mei = who(client)
    assert (mei.name, mei.email, mei.username[:4]) == ("Mei Lin", "mei@example.edu", "sso-")
    assert mei.has_no_office and not mei.has_usable_password()
    assert client.post(WELCOME, {"way": "new"}).url == "/"  # a second click
    assert client.post("/account/sign-on/").status_code == 400  # it is her only way in

    client.post("/sign-out/")
    provider.person["email"] = "married@example.edu"
    assert provider.sign_on(client, "https://elsewhere.example/").url == "/"
    assert provider.asked["prompt"] == "login"  # the next at this computer may be somebody else
    assert (who(client), Identity.objects.count()) == (mei, 1)

    User.objects.filter(pk=mei.pk).update(is_active=False)
    later = Client()
    assert "switched off" in later.get(provider.way_back(later), follow=True).text
    assert "_auth_user_id" not in later.session


def test_an_email_or_a_username_opens_no_account_until_she_proves_it(school, provider, client):
    admin = school.admin
    admin.email = "mei@example.edu"
    proof = give_password(admin)
    provider.person |= {"preferred_username": "admin", "name": admin.name}
    assert provider.sign_on(client).url == WELCOME
    for attempt in ({"way": "present"}, proof | {"password": "a guess"}, give_password(school.partner)):
        assert client.post(WELCOME, attempt).status_code == 200
    assert not Identity.objects.exists()
    assert Client().post(WELCOME, {"way": "new"}).url == "/sign-in/"  # only in her browser

    client.post(WELCOME, proof)
    assert who(client) == Identity.objects.get().user == admin

    provider.person["sub"], other = "u-2", Client()
    provider.sign_on(other)
    assert "somebody else" in other.post(WELCOME, proof).text
    client.post("/account/sign-on/")
    assert not Identity.objects.exists()


def test_whoever_is_signed_in_is_connected_only_when_she_says_so(school, provider):
    client = client_of(school.student)
    assert provider.sign_on(client).url == WELCOME
    assert provider.asked["prompt"] == "login" and not Identity.objects.exists()
    client.post(WELCOME, {"way": "present"})
    assert Identity.objects.get().user == school.student.user

    provider.person["sub"] = "the next at this computer"
    provider.sign_on(client)
    assert "This is my account" not in client.post(WELCOME, {"way": "present"}).text
    assert Identity.objects.count() == 1


def test_a_vouched_number_finds_only_a_student_of_a_roster(school, provider, settings):
    settings.SIGN_ON = replace(settings.SIGN_ON, username_claim="number")
    person("squatter", self_registered=True)
    person("log:7")

    def arrive(subject, number):
        provider.person, client = {"sub": subject, "number": number}, Client()
        if provider.sign_on(client).url == WELCOME:
            client.post(WELCOME, {"way": "new"})
        return who(client).username

    assert arrive("first", " STUDENT ") == "student"
    assert arrive("new", 20270042) == "20270042"
    for number in ("student", "teacher", "admin", "assistant", "partner", "squatter", "log:7", ["classmate"]):
        assert arrive(f"as {number}", number).startswith("sso-"), number


@pytest.mark.parametrize(
    ("answer", "fault"),
    [
        ("token", {"nonce": "of another sign-in"}),
        ("token", {"aud": "another site"}),
        ("token", {"aud": ["pathloom", "another"], "azp": "another"}),
        ("token", {"iss": "https://another.example"}),
        ("token", {"exp": 1}),
        ("token", {"exp": None}),
        ("token", {"sub": None}),
        ("reply", {"id_token": None}),
        ("reply", {"access_token": None}),
        ("details", {"sub": "u-2"}),
        ("config", {"issuer": "https://another.example"}),
        ("config", {"token_endpoint": "ftp://127.0.0.1/token"}),
        ("config", {"authorization_endpoint": None}),
    ],
)
def test_a_faulty_answer_signs_nobody_in(db, provider, client, caplog, answer, fault):
    setattr(provider, answer, fault)
    assert "an answer that cannot be used" in client.get(provider.way_back(client), follow=True).text
    assert client.post(WELCOME, {"way": "new"}).url == "/sign-in/"
    assert "Single sign-on failed" in caplog.text and "s3cret" not in caplog.text


def test_the_way_back_works_once_in_the_browser_that_began(db, provider, client):
    provider.config = {"userinfo_endpoint": None, "token_endpoint_auth_methods_supported": ["client_secret_post"]}
    provider.token = {"name": "林\x00梅", "email": "a@example.edu", "email_verified": False}
    back = provider.way_back(client)
    assert "has expired" in Client().get(back, follow=True).text
    assert client.get(back).url == WELCOME
    assert "has expired" in client.get(back, follow=True).text
    client.post(WELCOME, {"way": "new"})
    assert (who(client).name, who(client).email) == ("林梅", "")

    other = Client()
    assert "cancelled" in other.get(provider.way_back(other) + "&error=access_denied", follow=True).text
    provider.close()
    assert "cannot be reached" in other.get(provider.way_back(other), follow=True).text
