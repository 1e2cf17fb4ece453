"""What `pathloom doctor` looks at. It migrates nothing, and leaves nothing behind."""

import shutil
import subprocess
import sys
import uuid
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum
from pathlib import Path
from urllib.parse import urlsplit

from django.conf import settings
from django.core import checks
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.utils import timezone

from pathloom.web.accounts.api import setup_path
from pathloom.web.backups.api import old_copies, read_identity, refuse_newer, require_own_storage
from pathloom.web.jobs.api import queues
from pathloom.web.notices.api import mail_problem, unsent_mail
from pathloom.web.operations.members import disagreement, running, this_process
from pathloom.web.site import SECRET_KEY_FILE

LOW_DISK, FULL_DISK = 2 * 1000**3, 100 * 1000**2  # bytes; the first holds the largest upload, unpacked too
LONG_WAIT = timedelta(minutes=15)
CLOCK_SECONDS = 10  # a third of the silence after which a worker counts as dead


class Verdict(StrEnum):
    OK = "ok"
    WARNING = "warning"
    FAILED = "failed"


@dataclass(frozen=True)
class Finding:
    check: str
    verdict: Verdict
    text: str


Said = Iterator[tuple[Verdict, str]]


def check_site(now: datetime) -> list[Finding]:
    found = _look(now, folder=_folder, disk=_disk, files=_files, address=_address, libraries=_libraries)
    basis = _look(now, database=_database)
    if all(finding.verdict is not Verdict.FAILED for finding in basis):
        basis += _look(now, processes=_processes, jobs=_jobs, mail=_mail, administrator=_administrator)
        basis += _look(now, copies=_copies)  # on the wrong storage, the site's own files would pass for one
    return found + basis


def _look(now: datetime, **looks: Callable[[datetime], Said]) -> list[Finding]:
    found = []
    for check, look in looks.items():
        try:
            for verdict, text in look(now):
                found.append(Finding(check, verdict, text))
        except Exception as error:  # each driver and storage has its own, and the other checks are still wanted
            found.append(Finding(check, Verdict.FAILED, " ".join(str(error).split()) or type(error).__name__))
    return found


def _folder(now: datetime) -> Said:
    folder = settings.DATA_FOLDER
    private = [folder / name for name in (SECRET_KEY_FILE, "site.sqlite3") if (folder / name).exists()]
    exposed = [path.name for path in private if path.stat().st_mode & 0o004]
    if exposed and folder.stat().st_mode & 0o001 and sys.platform != "win32":
        yield Verdict.FAILED, f"Every user of this machine can read {' and '.join(exposed)}. Run: chmod 700 {folder}"
    else:
        yield Verdict.OK, str(folder)


def _disk(now: datetime) -> Said:
    free = shutil.disk_usage(settings.DATA_FOLDER).free
    if free >= LOW_DISK:
        yield Verdict.OK, f"{free / 1000**3:.0f} GB free."
    else:
        yield Verdict.FAILED if free < FULL_DISK else Verdict.WARNING, f"Only {free // 1000**2} MB free. Make room."


def _files(now: datetime) -> Said:
    text = uuid.uuid4().hex
    name = default_storage.save(f"doctor-{text}", ContentFile(text.encode()))
    try:
        with default_storage.open(name) as file:
            is_same = file.read() == text.encode()
    finally:
        default_storage.delete(name)
    if is_same:
        yield Verdict.OK, "A file was written, read and deleted."
    else:
        yield Verdict.FAILED, "A file read back differently from how it was written."


def _address(now: datetime) -> Said:
    url = urlsplit(settings.SITE_URL)
    if url.scheme == "https":
        found = checks.run_checks(tags=[checks.Tags.security], include_deployment_checks=True)
        problems = [problem for problem in found if not problem.is_silenced()]
        for problem in problems:
            yield Verdict.WARNING, f"{problem.id}: {problem.msg}"
        if not problems:
            yield Verdict.OK, f"{settings.SITE_URL} passes Django's deployment checks."
    elif url.scheme and url.hostname not in ("localhost", "127.0.0.1", "::1"):
        yield Verdict.WARNING, f"{settings.SITE_URL} is plain HTTP, which others on the network can read."
    else:
        yield Verdict.OK, "No public address. If the site has one, give it as --url to have it checked."


def _libraries(now: datetime) -> Said:
    """In a process of its own, since a library built for another processor can crash it."""
    tried = subprocess.run([sys.executable, "-c", "import lightgbm, jaxlib"], capture_output=True, text=True)
    if tried.returncode:
        cause = tried.stderr.strip().rpartition("\n")[2]
        yield Verdict.WARNING, f"Some models cannot be fitted here. On Debian, install libgomp1. {cause}"
    else:
        yield Verdict.OK, "LightGBM and JAX's library load."


def _database(now: datetime) -> Said:
    if connection.vendor == "sqlite" and not Path(connection.settings_dict["NAME"]).exists():
        yield Verdict.FAILED, "The folder holds no database. If the site uses PostgreSQL, set DATABASE_URL."
        return
    executor = MigrationExecutor(connection)
    loader = executor.loader
    identity = read_identity(connection)
    refuse_newer(identity.migrations, identity.version, "The database")
    require_own_storage(identity)
    if pending := executor.migration_plan(loader.graph.leaf_nodes()):
        yield Verdict.FAILED, f"{len(pending)} migrations are not applied. `pathloom serve` applies them as it starts."
    else:
        number = ".".join(map(str, connection.get_database_version()))
        yield Verdict.OK, f"{connection.display_name} {number}, with every migration applied."
    if connection.vendor == "postgresql":
        yield from _postgresql()


def _postgresql() -> Said:
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT clock_timestamp(), current_setting('max_connections')::int, current_setting('fsync'),"
            " current_setting('synchronous_commit'), current_setting('server_encoding'),"
            " (SELECT sum(numbackends) FROM pg_stat_database)"
        )
        clock, most, fsync, commit, encoding, used = cursor.fetchone()
    if (apart := abs((clock - timezone.now()).total_seconds())) > CLOCK_SECONDS:
        yield Verdict.FAILED, f"This machine's clock is {apart:.0f} s from the database's. Run NTP on both."
    if "off" in (fsync, commit):
        yield Verdict.WARNING, "With fsync or synchronous_commit off, a power cut can lose acknowledged answers."
    if encoding != "UTF8":
        yield Verdict.FAILED, f"The database's encoding is {encoding}. Names in other scripts need UTF8."
    if used > 0.8 * most:
        yield Verdict.WARNING, f"{used} of {most} connections are in use. Raise max_connections."


def _processes(now: datetime) -> Said:
    own, others = this_process("doctor", now), running(now)
    if problem := disagreement(own, others):
        yield Verdict.FAILED, problem
    if len(versions := {process.version for process in (own, *others)}) > 1:
        yield Verdict.FAILED, f"Versions {' and '.join(sorted(versions))} are in use. Upgrade every machine."
    if len(urls := {process.url or "none" for process in others}) > 1:
        yield Verdict.WARNING, f"They were given different addresses: {', '.join(sorted(urls))}. Links use them."
    if not any(process.command == "serve" for process in others):
        yield Verdict.WARNING, "No server is running."
    if others:
        yield Verdict.OK, ", ".join(f"{process.command} on {process.machine}" for process in others)


def _jobs(now: datetime) -> Said:
    is_running = bool(running(now))
    for queue in queues(now):
        state = f"{queue.name}: workers {queue.workers}, waiting {queue.waiting}, running {queue.running}."
        if not queue.workers:
            yield Verdict.FAILED if is_running else Verdict.WARNING, f"{state} Start `pathloom worker`."
        elif queue.longest_wait > LONG_WAIT:
            minutes = queue.longest_wait // timedelta(minutes=1)
            yield Verdict.WARNING, f"{state} One has waited {minutes} minutes: add `--queue {queue.name}` workers."
        else:
            yield Verdict.OK, state
        if queue.failed:
            yield Verdict.WARNING, f"{queue.name}: {queue.failed} failed in the last day. The log says where."


def _mail(now: datetime) -> Said:
    if not (server := settings.MAIL_SERVER):
        yield Verdict.OK, "Off."
    elif problem := mail_problem(server):
        yield Verdict.FAILED, f"{server.host}, port {server.port}: {problem}"
    else:
        yield Verdict.OK, f"{server.host} accepts a connection. Waiting to be sent: {unsent_mail().count()}."


def _copies(now: datetime) -> Said:
    for path in old_copies():
        yield Verdict.WARNING, f"{path} is an old copy, which erasure does not reach. Delete it once you are content."


def _administrator(now: datetime) -> Said:
    if setup_path():
        yield Verdict.WARNING, "There is none yet. Open the link that `pathloom serve` prints."
    else:
        yield Verdict.OK, "The site has one."
