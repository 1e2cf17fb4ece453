import json
import os
import subprocess
import sys

import pytest

from pathloom.errors import InputError
from pathloom.web.sign_on_settings import read_sign_on

ON = {"ISSUER": "https://login.example.edu/main", "CLIENT_ID": "pathloom", "CLIENT_SECRET": "s3cret"}
LOOK = """
import json, sys
import django
django.setup()
from django.apps import apps
from django.db.migrations.loader import MigrationLoader
from pathloom.web.accounts.api import User
is_loaded = "allauth" in sys.modules
tables = [model._meta.db_table for model in apps.get_models(include_auto_created=True)]
relations = [each.related_model._meta.label for each in User._meta.get_fields(include_hidden=True) if each.is_relation]
print(json.dumps([is_loaded, tables, sorted(relations), sorted(MigrationLoader(None).disk_migrations)]))
"""


def variables(**changes):
    return {f"PATHLOOM_OIDC_{name}": value for name, value in (ON | changes).items()}


def test_the_database_is_the_same_with_it_on_or_off(tmp_path):
    def look(more):
        command = [sys.executable, "-c", LOOK]
        more = {"PATHLOOM_DATA": str(tmp_path), "DJANGO_SETTINGS_MODULE": "pathloom.web.settings", **more}
        return json.loads(subprocess.run(command, env=os.environ | more, stdout=subprocess.PIPE, check=True).stdout)

    off, on = look({}), look(variables())
    assert (off[0], on[0]) == (False, True)
    assert off[1:] == on[1:]


def test_settings_are_read_as_people_paste_them():
    assert read_sign_on({}) is None
    for pasted in ("/", "/.well-known/openid-configuration", " "):
        assert read_sign_on(variables(ISSUER=ON["ISSUER"] + pasted)).issuer == ON["ISSUER"]
    read = read_sign_on(variables(SCOPES="email, student"))
    assert read.scopes == ("openid", "profile", "email", "student") and "s3cret" not in repr(read)
    for name, value in (("ISSUER", "http://login.example.edu"), ("CLIENT_SECRET", ""), ("USERNAME_CLAIM", "email")):
        with pytest.raises(InputError, match=f"PATHLOOM_OIDC_{name}"):
            read_sign_on(variables(**{name: value}))
