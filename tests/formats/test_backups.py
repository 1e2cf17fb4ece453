from dataclasses import replace
from datetime import UTC, datetime

import pytest

from pathloom.errors import InputError
from pathloom.formats import backups
from pathloom.formats.backups import FILES, Manifest, open_backup, write_backup

MANIFEST = Manifest("0.1.0", datetime(2026, 3, 1, tzinfo=UTC), [("ui", "0001")], 3, "mark", True, False, "key")


def written(folder, name="library/1/第1章.pdf", **changes):
    (folder / "database").write_bytes(b"rows")
    with write_backup(folder / "site.zip", replace(MANIFEST, **changes), folder / "database") as archive:
        archive.writestr(FILES + name, b"%PDF")
    return folder / "site.zip"


def refusal(path):
    with pytest.raises(InputError) as raised, open_backup(path):
        pass
    return str(raised.value)


def test_a_change_to_any_byte_and_a_cut_anywhere_are_noticed(tmp_path):
    whole = (path := written(tmp_path)).read_bytes()
    with open_backup(path) as backup:
        assert (backup.manifest, backup.files, backup.database_bytes) == (MANIFEST, {"library/1/第1章.pdf": 4}, 4)
    for at in range(len(whole)):
        for damaged in (whole[:at], whole[:at] + bytes([whole[at] ^ 1]) + whole[at + 1 :]):
            path.write_bytes(damaged)
            assert "damaged" in refusal(path)


def test_a_newer_backup_and_one_that_would_write_outside_the_site_are_refused(tmp_path, monkeypatch):
    assert "newer version of Pathloom, 0.100.0" in refusal(written(tmp_path, version="0.100.0"))
    for name in ("../secret-key", "/absolute", "a/../../b", "..\\b"):
        assert "outside the site" in refusal(written(tmp_path, name))
    assert "cannot be read" in refusal(tmp_path / "missing.zip") and "cannot be read" in refusal(tmp_path)
    with monkeypatch.context() as later:
        later.setattr(backups, "FORMAT", 2)
        path = written(tmp_path)
    assert "in format 2" in refusal(path)
