"""The commands on one site share a process, since starting Django is most of their cost."""

import json
import shutil
import sqlite3
import stat
from contextlib import closing

from pathloom.web.site import migrate, open_site
from tests.sites import called, contents, fill, in_own_process, in_site, refused


def test_a_site_is_backed_up_upgraded_and_restored(tmp_path):
    in_own_process(on_the_site, tmp_path)
    in_own_process(on_its_successor, tmp_path)
    before = json.loads((tmp_path / "before.json").read_text())
    assert in_site(tmp_path / "new") == before and len(before["tables"]["learning_logrow"]) == 3


def sql(folder, statement):
    with closing(sqlite3.connect(folder / "site.sqlite3")) as database, database:
        return database.execute(statement).fetchall()


def on_the_site(home):
    open_site(site := home / "site")
    migrate()
    fill()
    (home / "before.json").write_text(contents())
    back_up_while_it_changes(site, home / "site.zip")
    nothing_is_written_over(site, home / "site.zip")
    an_upgrade_backs_up_first_and_does_not_start_if_it_cannot(site)


def back_up_while_it_changes(site, backup):
    from unittest.mock import patch

    from pathloom.web.backups import backing_up
    from pathloom.web.storage.api import Stored
    from tests.web.school import person

    def snapshot(target, take=backing_up.take_snapshot):
        notes = take(target)
        Stored("library").delete_folder()
        person("latecomer")
        return notes

    with patch.object(backing_up, "take_snapshot", snapshot):
        assert called("backup", backup, "--data", site)[0] == 0
    assert stat.S_IMODE(backup.stat().st_mode) == 0o600 and not list((site / "files/.holds").iterdir())


def nothing_is_written_over(site, backup):
    key = (site / "secret-key").read_text()
    refused("holds a site already", "restore", backup, "--data", site)
    refused("is not a backup", "backup", site / "secret-key", "--data", site)
    refused("holds no site", "backup", site / "new.zip", "--data", site / "mistyped")
    assert (site / "secret-key").read_text() == key and not (site / "mistyped").exists()
    assert sql(site, "SELECT count(*) FROM accounts_user WHERE username = 'latecomer'") == [(1,)]


def an_upgrade_backs_up_first_and_does_not_start_if_it_cannot(site):
    sql(site, "DROP TABLE django_session")
    sql(site, "DELETE FROM django_migrations WHERE app = 'sessions'")
    it_is_refused_while_an_older_worker_runs(site)
    (site / "backups").touch()
    refused("was not upgraded", "reset-password", "admin", "--data", site)
    assert not sql(site, "SELECT * FROM django_migrations WHERE app = 'sessions'")
    (site / "backups").unlink()
    assert "before upgrading" in called("reset-password", "admin", "--data", site)[1]
    assert sql(site, "SELECT count(*) FROM django_session") == [(0,)]
    (backup,) = (site / "backups").iterdir()
    shutil.unpack_archive(backup, site / "old")
    assert not sql(site / "old", "SELECT * FROM sqlite_master WHERE name = 'django_session'")
    assert (site / "old/files/models/m.safetensors").read_bytes() == b"m"


def it_is_refused_while_an_older_worker_runs(site):
    from unittest.mock import patch

    from django.utils import timezone

    from pathloom.web.operations.members import require_stopped
    from pathloom.web.operations.models import Process

    old = Process.objects.create(command="worker", machine="jobs-1", version="0.0.9", seen=timezone.now())
    with patch.dict(require_stopped.__kwdefaults__, wait=lambda seconds: Process.objects.update(seen=timezone.now())):
        refused("`pathloom worker` 0.0.9 on jobs-1", "reset-password", "admin", "--data", site)
    assert not (site / "backups").exists() and not sql(site, "SELECT * FROM django_migrations WHERE app = 'sessions'")
    old.delete()


def on_its_successor(home):
    backup, new, blocked = home / "site.zip", home / "new", home / "new/files/.parts"
    (home / "bad.zip").write_bytes(backup.read_bytes()[:-1])
    refused("damaged", "restore", home / "bad.zip", "--data", new)
    assert not new.exists()

    blocked.parent.mkdir(parents=True)
    blocked.touch()  # so that no file can be written
    refused("run the same command again", "restore", backup, "--data", new)
    refused("has not finished", "reset-password", "admin", "--data", new)
    blocked.unlink()
    code, printed = called("restore", backup, "--data", new)
    assert code == 0 and "4 files" in printed and "Erase them again" in printed
