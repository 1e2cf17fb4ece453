from django.test import Client
from django.urls import reverse

from pathloom.web.accounts.api import User, password_path, setup_path
from tests.web.school import client_of, person

PASSWORD = "three green boats"


def sign_in(username, password=PASSWORD):
    return Client().post(reverse("accounts:sign_in"), {"username": username, "password": password}).status_code


def with_password(username):
    user = person(username)
    user.set_password(PASSWORD)
    user.save()
    return user


def test_the_setup_link_makes_one_administrator_and_then_stops_working(db):
    link = setup_path()
    assert Client().get(reverse("accounts:setup", args=["guess"])).status_code == 404
    assert "too common" in Client().post(link, {"name": "Ada", "username": "ada", "password": "password"}).text
    assert Client().post(link, {"name": "Ada", "username": "Ada", "password": PASSWORD}).status_code == 302
    assert Client().post(link, {"name": "Eve", "username": "eve", "password": PASSWORD}).status_code == 404
    assert list(User.objects.values_list("username", "is_admin", "is_teacher")) == [("ada", True, True)]
    assert setup_path() == ""


def test_a_username_is_the_same_however_a_phone_types_it(db):
    with_password("s123")
    assert [sign_in(typed) for typed in ("S123 ", "ｓ１２３", "s124")] == [302, 302, 200]


def test_a_password_link_works_once_and_signs_other_devices_out(db):
    user = with_password("sam")
    phone = client_of(user)
    user.refresh_from_db()
    link = password_path(user)
    assert Client().post(link, {"password": "a new long one"}).status_code == 302
    assert Client().post(link, {"password": "yet another one"}).status_code == 404
    assert (sign_in("sam"), sign_in("sam", "a new long one")) == (200, 302)
    assert phone.get(reverse("accounts:profile")).status_code == 302


def test_guessing_locks_one_account_and_not_the_campus_and_a_link_unlocks_it(db):
    user, _ = with_password("sam"), with_password("kim")
    for number in range(10):
        sign_in("Sam" if number % 2 else "sam", "wrong")
    assert (sign_in("sam"), sign_in("kim")) == (429, 302)
    Client().post(password_path(user), {"password": PASSWORD})
    assert sign_in("sam") == 302


def test_changing_a_password_needs_the_current_one(db):
    client, url = client_of(with_password("sam")), reverse("accounts:change_password")
    assert client.post(url, {"current": "wrong", "password": "a new long one"}).status_code == 200
    assert client.post(url, {"current": PASSWORD, "password": "a new long one"}).status_code == 302
    assert sign_in("sam", "a new long one") == 302


def test_an_administrator_adds_a_teacher_and_cannot_demote_herself(db):
    admin = person("admin", is_admin=True)
    client = client_of(admin)
    page = client.post(reverse("accounts:add_person"), {"name": "Tia", "username": "Tia", "is_teacher": "on"})
    teacher = Client()
    teacher.post(page.context["link"], {"password": PASSWORD})
    assert teacher.get(reverse("classes:new")).status_code == 200
    client.post(reverse("accounts:edit_person", args=[admin.pk]), {"name": "Boss", "username": "admin"})
    assert User.objects.filter(name="Boss", is_admin=True, is_active=True).exists()
