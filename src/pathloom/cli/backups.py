"""The commands that copy a whole site."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pathloom.cli.serve import Data
from pathloom.errors import InputError

if TYPE_CHECKING:
    from pathloom.web.backups.api import Copied

File = Annotated[Path, typer.Argument(metavar="FILE", help="The backup, which is a zip file.", readable=False)]


def backup(
    file: File,
    data: Data = None,
    files: Annotated[
        bool, typer.Option(help="Include files and models. Without, back the storage up yourself.")
    ] = True,
) -> None:
    """Back up a site's database, files, models and secret key. The site may be running."""
    from pathloom.cli.output import check_destination, progress
    from pathloom.web.site import data_folder, start_django

    check_destination(file, ())
    folder = data_folder(data)
    _require_owner(folder)
    _require_site(folder)
    start_django(folder)
    from django.utils import timezone

    from pathloom.web.backups.api import back_up

    with progress("Backing up"):
        copied = back_up(file, with_files=files, now=timezone.now())
    _report(f"Backed up {_counted(copied)} to {file} ({file.stat().st_size / 1e6:,.1f} MB).", copied)
    print("It holds students' data and the site's secret key: keep it private, and on another disk.")


def restore(
    file: File,
    data: Data = None,
    check: Annotated[bool, typer.Option("--check", help="Only check that the backup is whole.")] = False,
) -> None:
    """Make a site from a backup, in a new folder, and in DATABASE_URL and PATHLOOM_STORAGE if they are set."""
    from pathloom.cli.output import progress
    from pathloom.formats.backups import open_backup
    from pathloom.web.site import data_folder, start_django

    folder = data_folder(data)
    with progress("Checking" if check else "Restoring"), open_backup(file) as found:
        made = f"{found.manifest.made:%Y-%m-%d %H:%M} UTC"
        if check:
            held = f"{found.manifest.rows:,} rows and {len(found.files):,} files"
            print(f"{file} is whole: {held}, as of {made}, from Pathloom {found.manifest.version}.")
            return
        _require_owner(folder)
        if found.manifest.demo:  # it stays in its folder
            os.environ.update(DATABASE_URL="", PATHLOOM_STORAGE="", PATHLOOM_SECRET_KEY="")
        start_django(folder)
        from pathloom.web.backups import api

        copied = api.restore(found)
    _report(f"Restored {_counted(copied)}, as of {made}.", copied)
    print("Whoever was erased since then is back. Erase them again: the old site's log has their account numbers.")
    print(f"Start it with: pathloom {'demo' if found.manifest.demo else 'serve'} --data {folder}")


def move(data: Data = None) -> None:
    """Move a stopped SQLite site to the PostgreSQL in DATABASE_URL, and its files to PATHLOOM_STORAGE if it is set."""
    from pathloom.cli.output import progress
    from pathloom.web.site import DATABASE_FILE, DEMO_FILE, MOVED_FILE, SECRET_KEY_FILE, data_folder, start_django

    folder = data_folder(data)
    if (folder / DEMO_FILE).exists():
        raise InputError(f"{folder} holds the demo, which always uses SQLite.")
    if not (folder / DATABASE_FILE).is_file():
        state = "has been moved already" if (folder / MOVED_FILE).exists() else "holds no SQLite site"
        raise InputError(f"{folder} {state}. Name the site's folder with --data.")
    if not os.environ.get("DATABASE_URL", "").startswith(("postgres", "pgsql")):
        raise InputError("Set DATABASE_URL to the new, empty database, as in postgres://user:password@host/name.")
    _require_owner(folder)
    start_django(folder)
    from pathloom.web.backups.api import move_site

    with progress("Moving"):
        copied = move_site()
    _report(f"Moved {_counted(copied)}. From now on, start the site with these same settings.", copied)
    print(f"Give other machines the text of {folder / SECRET_KEY_FILE} as PATHLOOM_SECRET_KEY.")
    print(f"The old database is kept as {folder / MOVED_FILE}. Delete it once you are content.")


def _require_site(folder: Path) -> None:
    from pathloom.web.site import DATABASE_FILE, SECRET_KEY_FILE, require_usable

    require_usable(folder)
    has_key = (folder / SECRET_KEY_FILE).exists() or os.environ.get("PATHLOOM_SECRET_KEY")
    if not (has_key and ((folder / DATABASE_FILE).exists() or os.environ.get("DATABASE_URL"))):
        raise InputError(f"{folder} holds no site. Name one with --data, and set DATABASE_URL if it uses PostgreSQL.")


def _require_owner(folder: Path) -> None:
    """What anybody else wrote there, the site could not read."""
    if os.name == "posix" and folder.is_dir() and (owner := folder.stat().st_uid) not in (os.geteuid(), 0):
        raise InputError(f"Run this as the user who owns {folder}, as with: sudo -u '#{owner}' pathloom ...")


def _counted(copied: "Copied") -> str:
    return f"{copied.rows:,} rows and {copied.files:,} {'file' if copied.files == 1 else 'files'}"


def _report(line: str, copied: "Copied") -> None:
    from pathloom.cli.output import warn

    print(line)
    for note in copied.notes:
        warn(note)
