from datetime import timedelta

from django.utils import timezone
from playwright.sync_api import expect

from pathloom.web.themes.api import save_theme
from tests.web.groupwork.setups import COSTS, MARGIN, PITCH, theme


def test_from_her_preferences_to_a_redirected_group(school, visit):
    home, now = f"/classes/{school.klass.pk}", timezone.now()
    for each in (theme("a stall", PITCH, COSTS), theme("a bakery", COSTS, MARGIN)):
        save_theme(school.teacher.user, each, now=now)
    student = visit(f"{home}/library/for-you/", school.student)
    student.get_by_label("Working with numbers and models").check()
    student.get_by_role("button", name="Save ways of working").click()

    teacher = visit(f"{home}/projects/", school.teacher, "desktop")
    teacher.get_by_label("a stall").check()
    teacher.get_by_label("a bakery").check()
    teacher.get_by_label("Title").fill("Market day")
    teacher.get_by_role("button", name="Start the project").click()
    teacher.get_by_role("button", name="Form groups").click()
    teacher.get_by_role("link", name="Choose its theme").click()
    expect(teacher.get_by_label("Goal of its path")).to_have_value("modelling")
    teacher.get_by_label("a bakery").check()
    teacher.get_by_label("Due on").fill(str((now + timedelta(days=9)).date()))
    teacher.get_by_role("button", name="Assign to the group").click()
    teacher.get_by_role("link", name="Change theme, goal or date").click()

    student.goto(f"{home}/today/")
    student.get_by_role("link", name="Market day").click()
    step = student.locator(".gw-step[open]")
    expect(step).to_contain_text("Costs")
    step.get_by_label("Your note").fill("Flour costs most")
    step.get_by_role("button", name="Mark as done").click()
    expect(student.get_by_text("The step is done.")).to_be_visible()
    expect(student.locator("li:target")).to_contain_text("Costs")
    expect(student.locator("li:target")).to_be_in_viewport()

    teacher.get_by_label("a stall").check()
    teacher.get_by_label("Goal of its path").select_option("overview")
    teacher.get_by_label("Note to the group").fill("Now sell it")
    teacher.get_by_role("button", name="Set the dial").click()
    teacher.get_by_role("button", name="Redirect the group").click()
    teacher.set_viewport_size({"width": 375, "height": 700})
    assert teacher.locator(".gw-stacked").bounding_box()["width"] < 375
    expect(teacher.get_by_text("Flour costs most")).to_be_visible()
    student.reload()
    expect(student.get_by_role("heading", name="What makes a stall work?")).to_be_visible()
    expect(student.get_by_text("1 of 2 steps done")).to_be_visible()
    expect(student.get_by_text("Now sell it").first).to_be_visible()
