"""A site's one folder, and starting Django on it."""

import os
import secrets
from pathlib import Path

from platformdirs import user_data_path

from pathloom.errors import InputError
from pathloom.web.deployment import read_deployment

SECRET_KEY_FILE = "secret-key"
DEMO_FILE = "demo"  # marks a folder whose site anybody at this computer may enter


def data_folder(given: Path | None = None) -> Path:
    return Path(given or os.environ.get("PATHLOOM_DATA") or user_data_path("pathloom") / "site").resolve()


def open_site(folder: Path, *, demo: bool = False) -> None:
    """Make the folder and its secret key if they are new, and set Django up. Child processes inherit the choice."""
    import django
    from django.core.files import locks

    os.umask(0o077)  # the database and the uploads hold students' data
    given_key = read_deployment(os.environ).secret_key
    key = folder / SECRET_KEY_FILE
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if demo:
            if not (folder / DEMO_FILE).is_file() and any(folder.iterdir()):
                raise InputError(f"{folder} holds something other than a demo. Give --data a new or empty folder.")
            (folder / DEMO_FILE).touch()
        if not key.exists() or not key.stat().st_size:
            with key.open("a") as file:
                locks.lock(file, locks.LOCK_EX)  # several commands may be starting on a new folder
                if not key.stat().st_size:
                    file.write((not demo and given_key) or secrets.token_urlsafe(50))
    except OSError as error:
        raise InputError(f"{folder}: cannot keep the site's data here ({error.strerror}).") from error
    os.environ["PATHLOOM_DATA"] = str(folder)
    os.environ["DJANGO_SETTINGS_MODULE"] = "pathloom.web.settings"
    django.setup()


def migrate() -> None:
    from pathloom.web.schema import update_tables

    update_tables()
