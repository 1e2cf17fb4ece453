"""A site's one folder, and starting Django on it."""

import os
import secrets
from pathlib import Path

from platformdirs import user_data_path

from pathloom.errors import InputError
from pathloom.web.deployment import read_deployment

SECRET_KEY_FILE = "secret-key"
DEMO_FILE = "demo"  # marks a folder whose site anybody at this computer may enter
DATABASE_FILE = "site.sqlite3"
MOVED_FILE = "site.sqlite3.moved"  # the same, once PostgreSQL has taken over
RESTORING_FILE = "restoring"  # marks a folder whose restore has not finished
PRIVATE = 0o077  # the database and the uploads hold students' data


def data_folder(given: Path | None = None) -> Path:
    return Path(given or os.environ.get("PATHLOOM_DATA") or user_data_path("pathloom") / "site").resolve()


def open_site(folder: Path, *, demo: bool = False) -> None:
    """Make the folder and its secret key if they are new, and set Django up. Child processes inherit the choice."""
    from django.core.files import locks

    os.umask(PRIVATE)
    require_usable(folder)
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
    start_django(folder)


def require_usable(folder: Path) -> None:
    """Django would take either for a new site, and fill it with empty tables."""
    if os.path.exists(folder / RESTORING_FILE):  # noqa: PTH110  # it does not raise for a folder that cannot be read
        raise InputError(f"The restore into {folder} has not finished. Run the same `pathloom restore` again.")
    if os.path.exists(folder / MOVED_FILE) and not os.environ.get("DATABASE_URL"):  # noqa: PTH110
        raise InputError(
            f"The site in {folder} has moved to PostgreSQL: set DATABASE_URL. "
            f"To go back to it as it was before the move, rename {MOVED_FILE} to {DATABASE_FILE}."
        )


def start_django(folder: Path) -> None:
    """It makes and changes nothing."""
    import django

    os.umask(PRIVATE)
    os.environ["PATHLOOM_DATA"] = str(folder)
    os.environ["DJANGO_SETTINGS_MODULE"] = "pathloom.web.settings"
    django.setup()


def migrate() -> None:
    from pathloom.web.schema import update_tables

    update_tables()
