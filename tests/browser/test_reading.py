import wave
from io import BytesIO

from playwright.sync_api import expect

from tests.web.reading.shelf import stock, url


def recording(seconds):
    """Sound alone, which a video element plays and seeks in as it does a film."""
    with wave.open(data := BytesIO(), "wb") as sound:
        sound.setparams((1, 1, 8000, 0, "NONE", ""))
        sound.writeframes(b"\x80" * 8000 * seconds)
    return data.getvalue()


def test_a_student_keeps_dismisses_and_watches_on_a_small_phone(school, visit, check_page):
    stock(school, {"talk.webm": recording(30)})
    page = visit(url(school, "library"), school.student)
    page.set_viewport_size({"width": 320, "height": 640})
    assert page.locator(".docked ul").evaluate("dock => dock.scrollWidth <= dock.clientWidth")
    page.get_by_role("button", name="Dismiss A site").click()
    expect(page.get_by_role("button", name="Undo dismissing A site")).to_be_focused()
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Bookmark A talk").click()
    expect(page.get_by_role("button", name="Bookmark A talk")).to_have_attribute("aria-pressed", "true")
    page.get_by_role("searchbox").fill("what do I need before break-even?")
    page.keyboard.press("Enter")
    expect(page.locator("#answer")).to_contain_text("Further back")
    check_page(page, "answer")

    page.locator("#answer").get_by_role("link", name="A talk").click()
    video, finish = page.locator("video"), page.locator(".finish")
    expect(video).to_have_js_property("currentTime", 2)
    with page.expect_response("**/mark/"):
        video.evaluate("video => { video.muted = true; video.currentTime = 15; video.play(); }")
    video.evaluate("video => video.pause()")
    expect(finish).to_have_text("Mark as finished")
    page.reload()
    expect(page.get_by_role("button", name="Start again")).to_be_visible()
    assert video.evaluate("video => video.currentTime") >= 15
    video.evaluate("video => { video.muted = true; video.playbackRate = 16; video.play(); }")
    expect(finish).to_have_text("Finished")
    page.get_by_role("button", name="4 out of 5").click()
    expect(page.locator(".stars .lit")).to_have_count(4)
    check_page(page, "video")
