from dataclasses import replace
from datetime import timedelta

from django.urls import reverse
from django.utils import timezone

from pathloom.engine.course import Text
from pathloom.formats.courses.attached import CAPTIONS
from pathloom.web.courses.api import change_draft, files_folder
from pathloom.web.library.derived import thumbnail_path
from pathloom.web.reading.api import record_finish, record_view, set_mark, visible_resources
from tests.web.imports.uploading import run_jobs
from tests.web.reading.shelf import OPEN, RESOURCES, url
from tests.web.school import client_of, practise


def listed(client, school, **query):
    return [each.key for each in client.get(url(school, "library"), query).context["page"]]


def test_what_is_for_staff_or_not_open_reaches_no_student_by_any_page_or_file(school):
    student, assistant = client_of(school.student), client_of(school.assistant)
    assert listed(student, school) == OPEN and len(listed(assistant, school)) == 7
    assert listed(student, school, q="rent") == ["sheet"]
    pages = [url(school, "learning:concept", key) for key in ("costs", "pitch")]
    pages += [f"{url(school, 'library')}?q={asked}" for asked in ("what is pitching", "what comes before margin")]
    assert [page for page in pages if "Secret" in student.get(page).text] == []
    for key, status in (("book", 200), ("guide", 404), ("later", 404)):
        file = reverse("library:file", args=[school.course.pk, f"{key}.pdf"])
        assert student.get(file).status_code == student.get(url(school, "resource", key)).status_code == status
        assert assistant.get(file).status_code == 200
        assert client_of(school.dropped).get(file).status_code == 404
    assert student.post(url(school, "mark", "later"), {"finished": "1"}).status_code == 404
    assert "later" in [each.key for each in visible_resources(school.student, timezone.now() + timedelta(days=8))]


def test_filters_and_shelves_narrow_the_list(school):
    client, now = client_of(school.student), timezone.now()
    record_view(school.student, "chart", now=now - timedelta(hours=1))
    record_finish(school.student, "sheet", now=now)
    set_mark(school.student, "talk", now=now, bookmarked=True)
    set_mark(school.student, "site", now=now, dismissed=True)
    for query, keys in [
        ({"kind": "video"}, ["talk"]),
        ({"about": "concept:margin", "length": "medium"}, ["book"]),
        ({"about": "unit:people"}, ["chart"]),
        ({"level": "1"}, ["sheet"]),
        ({"shelf": "bookmarked"}, ["talk"]),
        ({"shelf": "finished"}, ["sheet"]),
        ({"shelf": "unfinished"}, ["talk", "chart", "book"]),
        ({"shelf": "opened"}, ["sheet", "chart"]),
        ({"shelf": "dismissed", "q": "site"}, ["site"]),
        ({"kind": "x", "about": "concept:gone", "level": "²", "page": "9"}, ["sheet", "talk", "chart", "book"]),
    ]:
        assert listed(client, school, **query) == keys, query
    assert "&lt;b&gt;<mark>rent</mark>&lt;/b&gt;" in client.get(url(school, "library"), {"q": "rents"}).text


def test_a_question_is_answered_with_her_state_and_resources(school):
    practise(school.student, "costs", [False] * 3)
    client = client_of(school.student)

    def ask(text):
        return client.get(url(school, "library"), {"q": text}).context["answer"]

    for text in ("what do I need before break-even?", "学盈亏平衡之前需要什么？"):
        groups = [[(row.title, row.reading.state, len(row.resources)) for row in g.rows] for g in ask(text).groups]
        assert groups == [[("Margin", "unseen", 2)], [("Costs", "weak", 1)]]
    assert [each.count("builds on") for each in ask("how are costs and break-even related").sentences] == [1, 1]
    assert (ask("what is margin").text, ask("what is pitching").text) == ("Lesson on margin", "")
    (title, again), *_others = ask("what comes after gross margins").choices
    assert (title, ask(again).groups[0].rows[0].title) == ("Margin", "Break-even")


def test_keywords_and_offered_questions_work_in_chinese(school):
    school.student.user.language = "zh-hans"
    school.student.user.save()
    client = client_of(school.student)
    assert ">音乐</a>" in client.get(url(school, "resource", "talk")).text
    assert listed(client, school, q="音乐") == listed(client, school, q="music") == ["talk"]

    def ask(text):
        return client.get(url(school, "library"), {"q": text}).context["answer"]

    for asked in ("what is {}", "what comes before {}", "what comes after {}", "how is {} related to costs"):
        (_title, again), *_others = ask(asked.format("gross margins")).choices
        assert again.endswith("？") and ask(again).heading == ask(asked.format("margin")).heading


def test_each_kind_opens_at_its_place(school):
    client = client_of(school.student)
    for made in (
        files_folder(school.course.pk) / f"talk.webm{CAPTIONS}",
        thumbnail_path(school.course.pk, "book.pdf", 3),
    ):
        made.write_bytes(b"made")
    for key, expected in [
        ("talk", 'talk.webm?captions=1"'),
        ("book", 'book.pdf?thumbnail=3" alt="Page 3'),
        ("talk", 'talk.webm#t=2"'),
        ("book", 'book.pdf#page=3"'),
        ("chart", 'chart.svg" alt="A chart"'),
        ("site", 'href="https://example.org/page" target="_blank" rel="noopener noreferrer"'),
    ]:
        assert expected in client.get(url(school, "resource", key)).text


def test_the_keyword_page_waits_for_its_job_and_follows_the_draft(school):
    client, page = client_of(school.teacher), reverse("reading:course_keywords", args=[school.course.pk])
    text = replace(RESOURCES[0], body=Text("Costs and margin. More costs."))
    change_draft(school.course, lambda draft: replace(draft, resources=(text, RESOURCES[5])), now=timezone.now())
    assert client.get(page).context["waiting"] and client.get(url(school, "keywords")).context["waiting"]
    run_jobs()
    assert client.get(page, headers={"X-Fragment": "1"}).status_code == 204
    shown = client.get(page)
    assert {term["name"]: term["uses"] for term in shown.context["page"]}["Costs"] == 2
    assert [concept.key for concept, _unit in shown.context["gaps"]] == ["margin", "break-even", "pitch"]
    assert "new-resource/?concept=margin" in shown.text and "<line " in shown.text
    assert not client.get(url(school, "keywords")).context["gaps"]
    change_draft(school.course, lambda draft: replace(draft, resources=RESOURCES), now=timezone.now())
    assert client.get(page).context["waiting"]
