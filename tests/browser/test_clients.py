import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from django.urls import reverse
from playwright.sync_api import expect

SEND = """async ([url, token, tid, asHeader]) => {
  const body = new URLSearchParams({ tid, correct: "True", ...(asHeader ? {} : { token }) });
  const headers = asHeader ? { Authorization: `Bearer ${token}`, "Idempotency-Key": tid } : {};
  try { return await (await fetch(url, { method: "POST", body, headers })).json(); } catch { return "blocked"; }
}"""


class GamePage(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        self.wfile.write(b"<title>A game</title>")


@pytest.fixture
def game_site():
    with ThreadingHTTPServer(("127.0.0.1", 0), GamePage) as server:
        threading.Thread(target=server.serve_forever).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def test_a_teacher_lets_in_a_game_on_another_site(school, visit, check_page, live_server, game_site):
    page = visit(reverse("classes:settings", args=[school.klass.pk]), school.teacher, "desktop")
    page.get_by_role("link", name="Other games").click()
    page.get_by_label("players' own tokens").check()
    page.get_by_role("button", name="Save", exact=True).click()
    page.get_by_text("The link where each student").click()
    hers = visit(page.inner_text("#link"), school.student)
    hers.get_by_role("button", name="Make the token").click()
    secret, game = hers.inner_text("#secret"), visit(game_site)

    def send(tid, as_header):
        return game.evaluate(SEND, [f"{live_server.url}/log", secret, tid, as_header])

    assert send("costs-1", True) == send("costs-1", False) == "blocked" and not school.student.log.exists()
    page.get_by_role("link", name="Troubleshooting").click()
    expect(page.get_by_text(f"“{game_site}” is not among")).to_be_visible()
    page.get_by_role("link", name="Other games").click()
    page.get_by_label("Allowed sites").fill(f"{game_site}/index.html")
    page.get_by_role("button", name="Save", exact=True).click()
    page.get_by_text("The settings are saved").wait_for()
    assert send("costs-1", True)["next_task"] == "costs-2"
    assert send("level-9", True)["field"] == "tid"

    page.get_by_label("Name of a new token").fill("Game server")
    page.get_by_role("button", name="Make the token").click()
    page.locator("#secret").wait_for()
    check_page(page, "clients-setup")
    page.get_by_role("link", name="Troubleshooting").click()
    page.get_by_text("(CORS)").click()
    check_page(page, "clients-troubleshooting")
    page.set_viewport_size({"width": 375, "height": 740})
    check_page(page, "clients-troubleshooting")


def test_a_teacher_imports_thresholds_on_her_phone(school, visit, check_page):
    document = {
        "thresholds": {"low": 0.4, "high": 0.7},
        "actions": {"low": {"diff": 1, "msg": "Take it slowly."}},
        "v": 2,
    }
    page = visit(reverse("clients:setup", args=[school.klass.pk]), school.teacher)
    page.get_by_role("link", name="Import", exact=True).click()
    upload = {"name": "adaptive_config.json", "mimeType": "application/json", "buffer": json.dumps(document).encode()}
    page.get_by_label("adaptive_config.json").set_input_files(upload)
    page.get_by_role("button", name="Preview").click()
    page.get_by_text("3 settings change").wait_for()
    check_page(page, "clients-preview")
    page.get_by_role("button", name="Import").click()
    expect(page.get_by_role("group", name="Mastery below 0.4")).to_contain_text("Take it slowly.")
    check_page(page, "clients-setup")
