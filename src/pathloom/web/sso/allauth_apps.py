"""django-allauth for its protocol alone.

Its modules import its models, so its apps must be installed. They show Django no model and need no middleware, so the
database, and with it every backup, is the same whether single sign-on is on or off.
"""

from collections.abc import Iterator
from typing import Any

from django.apps import AppConfig


class WithoutTables(AppConfig):
    def get_models(self, *_arguments: Any, **_options: Any) -> Iterator[Any]:
        return iter(())


class Account(WithoutTables):
    name = "allauth.account"


class SocialAccount(WithoutTables):
    name = "allauth.socialaccount"
