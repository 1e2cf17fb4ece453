from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from pathloom.errors import InputError
from pathloom.web.audit.models import Entry
from pathloom.web.partners.api import Company, Standing, approve_post, take_down_post
from pathloom.web.projects.api import NoPlace, Project, claim_places, open_projects, save_project
from tests.web.projects.making import ACCOUNTING, MARKETING, published_project
from tests.web.school import client_of

LIST, NEW = "/partners/projects/", "/partners/projects/new/"


def day(count):
    return timezone.localdate() + timedelta(days=count)


def typed(**changes):
    words = {"title": "Price <b>it</b>", "text": "Plan the marketing.\r\nFind a price.", "terms": "Unpaid."}
    sizes = {"places": 4, "smallest_team": 1, "largest_team": 2}
    days = {"apply_by": day(14), "starts": day(21), "ends": day(90)}
    return {"kind": "project", "skills": [MARKETING, ACCOUNTING], **words, **sizes, **days, **changes}


def test_a_project_goes_from_a_draft_to_students(school):
    partner, staff, student = client_of(school.partner), client_of(school.staff), client_of(school.student)
    assert "Post your first project" in partner.get("/partners/").text
    suggested = partner.post(NEW, typed(skills=[]))
    assert f'value="{MARKETING}" checked' in suggested.text
    for _click in range(2):
        partner.post(NEW, typed(draft=""))
    project = Project.objects.get()
    page = project.get_absolute_url()
    assert page in partner.get("/partners/").text
    assert (staff.get(page).status_code, student.get(page).status_code) == (404, 404)
    assert "Price" not in staff.get(LIST, {"show": "all"}).text

    for _click in range(2):
        assert partner.post(f"{page}edit/", typed()).url == page
    assert student.get(page).status_code == 404
    assert "Unpaid." in staff.get(reverse("partners:review_post", args=[project.pk])).text
    approve_post(Project.objects.get(), by=school.staff, now=timezone.now())
    for path in (page, LIST, "/partners/", f"/partners/companies/{school.company.pk}/"):
        assert "Price &lt;b&gt;it&lt;/b&gt;" in student.get(path).text
        assert "Price &lt;" not in client_of(school.rival_partner).get(path).text
    assert "Find a price." in partner.get(NEW, {"copy": project.pk}).text
    assert client_of(school.rival_partner).get(NEW, {"copy": project.pk}).status_code == 404


def test_only_a_change_to_what_staff_read_hides_it_and_no_edit_is_lost_unseen(school):
    project = published_project(school.partner, **typed(text="Plan the marketing.\nFind a price."))
    partner, edit = client_of(school.partner), f"{project.get_absolute_url()}edit/"
    claim_places(project, 3)
    assert "3 places are taken already" in partner.post(edit, typed(places=2)).text
    partner.post(edit, typed(places=3, apply_by=day(20)))
    stored = Project.objects.published().get()
    assert (stored.capacity.left, stored.apply_by, stored.revision) == (0, day(20), 1)
    with pytest.raises(NoPlace):
        claim_places(project, 1)

    partner.post(edit, typed(terms="You pay us.", draft=""))
    assert Project.objects.get().review == "pending"
    stored.terms = "Paid."
    with pytest.raises(InputError, match="Somebody changed this project"):
        save_project(stored, by=school.partner, now=timezone.now())
    assert Project.objects.get().terms == "You pay us."

    edited = Project.objects.get()
    Project.objects.update(supervisor=school.teacher.user)
    edited.terms = "Paid."
    save_project(edited, by=school.partner, now=timezone.now())
    assert Project.objects.values_list("terms", "supervisor").get() == ("Paid.", school.teacher.user_id)


def test_mistakes_are_named_and_what_was_typed_is_kept(school):
    partner = client_of(school.partner)
    for changes, field in [
        ({"apply_by": day(-1)}, "apply_by"),
        ({"apply_by": day(91)}, "apply_by"),
        ({"starts": day(91)}, "ends"),
        ({"ends": day(4000)}, "ends"),
        ({"smallest_team": 3}, "largest_team"),
        ({"places": 1}, "places"),
        ({"places": 10**30}, "places"),
        ({"kind": "news"}, "kind"),
        ({"location": "a\0"}, "location"),
    ]:
        response = partner.post(NEW, typed(**changes))
        assert list(response.context["form"].errors) == [field]
        assert "Find a price." in response.text
    assert not Project.objects.exists()


def test_closing_reopening_and_deleting(school):
    teacher = client_of(school.teacher)
    change = teacher.post(NEW, typed()).url + "change/"
    assert open_projects(timezone.now()).get().owner_name == "The university"
    assert client_of(school.other_teacher).post(change, {"close": ""}).status_code == 404
    for _click in range(2):
        teacher.post(change, {"close": ""})
    assert not open_projects(timezone.now())
    assert Entry.objects.filter(action="project.closed").count() == 1
    teacher.post(change, {"reopen": ""})
    assert open_projects(timezone.now() + timedelta(days=14))
    assert not open_projects(timezone.now() + timedelta(days=15))
    Project.objects.update(apply_by=day(-1))
    assert "choose a later one" in teacher.post(change, {"reopen": ""}, follow=True).text
    assert "is kept" in teacher.post(change, {"delete": ""}, follow=True).text
    draft = teacher.post(NEW, typed(title="Second", draft="")).url
    teacher.post(f"{draft}change/", {"delete": ""})
    assert Project.objects.count() == 1


@pytest.mark.parametrize("cause", ["suspended", "taken down"])
def test_a_hidden_brief_is_hidden_from_those_involved_too(school, cause):
    project = published_project(school.partner, supervisor=school.teacher.user)
    if cause == "suspended":
        Company.objects.update(standing=Standing.SUSPENDED)
    else:
        take_down_post(project, "Unsafe.", by=school.staff, now=timezone.now())
    page, student = project.get_absolute_url(), client_of(school.student)
    assert student.get(page).status_code == 404
    assert project.title not in student.get(LIST).text
    supervisor = client_of(school.teacher).get(page).text
    assert "not on offer at present" in supervisor
    assert project.text not in supervisor
    assert project.title not in supervisor
    assert project.text in client_of(school.staff).get(page).text
