"""Chromium on a live server. Set PATHLOOM_SCREENSHOTS to a folder to keep a picture of every page that is checked."""

import os
import re
import shutil
from pathlib import Path

import pytest
from django.conf import settings

from tests.web.school import build_school, client_of

PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser")  # the first is the quickest
SCREENS = {
    "phone": {"viewport": {"width": 375, "height": 740}, "color_scheme": "light"},
    "desktop": {"viewport": {"width": 1280, "height": 800}, "color_scheme": "dark"},
}
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
# Axe excuses a target that has scrolled under a fixed bar, but not under a sticky one, which would fail by chance.
UNSTICK = """() => {
  const stuck = [...document.querySelectorAll("main *")].filter((each) => getComputedStyle(each).position === "sticky");
  for (const each of stuck) each.style.position = "static";
  return stuck;
}"""
# Describing every element that passes, and sending that over, would take longer than checking.
VIOLATIONS = "options => axe.run(options).then((results) => results.violations)"
# Stops a page's polling, which costs less than going elsewhere.
LEAVE = """() => {
  for (let timer = setTimeout(() => {}); timer; timer--) clearTimeout(timer);
  window.setTimeout = () => 0;
  localStorage.clear();
  sessionStorage.clear();
}"""


@pytest.fixture(scope="package")
def browser():
    from playwright.sync_api import sync_playwright

    program = next(filter(None, map(shutil.which, PROGRAMS)), None)
    if not program:
        pytest.skip("Chromium is not installed")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=["--disable-gpu"])


@pytest.fixture
def school(transactional_db):
    return build_school()


def new_page(browser, server, screen, errors):
    context = browser.new_context(base_url=server.url, **SCREENS[screen])
    context.set_default_timeout(15_000)
    page = context.new_page()
    page.on("pageerror", lambda error: errors.append(error.message))
    page.on("console", lambda line: "Content Security Policy" in line.text and errors.append(line.text))
    return page


def sign_in(page, who, server):
    page.context.clear_cookies()
    if who:
        name = settings.SESSION_COOKIE_NAME
        page.context.add_cookies([{"name": name, "value": client_of(who).cookies[name].value, "url": server.url}])


@pytest.fixture(scope="package")
def one_tab(browser, live_server):
    from axe_playwright_python.sync_playwright import Axe

    errors = []
    page = new_page(browser, live_server, "phone", errors)
    page.add_init_script(Axe().axe_script)  # compiled once, for all pages
    return page, errors


@pytest.fixture
def glance(one_tab, live_server, transactional_db):
    """As `visit`, but in a tab that tests share, since a new profile costs more than looking at a page."""
    page, errors = one_tab

    def open_page(path, who):
        errors.clear()
        page.set_viewport_size(SCREENS["phone"]["viewport"])
        page.emulate_media(color_scheme="light")
        sign_in(page, who, live_server)
        page.goto(path)
        return page

    yield open_page
    page.evaluate(LEAVE)
    assert errors == []


@pytest.fixture
def visit(browser, live_server, transactional_db):
    """Opens a path in a fresh browser profile, as a person or as nobody. A script error or a policy breach fails."""
    contexts, errors = [], []

    def open_page(path, who=None, screen="phone"):
        page = new_page(browser, live_server, screen, errors)
        contexts.append(page.context)
        sign_in(page, who, live_server)
        page.goto(path)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def check_page(request):
    """The page as it stands passes axe and fits its screen."""
    from axe_playwright_python.sync_playwright import Axe

    def check(page, name=""):
        if folder := os.environ.get("PATHLOOM_SCREENSHOTS"):
            label = re.sub(r"\W+", "-", f"{name or request.node.name}-{page.viewport_size['width']}")
            page.screenshot(path=Path(folder) / f"{label}.png", full_page=True)
        stuck = page.evaluate_handle(UNSTICK)
        if not page.evaluate("'axe' in window"):
            page.evaluate(Axe().axe_script)
        found = page.evaluate(VIOLATIONS, {"runOnly": WCAG, "preload": False, "resultTypes": ["violations"]})
        stuck.evaluate("all => all.forEach((each) => each.style.removeProperty('position'))")
        assert [(each["id"], [node["html"] for node in each["nodes"][:3]]) for each in found] == []
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), "the page scrolls sideways"

    return check
