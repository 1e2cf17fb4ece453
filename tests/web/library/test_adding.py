import io
from dataclasses import replace
from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone
from PIL import Image

from pathloom.engine.course import Passage, Resource, Text
from pathloom.web.authoring.api import publish_draft
from pathloom.web.courses.api import change_draft, file_names, image_names, read_draft
from pathloom.web.library import taking
from pathloom.web.library.api import add_resources, captions_url, file_url, run_library, texts_of, thumbnail_url
from pathloom.web.library.jobs import sweep_libraries
from pathloom.web.studio.api import FileStatus, add_files, files_of
from tests.formats.documents.samples import drawn_pdf, pdf_of, picture, pptx_of
from tests.web.imports.uploading import run_jobs
from tests.web.library.shelf import MP4, SRT, VIDEOS, WEBM
from tests.web.studio.building import Killed, upload, zipped

DECK = "# Money\n## What things cost\n- Rent stays the same\n\nSecret: it is B.\n## What is left\n- Price less cost"
TABLE = """标题,链接,文件,知识点,难度,时长,关键词,摘要
A talk,,media/Lecture.mp4,成本；margin,中级,,定价、rent,Watch first
A site,www.example.org/a,,Nonsense,9,15 min,,
Lost,,gone.pdf,,,,,
Unsafe,javascript:alert(1),,,,,,
"""


def test_each_file_of_a_mixed_upload_is_taken_or_says_why_and_repeating_it_changes_nothing(shelf):
    packed = {"notes.md": "# Margins\n\nSee ![a plot](p.png) and [this](https://example.org).", "p.png": picture()}
    files = {
        "week.zip": zipped(packed | {"shop_front.png": picture("red"), "torn.pdf": b"%PDF-1.4 and no more"}),
        "reader.pdf": pdf_of("# Break-even\n\nSales just cover the costs."),
        "clip.bin": WEBM,
        "old.mp4": (VIDEOS / "mpeg4.mp4").read_bytes(),
        "page.png": "<html><script>alert(1)</script>",
        "quiz.gift": "Is rent fixed?{T}",
    }
    added = shelf.add(files)
    kinds = {"Margins": "text", "Shop front": "picture", "Break-even": "document", "Clip": "video"}
    assert {title: each.kind for title, each in added.items()} == kinds
    (image,) = image_names(shelf.course) - {"box.svg"}
    assert added["Margins"].body.main == f"See ![a plot](images/{image}) and [this](https://example.org)."
    assert added["Clip"].minutes == 2
    causes = {"torn.pdf": "damaged", "old.mp4": "browsers can play", "page.png": "damaged", "quiz.gift": "answers"}
    refused = {name: note for name, (status, note) in shelf.report().items() if status == "left_out"}
    assert refused.keys() == causes.keys() and all(causes[name] in refused[name] for name in causes)
    thumbnail = shelf.client.get(thumbnail_url(shelf.course, added["Break-even"])).content
    assert Image.open(io.BytesIO(thumbnail)).height in (480, 481)
    assert shelf.found(q="SALES cover") == ["Break-even"] and shelf.found(kind="video") == ["Clip"]

    revision = shelf.course.revision
    assert shelf.add(files) == added and shelf.course.revision == revision
    assert not (shelf.folder / ".incoming").entries()
    publish_draft(shelf.course, by=shelf.teacher, now=timezone.now())


def test_a_table_describes_links_and_the_files_zipped_with_it_and_subtitles_join_their_video(shelf):
    packed = zipped({"list.csv": TABLE.encode("gb18030"), "media/lecture.mp4": MP4, "media/lecture.en.srt": SRT})
    added = shelf.add({"all.zip": packed})
    talk, site = added["A talk"], added["A site"]
    assert list(added) == ["A talk", "A site"]
    assert (talk.concepts, talk.level, talk.minutes, talk.keywords) == (("costs", "margin"), 2, 2, ("定价", "rent"))
    assert (site.url, site.concepts, site.level, site.minutes) == ("https://www.example.org/a", (), 0, 15)
    report = shelf.report()
    assert "Nonsense" in report["list.csv, row 3"][1] and "“9”" in report["list.csv, row 3"][1]
    assert [report[f"list.csv, row {row}"][0] for row in (2, 3, 4, 5)] == ["added", "added", "left_out", "left_out"]
    assert "00:01:10.500 --> 00:01:14.000\nNow the margin." in shelf.client.get(captions_url(shelf.course, talk)).text
    assert texts_of(shelf.course, read_draft(shelf.course)) == {talk.key: "Rent is one of the costs.\nNow the margin."}
    assert shelf.add({"all.zip": packed}) == added


def test_a_later_table_fills_in_only_what_a_resource_lacks(shelf):
    shelf.add({"talk.mp4": MP4})
    (talk,) = shelf.add({"list.csv": "file,title,level,minutes\ntalk.mp4,Other,3,50"}).values()
    assert (talk.title.main, talk.level, talk.minutes) == ("Talk", 3, 2)


def test_the_template_and_pasted_links_are_read(shelf):
    template = b"".join(shelf.client.get(shelf.url, {"download": "template"}).streaming_content)
    assert shelf.add({"library.xlsx": template})["An example of a link"].concepts == ("costs", "margin")
    shelf.post(links="Pricing: https://example.org/p\nno link here\nhttps://example.org/p/\nhttps://example.org/q")
    assert list(shelf.resources())[1:] == ["Pricing", "example.org/q"]
    assert [shelf.report()[f"Line {line}"][0] for line in (1, 2, 3)] == ["added", "left_out", "repeat"]


def test_a_file_that_twice_kills_the_worker_is_left_out_and_the_rest_go_on(shelf, monkeypatch):
    original = taking.read_item

    def read(path, name, *more, **options):
        if name == "huge.txt":
            raise Killed
        return original(path, name, *more, **options)

    monkeypatch.setattr(taking, "read_item", read)
    shelf.client.post(shelf.url, {"uploads": [upload("huge.txt", "Much."), upload("small.txt", "Little.")]})
    for _ in range(2):
        with pytest.raises(Killed):
            run_library(shelf.course.pk)
        assert "huge.txt" in shelf.client.get(shelf.url, headers={"X-Fragment": "1"}).text
    run_jobs()
    assert list(shelf.resources()) == ["Small"] and "stopped twice" in shelf.report()["huge.txt"][1]
    assert shelf.client.get(shelf.url, headers={"X-Fragment": "1"}).status_code == 204


def test_the_studios_files_open_at_their_passages_without_notes_or_answers(shelf):
    text = "# Pitch\n\n## Opening\n\nStart with the problem.\n\n## Closing\n\nAsk for the money."
    files = {"deck.pptx": pptx_of(DECK), "talk.srt": SRT, "talk.mp4": MP4, "pitch.md": text, "quiz.gift": "Rent?{T}"}
    add_files(shelf.course, [upload(*each) for each in files.items()], now=timezone.now())
    files_of(shelf.course).update(status=FileStatus.READ, role="material")
    files_of(shelf.course).filter(name="talk.mp4").update(status=FileStatus.REFUSED, role="")
    files_of(shelf.course).filter(name="quiz.gift").update(role="questions")
    passages = {
        "costs": [Passage("Rent stays the same", "deck.pptx", 2, "What things cost")],
        "margin": [Passage("Price less cost", "deck.pptx", 3, "What is left"), Passage("Now", "talk.srt", seconds=70)],
        "pitch": [Passage("Ask for the money.", "pitch.md", heading="Closing")],
    }

    def with_passages(draft):
        concepts = (replace(each, passages=tuple(passages.get(each.key, ()))) for each in draft.concepts)
        return replace(draft, concepts=tuple(concepts))

    change_draft(shelf.course, with_passages, now=timezone.now())
    for _ in range(2):
        shelf.client.post(shelf.url, {"studio": "sections"})
        run_library(shelf.course.pk)
        added = shelf.resources()
        assert {title: (each.concepts, each.page, each.seconds) for title, each in added.items()} == {
            "Money: What things cost": (("costs",), 2, 0),
            "Money: What is left": (("margin",), 3, 0),
            "Talk": ((), 0, 0),
            "Talk: Margin": (("margin",), 0, 70),
            "Pitch: Closing": (("pitch",), 0, 0),
        }
    slides, course = added["Money: What things cost"], shelf.course
    assert added["Pitch: Closing"].body.main == "Ask for the money."
    assert file_url(course, slides).endswith("#page=2") and file_url(course, added["Talk: Margin"]).endswith("#t=70")
    assert texts_of(course, read_draft(course))[slides.key] == "What things cost\nRent stays the same"
    page = shelf.client.get(file_url(course, slides)).text
    assert 'id="page=2"' in page and "Rent stays" in page and "Secret" not in page
    drawn = shelf.client.get(thumbnail_url(course, slides))
    assert "Rent" in drawn.text and "Secret" not in drawn.text and "sandbox" in drawn["Content-Security-Policy"]
    assert shelf.report()["quiz.gift"] == ("left_out", "It is a question bank, which holds answers.")


def test_suggestions_give_their_reason_and_count_only_once_confirmed(shelf):
    files = {
        "a.md": "# All about margins\n\nRead on.",
        "break_even.md": "# Week 3\n\nRead it.",
        "c.txt": "房租是成本，工资也是成本。",
    }
    added = shelf.add(files | {"d.txt": "Nothing that fits."})
    assert not any(each.concepts for each in added.values())
    page = shelf.client.get(shelf.url).text
    assert all(each in page for each in ("title says “Margin”", "name says “Break-even”", "text says “成本”"))

    first = added["All about margins"].key
    shelf.post(confirm=first, shown=first)  # with every box unticked
    sweep_libraries(timezone.now())
    run_jobs()
    assert shelf.found(state="suggested") == ["Week 3", "C"]
    shelf.post("?q=week", bulk="confirm", everything="on", revision=shelf.course.revision)
    assert [each.concepts for each in shelf.resources().values()] == [(), ("break-even",), (), ()]


def test_ticked_resources_are_tagged_hidden_and_removed_together(shelf):
    links = [Resource(key, Text(key), (), url=f"https://example.org/{key}") for key in "abc"]
    add_resources(shelf.course, links, now=timezone.now())
    stale = shelf.course.revision
    shelf.post(bulk="tag", concept="pitch", ticked=["a", "b"])
    shelf.post(bulk="untag", concept="pitch", ticked=["a"])
    shelf.post(bulk="hide", ticked=["a"])
    shelf.post(bulk="remove", ticked=["c"])
    assert shelf.post(bulk="remove", everything="on", revision=stale).status_code == 400
    assert {key: (each.concepts, each.staff_only) for key, each in shelf.resources().items()} == {
        "a": ((), True),
        "b": (("pitch",), False),
    }


def test_the_form_edits_every_field_of_a_video(shelf):
    (talk,) = shelf.add({"talk.mp4": MP4}).values()
    url = reverse("authoring:resource", args=[shelf.course.pk, talk.key])
    form = shelf.client.get(url).context["form"]
    typed = {"title": "T", "seconds": "1:05", "level": 3, "minutes": 4, "keywords": "a, b\nc", "staff_only": "on"}
    shelf.client.post(url, {**typed, "summary": "S", "credit": "C", **{n: form.initial[n] for n in ("seen", "token")}})
    changes = {"seconds": 65, "level": 3, "minutes": 4, "keywords": ("a", "b", "c"), "staff_only": True, "credit": "C"}
    assert shelf.resources()["T"] == replace(talk, title=Text("T"), summary=Text("S"), **changes)


def test_a_replaced_file_stays_for_as_long_as_a_version_names_it(shelf):
    (first,) = shelf.add({"scan.pdf": drawn_pdf([])}).values()
    publish_draft(shelf.course, by=shelf.teacher, now=timezone.now())
    shelf.add({"second.png": picture("red")}, into=first.key)
    (third,) = shelf.add({"third.png": picture("blue")}, into=first.key).values()
    assert (third.key, third.title, len(file_names(shelf.course))) == (first.key, first.title, 3)
    run_library(shelf.course.pk, now=timezone.now() + timedelta(days=2))
    assert file_names(shelf.course) == {first.file, third.file}


def test_a_weak_suggestion_comes_unticked_and_confirming_many_leaves_it_waiting(shelf):
    key = shelf.add({"a.md": "# Odds\n\nAnd ends."})["Odds"].key
    shelf.course.filings.filter(resource=key).update(suggested=[["costs", "words", ""]])
    assert 'value="costs"><span>' in shelf.client.get(shelf.url).text
    shelf.post(bulk="confirm", ticked=key)
    assert not shelf.resources()["Odds"].concepts and not shelf.course.filings.get(resource=key).rejected
