"""The commands that run a site."""

from pathlib import Path
from typing import Annotated

import typer

from pathloom.errors import InputError

Data = Annotated[Path | None, typer.Option(envvar="PATHLOOM_DATA", metavar="DIR", help="The site's folder.")]
Port = Annotated[int, typer.Option(min=1, max=65535, metavar="N", help="The port to listen on.")]


def serve(
    data: Data = None,
    port: Port = 8000,
    host: Annotated[
        str, typer.Option(help="The address to listen on; 0.0.0.0 opens the site to others.")
    ] = "127.0.0.1",
    url: Annotated[str, typer.Option(help="The address that students type, for links and QR codes.")] = "",
) -> None:
    """Run a real site, with its job worker."""
    from pathloom.web.server import claim_address, run_site
    from pathloom.web.site import data_folder, migrate, open_site

    address = claim_address(host, port, url)
    folder = data_folder(data)
    open_site(folder)
    migrate()
    from pathloom.web.accounts.api import setup_path

    lines = [f"Pathloom is at {address.public_url}", f"Its data is in {folder}"]
    if path := setup_path():
        lines.append(f"Make the first administrator with this one-time link:\n  {address.public_url}{path}")
    run_site(address, on_ready=lambda: print("\n".join([*lines, "Press Ctrl+C to stop."]), flush=True))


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
