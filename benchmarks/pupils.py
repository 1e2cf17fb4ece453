"""Students who practise as a browser does, guessing, and send each answer until a server has taken it."""

import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection, HTTPException
from random import Random
from urllib.parse import urlencode
from uuid import UUID

from selectolax.lexbor import LexborHTMLParser

from benchmarks.answers import TOKEN

SENT_TWICE = 0.1  # the share of answers that go out twice at once, as from two tabs


class Room:
    """The servers, and what the students have been told."""

    def __init__(self, ports, pause):
        self.ports, self.pause = ports, pause
        self.acknowledged = []  # of enrolment, serving and try
        self.resent, self.surprises = [], []
        self.over = threading.Event()

    def troubles(self):
        return dict(Counter(self.resent))


class Pupil(threading.Thread):
    def __init__(self, room, student_id, cookie, start_path):
        super().__init__(daemon=True)
        self.room, self.student_id, self.start_path, self.rng = room, student_id, start_path, Random(student_id)
        self.headers = {
            "Cookie": f"{cookie}; csrftoken={TOKEN}",
            "X-CSRFToken": TOKEN,
            "X-Fragment": "1",
            "Content-Type": "application/x-www-form-urlencoded",
        }

    def run(self):
        try:
            while not self.room.over.is_set():
                round_path = self.expect(302, self.start_path, {"go": 1})[1]
                while not self.room.over.is_set():
                    task_path = self.expect(302, round_path)[1]
                    form = LexborHTMLParser(self.expect(200, task_path)[2]).css_first("form#task")
                    if form is None:  # the round's summary
                        break
                    self.solve(form)
        except Exception as error:
            self.room.surprises.append(f"student {self.student_id}: {error!r}")

    def solve(self, form):
        path = form.attributes["action"]
        serving = next(UUID(part).hex for part in path.split("/") if len(part) == 36)
        for attempt in (1, 2):
            time.sleep(self.room.pause * 2 * self.rng.random())
            fields = {**self.guess(form), "attempt": attempt}
            with ThreadPoolExecutor() as tabs:
                copies = 1 + (self.rng.random() < SENT_TWICE)
                replies = list(tabs.map(self.deliver, [path] * copies, [fields] * copies))
            status, _location, text = min(replies, key=lambda reply: reply[0])
            if status != 200:  # her guess could not be read
                text = self.expect(200, path, {"unknown": 1, "attempt": attempt})[2]
            self.room.acknowledged.append((self.student_id, serving, attempt))
            if 'id="next"' in text:
                return

    def guess(self, form):
        fields = {}
        for control in self.rng.sample(controls := form.css("input[name^=answer], select"), len(controls)):
            values = [each.attributes.get("value") for each in control.css("option") or [control]]
            fields[control.attributes["name"]] = self.rng.choice([each for each in values if each] or ["1"])
        return fields

    def expect(self, status, path, fields=None):
        reply = self.deliver(path, fields)
        if reply[0] != status:
            raise ValueError(f"{path} gave {reply[0]}, not {status}")
        return reply

    def deliver(self, path, fields=None):
        """As the page's outbox does, with shorter pauses. A proxy would choose the server."""
        while threading.main_thread().is_alive():
            port = self.rng.choice(self.room.ports)
            try:
                with closing(HTTPConnection("127.0.0.1", port, timeout=20)) as connection:
                    connection.request("POST" if fields else "GET", path, fields and urlencode(fields), self.headers)
                    reply = connection.getresponse()
                    text = reply.read().decode()
                if reply.status < 500:
                    return reply.status, reply.headers["Location"], text
                if reply.status != 503:  # the page would send it again, but it is a fault and no outage
                    raise ValueError(f"{path} gave {reply.status}")
                trouble = "status 503"
            except ConnectionRefusedError:
                trouble = "no server"
            except (OSError, HTTPException):
                trouble = "cut off"  # so she cannot know whether it was saved
            if fields and "attempt" in fields:
                self.room.resent.append(trouble)
            time.sleep(self.rng.random() * (0.2 if trouble == "no server" else 1))
        raise InterruptedError("The run was stopped.")
