"""Takes the manual's screenshots from a new demo, with Chromium: `python -m docs.screenshots`."""

import shutil
import tempfile
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, Page, sync_playwright

from tests.cli.running import free_port, serving

FOLDER = Path(__file__).parent / "images"
TEACHERS_PAGES = {
    "overview": "/classes/1/overview/",
    "heat-map": "/classes/1/heat-map/?unit=experiments",
    "gradebook": "/classes/1/gradebook/",
    "game-debrief": "/classes/1/games/1/debrief/#paths",
    "forecast": "/classes/1/forecast/",
    "review": "/courses/2/studio/review/",
    "themes": "/themes/?q=pea&grade=10",
    "theme-groups": "/classes/2/projects/1/",
    "evaluate": "/classes/1/evaluate/",
    "experiment": "/classes/3/evaluate/experiments/1/",
    "early-warning": "/classes/1/overview/warning/",
    "demand": "/partners/skills/",
    "editor": "/courses/1/tasks/spotting-problems-1/",
}
PHONE, GAP = (375, 760), 24


def enter(browser: Browser, port: int, who: str, size: tuple[int, int]) -> Page:
    page = browser.new_page(base_url=f"http://127.0.0.1:{port}", viewport={"width": size[0], "height": size[1]})
    page.goto("/")
    page.locator(f'[formaction="/demo/{who}/"]').click()
    return page


def picture(page: Page, path: str = "") -> Image.Image:
    if path:
        response = page.goto(path)
        assert response and response.ok, path
    page.wait_for_load_state("networkidle")
    return Image.open(BytesIO(page.screenshot())).convert("RGB")


def wait_for(page: Page, path: str, words: str) -> None:
    """Some of the demo is made by jobs, after it opens."""
    page.goto(path)
    while words not in page.content():
        page.wait_for_timeout(1000)
        page.reload()


def save_strip(screens: list[Image.Image], name: str) -> None:
    strip = Image.new("RGB", (len(screens) * (PHONE[0] + GAP) + GAP, PHONE[1] + 2 * GAP), "#dfe3eb")
    for place, screen in enumerate(screens):
        strip.paste(screen, (GAP + place * (PHONE[0] + GAP), GAP))
    strip.save(FOLDER / f"{name}.png", optimize=True)


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    port = free_port()
    with (
        tempfile.TemporaryDirectory() as data,
        serving("demo", "--data", data, "--port", port, "--no-browser"),
        sync_playwright() as playwright,
    ):
        program = shutil.which("chromium-headless-shell") or shutil.which("chromium")
        browser = playwright.chromium.launch(executable_path=program)
        teacher = enter(browser, port, "teacher", (1280, 860))
        wait_for(teacher, "/courses/2/studio/lessons/", "Contribution margin")
        wait_for(teacher, "/classes/1/library/use/", "After a wrong answer")
        wait_for(teacher, "/classes/2/projects/1/", "Culture")
        wait_for(teacher, "/classes/3/evaluate/experiments/1/", "Reports and exports")
        wait_for(teacher, "/partners/skills/", "Companies await your answer")
        for name, path in reversed(TEACHERS_PAGES.items()):  # the README's comes last, when the jobs have ended
            picture(teacher, path).save(FOLDER / f"{name}.png", optimize=True)

        player = enter(browser, port, "student", (1280, 860))
        player.goto("/classes/1/game/")
        player.get_by_role("link", name="Slow & Steady").click()
        picture(player).save(FOLDER / "game.png", optimize=True)

        student = enter(browser, port, "student", PHONE)
        screens = [picture(student)]
        student.get_by_role("button", name="Start the review").click()
        screens += [picture(student), picture(student, "/classes/1/map/#unit-experiments")]
        save_strip(screens, "student")
        paths = ("for-you/", "?q=What do I need before pricing?", "?q=diagram")
        save_strip([picture(student, f"/classes/1/library/{path}") for path in paths], "library")
        save_strip([picture(student, f"/path/{path}/") for path in ("careers", "goal", "plan")], "careers")
        save_strip([picture(student, f"/partners/{path}") for path in ("", "projects/", "work/")], "projects")

        picture(enter(browser, port, "company", (1280, 860)), "/partners/").save(FOLDER / "partners.png", optimize=True)


if __name__ == "__main__":
    main()
