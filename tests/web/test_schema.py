import hashlib
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from django.db import connection

import pathloom.web

DESCRIBE = """
import json, sys
from pathlib import Path
from pathloom.web.site import migrate, open_site
open_site(Path(sys.argv[1]))
from django.core.management import call_command
from django.db import connection
call_command("migrate", verbosity=0) if sys.argv[2] == "replayed" else migrate()
look, tables = connection.introspection, {}
with connection.cursor() as cursor:
    # Django's own migrations give this unused table a wider id than its model does.
    for table in set(look.table_names()) - {"auth_group_permissions"}:
        columns = [[c.name, c.type_code, c.display_size, c.null_ok] for c in look.get_table_description(cursor, table)]
        rules = [[c[key] for key in ("columns", "unique", "check", "index", "foreign_key")] for c in look.get_constraints(cursor, table).values()]
        tables[table] = sorted(map(str, columns + rules))
    cursor.execute("SELECT app, name FROM django_migrations ORDER BY 1, 2")
    print(json.dumps([tables, cursor.fetchall()]))
"""  # noqa: E501


def new_site(folder, how):
    environment = dict(os.environ)
    if connection.vendor == "postgresql":
        name = f"{connection.settings_dict['NAME']}_{how}"
        with connection._nodb_cursor() as cursor:
            cursor.execute(f'DROP DATABASE IF EXISTS "{name}"')
            cursor.execute(f'CREATE DATABASE "{name}"')
        environment["DATABASE_URL"] = f"{environment['DATABASE_URL'].rpartition('/')[0]}/{name}"
    command = [sys.executable, "-c", DESCRIBE, str(folder / how), how]
    return json.loads(subprocess.run(command, env=environment, stdout=subprocess.PIPE, check=True).stdout)


@pytest.mark.django_db
def test_a_new_site_has_the_tables_that_the_migrations_lead_to(tmp_path):
    tables, applied = new_site(tmp_path, "created")
    assert "learning_logrow" in tables
    assert [tables, applied] == new_site(tmp_path, "replayed")


def test_no_migration_that_a_site_may_have_applied_is_changed():
    """That site would never get the change: write a new migration. For a release, list them all again, in
    src/pathloom/web: sha256sum */migrations/0*.py > ../../../tests/web/migrations.sha256
    """
    listed = [line.split() for line in Path(__file__).with_name("migrations.sha256").read_text().splitlines()]
    texts = {name: (Path(pathloom.web.__file__).parent / name).read_text(encoding="utf-8") for _digest, name in listed}
    changed = [name for digest, name in listed if hashlib.sha256(texts[name].encode()).hexdigest() != digest]
    assert listed and not changed
