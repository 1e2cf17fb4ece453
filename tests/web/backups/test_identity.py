import os
from datetime import timedelta

import pytest
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder
from django.utils import timezone

from pathloom.errors import InputError
from pathloom.web.backups import identity, keeping, upgrading
from pathloom.web.backups.models import Site
from pathloom.web.storage.api import MARK, Stored


@pytest.fixture
def start(db, settings, tmp_path, monkeypatch):
    """Starts a site, made by this version, on a shared folder."""
    settings.DATA_FOLDER, backups = tmp_path, []
    known = frozenset({("ui", "0001_initial")})
    monkeypatch.setattr(identity, "known_migrations", lambda: known)
    monkeypatch.setattr(upgrading, "known_migrations", lambda: known)
    monkeypatch.setattr(upgrading, "back_up", lambda target, with_files, now: backups.append(with_files))
    monkeypatch.setattr(MigrationRecorder, "applied_migrations", lambda self: start.applied)

    def start(folder="shared"):
        shared = {"BACKEND": settings.STORAGES["default"]["BACKEND"], "OPTIONS": {"location": tmp_path / folder}}
        settings.STORAGES = settings.STORAGES | {"default": shared}
        with upgrading.upgrading(timezone.now()):
            start.applied = set(known)
        return backups

    start.applied = set()
    assert start() == []
    return start


def test_newer_data_is_refused_and_older_data_backed_up_once(start, monkeypatch):
    assert start() == []
    start.applied.add(("ui", "0002_later"))
    with pytest.raises(InputError, match=r"newer version.*ui\.0002_later"):
        start()
    start.applied.remove(("ui", "0002_later"))
    Site.objects.update(version="10.0")
    with pytest.raises(InputError, match=r"newer version.*10\.0"):
        start()
    assert identity.read_identity(connection).version == "10.0"
    Site.objects.update(version="0.0.9")
    assert start() == start() == [True]
    monkeypatch.setattr(upgrading, "MOST_FILE_BYTES", 1)
    Site.objects.update(version="0.0.9")
    assert start() == [True, False]
    monkeypatch.setenv("PATHLOOM_UPGRADE_BACKUP", "off")
    Site.objects.update(version="0.0.9")
    assert start() == [True, False]


def test_a_site_starts_only_on_its_own_storage(start):
    mark = Stored(MARK).read_bytes()
    with pytest.raises(InputError, match=f"files are not in.*unmounted.*{mark.decode()}"):
        start("unmounted")
    Stored(MARK).write_bytes(b"another")
    with pytest.raises(InputError, match="another site's files"):
        start("unmounted")
    Stored(MARK).write_bytes(mark + b"\n")
    start("unmounted")
    start.applied = set()
    with pytest.raises(InputError, match=r"database is empty.*pathloom move"):
        start()


def test_only_old_backups_from_upgrades_are_swept(settings, tmp_path):
    settings.DATA_FOLDER, now = tmp_path, timezone.now()
    (tmp_path / "backups").mkdir()
    for name, days in {"before-upgrade-a.zip": 31, "before-upgrade-b.zip": 29, "hers.zip": 31}.items():
        (tmp_path / "backups" / name).touch()
        os.utime(tmp_path / "backups" / name, ((now - timedelta(days=days)).timestamp(),) * 2)
    for name, days in {f"{keeping.SCRATCH}killed": 2, f"{keeping.SCRATCH}running": 0}.items():
        (tmp_path / name / "database").mkdir(parents=True)
        os.utime(tmp_path / name, ((now - timedelta(days=days)).timestamp(),) * 2)
    keeping.sweep_backups(now)
    assert [path.name for path in tmp_path.glob(".*")] == [f"{keeping.SCRATCH}running"]
    assert {path.name for path in (tmp_path / "backups").iterdir()} == {"before-upgrade-b.zip", "hers.zip"}
