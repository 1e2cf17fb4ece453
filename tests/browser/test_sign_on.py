from django.utils import timezone

from pathloom.web.xapi.api import forward_statements
from tests.web.school import practise
from tests.web.sso.provider import provider  # noqa: F401
from tests.web.xapi.store import lrs  # noqa: F401


def test_a_student_signs_on_and_her_class_reaches_the_record_store(school, glance, check_page, provider, lrs):  # noqa: F811
    page = glance(f"/join/{school.klass.join_code}/", None)
    check_page(page, "sso-join")
    page.get_by_role("link", name="Sign in with Campus ID").click()
    page.get_by_text("Hello, Mei Lin.").wait_for()
    check_page(page, "sso-welcome")
    page.get_by_role("button", name="Start with a new account").click()
    page.get_by_text("You are signed in as Mei Lin.").wait_for()
    page.goto("/account/sign-on/")
    check_page(page, "sso-connection")

    practise(school.student, "costs", [True, False])
    lrs.dislikes = lambda statement: not statement["result"]["success"]
    page = glance("/record-store/", school.admin)
    for name, value in lrs.form.items():
        page.fill(f"[name={name}]", value)
    page.check("[name=past]")
    page.get_by_role("button", name="Connect").click()
    page.get_by_text("Nothing sent yet").wait_for()
    forward_statements(timezone.now())
    page.reload()
    assert page.locator(".stats dd").all_inner_texts() == ["1", "0", "1"]
    check_page(page, "xapi-store")

    page = glance(f"/classes/{school.klass.pk}/settings/xapi/", school.teacher)
    check_page(page, "xapi-export")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download statements").click()
    assert len(download.value.path().read_text().splitlines()) == 2
