import re

import pytest

from pathloom.formats import report
from pathloom.formats.logs.mastery import diagnose_log
from pathloom.formats.logs.reading import read_log
from pathloom.formats.report import report_html


@pytest.fixture
def render(tmp_path):
    def render(*rows, name="log.csv"):
        path = tmp_path / "log.csv"
        path.write_text("\n".join(["learner,concept,correct", *rows]), "utf-8")
        return report_html(diagnose_log(read_log(path)), name)

    return render


def test_the_weakest_concept_and_learner_come_first_with_a_sign_beside_the_colour(render):
    page = render(*["ann,Easy,1", "bo,Easy,1", "bo,Hard,0"] * 3, "bo,Hard,")
    assert re.findall(r'<th scope="row">(\w+)', page) == ["Hard", "Easy", "bo", "ann"]
    cells = re.findall(r'<td class="(\w+)"[^>]*>(.)', page)
    assert cells == [("strong", "▲"), ("weak", "▼"), ("strong", "▲"), ("unseen", "–")]
    assert "Tasks not answered or not marked: 1 (row 11)." in page


def test_names_stay_text_and_nothing_is_loaded(render):
    page = render('<b>ann</b>,<i>x" y="z</i>,1', name="<u>.csv")
    assert "&lt;b&gt;ann" in page
    assert not re.search(r'<[biu]>|y="z|<script|<link|<img|https?:|url\(', page)


def test_a_cut_heat_map_says_so(render, monkeypatch):
    monkeypatch.setattr(report, "MAP_LEARNERS", 1)
    assert "This shows 1 of 2 learners" in render("ann,c,1", "bo,c,1")
