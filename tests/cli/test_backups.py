import json
import shutil
import sqlite3
import stat
from contextlib import closing

import pytest

from tests.sites import command, in_site

# Once the database has been copied, a student's work is replaced and a person added.
BUSY_BACKUP = """
fill()
Path(sys.argv[1], "../before.json").write_text(contents())
from django.utils import timezone
from pathloom.web.backups import backing_up
from pathloom.web.storage.api import Stored
from tests.web.school import person
def snapshot(target, take=backing_up.take_snapshot):
    notes = take(target)
    Stored("library").delete_folder()
    person("latecomer")
    return notes
backing_up.take_snapshot = snapshot
backing_up.back_up(Path(sys.argv[1], "../site.zip").resolve(), now=timezone.now())
"""


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    home = tmp_path_factory.mktemp("backups")
    in_site(home / "site", BUSY_BACKUP)
    return home


@pytest.fixture
def site(home, tmp_path):
    return shutil.copytree(home / "site", tmp_path / "site")


def sql(folder, statement):
    with closing(sqlite3.connect(folder / "site.sqlite3")) as database, database:
        return database.execute(statement).fetchall()


def refusal(*arguments, **environment):
    done = command(*arguments, **environment)
    assert done.returncode == 2 and "Traceback" not in done.stderr, done.stderr
    return done.stderr


def test_a_restored_site_is_the_site_at_the_moment_of_its_backup(home, tmp_path):

    backup, new, blocked = home / "site.zip", tmp_path / "new", tmp_path / "new/files/.parts"
    assert stat.S_IMODE(backup.stat().st_mode) == 0o600 and not list((home / "site/files/.holds").iterdir())
    (tmp_path / "bad.zip").write_bytes(backup.read_bytes()[:-1])
    assert "damaged" in refusal("restore", tmp_path / "bad.zip", "--data", new) and not new.exists()

    blocked.parent.mkdir(parents=True)
    blocked.touch()  # so that no file can be written
    assert "run the same command again" in refusal("restore", backup, "--data", new)
    assert "has not finished" in refusal("reset-password", "admin", "--data", new)
    blocked.unlink()
    assert "4 files" in command("restore", backup, "--data", new).stdout
    before = json.loads((home / "before.json").read_text())
    assert in_site(new) == before and len(before["tables"]["learning_logrow"]) == 3


def test_nothing_is_written_over(home, site):
    key = (site / "secret-key").read_text()
    assert "holds a site already" in refusal("restore", home / "site.zip", "--data", site)
    assert "is not a backup" in refusal("backup", site / "secret-key", "--data", site)
    assert "holds no site" in refusal("backup", site / "new.zip", "--data", site / "mistyped")
    assert (site / "secret-key").read_text() == key and not (site / "mistyped").exists()
    assert sql(site, "SELECT count(*) FROM accounts_user WHERE username = 'latecomer'") == [(1,)]


def test_an_upgrade_backs_up_first_and_does_not_start_if_it_cannot(site):
    sql(site, "DROP TABLE django_session")
    sql(site, "DELETE FROM django_migrations WHERE app = 'sessions'")
    (site / "backups").touch()
    assert "was not upgraded" in refusal("reset-password", "admin", "--data", site)
    assert not sql(site, "SELECT * FROM django_migrations WHERE app = 'sessions'")
    (site / "backups").unlink()
    assert "before upgrading" in command("reset-password", "admin", "--data", site).stderr
    assert sql(site, "SELECT count(*) FROM django_session") == [(0,)]
    (backup,) = (site / "backups").iterdir()
    shutil.unpack_archive(backup, site / "old")
    assert not sql(site / "old", "SELECT * FROM sqlite_master WHERE name = 'django_session'")
    assert (site / "old/files/models/m.safetensors").read_bytes() == b"m"
