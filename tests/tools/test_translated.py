"""Mend these with `python -m tools.catalogues update`, then translate what `missing` lists."""

import pytest
from django.urls import reverse

from tools.catalogues import faults, key_of, read_catalogues, stale, translation_of, untranslated


@pytest.fixture(scope="module")
def catalogues():
    return read_catalogues()


def test_every_message_of_the_source_has_one_sound_translation(catalogues):
    assert stale(catalogues) == []
    assert untranslated(catalogues) == []
    assert list(faults(catalogues)) == []


def test_the_site_reads_the_catalogues(catalogues, client, db):
    said = {key_of(entry): translation_of(entry) for entries in catalogues.values() for entry in entries}
    page = client.get(reverse("accounts:sign_in"), headers={"accept-language": "zh-CN"}).text
    for english in ("Skip to the content", "The interface, the built-in course and the game are model-translated."):
        assert said["", english] in page and english not in page
