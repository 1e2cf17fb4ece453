import re

import pytest
from django.utils import timezone

from pathloom.web.careers.api import feedback_rows, questionnaire
from pathloom.web.profiles.api import profile_of, set_interests
from tests.web.school import client_of

ASKING = "/path/careers/interests/"


def answers(**points):
    return {f"q-{each.key}": points[each.scale] for each in questionnaire().questions if each.scale in points}


def interests_of(student):
    return profile_of(student.user, timezone.now()).interests


def test_a_score_is_the_mean_of_its_answers_and_needs_half_of_them(school):
    her = client_of(school.student)
    given = answers(realistic=1, investigative=2, artistic=3, social=4, enterprising=5)
    page = her.post(ASKING, {**given, "q-conventional1": 2, "turn": "send"}, follow=True)
    assert "Too few are answered" in page.text and page.context["page"].number == 2
    assert interests_of(school.student) == ()
    her.post(ASKING, {"q-conventional2": 5, "q-realistic1": "", "turn": "send"})
    assert interests_of(school.student) == (0, 0.25, 0.5, 0.75, 1, 0.625)
    her.post(ASKING, {"forget": ""})
    assert interests_of(school.student) == ()
    assert "checked" not in her.get(ASKING).text


def test_she_goes_on_where_she_left_off_in_her_language_and_a_bad_answer_is_refused(school):
    her = client_of(school.student)
    her.post(ASKING, {**{f"q-{each.key}": 3 for each in questionnaire().questions[:8]}, "autosave": ""})
    page = her.get(ASKING, {"language": "zh-hans"})
    assert page.context["page"].number == 2 and "非常喜欢" in page.text
    assert her.post(ASKING, {"q-social1": 6, "turn": "2"}).status_code == 400


@pytest.mark.parametrize(
    ("interests", "fields"),
    [((0, 0, 1, 0, 0, 0), {"Design and media"}), ((0, 0, 0, 1, 0, 0), {"Education and care"})],
)
def test_careers_have_ranks_and_reasons_and_no_percentages(school, interests, fields):
    set_interests(school.student.user, interests)
    page = client_of(school.student).get("/path/careers/")
    first = page.context["ranking"].careers[0]
    assert first.rank == 1 and first.occupation.direction in fields
    assert "It suits your interest in" in page.text
    assert not re.search(r"\d\s?%", re.sub(r"<[^>]*>", "", page.text))


def test_search_finds_titles_in_either_language_and_says_when_nothing_matches(school):
    her = client_of(school.student)
    for text in ("FOUNDERS", "创业者"):
        assert "founder" in [
            each.occupation.key for each in her.get("/path/careers/", {"q": text}).context["ranking"].careers
        ]
    assert "No career matches" in her.get("/path/careers/", {"q": "founder", "direction": "Engineering"}).text


def test_her_latest_word_on_advice_stands_and_she_can_take_it_back(school):
    her, about = client_of(school.student), {"kind": "career", "key": "founder"}
    assert her.post("/path/useful/", {**about, "useful": "yes", "back": "/path/plan/"}).url == "/path/plan/"
    assert her.post("/path/useful/", {**about, "useful": "no", "back": "elsewhere"}).url == "/path/careers/"
    assert [(each.key, each.useful) for each in feedback_rows()] == [("founder", False)]
    assert her.post("/path/useful/", {"kind": "career", "key": "nothing", "useful": "yes"}).status_code == 400
    her.post("/path/useful/", {**about, "useful": ""})
    assert feedback_rows() == []


def test_the_language_that_she_picks_lasts_to_the_next_page(school):
    her = client_of(school.student)
    first = her.post(ASKING, {"page": "1", "language": "zh-hans"}, follow=True).text
    hidden, *buttons = re.findall(r'name="language" value="([^"]*)"', first)
    assert buttons == ["en"]
    assert "非常喜欢" in her.post(ASKING, {"turn": "2", "language": hidden}, follow=True).text
