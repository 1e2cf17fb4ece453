from django.contrib.auth.tokens import default_token_generator

from tests.web.routing import ADMIN, ANYBODY, NOBODY, SIGNED_IN, Route
from tests.web.school import person


def password_link(school):
    user = person("newcomer")
    return [user.pk, default_token_generator.make_token(user)]


ROUTES = {
    "accounts:sign_in": Route(ANYBODY),
    "accounts:sign_out": Route(SIGNED_IN, post={}),
    "accounts:setup": Route(NOBODY, lambda school: ["token"]),  # the school has its administrator
    "accounts:set_password": Route(ANYBODY, password_link),
    "accounts:profile": Route(SIGNED_IN),
    "accounts:change_password": Route(SIGNED_IN),
    "accounts:people": Route(ADMIN),
    "accounts:add_person": Route(ADMIN),
    "accounts:edit_person": Route(ADMIN, lambda school: [school.student.user_id]),
    "accounts:password_link": Route(ADMIN, lambda school: [school.student.user_id], post={}),
}
