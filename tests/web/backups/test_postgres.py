import json
import os
import sqlite3
from contextlib import closing

import pytest
from django.db import connection

from pathloom.web.backups.tables import _for_postgres
from tests.sites import command, in_site


@pytest.fixture
def empty_database(db):
    name = f"{connection.settings_dict['NAME']}_moved"
    with connection._nodb_cursor() as cursor:
        cursor.execute(f'DROP DATABASE IF EXISTS "{name}"')
        cursor.execute(f'CREATE DATABASE "{name}"')
    return {"DATABASE_URL": f"{os.environ['DATABASE_URL'].rpartition('/')[0]}/{name}"}


def test_a_site_moves_whole_to_postgres_and_a_bucket_and_comes_back_by_a_backup(tmp_path, empty_database, empty_bucket):
    site, there = tmp_path / "site", empty_database | empty_bucket
    before = in_site(site, "fill()")
    with closing(sqlite3.connect(site / "site.sqlite3", isolation_level=None)) as running:
        running.execute("UPDATE accounts_user SET name = name || hex(zeroblob(999)) WHERE username = 'admin'")
        assert "Stop it first" in command("move", "--data", site, **there).stderr
    assert "accounts_user, line" in command("move", "--data", site, **there).stderr  # SQLite lets a name be too long
    with closing(sqlite3.connect(site / "site.sqlite3", isolation_level=None)) as stopped:
        stopped.execute("UPDATE accounts_user SET name = rtrim(name, '0') WHERE username = 'admin'")

    moved = command("move", "--data", site, **there)
    assert "4 files" in moved.stdout and not moved.stderr
    assert in_site(site, **there) == before
    assert "has moved to PostgreSQL" in command("reset-password", "admin", "--data", site).stderr

    assert command("backup", tmp_path / "site.zip", "--data", site, **there).returncode == 0
    assert command("restore", tmp_path / "site.zip", "--data", tmp_path / "back").returncode == 0
    assert in_site(tmp_path / "back") == before


def test_only_what_postgres_cannot_hold_is_replaced():
    typed = ["a\x00b", "\ud83d", "😀\ude00", "\\u0000", "\\\x00", "é\n"]
    assert json.loads(_for_postgres(json.dumps(typed), "jsonb")) == ["a�b", "�", "😀�", "\\u0000", "\\�", "é\n"]
    assert _for_postgres("a\x00\\u0000", "text") == "a�\\u0000"
