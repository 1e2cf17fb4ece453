"""The review queue and the graph editor in Chromium, on the real server, at the size of a large course.

    python -m benchmarks.review_pages [--concepts 1000]

The draft has that many concepts in 15 units, twice as many links and three tasks a concept. Half as many concepts
again, and as many links as there are concepts, wait in the queue.
"""

import argparse
import shutil
import statistics
import time
from dataclasses import replace
from random import Random

from benchmarks.answers import running_server, throwaway_site
from pathloom.engine.course import Concept, Course, Option, Passage, Relation, RelationKind, Task, TaskKind, Text, Unit
from pathloom.engine.extraction.findings import Found
from pathloom.engine.graph.layout import layered_layout

UNITS, TIMES, FRAMES = 15, 5, 24
# Each script gives the milliseconds until the frame after the one that shows the result has begun.
PAINTED = "await new Promise(requestAnimationFrame); await new Promise(requestAnimationFrame);"
LOADED = f"async () => {{ {PAINTED} return performance.now(); }}"
DECIDE = f"""async () => {{
  const start = performance.now();
  document.body.dispatchEvent(new KeyboardEvent("keydown", {{key: "a", bubbles: true}}));
  {PAINTED}
  const shown = performance.now() - start;
  while (saving.textContent !== "Saved") {{
    await new Promise((go) => new MutationObserver(go).observe(saving, {{childList: true}}));
  }}
  return [shown, performance.now() - start];
}}"""
SEARCH = f"""async ([selector, text]) => {{
  const start = performance.now(), field = document.querySelector(selector);
  field.value = text;
  field.dispatchEvent(new Event("input", {{bubbles: true}}));
  {PAINTED}
  return performance.now() - start;
}}"""
PAN = """async (frames) => {
  const start = performance.now();
  for (let frame = 0; frame < frames; frame++) {
    canvas.dispatchEvent(new KeyboardEvent("keydown", {key: frame % 8 < 4 ? "ArrowRight" : "ArrowLeft"}));
    await new Promise(requestAnimationFrame);
  }
  return (performance.now() - start) / frames;
}"""


def large_course(size):
    """With the findings that wait for a decision."""
    rng = Random(0)
    vocabulary = ["".join(rng.choices("aeioubcdlmnprst", k=rng.randint(4, 9))) for _ in range(2_000)]

    def words(count):
        return " ".join(rng.choices(vocabulary, k=count))

    def concept(key, unit):
        title = words(2)
        passages = tuple(Passage(f"{title} {words(40)}", f"{unit}.pdf", page) for page in (1, 2))
        return Concept(key, Text(title), f"u{unit}", Text(words(80)), definition=words(15), passages=passages)

    def link():
        tail = rng.randrange(1, size)
        head = rng.randrange(max(0, tail - 40) if rng.random() < 0.7 else 0, tail)
        kind = rng.choices(list(RelationKind), [6, 1, 1, 1, 1])[0]
        return Relation(f"c{head}", kind, f"c{tail}", rng.random(), words(8), (Passage(words(30), "0.pdf", 1),))

    def task(number):
        options = tuple(Option(key, Text(words(4)), key == "a") for key in "abcd")
        return Task(f"t{number}", TaskKind.SINGLE, (f"c{number // 3}",), 1, Text(words(20)), options)

    links = {}
    while len(links) < 3 * size:
        each = link()
        links[each.head, each.tail] = each
    made, waiting = list(links.values())[: 2 * size], list(links.values())[2 * size :]
    concepts = {f"c{row}": concept(f"c{row}", row * UNITS // size) for row in range(size)}
    for each in made:
        if each.kind is RelationKind.PREREQUISITE:
            concepts[each.tail] = replace(
                concepts[each.tail], prerequisites=(*concepts[each.tail].prerequisites, each.head)
            )
    units, tasks = tuple(Unit(f"u{n}", Text(words(3))) for n in range(UNITS)), tuple(map(task, range(3 * size)))
    course = Course(Text("Large"), units=units, concepts=tuple(concepts.values()), tasks=tasks, relations=tuple(made))
    return course, [*(Found(concept(f"p{n}", n % UNITS), rng.random()) for n in range(size // 2)), *waiting]


def install(content, waiting):
    """Returns the course, and its editor's cookie."""
    from django.utils import timezone

    from benchmarks import classroom
    from pathloom.formats.courses.bundle import CourseBundle
    from pathloom.web.courses.api import create_course
    from pathloom.web.studio.api import Proposal, Verdict, proposal_for

    course = create_course(classroom.teacher(), CourseBundle(content, {}, []), now=timezone.now())
    accepted = [*(Found(replace(each, lesson=Text()), 0.5) for each in content.concepts), *content.relations]
    Proposal.objects.bulk_create(proposal_for(course, each) for each in accepted)
    course.proposals.update(verdict=Verdict.ACCEPTED)
    Proposal.objects.bulk_create(proposal_for(course, each) for each in waiting)
    name = classroom.settings.SESSION_COOKIE_NAME
    return course, {"name": name, "value": classroom.session_of(classroom.teacher()).cookies[name].value}


def measure(page, course, content):
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})

    def busy():
        """CPU seconds of the page's main thread since it began to load."""
        return {each["name"]: each["value"] for each in session.send("Performance.getMetrics")["metrics"]}[
            "TaskDuration"
        ]

    def report(label, action, frames=1):
        rows = []
        for turn in range(TIMES):
            before, waits = 0 if label.startswith("loading") else busy(), action(turn)
            rows.append([1000 * (busy() - before) / frames, *(waits if isinstance(waits, list) else [waits])])
        work, *waits = (f"{statistics.median(column):.0f} ms" for column in zip(*rows, strict=True))
        print(f"{label}: {', '.join(waits)}; the page's CPU time {work}", flush=True)

    def load(path):
        page.goto(f"/courses/{course.pk}/{path}")
        return page.evaluate(LOADED)

    def search(selector):
        return lambda turn: page.evaluate(SEARCH, [selector, content.concepts[turn].title.main[:2]])

    report("loading the queue", lambda _turn: load("studio/review/"))
    report("a decision, until the next card and until it is saved", lambda _turn: page.evaluate(DECIDE))
    report("searching the queue", search("[name=q]"))
    report("loading the graph", lambda _turn: load("graph/"))
    report("a frame of panning, all in view", lambda _turn: page.evaluate(PAN, FRAMES), FRAMES)
    report("searching the graph", search("#find"))
    page.press("#find", "Enter")
    report("a frame of panning, near", lambda _turn: page.evaluate(PAN, FRAMES), FRAMES)


def main():
    from playwright.sync_api import sync_playwright

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--concepts", type=int, default=1_000)
    content, waiting = large_course(parser.parse_args().concepts)
    began = time.process_time()
    layout = layered_layout(content)
    print(f"the students' map, for comparison: {time.process_time() - began:.2f} s, {layout.width:.0f} concepts wide")
    with throwaway_site() as (folder, address):
        course, cookie = install(content, waiting)
        url = f"http://127.0.0.1:{address.port}"
        with running_server(address, folder), sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            context = browser.new_context(base_url=url, viewport={"width": 1280, "height": 800})
            context.add_cookies([cookie | {"url": url}])
            measure(context.new_page(), course, content)


if __name__ == "__main__":
    main()
