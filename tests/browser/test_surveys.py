from playwright.sync_api import expect

from pathloom.web.surveys.models import Box
from tests.web.surveys.setups import answer_url, opened


def test_on_a_phone_she_answers_in_chinese_resumes_and_gets_a_receipt(school, glance, check_page):
    path = answer_url(opened(school.klass, "anonymous"))
    page = glance(path, school.student)
    page.get_by_role("button", name="中文").click()
    page.get_by_role("button", name="开始").click()
    first = page.get_by_role("group", name="游戏让我全神贯注").get_by_label("非常同意")
    with page.expect_response(lambda response: response.status == 204):
        first.check()
    page.goto(path)
    expect(first).to_be_checked()
    mistaken = page.get_by_role("group", name="时间过得很快")
    mistaken.get_by_label("非常不同意").check()
    mistaken.get_by_label("此题不作答").check()
    check_page(page)
    for place in range(1, 5):
        expect(page.get_by_text(f"第 {place} / 5 页")).to_be_visible()
        page.get_by_role("button", name="下一页").click()
    page.get_by_label("我同意将这份回答用于研究").check()
    page.get_by_role("button", name="提交回答").click()
    expect(page.get_by_role("heading", name="你的回执码")).to_be_visible()
    assert [(each["answers"], each["research"]) for each in Box.objects.get().ballots] == [({"immersion1": 5}, True)]
