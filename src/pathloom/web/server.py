"""Runs the web workers and the job workers."""

import copy
import ipaddress
import multiprocessing
import os
import signal
import socket
import tempfile
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from urllib.parse import SplitResult, urlsplit

from pathloom.errors import InputError
from pathloom.web.processes import exit_with_parent, keep_running
from pathloom.web.site import data_folder, open_site

THREADS = 12  # for each web worker: the uploads and downloads that it can have under way
MAX_WORKERS = 4


@dataclass(frozen=True)
class Address:
    """Where the server listens, and the URL that students type, if that differs."""

    host: str
    port: int
    url: str = ""

    @property
    def everywhere(self) -> bool:
        return ipaddress.ip_address(self.host).is_unspecified

    @property
    def local_host(self) -> str:
        return ("::1" if ":" in self.host else "127.0.0.1") if self.everywhere else self.host

    @property
    def public_url(self) -> str:
        return self.url or f"http://{_bracketed(self.local_host)}:{self.port}"

    def doubt(self) -> str:
        """Why the URL may not lead here. HTTPS always goes through a proxy, so nothing can be said of it."""
        parts = urlsplit(self.url)
        if parts.scheme != "http":
            return ""
        if ipaddress.ip_address(self.host).is_loopback and parts.hostname not in (self.host, "localhost"):
            return f"It listens on {self.host} alone, so without a proxy that address will not work: add --host 0.0.0.0"
        if (parts.port or 80) != self.port:
            return f"It listens on port {self.port}, so without a proxy --url must end in :{self.port}"
        return ""


def claim_address(host: str, port: int, url: str = "") -> Address:
    """Check that the site can be served here, and tell Django's settings. Call this before opening the site."""
    parts = _split(url)
    try:
        family, _, _, _, found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        # The server shares its port among workers, so it would not notice another site there.
        socket.create_server((str(found[0]), port), family=family).close()
    except OSError as error:
        raise InputError(f"Cannot listen on {host}, port {port}: {error.strerror}. Try another --port.") from error
    address = Address(str(found[0]), port, claim_url(url))
    names = [host, address.host, parts.hostname or ("*" if address.everywhere else "")]
    os.environ["PATHLOOM_HOSTS"] = " ".join(map(_bracketed, names))
    return address


def claim_url(url: str) -> str:
    """Tell Django's settings the address that students type. Call this before opening the site."""
    parts = _split(url)
    os.environ["PATHLOOM_URL"] = f"{parts.scheme}://{parts.netloc.lower()}" if url else ""
    return os.environ["PATHLOOM_URL"]


def _split(url: str) -> SplitResult:
    try:
        parts = urlsplit(url)
        is_site = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        if not url or (is_site and not parts.path.strip("/") and not parts.query):
            return parts
    except ValueError:
        pass
    raise InputError(
        f"--url {url}: give http:// or https://, a name or address, perhaps a port, and no path, "
        "as in http://192.168.1.20:8000 or https://learn.example.edu"
    )


def run_site(
    address: Address,
    *,
    on_ready: Callable[[], object],
    target: str = "pathloom.web.wsgi:application",
    jobs: bool = True,
    processes: int | None = None,
) -> None:
    """Serve until interrupted."""
    from django.conf import settings
    from granian import Granian
    from granian.constants import Interfaces
    from granian.log import LogLevels

    serving = threading.Event()  # job workers start after it, or they would slow the web workers' start
    with _job_workers(settings.TASKS["default"]["QUEUES"] if jobs else [], serving.wait), _shared_counts():
        threading.Thread(target=_announce, args=(address, serving, on_ready), daemon=True).start()
        Granian(
            target,
            address=address.host,
            port=address.port,
            interface=Interfaces.WSGI,
            workers=processes or min(os.cpu_count() or 1, MAX_WORKERS),
            blocking_threads=THREADS,
            backpressure=2048,  # counts open connections, and every phone in the room keeps some
            backlog=4096,
            websockets=False,
            respawn_failed_workers=True,
            workers_kill_timeout=2,  # an idle worker may not notice the signal; what was acknowledged is on disk
            log_level=LogLevels.error,
            log_dictconfig=copy.deepcopy(settings.LOGGING),
        ).serve()


def run_jobs(queues: Sequence[str], *, on_ready: Callable[[], object]) -> None:
    """Run a job worker for each of these, until interrupted."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with _job_workers(queues), suppress(KeyboardInterrupt):
        on_ready()
        while True:
            time.sleep(60)


@contextmanager
def _job_workers(queues: Sequence[str], wait: Callable[[], object] = lambda: None) -> Iterator[None]:
    from django.db import connections

    connections.close_all()
    multiprocessing.set_start_method("spawn", force=True)  # a fork would copy this process's threads' locks
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the arrays are small, and the workers fill the cores
    os.environ.setdefault("MALLOC_ARENA_MAX", "2")  # or glibc keeps a heap for every thread
    stops = [keep_running(_work, queue, first=wait) for queue in queues]
    try:
        yield
    finally:
        for stop in stops:
            stop.set()


@contextmanager
def _shared_counts() -> Iterator[None]:
    """Where this server's web workers keep their metrics, if there are any."""
    from django.conf import settings

    if not settings.DEPLOYMENT.metrics_token:
        yield
        return
    with tempfile.TemporaryDirectory(prefix="pathloom-metrics-") as folder:
        os.environ["PROMETHEUS_MULTIPROC_DIR"] = folder
        yield


def _work(queue: str) -> None:
    exit_with_parent()
    open_site(data_folder())
    from pathloom.web.jobs.worker import run_worker

    run_worker(queue)


def _announce(address: Address, serving: threading.Event, on_ready: Callable[[], object]) -> None:
    while True:
        try:
            socket.create_connection((address.local_host, address.port), timeout=1).close()
        except OSError:
            time.sleep(0.1)
        else:
            serving.set()
            on_ready()
            return


def _bracketed(host: str) -> str:
    return f"[{host}]" if ":" in host else host
