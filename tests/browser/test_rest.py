from django.test import Client


def test_a_teacher_makes_a_token_from_her_menu_and_revokes_it(school, visit, check_page):
    page = visit("/classes/", school.teacher)
    page.locator(".top > .menu summary").click()
    page.get_by_role("link", name="API tokens").click()
    page.get_by_label("Name").fill("Department dashboard")
    page.get_by_label("read their mastery").check()
    page.get_by_role("button", name="Make the token").click()
    program = Client(headers={"Authorization": f"Bearer {page.inner_text('#secret')}"})
    check_page(page, "rest-new-token")
    assert program.get("/api/v1/students").json()["count"] == 2

    page.on("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Revoke").click()
    page.get_by_text("is revoked").wait_for()
    assert program.get("/api/v1/students").status_code == 401
