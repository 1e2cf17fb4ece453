"""Real processes to kill, a PostgreSQL cluster of a run's own, and a disk to fill. All of it needs Linux."""

import errno
import os
import shutil
import signal
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path


def forget_real_site():
    """A run must never reach a real site's database, bucket or mail server."""
    for name in [name for name in os.environ if name.startswith(("PATHLOOM_", "DATABASE_URL"))]:
        del os.environ[name]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


def children(pid):
    with suppress(OSError):
        return [int(each) for task in Path(f"/proc/{pid}/task").glob("*/children") for each in task.read_text().split()]
    return []


def kill_tree(pid):
    """SIGKILL for a process and all below it. They are stopped first, so that none sees another die."""

    def stopped(pid):
        with suppress(ProcessLookupError):
            os.kill(pid, signal.SIGSTOP)
        return [pid, *(each for child in children(pid) for each in stopped(child))]

    for each in stopped(pid):
        with suppress(ProcessLookupError):
            os.kill(each, signal.SIGKILL)


def wait_for(condition, seconds, meanwhile=lambda: None):
    """Whether it came true in time."""
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            return False
        meanwhile()
        time.sleep(0.1)
    return True


class Service:
    """A command that `tend` starts again whenever it has ended, as systemd would."""

    def __init__(self, name, command, logs, *, says, **options):
        self.name, self.command, self.says, self.options = name, [str(each) for each in command], says, options
        self.log, self.process = logs / f"{name}.log", None

    def tend(self):
        if self.process is None or self.process.poll() is not None:
            with self.log.open("ab") as log:
                self.said = log.tell()
                self.process = subprocess.Popen(self.command, stdout=log, stderr=log, process_group=0, **self.options)

    def is_ready(self):
        if self.process is None or self.process.poll() is not None:
            return False
        with self.log.open("rb") as log:
            log.seek(self.said)
            return self.says.encode() in log.read()

    def start(self):
        if not wait_for(self.is_ready, 180, self.tend):
            raise TimeoutError(f"{self.name} did not start: see {self.log}")

    def kill(self):
        if self.process and self.process.poll() is None:
            kill_tree(self.process.pid)
            self.process.wait()


def pathloom(name, logs, *arguments):
    return Service(name, [sys.executable, "-m", "pathloom", *arguments], logs, says="Ctrl+C")


@contextmanager
def own_postgres(folder, logs, *initdb_options):
    """A cluster with PostgreSQL's default settings, fsync among them. DATABASE_URL names it from here on."""
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    if not (initdb := debian[-1] if debian else shutil.which("initdb")):
        sys.exit("PostgreSQL's programs were not found: put initdb on the PATH.")
    data, port = folder / "postgres", free_port()
    options = {"cwd": "/", "user": "postgres" if os.geteuid() == 0 else None}  # it refuses to run as root
    if not data.exists():
        data.mkdir(mode=0o700, parents=True)
        if options["user"]:
            folder.chmod(0o711)
            shutil.chown(data, options["user"])
        command = [initdb, "-D", data, "-U", "pathloom", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"]
        subprocess.run([*command, *initdb_options], check=True, stdout=subprocess.DEVNULL, **options)
    command = [Path(initdb).with_name("postgres"), "-D", data, "-h", "127.0.0.1", "-p", port, "-k", ""]
    database = Service("database", command, logs, says="ready to accept connections", **options)
    os.environ["DATABASE_URL"] = f"postgres://pathloom@127.0.0.1:{port}/postgres"
    try:
        database.start()
        yield database
    finally:
        database.process.send_signal(signal.SIGINT)
        database.process.wait()


@contextmanager
def small_disk(folder, megabytes):
    """Mounting takes root."""
    subprocess.run(["mount", "-t", "tmpfs", "-o", f"size={megabytes}m,mode=711", "tmpfs", folder], check=True)
    try:
        yield
    finally:
        subprocess.run(["umount", "--lazy", folder], check=True)


@contextmanager
def filled(disk, spare_bytes):
    """The small disk has only so much room, until the block ends."""
    assert disk.is_mount()
    ballast = disk / "ballast"
    try:
        with ballast.open("wb", buffering=0) as file:
            try:
                while True:
                    file.write(bytes(2**20))
            except OSError as error:
                if error.errno != errno.ENOSPC:
                    raise
            file.truncate(max(file.tell() - spare_bytes, 0))
        yield
    finally:
        ballast.unlink()
