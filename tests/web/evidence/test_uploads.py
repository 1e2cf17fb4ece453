import io
import zipfile
from datetime import timedelta

import numpy as np
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone

from pathloom.formats.surveys import read_survey
from pathloom.web.evidence.models import Document, Upload
from pathloom.web.evidence.uploads import answers_of, start_upload, sweep_uploads
from pathloom.web.storage.api import Stored
from tests.web.evidence.studies import FILE, imported, made, previewed
from tests.web.school import client_of


def posted(client, upload, changes):
    """The preview's form as it stands, with changes by the fields' labels."""
    form = client.get(f"{upload.url}?change").context["form"]
    assert set(changes) <= {str(field.label) for field in form}
    values = {field.name: changes.get(str(field.label), field.value()) for field in form}
    response = client.post(upload.url, {name: value for name, value in values.items() if value not in (None, False)})
    upload.refresh_from_db()
    return response


def waiting_files(settings):
    return list(Stored("unread-surveys").entries())


def test_she_maps_words_and_codes_and_makes_a_scale_all_or_nothing(school, settings):
    client, upload = client_of(school.teacher), previewed(school)
    assert waiting_files(settings) == []
    assert not any(secret in bytes(upload.table) for secret in (b"203.0.113", b"48.137", b"Person 1"))
    assert "Does 99 mean no answer?" in client.get(upload.url).text
    changes = {f"Number for “{word}”": number for word, number in (("meh", 1), ("yay", 3), ("wow", 5))}
    changes |= {"Codes that mean no answer": "99", "fun2 is reversed": "on", "Scale of mood": "fun"}
    changes |= {"Range of mood": "1–5"}
    refused = posted(client, upload, changes)
    assert "mark them as no answer: “pass”" in refused.text and upload.recipe is None
    assert posted(client, upload, changes | {"“pass” means no answer": "on"}).status_code == 302
    dataset, scoring = answers_of(upload)
    assert (scoring.scales, scoring.reversed, scoring.bounds) == ({"fun": ("fun1", "fun2", "mood")}, {"fun2"}, (1, 5))
    assert np.nansum(dataset.by_name["mood"].values) == 45 and np.nanmax(dataset.by_name["fun2"].values) == 5
    assert "lone" not in client.get(upload.url).text

    export = made(school, upload.url, export="csv")
    assert not any(
        b"lone" in zipfile.ZipFile(io.BytesIO(export.file)).read(name)
        for name in ("answers.csv", "answers.codebook.csv")
    )
    recipe = upload.recipe
    assert posted(client, upload, {}).status_code == 302
    assert previewed(school).pk == upload.pk and upload.recipe == recipe and Document.objects.exists()
    posted(client, upload, {"Kind of group": "none"})
    assert b"lone" not in bytes(upload.table) and not Document.objects.exists()


def test_an_imports_report_pairs_columns_and_goes_with_it(school):
    upload = imported(school)
    choices = {"pair_before_1": "pre", "pair_after_1": "post", "group": "group", "ancova": "on"}
    report = made(school, f"{upload.url}report/", **choices)
    assert "ANCOVA" in report.report and "lone" not in report.report.replace("alone", ""), report.error
    client_of(school.teacher).post(upload.url, {"delete": ""})
    assert not Upload.objects.exists() and not Document.objects.exists()


def test_every_tools_file_imports_as_the_reader_reads_it(school, public_data):
    client = client_of(school.teacher)
    for path in sorted((public_data / "surveys/exports").iterdir()):
        upload = previewed(school, path.read_bytes(), path.name)
        assert posted(client, upload, {}).status_code == 302, path.name
        assert client.get(upload.url).status_code == 200
        stored = answers_of(upload)[0].by_name
        for each in read_survey(path).dataset.variables:
            np.testing.assert_array_equal(np.sort(stored[each.name].values), np.sort(each.values), path.name)


@pytest.mark.parametrize("content", ["a,b\n", b"$FL2 and then nothing"])
def test_a_file_that_cannot_be_read_is_named_and_deleted(school, settings, content):
    upload = previewed(school, content, "broken.csv")
    assert "broken.csv" in upload.error and waiting_files(settings) == []


def test_a_file_that_no_job_reads_and_a_forgotten_preview_are_swept_away(school, settings):
    kept, now = imported(school), timezone.now()
    start_upload(school.klass, SimpleUploadedFile("other.csv", FILE[:-1].encode()), now=now)
    sweep_uploads(now)
    assert len(waiting_files(settings)) == 1
    sweep_uploads(now + timedelta(days=2))
    assert waiting_files(settings) == [] and list(Upload.objects.all()) == [kept]
