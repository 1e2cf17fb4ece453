"""The commands that run a site."""

import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from pathloom.errors import InputError

Data = Annotated[Path | None, typer.Option(envvar="PATHLOOM_DATA", metavar="DIR", help="The site's folder.")]
Port = Annotated[int, typer.Option(min=1, max=65535, metavar="N", help="The port to listen on.")]
Url = Annotated[
    str, typer.Option(envvar="PATHLOOM_URL", help="The address that students type, for links and QR codes.")
]


def serve(
    data: Data = None,
    port: Port = 8000,
    host: Annotated[
        str, typer.Option(help="The address to listen on; 0.0.0.0 opens the site to others.")
    ] = "127.0.0.1",
    url: Url = "",
    jobs: Annotated[bool, typer.Option(help="Run the jobs too. Without, `pathloom worker` must.")] = True,
    processes: Annotated[
        int | None, typer.Option(min=1, max=64, metavar="N", help="Web workers: by default one a core, up to four.")
    ] = None,
) -> None:
    """Run a real site, with its job workers."""
    from pathloom.web.server import claim_address, run_site
    from pathloom.web.site import migrate, open_site

    folder = _real_folder(data, url)
    address = claim_address(host, port, url)
    open_site(folder)
    migrate()
    from pathloom.web.accounts.api import setup_path
    from pathloom.web.operations.api import membership

    lines = [f"Pathloom is at {address.public_url}", f"Its data is in {folder}"]
    if doubt := address.doubt():
        lines.append(f"Warning: {doubt}")
    elif address.everywhere and not url:
        lines.append("Others reach it by this computer's address. Give that as --url, so that links and QR codes work.")
    if path := setup_path():
        lines.append(f"Make the first administrator with this one-time link:\n  {address.public_url}{path}")
    with membership("serve"):
        run_site(address, on_ready=lambda: _announce(lines), jobs=jobs, processes=processes)


def worker(
    data: Data = None,
    url: Url = "",
    queue: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="default, imports or training; each use starts a process. Without it, all."),
    ] = None,
) -> None:
    """Run a site's jobs, beside `pathloom serve --no-jobs` or on another machine."""
    from pathloom.web.server import claim_url, run_jobs
    from pathloom.web.site import migrate, open_site

    folder = _real_folder(data, url)
    claim_url(url)
    open_site(folder)
    from django.conf import settings
    from django.utils import timezone

    from pathloom.web.operations.api import membership, running

    known = list(settings.TASKS["default"]["QUEUES"])
    if unknown := set(queue or []) - set(known):
        raise InputError(f"--queue {min(unknown)}: the queues are {', '.join(known)}.")
    migrate()
    lines = [f"Pathloom is running the jobs of: {', '.join(queue or known)}", f"Its data is in {folder}"]
    if not any(process.command == "serve" for process in running(timezone.now())):
        lines.append("No server uses this database yet. If one should, check --data and DATABASE_URL.")
    with membership("worker"):
        run_jobs(queue or known, on_ready=lambda: _announce(lines))


def _real_folder(data: Path | None, url: str) -> Path:
    from pathloom.web.mail_settings import read_mail_server
    from pathloom.web.site import DEMO_FILE, data_folder

    folder = data_folder(data)
    if (folder / DEMO_FILE).is_file():
        raise InputError(f"{folder} holds the demo, which needs no password. Give --data another folder.")
    if read_mail_server(os.environ) and not url:
        raise InputError("Mail holds links to the site, so with PATHLOOM_SMTP_HOST set, give its address as --url.")
    return folder


def _announce(lines: list[str]) -> None:
    print(*lines, "Press Ctrl+C to stop.", sep="\n", flush=True)


def demo(
    data: Data = None,
    port: Port = 8000,
    browser: Annotated[bool, typer.Option(help="Open the demo in a browser.")] = True,
) -> None:
    """Try Pathloom on this computer, with a simulated class of 60 some weeks into the built-in course."""
    import gc
    import webbrowser

    from platformdirs import user_data_path

    from pathloom.web.server import claim_address, run_site
    from pathloom.web.site import migrate, open_site

    address = claim_address("127.0.0.1", port)
    folder = (data or user_data_path("pathloom") / "demo").resolve()
    gc.set_threshold(100_000)  # migrating and simulating make many objects, and few cycles
    open_site(folder, demo=True)
    migrate()
    from django.utils import timezone

    from pathloom.web.demo.api import build_demo, demo_class, serve_lms_at

    if demo_class() is None:
        print("Simulating a class of 60...", file=sys.stderr, flush=True)
        build_demo(timezone.now())
    serve_lms_at(address.public_url)

    def announce() -> None:
        print(f"The demo is at {address.public_url}\nIts data is in {folder}\nPress Ctrl+C to stop.", flush=True)
        if browser:
            webbrowser.open(address.public_url)

    run_site(address, on_ready=announce)


def reset_password(username: str, data: Data = None) -> None:
    """Print a one-time link with which a person, such as a locked-out administrator, sets a new password."""
    open_existing_site(data)
    from pathloom.web.accounts.api import find_user, password_path

    user = find_user(username)
    if user is None:
        raise InputError(f"Nobody has the username {username}.")
    print(f"Open this path on your site:\n  {password_path(user)}")


def open_existing_site(data: Path | None) -> None:
    from pathloom.web.site import SECRET_KEY_FILE, data_folder, migrate, open_site

    folder = data_folder(data)
    if not (folder / SECRET_KEY_FILE).exists():
        raise InputError(f"{folder} holds no site. Name one with --data, or start one with `pathloom serve`.")
    open_site(folder)
    migrate()
