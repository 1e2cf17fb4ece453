import json
from dataclasses import asdict
from datetime import timedelta
from io import BytesIO
from zipfile import ZipFile

import numpy as np
import pytest
from django.apps import apps
from django.contrib.sessions.models import Session
from django.urls import reverse
from django.utils import timezone

from pathloom.engine.surveys.dataset import Dataset, Measure, Variable
from pathloom.errors import InputError
from pathloom.web.accounts.api import User
from pathloom.web.audit.models import Entry
from pathloom.web.evidence.recipes import Recipe, Use, pack_table, unpack_table
from pathloom.web.evidence.uploads import answers_of
from pathloom.web.groupwork.tastes import JOB, MODEL
from pathloom.web.learning.api import Fit
from pathloom.web.placements.api import Placement
from pathloom.web.privacy.api import erase_person, write_archive
from pathloom.web.privacy.scrubbing import Scrubber
from pathloom.web.registry.api import add_student
from pathloom.web.registry.erasing import erase_student
from pathloom.web.surveys.api import Wave, dataset_of
from pathloom.web.training.api import install_model, refit
from pathloom.web.training.models import Edition
from tests.web.applications.making import carded
from tests.web.privacy.living import EMAIL, HELD, MARKERS, NAME, NOTE, THEIRS, USERNAME, WORDS, add, live
from tests.web.privacy.traces import crawl, places_of, unzipped
from tests.web.projects.making import MARKETING
from tests.web.school import client_of, practise

SHARED = {
    "applications",
    "assessments",
    "experiments",
    "grades",
    "groupwork",
    "hosting",
    "placements",
    "surveys",
    "teams",
}


def archive(client, url):
    return unzipped(b"".join(client.post(url, {"action": "download"}).streaming_content))


def test_she_downloads_her_data_and_is_then_erased_without_a_trace(school, django_capture_on_commit_callbacks):
    shared, admin, session = live(school), client_of(school.admin), client_of(school.student)
    url, theirs = reverse("privacy:person", args=[school.student.user_id]), places_of(THEIRS)
    install_model(school.course.pk, JOB, MODEL, {"learner": USERNAME}, size=1, imports=[], now=timezone.now())
    refit(school.klass, timezone.now())
    before = places_of(*MARKERS)
    assert len(before) > 40 and sum(each.startswith("file ") for each in before) == 4

    files = archive(session, reverse("privacy:mine"))
    tables, text = json.loads(files["data.json"])["tables"], " ".join(files.values())
    assert (tables["accounts-user"][0]["name"], tables["accounts-user"][0]["email"]) == (NAME, EMAIL)
    assert files[tables["assessments-submission-enrolment"][0]["file"]] == f"{WORDS} plan"
    assert [each["response"] for each in tables["assessments-answer"]].count(None) == 1
    assert [each["marked"] for each in tables["learning-logrow"] if each["kind"] == "answer"] == [1, 0]
    assert tables["surveys-response"][0]["answers"]["immersion4"] == 2
    assert [each["item"] for each in tables["grades-override-enrolment"]] == ["total"]
    assert not {"assessments-mark", "experiments-assignment", "game-logrow"} & set(tables)
    for secret in (THEIRS, HELD, NOTE, "Classmate,", '"seed"', '"password"', '"digest"', session.session.session_key):
        assert secret not in text, secret
    assert text.count("Well done, number") == 2  # her own assessment, as CSV and as JSON
    official = " ".join(archive(admin, url).values())
    assert NOTE in official and "immersion4" not in official and HELD not in official and THEIRS not in official

    assert "not this person" in admin.post(url, {"action": "erase", "username": "classmate"}).text
    assert "go too" in admin.get(url).text
    with django_capture_on_commit_callbacks(execute=True):
        assert admin.post(url, {"action": "erase", "username": f" {USERNAME.upper()}"}).status_code == 302

    assert places_of(*MARKERS) == set()
    assert places_of(THEIRS) == theirs
    assert not Session.objects.filter(pk=session.session.session_key).exists()
    assert not Fit.objects.exists() and Edition.objects.get().retired
    assert Entry.objects.get(action="person.erased").actor == school.admin
    assert [each.team[0].student for each in Placement.objects.all()] == [school.classmate.user] * 2
    assert apps.get_model("applications.Applicant").objects.get().is_lead
    wave = Wave.objects.filter(closed__isnull=False).get()
    assert wave.responded == 5 and dataset_of(wave.survey, research_only=True).variables[0].values.size == 0
    home = f"/classes/{school.klass.pk}/"
    for who, least in ((school.teacher, 20), (school.classmate, 8), (school.partner, 4)):
        assert len(crawl(who, [home, *shared], apps=SHARED)) >= least


def test_a_teachers_classes_pass_to_an_heir_and_a_refusal_changes_nothing(school):
    teacher, heir, now = school.teacher.user, school.other_teacher.user, timezone.now()
    with pytest.raises(InputError, match="take over"):
        erase_person(teacher, by=school.admin, now=now)
    with pytest.raises(InputError, match="Another administrator"):
        erase_person(school.admin, by=school.admin, now=now)
    add_student("007", "Student", user=school.student.user)
    busy = add("registry.Upload", kind="grades", name="grades.csv", made=now, stage="writing")
    with pytest.raises(InputError, match="being imported"):
        erase_person(school.student.user, by=school.admin, now=now)
    assert User.objects.get(username="student").registration.number == "007"
    busy.delete()

    url = reverse("privacy:person", args=[teacher.pk])
    client_of(school.admin).post(url, {"action": "erase", "username": "teacher", "heir": heir.pk})
    erase_person(school.partner, by=school.admin, now=now)
    assert not User.objects.filter(username__in=["teacher", "partner"]).exists()
    assert list(school.course.editors.all()) == [heir]
    assert "Classmate" in client_of(heir).get(reverse("classes:roster", args=[school.klass.pk])).text
    with pytest.raises(InputError, match="already"):
        erase_person(teacher, by=school.admin, now=now)


def test_a_closed_account_of_hers_is_downloaded_and_erased_with_her(school):
    closed, now, file = school.dropped.user, timezone.now(), BytesIO()
    add("profiles.Own", user=closed, topics=WORDS)
    add("merging.Remainder", closed=closed, kept=school.student.user)
    write_archive(school.student.user, file, own=True, now=now)
    with ZipFile(file) as outer:
        assert WORDS in unzipped(outer.read(f"merged-account-{closed.pk}.zip"))["tables/profiles-own.csv"]
    erase_person(school.student.user, by=school.admin, now=now)
    assert places_of(WORDS) == set()


def test_namesakes_keep_their_names_and_old_copies_are_named(school, settings, tmp_path):
    her, namesake, longer, now = school.student.user, school.dropped.user, school.classmate.user, timezone.now()
    for user, name in ((her, "王伟"), (namesake, "王伟"), (longer, "王伟明")):
        User.objects.filter(pk=user.pk).update(name=name)
    notices = [add("notices.Notice", user=each, text="王伟和王伟明", created=now) for each in (namesake, longer)]
    settings.DATA_FOLDER = tmp_path
    (tmp_path / "backups").mkdir()
    for copy in (copies := ["site.sqlite3.moved", "backups/before-upgrade-1.zip"]):
        (tmp_path / copy).touch()
    page = client_of(school.admin).get(reverse("privacy:person", args=[her.pk])).text
    assert f"“{namesake.username}” has the same name" in page and all(str(tmp_path / each) in page for each in copies)
    erase_person(her, by=school.admin, now=now)
    for notice in notices:
        notice.refresh_from_db()
    assert [each.text for each in notices] == ["王伟和王伟明", "[…]和王伟明"]


def test_an_imported_survey_loses_her_names_and_keeps_its_answers(school):
    User.objects.filter(pk=school.student.user_id).update(name=NAME, username="20240117")
    columns = (
        Variable("who", Measure.CATEGORY, np.array([NAME, "Bo"], dtype=object), levels=(NAME, "Bo")),
        Variable("id", Measure.NUMBER, np.array([20240117.0, 20240118.0])),
        Variable("best", Measure.RATING, np.array([1.0, 2.0]), value_labels={1.0: NAME, 2.0: "Bo"}),
    )
    recipe = asdict(Recipe([Use(each.name, each.measure.value, words={NAME: 1.0}) for each in columns]))
    table = pack_table(Dataset(columns), {"guess": recipe, "unread": {"id": [NAME]}, "doubtful": {}})
    upload = add("evidence.Upload", klass=school.klass, table=table, recipe=recipe, made=timezone.now())
    erase_person(school.student.user, by=school.admin, now=timezone.now())
    upload.refresh_from_db()
    assert NAME not in repr(unpack_table(upload.table)) + repr(upload.recipe)
    who, number, best = (each.values.tolist() for each in answers_of(upload)[0].variables)
    assert (who, best) == (["[…]", "Bo"], [1, 2]) and np.isnan(number[0]) and number[1] == 20240118


def test_a_fit_that_began_before_the_erasure_is_not_installed(school):
    practise(school.student, "costs", [True])
    began = timezone.now() - timedelta(minutes=1)
    erase_person(school.student.user, by=school.admin, now=timezone.now())
    install_model(school.course.pk, JOB, MODEL, {}, size=1, imports=[], now=began, learners=[school.student.pk])
    assert not Edition.objects.exists()


def test_erasing_records_alone_takes_what_was_derived_from_them(school):
    now, user = timezone.now(), carded(school.student, {MARKETING: 0.55})
    add("alerts.Outlook", enrolment=school.student, risk={}, updated=now)
    add(
        "registry.Upload", kind="grades", name="a.csv", made=now, stage="done", report={"left_out": [f"{NAME}, r-9081"]}
    )
    erase_student(add_student("R-9081", NAME, user=user), now=now)
    assert places_of(NAME, "r-9081") == set()
    assert not apps.get_model("alerts.Outlook").objects.exists()
    assert apps.get_model("applications.Card").objects.get().shown == {}


@pytest.mark.parametrize(
    ("name", "username", "text", "left"),
    [
        ("Will", "will", "Will will pay William", "[…] will pay William"),
        ("Li Na", "7", "LI  NA paid 7 to Li Nan", "[…] paid 7 to Li Nan"),
        ("王伟", "s1001", "和王伟一起，s1001和S1001x", "和[…]一起，[…]和S1001x"),
        ("A. (Al) B+", "a.b", "A. (Al) B+ is no axb", "[…] is no axb"),
        ("Bo Li", "1000", "Bo Li sells 1000", "[…] sells 1000"),
        ("Bo Li", "20240117", "Ask 20240117", "Ask […]"),
        ("may", "may", "You may go", "You may go"),
    ],
)
def test_a_name_goes_and_ordinary_words_stay(name, username, text, left):
    assert Scrubber([name], [username, ""], lists_ids=False).clean({"said": [text, 7]}) == {"said": [left, 7]}
