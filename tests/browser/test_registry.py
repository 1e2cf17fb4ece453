from django.urls import reverse
from playwright.sync_api import expect

from pathloom.web.accounts.api import User
from pathloom.web.registry.importing import write_upload
from pathloom.web.registry.models import Upload
from tests.web.registry.importing import CATALOGUE


def test_a_teacher_who_is_staff_imports_a_catalogue_on_a_phone(school, glance):
    User.objects.filter(pk=school.teacher.user_id).update(is_staff_member=True, is_admin=True)
    page = glance(reverse("classes:list"), school.teacher)
    assert len({each.bounding_box()["y"] for each in page.locator(".top nav a:visible").all()}) == 1
    page.locator(".top nav").get_by_text("More").click()
    page.get_by_role("link", name="Advising").click()
    page.get_by_role("link", name="Catalogue", exact=True).click()
    page.get_by_label("File").set_input_files({"name": "c.csv", "mimeType": "text/csv", "buffer": CATALOGUE.encode()})
    page.get_by_role("button", name="Preview").click()
    page.get_by_role("button", name="Import").click()
    expect(page.get_by_text("Importing…")).to_be_visible()
    write_upload.call(Upload.objects.get().pk)
    expect(page.get_by_text("The table is imported.")).to_be_visible()
