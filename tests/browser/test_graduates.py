from playwright.sync_api import expect

from pathloom.web.graduates.api import Destination
from tests.web.graduates.alumni import cohort_of, link_of, surveyed


def test_a_graduate_with_no_account_answers_on_her_phone_in_chinese(glance, check_page):
    cohort_of(1)
    page = glance(link_of(surveyed()[1][0]), None)
    page.get_by_label("Working for an employer").check()
    page.get_by_role("button", name="中文").click()
    expect(page.get_by_label("受雇工作")).to_be_checked()
    page.get_by_label("职位名称").fill("产品经理")
    page.get_by_label("非常满意").check()
    check_page(page)
    page.get_by_role("button", name="提交回答").click()
    expect(page.get_by_text("谢谢，你的回答已提交。")).to_be_visible()
    assert list(Destination.objects.values_list("occupation", "satisfaction")) == [("product-manager", 5)]
