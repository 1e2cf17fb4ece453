"""The answer endpoint against a bare Django view, on the real server, over loopback.

    python -m benchmarks.answers [--import-rows 1000000]

DATABASE_URL, naming an empty database, runs it on PostgreSQL. The load comes from this process, on the same cores.
Memory is read from /proc, so this needs Linux.
"""

import argparse
import asyncio
import csv
import multiprocessing
import re
import socket
import statistics
import tempfile
import threading
import time
from collections import defaultdict
from contextlib import contextmanager
from pathlib import Path
from random import Random

from pathloom.web.server import claim_address, run_site
from pathloom.web.site import migrate, open_site

STUDENTS = 300
HISTORY = 120  # answers that each has given already: half a term
ROUNDS = 5
BURST = 6  # answers by each student in a round, with no pause
PAUSE = 5  # seconds between her answers during the import
TOKEN = "a" * 32


class Load:
    def __init__(self, port):
        self.port, self.seconds, self.errors = port, [], 0

    async def student(self, cookie, requests, pause=0.0, stop=lambda: False):
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
        await asyncio.sleep(pause * Random(cookie).random())
        for path, body in requests:
            if stop():
                break
            began = time.perf_counter()
            reply = await self.send(reader, writer, cookie, path, body)
            if not body and (onward := re.search(rb"location: (\S+)", reply, re.IGNORECASE)):
                reply = await self.send(reader, writer, cookie, onward[1].decode(), "")
            self.seconds.append(time.perf_counter() - began)
            self.errors += not reply.startswith(b"HTTP/1.1 200")
            await asyncio.sleep(pause)
        writer.close()

    async def send(self, reader, writer, cookie, path, body):
        """A GET if there is no body. Returns the head of the reply."""
        head = (
            f"{'POST' if body else 'GET'} {path} HTTP/1.1\r\nHost: localhost\r\n"
            f"Cookie: {cookie}; csrftoken={TOKEN}\r\n"
            f"X-CSRFToken: {TOKEN}\r\nX-Fragment: 1\r\nContent-Type: application/x-www-form-urlencoded\r\n"
        )
        writer.write(f"{head}Content-Length: {len(body)}\r\n\r\n{body}".encode())
        reply = await reader.readuntil(b"\r\n\r\n")
        await reader.readexactly(int(re.search(rb"content-length: (\d+)", reply, re.IGNORECASE)[1]))
        return reply

    def run(self, work, **options):
        """Everybody at once. Returns requests a second."""

        async def everybody():
            await asyncio.gather(*(self.student(cookie, requests, **options) for cookie, requests in work))

        began, before = time.perf_counter(), len(self.seconds)
        asyncio.run(everybody())
        return (len(self.seconds) - before) / (time.perf_counter() - began)

    def __str__(self):
        cuts = statistics.quantiles(self.seconds, n=100)
        return f"{len(self.seconds)} requests, {self.errors} errors, median {cuts[49]:.3f} s, p99 {cuts[98]:.3f} s"


@contextmanager
def throwaway_site():
    """Its folder, and a free address on loopback."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with tempfile.TemporaryDirectory() as name:
        address = claim_address("127.0.0.1", port)
        open_site(Path(name))
        migrate()
        yield Path(name), address


def serve(address, folder, ready, jobs):
    open_site(folder)
    run_site(address, on_ready=ready.set, target="benchmarks.bare:application", jobs=jobs)


@contextmanager
def running_server(address, folder, *, jobs=True):
    context = multiprocessing.get_context("spawn")
    ready = context.Event()
    server = context.Process(target=serve, args=(address, folder, ready, jobs))
    server.start()
    try:
        ready.wait()
        yield server
    finally:
        server.terminate()
        server.join()


def peak_megabytes(parent):
    """Of each of the server's children: its web workers and job workers."""
    tasks = Path(f"/proc/{parent}/task").glob("*/children")
    statuses = [Path(f"/proc/{pid}/status").read_text() for each in tasks for pid in each.read_text().split()]
    return sorted(round(int(re.search(r"VmHWM:\s+(\d+)", status)[1]) * 1024 / 1e6) for status in statuses)


def write_log(path, rows, concepts):
    rng = Random(0)
    with path.open("w", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["learner", "task", "concept", "correct", "time"])
        for row in range(rows):
            task = rng.randrange(10 * len(concepts))
            writer.writerow([row % 3000, task, concepts[task // 10], int(rng.random() < 0.7), 1_700_000_000 + row])


def measure(folder, address, import_rows):
    from django.db import connection

    from benchmarks import bare, classroom
    from pathloom.web.classes.api import students_of
    from pathloom.web.learning.api import LogRow

    with connection.schema_editor() as editor:
        editor.create_model(bare.Event)
        editor.create_model(bare.Latest)
    klass = classroom.make_class(STUDENTS, HISTORY)
    students = [(classroom.cookie_of(student), student) for student in students_of(klass)]

    def answers(count):
        return [(cookie, classroom.prepare_answers(student, count)) for cookie, student in students]

    with running_server(address, folder) as server:
        warm, during = Load(address.port), Load(address.port)
        ours, peers = Load(address.port), {name: Load(address.port) for name in bare.handlers}
        warm.run(answers(2))
        rates = defaultdict(list)
        for _ in range(ROUNDS):
            rates[ours].append(ours.run(answers(BURST)))
            for name, peer in peers.items():
                work = [(cookie, [(f"/{name}/{student.pk}/", "answer=x")] * BURST) for cookie, student in students]
                rates[peer].append(peer.run(work))
        print(f"{connection.vendor}, {STUDENTS} students at once")
        print(f"answers    {statistics.median(rates[ours]):5.0f} a second; {ours}")
        for name, peer in peers.items():
            ratios = sorted(mine / theirs for mine, theirs in zip(rates[ours], rates[peer], strict=True))
            print(f"{name:10} {statistics.median(rates[peer]):5.0f} a second; {peer}")
            print(f"  ratio    {statistics.median(ratios):.2f} (from {ratios[0]:.2f} to {ratios[-1]:.2f})")
        if import_rows:
            import_while_answering(folder, klass, import_rows, during, answers(80))
        acknowledged = sum(len(load.seconds) - load.errors for load in (warm, ours, during))
        logged = LogRow.objects.filter(source="practice").count() - STUDENTS * HISTORY
        print(f"{acknowledged} answers acknowledged, {logged} logged")
        print(f"peak MB of each worker: {peak_megabytes(server.pid)}")


def import_while_answering(folder, klass, rows, load, work):
    """The class answers at a lively pace for as long as the import into another class takes."""
    from django.utils import timezone

    from benchmarks import classroom
    from pathloom.web.imports.api import import_log

    write_log(folder / "log.csv", rows, list(klass.content.index))
    other, began = classroom.make_class(0, 0), time.perf_counter()
    upload = import_log(other, classroom.teacher(), folder / "log.csv", now=timezone.now())

    def wait():
        while not upload.is_over:
            time.sleep(1)
            upload.refresh_from_db()

    waiting = threading.Thread(target=wait)
    waiting.start()
    load.run(work, pause=PAUSE, stop=lambda: not waiting.is_alive())
    outlasted = "; it outlasted the answers" if waiting.is_alive() else ""
    waiting.join()
    print(f"import     {upload.status}: {other.log.count()} rows in {time.perf_counter() - began:.0f} s{outlasted}")
    print(f"meanwhile  {load}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--import-rows", type=int, default=1_000_000)
    options = parser.parse_args()
    with throwaway_site() as (folder, address):
        measure(folder, address, options.import_rows)


if __name__ == "__main__":
    main()
