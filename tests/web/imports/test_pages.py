import csv
from datetime import UTC, datetime

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from typer.testing import CliRunner

from pathloom.cli.main import app
from pathloom.web.classes.api import Class, students_of
from pathloom.web.imports.api import Upload
from pathloom.web.imports.forms import ROLE_NAMES
from pathloom.web.learning.api import cohort_of
from tests.web.imports.uploading import HEADER, LOG, log_file, run_jobs
from tests.web.school import client_of

NO_COLUMNS = dict.fromkeys(ROLE_NAMES, "none")


@pytest.fixture
def post(school):
    """Posts as the teacher, lets the jobs run, and gives the page that she then sees."""
    client = client_of(school.teacher)

    def post(url, **data):
        response = client.post(url, data)
        run_jobs()
        page = client.get(response.url, follow=True) if response.status_code == 302 else response
        page.path = page.request["PATH_INFO"]
        return page

    return post


@pytest.fixture
def upload(school, post):
    return lambda lines: post(reverse("imports:class_logs", args=[school.klass.pk]), file=log_file(lines))


def new_class(post, file):
    return post(reverse("imports:new_class"), class_name="Last year", time_zone="UTC", file=file)


def test_forget_se_becomes_a_class_with_the_mastery_that_the_command_gives(post, public_data, tmp_path):
    path = public_data / "tracing/forget_se/forget_se.csv.gz"
    assert CliRunner().invoke(app, ["diagnose", str(path), "--out", str(tmp_path / "out.csv")]).exit_code == 0
    rows = list(csv.DictReader((tmp_path / "out.csv").read_text("utf-8-sig").splitlines()))

    preview = new_class(post, SimpleUploadedFile(path.name, path.read_bytes()))
    assert "FORGET-SE" in preview.text and not Class.objects.filter(name="Last year")
    assert "The log is imported" in post(preview.path, **{"title-0": "Git"}).text

    klass = Class.objects.get(name="Last year")
    assert klass.content.concept_by_key["1"].title.main == "Git"
    cohort = cohort_of(klass, students_of(klass), Upload.objects.get().uploaded)
    column = {student.user.name: place for place, student in enumerate(cohort.students)}
    assert (len(column), len(rows)) == (186, 1860)
    for row in rows:
        at = klass.content.index[row["concept"]], column[row["learner"]]
        assert cohort.diagnosis.mastery[at] == pytest.approx(float(row["mastery"]), abs=5.1e-5)  # four decimals
        assert cohort.diagnosis.answers[at] == int(row["answers"])


def test_a_later_upload_finds_renamed_concepts_even_when_they_swapped_names(post):
    lines = [HEADER, "a,t1,Unit tests,1,2025-03-02", "a,t2,Git basics,0,2025-03-02"]
    post(new_class(post, log_file(lines)).path, **{"title-0": "Git basics", "title-1": "Version control"})
    klass = Class.objects.get(name="Last year")
    lines += ["a,t3,GIT BASICS,1,2025-03-03"]
    preview = post(reverse("imports:class_logs", args=[klass.pk]), file=log_file(lines))
    summary = preview.context["summary"]
    assert (summary.new_answers, summary.known_answers, summary.new_learners, summary.left_out) == (1, 2, 0, [])
    post(preview.path)
    (key,) = klass.log.get(task="t3").concepts
    assert klass.content.concept_by_key[key].title.main == "Version control"


def test_two_concepts_cannot_get_one_name_and_what_was_typed_stays(post):
    page = post(new_class(post, log_file()).path, **{"title-0": "margin"})
    assert "Another concept has this name" in page.text and 'value="margin"' in page.text


def test_the_request_only_stores_the_file_and_shows_progress(school):
    client = client_of(school.teacher)
    url = client.post(reverse("imports:class_logs", args=[school.klass.pk]), {"file": log_file()}).url
    assert "Reading the file" in client.get(url, headers={"X-Fragment": "1"}).text
    assert Upload.objects.get().header == []
    run_jobs()
    assert client.get(url, headers={"X-Fragment": "1"}).status_code == 204


def test_unknown_columns_lead_to_a_form_that_picks_them(school, post, upload):
    page = upload(["Who,Topic,Points", "student,Costs,1"])
    assert "has no column for: learner, correct" in page.text
    twice = post(page.path, **NO_COLUMNS | {"learner": "Who", "concept": "Topic", "correct": "Who"})
    assert "chosen twice" in twice.text
    post(post(page.path, **NO_COLUMNS | {"learner": "Who", "concept": "Topic", "correct": "Points"}).path)
    assert [(row.concepts, row.score) for row in school.student.log.answers()] == [(["costs"], 1)]


def test_ambiguous_dates_are_asked_about_and_read_in_the_zone_of_the_class(school, post, upload):
    Class.objects.update(time_zone="Asia/Shanghai")
    page = upload([HEADER, "student,t1,Costs,1,01/02/2025 09:00"])
    columns = NO_COLUMNS | {name: name for name in HEADER.split(",")}
    assert "required" in post(page.path, **columns).context["form"].errors["dates"][0]
    post(post(page.path, **columns, dates="month").path)
    assert school.student.log.get().occurred == datetime(2025, 1, 2, 1, tzinfo=UTC)


def test_dates_in_the_future_are_refused_until_the_column_is_left_out(post, upload):
    page = upload([HEADER, "student,t1,Costs,1,2098-01-01 09:00"])
    assert "answers.csv, row 2: 2098-01-01 09:00 (" in page.text and "is in the future" in page.text
    columns = NO_COLUMNS | {name: name for name in HEADER.split(",")[:-1]}
    preview = post(page.path, **columns).text
    assert "dated at the upload" in preview and "nothing fades" not in preview


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ([*LOG, "ann,t1,Costs,maybe,2025-03-04"], "answers.csv, row 5, column “correct”"),
        ([*LOG, "ann,t1,<b>Alchemy,1,2025-03-04"], "not in the course: 1 (“&lt;b&gt;Alchemy”)"),
        (["\0" * 99], "Nothing was imported"),
        (
            ["user_id,item_id,timestamp,correct,skill_id", "a,1,1,1,costs", "a,2,99999999999,1,costs"],
            "spans over 25 years",
        ),
    ],
)
def test_a_fault_in_the_file_names_itself(school, upload, lines, message):
    assert message in upload(lines).text
    assert not school.klass.log.exists()


def test_a_class_that_has_ended_takes_no_log(upload):
    Class.objects.update(archived=True)
    assert "This class has ended" in upload(LOG).text
    assert not Upload.objects.exists()


def test_confirming_twice_makes_one_class(post):
    preview = new_class(post, log_file())
    post(preview.path)
    assert "The log is imported" in post(preview.path).text
    assert Class.objects.get(name="Last year").log.count() == 3
