from playwright.sync_api import expect

from tests.browser.test_authoring import press
from tests.web.imports.uploading import run_jobs
from tests.web.library.shelf import SRT, WEBM


def test_a_teacher_adds_a_video_confirms_its_concept_and_seeks_in_it(visit, school, settings, tmp_path, monkeypatch):
    settings.MEDIA_ROOT = tmp_path
    monkeypatch.setattr("pathloom.formats.library.previews.poster_frame", lambda path: None)  # as without ffmpeg
    page = visit(f"/courses/{school.course.pk}/resources/", school.teacher, "desktop")
    files = {"Margins.webm": WEBM, "Margins.srt": SRT.encode()}
    page.get_by_label("Drop files here").set_input_files(
        [{"name": name, "mimeType": "", "buffer": content} for name, content in files.items()]
    )
    page.locator("[data-progress]").wait_for()
    run_jobs()
    expect(page.get_by_text("its title says “Margin”")).to_be_visible()
    page.locator(".thumbnail img").wait_for()

    page.get_by_label("This page").check()
    press(page, "Confirm suggestions")
    expect(page.get_by_text("Video · 2 min · Margin")).to_be_visible()
    page.locator(".shelf").get_by_role("link", name="Margins").click()
    assert "thumbnail" in page.locator("video").get_attribute("poster")
    page.locator("video").evaluate("video => { video.currentTime = 71 }")
    page.wait_for_function(
        "() => document.querySelector('video').textTracks[0].activeCues?.[0]?.text == 'Now the margin.'"
    )
