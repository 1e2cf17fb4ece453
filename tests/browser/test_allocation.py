from django.urls import reverse
from playwright.sync_api import expect

from pathloom.web.placements.api import Place
from tests.web.allocation.making import class_project, run_jobs


def test_a_teacher_places_a_class_that_ranked_its_projects(school, visit, check_page):
    bikes = class_project(school.partner, "Price the new bike")
    class_project(school.rival_partner, "Find buyers for spare wheels")
    teacher = visit(reverse("allocation:new", args=[school.klass.pk]), school.teacher)
    teacher.on("dialog", lambda dialog: dialog.accept())
    teacher.get_by_label("All projects").check()
    teacher.get_by_role("button", name="Ask the class to rank").click()
    expect(teacher.get_by_text("The class is ranking")).to_be_visible()

    student = visit(teacher.url + "rank/", school.student)
    student.locator(f"[data-choose='{bikes.pk}']").click()
    student.get_by_role("button", name="Add to my ranking").click()
    student.keyboard.press("Enter")
    expect(student.get_by_text("Your ranking is saved")).to_be_visible()

    for button, result in (("Propose an allocation", "Look the proposal over"), ("Confirm", "The students are placed")):
        teacher.get_by_role("button", name=button).click()
        expect(teacher.locator("[data-progress]")).to_be_visible()
        run_jobs()
        expect(teacher.get_by_text(result)).to_be_visible()
    check_page(teacher)
    assert Place.objects.get(student=school.student.user).project == bikes
