"""The mock LMS is at 127.0.0.1 and Pathloom at localhost, which a browser takes for two sites."""

from urllib.parse import urlencode

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from pathloom.web.learning.api import LogRow
from pathloom.web.lms.api import Platform
from tests.browser.conftest import new_page, sign_in
from tests.web.assessments.setups import set_work
from tests.web.game.screens import set_business
from tests.web.lms.conftest import keys_are_read_once  # noqa: F401
from tests.web.lms.platform import DL, INSTRUCTOR, MockPlatform
from tests.web.school import client_of
from tests.web.surveys.setups import opened

# As a browser's own setting to block third-party cookies can.
DENY_STORAGE = """if (self !== top) for (const name of ["localStorage", "sessionStorage"]) {
  Object.defineProperty(window, name, { configurable: true, get() { throw new DOMException("", "SecurityError"); } });
}"""


@pytest.fixture
def lms(transactional_db, live_server, settings):
    platform = MockPlatform().install()
    platform.tool_url = settings.SITE_URL = live_server.url
    yield platform
    platform.close()


@pytest.fixture
def page(browser, live_server):
    """A tab that blocks third-party cookies."""
    errors = []
    page = new_page(browser, live_server, "desktop", errors)
    tools = page.context.new_cdp_session(page)
    tools.send("Network.enable")
    controls = (
        "enableThirdPartyCookieRestriction",
        "disableThirdPartyCookieMetadata",
        "disableThirdPartyCookieHeuristics",
    )
    tools.send("Network.setCookieControls", dict.fromkeys(controls, True))
    yield page
    page.context.close()
    assert errors == []


def click(frame, name):
    frame.get_by_role("button", name=name, exact=True).or_(
        frame.get_by_role("link", name=name, exact=True)
    ).first.click()


def test_a_whole_visit_in_another_sites_frame_with_third_party_cookies_blocked(
    school, lms, page, check_page, live_server
):
    tool = page.frame_locator("iframe")

    def check(name):
        frame = page.frame("tool")
        frame.wait_for_load_state()
        frame.viewport_size, frame.screenshot = page.viewport_size, page.screenshot
        check_page(frame, name)

    Platform.objects.all().delete()
    link = client_of(school.admin).post("/lms/", {"invite": ""}, follow=True).context["link"]
    link += "?" + urlencode({"openid_configuration": f"{lms.url}/configuration", "registration_token": "may-register"})
    lms.routes["admin"] = lambda call: (
        200,
        f'<iframe src="{link}" height="500"></iframe><script>onmessage=m=>document.title=m.data.subject</script>',
    )
    page.goto(f"{lms.url}/admin")
    click(tool, "Register")
    expect(tool.get_by_role("heading", name="Pathloom is registered")).to_be_visible()
    page.frames[1].wait_for_load_state()
    click(tool, "Back to your LMS")
    expect(page).to_have_title("org.imsglobal.lti.close")

    school.teacher.user.set_password("three green boats")
    school.teacher.user.save()
    page.goto(lms.page_for(lms.claims("tea", INSTRUCTOR, picking=True)))
    tool.get_by_label("Username").fill("teacher")
    tool.get_by_label("Password").fill("three green boats")
    check("lms welcome")
    click(tool, "Use this account")
    tool.get_by_label("Class", exact=True).select_option(f"class:{school.klass.pk}")
    check("lms choose a class")
    click(tool, "Link the class")
    tool.get_by_label("People").check()
    check("lms pick")
    click(tool, "Add to the course")
    expect(tool.get_by_text("Links added")).to_be_visible()

    page.add_init_script(DENY_STORAGE)
    page.set_viewport_size({"width": 390, "height": 740})
    page.goto(lms.page_for(lms.claims("ana", custom=lms.picked[0][DL + "content_items"][0]["custom"])))
    tool.locator("#unit-people").wait_for()
    expect(tool.locator("#unit-people")).to_be_in_viewport()
    kept = page.frame("tool").evaluate("document.cookie = 'ordinary=1; SameSite=None; Secure'; document.cookie")
    assert "csrftoken" in kept and "ordinary" not in kept, "the browser does not block third-party cookies"
    click(tool, "Today")
    click(tool, "Go straight to practice")
    click(tool, "I don't know")
    expect(tool.get_by_role("heading", name="Worked solution")).to_be_visible()
    assert LogRow.objects.answers().get().enrolment.user.name == "Ana of Campus"
    check("lms practice")

    game, wave, work = set_business(school.klass), opened(school.klass, "anonymous"), set_work(school.klass)
    page.goto(lms.page_for(lms.claims("ana", custom={"pathloom_target": f"game:{game.pk}"})))
    tool.locator("[name=name]").fill("Framed")
    page.keyboard.press("Enter")
    expect(tool.locator(".g-hud")).to_contain_text("Quarter 1 of")

    page.goto(lms.page_for(lms.claims("ana", custom={"pathloom_target": f"survey:{wave.survey_id}"})))
    click(tool, "Start")
    with page.expect_response(lambda response: response.status == 204):
        tool.get_by_role("radio").first.check()

    page.frame("tool").goto(lms.tool_url + reverse("assessments:mine", args=[school.klass.pk]))
    click(tool, work.title)
    tool.get_by_label("A file").set_input_files({"name": "plan.txt", "mimeType": "text/plain", "buffer": b"Rent"})
    click(tool, "Hand it in")
    with page.expect_download() as download:
        tool.get_by_role("link", name="plan.txt").click()
    assert download.value.path().read_bytes() == b"Rent"

    with page.context.expect_page() as tab:
        click(tool, "Open in a new tab")
    expect(tab.value.locator("summary .who")).to_have_text("Ana of Campus")

    sign_in(tab.value, school.classmate, live_server)
    page.goto(lms.page_for(lms.claims("mate", name="Classmate")))
    with page.context.expect_page() as tab:
        click(tool, "Continue in a new tab")
    click(tab.value, "This is my account")
    tab.value.wait_for_url("**/classes/**")
    assert school.classmate.user.lms_identities.get().subject == "mate"
