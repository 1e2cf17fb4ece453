import re
from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone
from django_tasks_db.models import DBTaskResult

from pathloom.engine.extraction import drafting
from pathloom.formats import intake
from pathloom.web.authoring.api import delete_course
from pathloom.web.courses.api import Course, read_draft
from pathloom.web.storage.api import Stored
from pathloom.web.studio import files
from pathloom.web.studio.api import Studio, ask_for_graph, files_of, run_studio
from pathloom.web.studio.jobs import sweep_studios
from tests.web.imports.uploading import run_jobs
from tests.web.school import client_of, person
from tests.web.studio.building import COSTS, PROFIT, Killed, upload, zipped


def test_a_new_course_takes_its_subject_and_language_and_files_in_natural_order(desk):
    chinese = "# 成本\n\n固定成本是指不随产量变化的成本。"
    posted = {"title": "成本", "subject": "经济", "uploads": [upload(f"{n}.md", f"{chinese}{n}") for n in (10, 9)]}
    for _twice in range(2):
        for each in posted["uploads"]:
            each.seek(0)
        desk.client.post(reverse("studio:new"), posted)
    run_jobs()
    course = Course.objects.get(title="成本")
    assert (read_draft(course).subject, read_draft(course).language) == ("经济", "zh-hans")
    assert [each.name for each in files_of(course)] == ["9.md", "10.md"]


def test_a_new_course_with_no_file_keeps_what_was_typed(desk):
    page = desk.client.post(reverse("studio:new"), {"title": "Typed title"}).text
    assert "Choose at least one file." in page and "Typed title" in page
    assert Course.objects.count() == 1


def test_bad_files_get_their_causes_and_the_others_go_on(desk):
    given = {"a.zip": b"PK\x03\x04 cut short", "b.md": b"", "c.zip": zipped({"2.md": PROFIT, "1.md": COSTS})}
    desk.post("files", {"uploads": [upload(*each) for each in {**given, "d.txt": "Last."}.items()]})
    assert desk.names() == ["a.zip", "b.md", "1.md", "2.md", "d.txt"]
    assert "damaged" in desk.file("a.zip").error and "empty" in desk.file("b.md").error
    page = desk.page("files")
    assert "2 files could not be read" in page and "5 concepts" in page and "3 paragraphs" in page


def test_the_same_bytes_again_have_no_effect(desk, tmp_path, django_capture_on_commit_callbacks):
    desk.add({"1.md": COSTS})
    with django_capture_on_commit_callbacks(execute=True):
        assert desk.add({"copy.md": COSTS}, run=False) == {"copy.md": "1.md"}
        assert not DBTaskResult.objects.ready().exists()
        desk.add({"all.zip": zipped({"again.md": COSTS})})
    assert desk.names() == ["1.md"]
    assert [Stored("studio") / name for name in Stored("studio").entries(deep=True)] == [desk.file("1.md").path]


def test_a_changed_file_takes_the_place_and_subject_of_the_old(desk):
    desk.add({"1.md": COSTS, "2.md": PROFIT}, subject="Finance")
    desk.add({"1.md": COSTS.replace("sunk cost", "past cost").replace("stays the same", "does not vary")})
    assert desk.names() == ["1.md", "2.md"] and desk.file("1.md").subject == "Finance"
    assert desk.open() == ["fixed-cost", "variable-cost", "past-cost", "contribution-margin", "break-even-point"]
    assert "does not vary" in desk.found("fixed-cost").definition


def test_namesakes_from_another_archive_are_kept_and_those_of_a_new_edition_replace(desk):
    desk.add({"week1.zip": zipped({"slides.md": COSTS, "notes.md": "Notes."})})
    desk.add({"week2.zip": zipped({"slides.md": PROFIT})})
    desk.add({"week1 (1).zip": zipped({"slides.md": COSTS + "More.", "notes.md": "Notes."})})
    assert desk.names() == ["notes.md", "slides.md", "week2.zip/slides.md"]
    assert desk.file("slides.md").path.read_bytes().decode().endswith("More.")


def test_namesakes_in_one_upload_are_both_kept(desk):
    desk.post("files", {"uploads": [upload("slides.md", COSTS), upload("slides.md", PROFIT)]})
    assert desk.names() == ["slides.md", "slides (2).md"]


def test_files_past_the_limit_are_refused_and_leave_nothing(desk, monkeypatch, tmp_path):
    monkeypatch.setattr(files, "MAX_FILES", 1)
    assert "at most 1 files" in desk.post("files", {"uploads": [upload("1.md", COSTS), upload("2.md", PROFIT)]})
    assert desk.names() == [] and not any(path.is_file() for path in tmp_path.rglob("*"))


def test_she_moves_a_file_and_changes_what_it_is_read_as(desk):
    desk.add({"1.md": COSTS, "2.md": PROFIT, "3.md": "1. Define a cost.\n2. Explain a margin.\n3. Design a plan.\n"})
    desk.post("file", {"place": 1}, desk.file("2.md").pk)
    assert desk.open()[0] == "contribution-margin"
    desk.post("file", {"place": 3, "role": "standards"}, desk.file("3.md").pk)
    assert len(desk.draft().standards) == 3
    desk.post("file", {"place": 3, "role": "material"}, desk.file("3.md").pk)
    assert desk.draft().standards == ()


def test_an_original_is_a_download_for_its_own_course_alone(desk):
    desk.add({"page.html": "<script>alert(1)</script><p>Costs</p>"})
    file = desk.file("page.html")
    response = desk.client.get(desk.url("file", file.pk))
    assert response["Content-Type"] == "application/octet-stream"
    assert response["Content-Disposition"] == 'attachment; filename="page.html"'
    assert response.getvalue().startswith(b"<script>")
    rival = person("rival", is_teacher=True)
    own = Course.objects.create(title="Hers", draft="{}", changed=timezone.now())
    own.editors.add(rival)
    assert client_of(rival).get(reverse("studio:file", args=[own.pk, file.pk])).status_code == 404
    assert client_of(rival).get(desk.url("files"), headers={"X-Fragment": "1"}).status_code == 404


def test_files_leave_the_disk_when_removed_and_with_their_course(desk, tmp_path, django_capture_on_commit_callbacks):
    desk.add({"1.md": COSTS, "2.md": PROFIT})
    first = desk.file("1.md")
    with django_capture_on_commit_callbacks(execute=True):
        desk.post("file", {"remove": ""}, first.pk)
    assert not first.path.exists() and desk.file("2.md").path.exists()
    with django_capture_on_commit_callbacks(execute=True):
        delete_course(desk.course)
    assert not Stored("studio").entries(deep=True)


def test_a_stray_file_is_deleted_after_a_day(desk):
    desk.add({"1.md": COSTS})
    stray = desk.file("1.md").path.with_name("stray")
    stray.write_bytes(b"")
    for days, kept in [(0, True), (2, False)]:
        ask_for_graph(desk.course)
        run_studio(desk.course.pk, now=timezone.now() + timedelta(days=days))
        assert stray.exists() is kept and desk.file("1.md").path.exists()


@pytest.mark.parametrize(("fault", "cause"), [(Killed, "stopped twice"), (KeyError, "The fault is ours")])
def test_a_file_that_kills_or_breaks_the_worker_stops_no_other(desk, monkeypatch, fault, cause):
    read = intake.read_source

    def reader(path, name, role):
        if name == "1.md":
            raise fault
        return read(path, name, role)

    monkeypatch.setattr(intake, "read_source", reader)
    desk.add({"1.md": COSTS, "2.md": PROFIT}, run=False)
    for _start in range(2 if fault is Killed else 0):
        with pytest.raises(Killed):
            run_studio(desk.course.pk)
    run_jobs()
    assert cause in desk.file("1.md").error
    assert desk.open() == ["contribution-margin", "break-even-point"]
    monkeypatch.setattr(intake, "read_source", read)
    desk.post("file", {"place": 1}, desk.file("1.md").pk)
    assert len(desk.open()) == 5


def test_drafting_that_kills_the_worker_is_given_up_with_a_message(desk, monkeypatch):
    def die(*_arguments, **_options):
        raise Killed

    monkeypatch.setattr(drafting, "draft_graph", die)
    desk.add({"1.md": COSTS}, run=False)
    for _start in range(2):
        with pytest.raises(Killed):
            run_studio(desk.course.pk)
    run_jobs()
    assert "stopped twice" in desk.page("files") and not Studio.objects.get().is_working


def test_the_sweep_restarts_lost_work_once_and_progress_shows_until_it_ends(desk):
    desk.add({"1.md": COSTS}, run=False)
    DBTaskResult.objects.all().delete()
    for _twice in range(2):
        sweep_studios(timezone.now())
    assert DBTaskResult.objects.count() == 1
    assert "Waiting for its turn" in desk.client.get(desk.url("files"), headers={"X-Fragment": "1"}).text
    run_jobs()
    assert desk.client.get(desk.url("files"), headers={"X-Fragment": "1"}).status_code == 204


@pytest.mark.parametrize("moment", [(intake, "read_source"), (drafting, "draft_graph")])
def test_a_file_that_is_added_while_the_job_runs_is_drafted(desk, meanwhile, moment):
    meanwhile(*moment, lambda: desk.add({"2.md": PROFIT}, run=False))
    desk.add({"1.md": COSTS}, run=False)
    run_studio(desk.course.pk)
    assert len(desk.open()) == 5


def test_a_course_that_is_deleted_while_the_job_runs_ends_it_quietly(desk, meanwhile, caplog):
    meanwhile(drafting, "draft_graph", lambda: delete_course(Course.objects.get()))
    desk.add({"1.md": COSTS})
    assert not Studio.objects.exists() and caplog.text == ""


@pytest.mark.parametrize(("name", "suffix"), [("csv", "csv"), ("graphml", "graphml"), ("rdf", "ttl"), ("case", "json")])
def test_the_graph_of_the_draft_is_exported(desk, name, suffix):
    desk.add({"1.md": COSTS})
    desk.accept("fixed-cost")
    assert desk.url("export", name) in desk.page("files")
    response = desk.client.get(desk.url("export", name))
    text = response.getvalue().decode()
    assert response["Content-Disposition"] == f'attachment; filename="Money.{suffix}"'
    assert "Fixed cost" in text and "Sunk cost" not in text


def test_an_unrelated_file_of_the_same_name_is_kept_and_an_edition_finds_its_own(desk):
    for text in (COSTS, PROFIT):
        desk.add({"slides.md": text})
    assert desk.names() == ["slides.md", "slides (2).md"] and "both are kept" in desk.page("files")
    desk.add({"slides.md": PROFIT + "More."})
    assert [each.path.read_bytes().decode() for each in files_of(desk.course)] == [COSTS, PROFIT + "More."]
    assert desk.names() == ["slides.md", "slides (2).md"] and "It replaced the earlier file" in desk.page("files")


def test_a_damaged_file_of_the_same_name_replaces_nothing(desk):
    desk.add({"1.md": COSTS})
    desk.add({"1.md": b""})
    assert desk.file("1.md").path.read_bytes().decode() == COSTS and "empty" in desk.file("1 (2).md").error


def test_she_replaces_a_file_with_any_other(desk):
    desk.add({"1.md": COSTS, "2.md": "Last."})
    desk.post("file", {"edition": upload("new.md", PROFIT)}, desk.file("1.md").pk)
    assert desk.names() == ["1.md", "2.md"] and desk.open() == ["contribution-margin", "break-even-point"]
    assert "You replaced 1.md" in desk.page("files")


def test_only_material_has_a_place_in_teaching_order_and_numbers_come_first(desk):
    desk.add({"week 5.md": PROFIT, "01-costs.md": COSTS, "0.gift": "Costs?{T}", "00.md": b""})
    taught, others = desk.page("files").split("Other files")
    assert re.findall(r'class="place"[^>]*>(\d)<.*?<b>(.*?)<', taught, re.S) == [
        ("1", "01-costs.md"),
        ("2", "week 5.md"),
    ]
    assert "0.gift" in others and "00.md" in others and 'name="place"' not in others
    desk.post("file", {"place": 2}, desk.file("01-costs.md").pk)
    assert desk.names()[2:] == ["week 5.md", "01-costs.md"]


def test_another_teacher_can_neither_fetch_nor_change_files_or_exports(desk):
    desk.add({"1.md": COSTS})
    rival, file = client_of(person("rival", is_teacher=True)), desk.url("file", desk.file("1.md").pk)
    answers = [rival.get(each) for each in (file, f"{file}?image=a.png", desk.url("export", "csv"))]
    answers += [rival.post(file, each) for each in ({"remove": ""}, {"edition": upload("1.md", PROFIT)})]
    assert {each.status_code for each in answers} == {404} and desk.file("1.md").path.read_bytes().decode() == COSTS
