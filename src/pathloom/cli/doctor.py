"""`pathloom doctor`."""

import os
from dataclasses import asdict
from typing import Annotated

import typer

from pathloom.cli.output import print_json, printable
from pathloom.cli.serve import Data, Url
from pathloom.errors import InputError


def doctor(
    data: Data = None,
    url: Url = "",
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON document.")] = False,
) -> None:
    """Check a site's folder, database, files, workers, mail and HTTPS settings. Exits with 1 if a check fails."""
    from pathloom.web.server import claim_url
    from pathloom.web.site import SECRET_KEY_FILE, data_folder, open_site

    folder = data_folder(data)
    if not os.access(folder / SECRET_KEY_FILE, os.R_OK):
        raise InputError(
            f"{folder} holds no site that you may read. Name one with --data, run this as its user, "
            "or start one with `pathloom serve`."
        )
    claim_url(url)
    open_site(folder)
    from django.utils import timezone

    from pathloom.web.operations.api import Verdict, check_site

    findings = check_site(timezone.now())
    failed = any(finding.verdict is Verdict.FAILED for finding in findings)
    if as_json:
        print_json({"ok": not failed}, "checks", map(asdict, findings))
    else:
        for finding in findings:
            print(f"{finding.verdict:<8} {finding.check:<14} {printable(finding.text)}")
    raise typer.Exit(int(failed))
