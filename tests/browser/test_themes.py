import docx

from tests.web.school import person


def test_from_a_keyword_to_an_edited_and_exported_theme(glance, check_page):
    teacher = person("teacher", is_teacher=True, is_admin=True)
    page = glance("/themes/", teacher)
    entries = page.locator(".top nav a:visible").all()
    assert len({each.bounding_box()["y"] for each in entries}) == 1, "the menu wraps"
    page.get_by_role("button", name="Add the sample subjects").click()
    page.get_by_label("Keyword or driving question").fill("pea")
    page.get_by_label("Grade").select_option("10")
    page.get_by_role("button", name="Design themes").click()
    page.locator(".offer").nth(1).wait_for()
    check_page(page, "themes-offers")

    page.get_by_role("link", name="Look closer").first.click()
    overview = page.locator(".steps").inner_text()
    with page.expect_navigation():
        page.get_by_role("link", name="Mathematical modelling").click()
    assert page.locator(".steps").inner_text() != overview
    check_page(page, "themes-look")

    page.get_by_role("button", name="Save this theme").click()
    page.get_by_role("link", name="Edit", exact=True).click()
    page.get_by_label("Title", exact=True).fill("豌豆 and us")
    page.get_by_label("What students do").nth(1).fill("Shell a hundred pods.")
    with page.expect_navigation():
        page.get_by_role("button", name="earlier").nth(1).click()
    page.get_by_label("Minutes").first.fill("35")
    page.get_by_label("Minutes").first.press("Enter")
    with page.expect_download() as download:
        page.get_by_role("link", name="Word file").click()

    assert download.value.suggested_filename == "豌豆 and us.docx"
    document = docx.Document(str(download.value.path()))
    assert document.paragraphs[0].text == "豌豆 and us"
    assert [cell.text for cell in document.tables[1].rows[1].cells][2:] == ["Shell a hundred pods.", "35"]
