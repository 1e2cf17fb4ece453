"""What other apps use of accounts."""

from django.contrib.auth.hashers import make_password

from pathloom.web.accounts.access import (
    Request,
    administrators_only,
    sign_in,
    staff_only,
    staff_or_advisers,
    teachers_only,
)
from pathloom.web.accounts.confinement import open_to_partners
from pathloom.web.accounts.forms import SignInForm, SignUpForm
from pathloom.web.accounts.models import User, tidy_username
from pathloom.web.accounts.passwords import password_path, register_reset_rule, setup_path
from pathloom.web.accounts.sessions import sign_out_elsewhere
from pathloom.web.accounts.views import password_link_page

__all__ = [
    "Request",
    "SignInForm",
    "SignUpForm",
    "User",
    "administrators_only",
    "find_user",
    "new_user",
    "open_to_partners",
    "password_link_page",
    "password_path",
    "register_reset_rule",
    "setup_path",
    "sign_in",
    "sign_out_elsewhere",
    "staff_only",
    "staff_or_advisers",
    "teachers_only",
    "tidy_username",
]


def find_user(username: str) -> User | None:
    return User.objects.filter(username=tidy_username(username)).first()


def new_user(username: str, name: str, email: str = "", **flags: bool) -> User:
    """An unsaved person with no password yet."""
    return User(username=tidy_username(username), name=name, email=email, password=make_password(None), **flags)
