import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone

from pathloom.formats.careers.built_in import built_in_occupations
from pathloom.web.careers.api import gaps_of, goal_of, occupations, set_goal
from pathloom.web.careers.packing import pack, unpack
from pathloom.web.storage.api import Stored
from tests.web.careers.hopes import BANKER, BARE, MONEY, WELDER, import_onet, map_concepts, onet_zip, upload
from tests.web.school import client_of

PAGE = "/advising/occupations/"


@pytest.fixture
def staff(school, settings, tmp_path):
    settings.MEDIA_ROOT = tmp_path
    return client_of(school.staff)


def test_occupations_come_back_from_storage_as_they_were():
    assert tuple(unpack(pack(built_in_occupations()))) == built_in_occupations()


def test_students_see_an_import_and_its_credit_only_once_it_is_confirmed(school, staff, tmp_path):
    release, her = upload(staff, onet_zip()), client_of(school.student)
    preview = staff.get(PAGE).text
    assert "Preview: O*NET 29.3" in preview and "CC BY 4.0" in preview and "Knowledge is missing" in preview
    assert BANKER not in occupations() and not Stored("unread-occupations").entries(deep=True)
    for _twice in range(2):
        staff.post(PAGE, {"release": release.pk, "confirm": ""})
    assert "Treasury Managers" in her.get("/path/careers/", {"q": "财务主管"}).text
    assert "U.S. Department of Labor" in her.get(f"/path/careers/about/{BANKER}/").text
    bare = her.get(f"/path/careers/about/{BARE}/")
    assert "This occupation has no skill profile" in bare.text and bare.context["similar"]
    assert "No skill profile" in her.post(f"/path/careers/about/{BARE}/", follow=True).text
    assert "has no skill profile" in her.get("/path/plan/").text


def test_a_bad_upload_names_its_cause_and_leaves_the_live_release(staff):
    import_onet(staff)
    failed = upload(staff, SimpleUploadedFile("holiday.zip", b"no zip"))
    assert "holiday.zip is a damaged" in staff.get(PAGE).text
    staff.post(PAGE, {"release": failed.pk, "confirm": ""})
    assert BANKER in occupations()


def test_a_goal_and_its_plan_outlive_a_new_import_and_its_removal(school, staff):
    user, her = school.student.user, client_of(school.student)
    map_concepts(school)
    import_onet(staff)
    set_goal(user, BANKER, now=timezone.now())
    release = upload(staff, onet_zip([WELDER]))
    preview = staff.get(PAGE).text
    assert "0 new, 0 changed, 2 gone" in preview and "1 student aims" in preview
    for decision in ("confirm", "remove"):
        staff.post(PAGE, {"release": release.pk, decision: ""})
        assert BANKER not in occupations() and (WELDER in occupations()) == (decision == "confirm")
        assert goal_of(user).key == BANKER and gaps_of(user, timezone.now())[0].skill == MONEY
        assert "no longer in the site" in her.get(f"/path/careers/about/{BANKER}/").text
        assert her.get("/path/plan/").context["next"].title == "Costs"
