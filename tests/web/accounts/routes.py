from django.urls import resolve

from pathloom.web.accounts.api import password_path
from tests.web.routing import ADMIN, ANYBODY, NOBODY, OUTSIDERS, SIGNED_IN, Route
from tests.web.school import person


def password_link(school):
    return list(resolve(password_path(person("newcomer"))).kwargs.values())


ROUTES = {
    "accounts:sign_in": Route(ANYBODY),
    "accounts:sign_out": Route(SIGNED_IN | OUTSIDERS, post={}),
    "accounts:setup": Route(NOBODY, lambda school: ["token"]),  # the school has its administrator
    "accounts:set_password": Route(ANYBODY, password_link),
    "accounts:language": Route(ANYBODY),
    "accounts:profile": Route(SIGNED_IN | OUTSIDERS),
    "accounts:change_password": Route(SIGNED_IN | OUTSIDERS),
    "accounts:administration": Route(ADMIN),
    "accounts:people": Route(ADMIN),
    "accounts:add_person": Route(ADMIN),
    "accounts:edit_person": Route(ADMIN, lambda school: [school.student.user_id]),
    "accounts:password_link": Route(ADMIN, lambda school: [school.student.user_id], post={}),
}
