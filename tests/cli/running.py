"""The real command in a process of its own, on loopback."""

import os
import re
import signal
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from http.cookiejar import CookieJar
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

# Each test's site is a SQLite file in its own folder.
ENVIRONMENT = {name: value for name, value in os.environ.items() if not re.match("DATABASE_URL|PATHLOOM|DJANGO", name)}


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


def pathloom(*arguments):
    command = [sys.executable, "-m", "pathloom", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, env=ENVIRONMENT, timeout=120)


@contextmanager
def serving(*arguments):
    """Yields the process, and what it printed, once it says that it is ready."""
    command = [sys.executable, "-m", "pathloom", *map(str, arguments)]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, text=True, env=ENVIRONMENT, start_new_session=True
    ) as process:
        try:
            printed = ""
            while "Ctrl+C" not in printed:
                line = process.stdout.readline()
                assert line, f"the server stopped after printing {printed!r}"
                printed += line
            yield process, printed
        finally:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, signal.SIGKILL)


def wait_until_free(port):
    for _ in range(300):
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return
        time.sleep(0.1)
    raise AssertionError("something still holds the port")


class Visitor:
    """Keeps cookies and follows redirects."""

    def __init__(self, port):
        self.base, self.cookies = f"http://127.0.0.1:{port}", CookieJar()
        self.opener = build_opener(ProxyHandler({}), HTTPCookieProcessor(self.cookies))

    def open(self, path, **fields):
        token = next((cookie.value for cookie in self.cookies if cookie.name == "csrftoken"), "")
        data = urlencode({**fields, "csrfmiddlewaretoken": token}).encode() if fields else None
        with self.opener.open(self.base + path, data, timeout=60) as response:
            self.path = response.url.removeprefix(self.base)
            return response.read().decode()

    def submit(self, path, **fields):
        self.open(path)
        return self.open(path, **fields)
