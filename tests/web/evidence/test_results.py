import csv
import io
import zipfile
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest
from django.utils import timezone

from pathloom.formats.surveys import read_survey
from pathloom.web.evidence.answers import prepare
from pathloom.web.evidence.api import Choices, Document, make_document
from pathloom.web.evidence.documents import ORIGINS
from pathloom.web.surveys.api import withdraw_by_receipt
from tests.web.evidence.studies import agree, ask, made, results_url, short_survey, usual
from tests.web.school import client_of
from tests.web.surveys.setups import crowd


def file_of(school, document):
    return b"".join(client_of(school.teacher).get(f"{document.url}?download").streaming_content)


def rows_in(school, document):
    with zipfile.ZipFile(io.BytesIO(file_of(school, document))) as archive:
        assert "Item 3" in archive.read("answers.codebook.csv").decode()
        return list(csv.DictReader(archive.read("answers.csv").decode("utf-8-sig").splitlines()))


def test_quick_results_give_means_and_written_answers_and_hide_the_rare(school):
    def answers(n):
        gender = 3 if n == 0 else 1 if n < 8 else 2
        return {
            "joy1": 4,
            "joy3": 1 + n % 2,
            "gender": gender,
            "remark": f"<q>{9 - n}" * (n < 9),
            "joy2": 5 if n < 4 else None,
        }

    survey, students = short_survey(school.klass), crowd(school.klass, 14)
    ask(survey, "Before", students, answers)
    client, section = client_of(school.assistant), school.student.section
    page = client.get(results_url(survey), {"section": section.pk})
    summary = page.context["summary"]
    assert summary.responses == 14 and "Show one section" not in page.text
    assert summary.scales[0].mean.mean == pytest.approx((2 * (14 / 3 + 13 / 3) + 5 * (4.5 + 4)) / 14)
    assert [item.mean and item.mean.mean for item in summary.scales[0].items] == [4, None, 1.5]
    assert [(each.label, each.count) for each in summary.choices[0].rows] == [
        ("Woman", "about 5"),
        ("Man", "about 5"),
        ("Not given or not shown", "fewer than 5"),
    ]
    everything = client.get(results_url(survey), {"question": "remark"})
    assert list(everything.context["page"]) == [f"<q>{n}" for n in range(1, 10)]
    assert "<q>" not in everything.text and "<q>" not in page.text


def test_a_wave_of_four_shows_nothing(school):
    survey = short_survey(school.klass)
    ask(survey, "Before", crowd(school.klass, 4))
    assert "No results yet" in client_of(school.teacher).get(results_url(survey)).text
    assert "Too few" in made(school, results_url(survey), export="csv").error


def test_a_report_compares_waves_and_groups_as_a_page_and_for_word(school):
    survey, students = short_survey(school.klass), crowd(school.klass, 24)
    ask(survey, "Before", students)
    ask(survey, "After", students[:22], lambda n: usual(n) | {"joy1": 5 - n % 3 // 2})
    before, after = survey.waves.all()
    url = f"{results_url(survey)}report/"
    wrong = client_of(school.teacher).post(url, {"wave": before.pk, "before": before.pk, "moderation_from": "joy"})
    assert "from before the one" in wrong.text and "three different measures" in wrong.text
    report = made(school, url, wave=after.pk, before=before.pk, group="gender", ancova="on", least_alpha=0.63)
    page = client_of(school.assistant).get(report.url).text
    assert all(text in page for text in ("Joy 乐趣", "ANCOVA", "Woman", ".63", "among the 22 who")), report.error
    assert "Joy 乐趣" in zipfile.ZipFile(io.BytesIO(file_of(school, report))).read("word/document.xml").decode()
    assert client_of(school.assistant).post(report.url).status_code == 403


@pytest.mark.parametrize(("privacy", "paired"), [("anonymous", None), ("named", 10)])
def test_anonymous_waves_are_never_paired_and_named_ones_lose_no_pair(school, privacy, paired):
    survey, students = short_survey(school.klass, privacy), crowd(school.klass, 11)
    ask(survey, "Before", students)
    ask(survey, "After", students[:10])
    before, after = survey.waves.all()
    dataset, _scoring, plan = prepare(survey, Choices(after.pk, before.pk))
    assert (plan.waves.person and len(dataset) - len(set(dataset.by_name[plan.waves.person].values))) == paired


def test_an_export_holds_only_those_who_consent_and_no_small_group(school, tmp_path):
    def answers(n):
        return usual(n) | {"joy1": 1 if n < 20 else 5, "remark": "I am Ann"} | ({"gender": 3} if n == 0 else {})

    survey, students = short_survey(school.klass), crowd(school.klass, 26)
    agree(students[:20])
    for name in ("Before", "After"):
        ask(survey, name, students, answers)
    export = made(school, results_url(survey), export="csv")
    rows = rows_in(school, export)
    assert "After: 20 of 26 responses" in client_of(school.teacher).get(results_url(survey)).text
    assert len(rows) == 40 and {row["joy1"] for row in rows} == {"1"} and "remark" not in rows[0]
    genders = Counter((row["wave"], row["gender"]) for row in rows)
    assert min(genders.values()) >= 5 and {gender for _wave, gender in genders} == {"Woman", "Man", ""}
    assert genders["After", ""] == 20 and set(Counter(row["respondent"] for row in rows).values()) == {2}
    assert b"Unusual" not in zipfile.ZipFile(io.BytesIO(export.file)).read("answers.codebook.csv")
    for kind in ("xlsx", "sav"):
        (path := tmp_path / kind).write_bytes(made(school, results_url(survey), export=kind).file)
        again = read_survey(path)
        assert np.sum(again.dataset.by_name["joy2"].values) == sum(int(row["joy2"]) for row in rows)
        assert again.scoring.reversed == {"joy3"}
    assistant = client_of(school.assistant)
    assert assistant.get(f"{export.url}?download").status_code == 404
    assert assistant.post(results_url(survey), {"export": "csv"}).status_code == 403


def test_documents_go_when_somebody_withdraws_even_while_they_are_made(school, monkeypatch):
    survey, students = short_survey(school.klass), crowd(school.klass, 10)
    agree(students)
    ask(survey, "Before", students)
    export = made(school, results_url(survey), export="csv")
    agree([school.student], predictions=True)
    assert len(rows_in(school, export)) == 10
    agree(students[:1], research=False)
    assert "withdraws her consent" in client_of(school.teacher).get(export.url).text
    second = made(school, results_url(survey), export="csv")
    assert len(rows_in(school, second)) == 5

    def overtaken(document, data=ORIGINS["survey"].data):
        found = data(document)
        agree(students[1:2], research=False)
        return found

    monkeypatch.setitem(ORIGINS, "survey", replace(ORIGINS["survey"], data=overtaken))
    Document.objects.update(status="waiting")
    make_document.call(second.pk)
    assert not Document.objects.exists()


def test_a_receipt_takes_an_anonymous_surveys_exports_away(school):
    survey = short_survey(school.klass, "anonymous")
    receipts = ask(survey, "Once", crowd(school.klass, 5), research=True)
    rows = rows_in(school, made(school, results_url(survey), export="csv"))
    assert len(rows) == 5 and "respondent" not in rows[0]
    withdraw_by_receipt(school.klass, receipts[0])
    assert not Document.objects.exists()


def test_a_double_click_orders_once_and_progress_shows_meanwhile(school):
    survey, client = short_survey(school.klass), client_of(school.teacher)
    first, second = (client.post(results_url(survey), {"export": "csv"}).url for _click in range(2))
    assert first == second and Document.objects.get().made <= timezone.now()
    assert "Waiting for its turn" in client.get(first, headers={"X-Fragment": "1"}).text
